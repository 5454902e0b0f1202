package effect

import (
	"context"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/org/auth"
	"tenure/server/wire/operation"
)

// PlanRead checks a call that belongs to no task, as a watch's does. Only one that reads can pass.
func (g Gate) PlanRead(ctx context.Context, conn db.Conn, reader *ent.Member, tool string, arguments operation.Arguments) (plan *Plan, err error) {
	by := Doer{Member: reader, Task: &ent.Task{BrandID: reader.BrandID}}
	if by.Actor, err = auth.Actor(ctx, conn, reader.AccountID); err != nil {
		return nil, err
	}
	if by.Terms, err = permit.Load(ctx, conn, reader.ID); err != nil {
		return nil, err
	}
	if by.Settings, err = setting.Load(ctx, conn); err != nil {
		return nil, err
	}
	switch plan, err = g.plan(ctx, conn, by, ByOperation, tool, arguments); {
	case err != nil:
		return nil, err
	case plan.Type != permit.Read || !plan.Classified:
		return nil, fault.Forbidden("Only an operation that a manager has classified as reading can be watched.")
	case by.Terms.Rule(permit.Case{Type: plan.Type, Tool: plan.Tool}).Refused:
		return nil, errNever
	}
	return plan, nil
}

// Read makes such a call, outside any transaction.
func (g Gate) Read(ctx context.Context, reader *ent.Member, tool string, arguments operation.Arguments) (operation.Result, error) {
	plan, err := g.PlanRead(ctx, g.DB.Read(), reader, tool, arguments)
	if err != nil {
		return operation.Result{}, err
	}
	return plan.Send(ctx, &ent.Effect{}), nil
}
