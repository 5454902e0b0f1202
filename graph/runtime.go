package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/admin/staffing"
	"tenure/server/agent/outside"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/httpd"
)

func (mutation) AttachRuntime(ctx context.Context, memberID string) (*view.RuntimeKey, error) {
	return runtimeKey(ctx, memberID, staffing.AttachRuntime)
}

func (mutation) ReplaceRuntimeKey(ctx context.Context, memberID string) (*view.RuntimeKey, error) {
	return runtimeKey(ctx, memberID, outside.ReplaceKey)
}

func runtimeKey(ctx context.Context, memberID string, issue func(context.Context, *db.Tx, *actor.Actor, string) (string, error)) (*view.RuntimeKey, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*view.RuntimeKey, error) {
		key, err := issue(ctx, tx, who, memberID)
		return &view.RuntimeKey{Key: key, URL: httpd.CallerOf(ctx).Origin + "/mcp"}, err
	})
}

func (mutation) DetachRuntime(ctx context.Context, memberID string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return staffing.DetachRuntime(ctx, tx, who, memberID)
	})
}

func (mutation) SetRuntimeAttempts(ctx context.Context, memberID string, attempts int) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return outside.SetAttempts(ctx, tx, who, memberID, attempts)
	})
}

func (mutation) CheckRuntime(ctx context.Context, memberID string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return outside.AskCheck(ctx, tx, who, memberID)
	})
}

func (accountResolver) RunsOutside(ctx context.Context, account *ent.Account) (bool, error) {
	if !account.IsAi {
		return false, nil
	}
	return via(ctx, load(ctx).memberOfAccount, account.ID, func(m *ent.Member) bool { return m != nil && m.OutsideSince != nil })
}

func (memberResolver) Runtime(ctx context.Context, m *ent.Member) (*outside.Runtime, error) {
	return via(ctx, load(ctx).situation, m.ID, outside.RuntimeOf)
}

// CostIsSelfReported also holds while a runtime has reported nothing, since that zero is only its word too.
func (taskCardResolver) CostIsSelfReported(ctx context.Context, work *ent.Entry) (bool, error) {
	if runsOutside, err := via(ctx, load(ctx).member, work.MemberID, func(m *ent.Member) bool {
		return m.OutsideSince != nil && !work.Since.Before(*m.OutsideSince)
	}); runsOutside || err != nil {
		return runsOutside, err
	}
	return load(ctx).selfReportedOnTask.Load(ctx, work.SubjectID)
}

type runtimeResolver struct{}

func (*root) Runtime() generated.RuntimeResolver { return runtimeResolver{} }

func (runtimeResolver) KeyMaker(ctx context.Context, runtime *outside.Runtime) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, runtime.KeyMakerID)
}
