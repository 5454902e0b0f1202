package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/agent/desk"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/instruction"
	"tenure/server/org/revision"
)

func (query) Instructions(ctx context.Context, brandID *string) ([]*ent.Instruction, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Instruction, error) {
		return instruction.List(ctx, conn, who, brandID)
	})
}

func (mutation) SaveInstruction(ctx context.Context, in instruction.Input) (*ent.Instruction, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Instruction, error) { return instruction.Save(ctx, tx, who, in) })
}

func (mutation) RestoreInstruction(ctx context.Context, id string, version int) (*ent.Instruction, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Instruction, error) {
		return instruction.Restore(ctx, tx, who, id, version)
	})
}

func (mutation) DeleteInstruction(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return instruction.Delete(ctx, tx, who, id) })
}

func (memberResolver) Instructions(ctx context.Context, m *ent.Member) ([]*ent.Instruction, error) {
	return instruction.Shown(ctx, scopeOf(ctx).db.Read(), m)
}

func (memberResolver) SystemPrompt(ctx context.Context, m *ent.Member) (string, error) {
	situation, err := load(ctx).situation.Load(ctx, m.ID)
	if err != nil {
		return "", err
	}
	return desk.SystemPrompt(ctx, scopeOf(ctx).db.Read(), situation.Member)
}

type instructionResolver struct{}

func (*root) Instruction() generated.InstructionResolver { return instructionResolver{} }

func (instructionResolver) Content(_ context.Context, row *ent.Instruction) (*instruction.Content, error) {
	return new(instruction.ContentOf(row)), nil
}

func (instructionResolver) CanEdit(ctx context.Context, row *ent.Instruction) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) { return instruction.EditRefusal(who, row) == nil, nil })
}

func (instructionResolver) Versions(ctx context.Context, row *ent.Instruction, first *int, after *string) (*view.InstructionVersionConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.InstructionVersionConnection, error) {
		list, err := instruction.Versions(ctx, conn, who, row, db.Page{First: first, After: after})
		return &view.InstructionVersionConnection{List: db.Convert(list, func(v *revision.Version[instruction.Content]) *view.InstructionVersion {
			return &view.InstructionVersion{Version: v.Version, Content: &v.Content, AuthorID: v.AuthorID, CreatedAt: v.CreatedAt}
		})}, err
	})
}

type instructionContentResolver struct{}

func (*root) InstructionContent() generated.InstructionContentResolver {
	return instructionContentResolver{}
}

func (instructionContentResolver) Members(ctx context.Context, content *instruction.Content) ([]*ent.Member, error) {
	return load(ctx).member.LoadAll(ctx, content.MemberIDs)
}

type instructionVersionResolver struct{}

func (*root) InstructionVersion() generated.InstructionVersionResolver {
	return instructionVersionResolver{}
}

func (instructionVersionResolver) Author(ctx context.Context, version *view.InstructionVersion) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, version.AuthorID)
}
