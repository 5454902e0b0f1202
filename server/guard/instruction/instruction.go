// Package instruction keeps members' standing instructions, in layers. Their text is guidance for a
// model. Their phrases and domains are bans that the gate enforces, and all layers' bans hold at once.
package instruction

import (
	"context"
	"slices"

	entsql "entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/sqljson"

	"tenure/ent"
	entinstruction "tenure/ent/instruction"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/revision"
)

var layers = []entinstruction.Layer{entinstruction.LayerPlatform, entinstruction.LayerCharter, entinstruction.LayerTeam, entinstruction.LayerMember}

// Content is what one version of an instruction says.
type Content struct {
	Enabled          bool     `json:"enabled"`
	MemberIDs        []string `json:"memberIds"`
	Title            string   `json:"title"`
	Text             string   `json:"text"`
	Vision           string   `json:"vision"`
	Personality      string   `json:"personality"`
	HardNos          []string `json:"hardNos"`
	ForbiddenPhrases []string `json:"forbiddenPhrases"`
	ForbiddenDomains []string `json:"forbiddenDomains"`
	AllowedDomains   []string `json:"allowedDomains"`
}

// ContentOf is what an instruction now says.
func ContentOf(row *ent.Instruction) Content {
	return Content{
		row.Enabled, row.MemberIds, row.Title, row.Text, row.Vision, row.Personality,
		row.HardNos, row.ForbiddenPhrases, row.ForbiddenDomains, row.AllowedDomains,
	}
}

// For reads the instructions that are switched on for a member, from the highest layer down.
func For(ctx context.Context, conn db.Conn, member *ent.Member) ([]*ent.Instruction, error) {
	rows, err := Shown(ctx, conn, member)
	return slices.DeleteFunc(rows, func(row *ent.Instruction) bool { return !row.Enabled }), err
}

// Shown is For, with the member's own instruction even if that is switched off.
func Shown(ctx context.Context, conn db.Conn, member *ent.Member) ([]*ent.Instruction, error) {
	return inOrder(ctx, conn.Instruction.Query().Where(
		entinstruction.Or(entinstruction.BrandIDIsNil(), entinstruction.BrandID(member.BrandID)),
		entinstruction.Or(entinstruction.Enabled(true), entinstruction.LayerEQ(entinstruction.LayerMember)),
		entinstruction.Or(names(member.ID), func(s *entsql.Selector) { s.Where(sqljson.LenEQ(entinstruction.FieldMemberIds, 0)) }),
	))
}

// List reads the platform's instructions and, with a brand, its charter and those for its team.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID *string) ([]*ent.Instruction, error) {
	if brandID == nil {
		if err := who.RequireOperator(); err != nil {
			return nil, err
		}
		return inOrder(ctx, conn.Instruction.Query().Where(entinstruction.BrandIDIsNil()))
	}
	if err := who.Require(*brandID, actor.TeamView); err != nil && !who.Holds(*brandID, actor.KnowledgeManage) {
		return nil, err
	}
	return inOrder(ctx, conn.Instruction.Query().Where(entinstruction.Or(
		entinstruction.And(entinstruction.BrandIDIsNil(), entinstruction.Enabled(true)),
		entinstruction.And(entinstruction.BrandID(*brandID), entinstruction.LayerNEQ(entinstruction.LayerMember)),
	)))
}

// EditRefusal says why the actor cannot change an instruction, or is nil.
func EditRefusal(who *actor.Actor, row *ent.Instruction) error {
	switch row.Layer {
	case entinstruction.LayerPlatform:
		return who.RequireOperator()
	case entinstruction.LayerMember:
		return who.Require(*row.BrandID, actor.TeamManage)
	default:
		return who.Require(*row.BrandID, actor.KnowledgeManage)
	}
}

// Versions reads the history of an instruction that the actor has been allowed to read. Of the
// platform's, only the operator sees more than the present version.
func Versions(ctx context.Context, conn db.Conn, who *actor.Actor, row *ent.Instruction, page db.Page) (db.List[*revision.Version[Content]], error) {
	from := 1
	if row.BrandID == nil && !who.IsOperator {
		from = row.Version
	}
	return revision.List[Content](ctx, conn, row.ID, from, page)
}

func names(memberID string) predicate.Instruction {
	return func(s *entsql.Selector) { s.Where(sqljson.ValueContains(entinstruction.FieldMemberIds, memberID)) }
}

func inOrder(ctx context.Context, query *ent.InstructionQuery) ([]*ent.Instruction, error) {
	rows, err := query.Order(entinstruction.ByID()).All(ctx)
	slices.SortStableFunc(rows, func(a, b *ent.Instruction) int { return slices.Index(layers, a.Layer) - slices.Index(layers, b.Layer) })
	return rows, err
}
