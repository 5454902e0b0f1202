// Package planning carries out what a member does to tasks other than its own and their parts: it gives
// tasks that stand on their own, and keeps the status of people's tasks up to date.
package planning

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
)

// How rules name the two steps.
const (
	GiveTool   = "give_task"
	StatusTool = "set_task_status"
)

// Planner carries out both steps. Each has a transaction of its own, since the gate holds an entry's lock,
// and a chain's lock has to come before that.
type Planner struct{ DB *db.DB }

// Plan implements effect.Executor.
func (p Planner) Plan(ctx context.Context, conn db.Conn, by effect.Doer, tool string, arguments operation.Arguments) (*effect.Plan, error) {
	if tool == StatusTool {
		return p.planStatus(ctx, conn, by, arguments)
	}
	return p.planGiving(ctx, conn, by, arguments)
}

func (p Planner) carryOut(change func(context.Context, *db.Tx, *ent.Effect) error) func(context.Context, *ent.Effect) operation.Result {
	return func(ctx context.Context, sending *ent.Effect) operation.Result {
		lasting := context.WithoutCancel(ctx)
		switch err := p.DB.Write(lasting, func(tx *db.Tx) error { return change(lasting, tx, sending) }); {
		case err == nil:
			return operation.Result{Outcome: operation.Done}
		case fault.From(err) != nil:
			return operation.Result{Outcome: operation.Failed, Problem: err.Error()}
		}
		return operation.Result{Outcome: operation.Unknown, Problem: "The database did not confirm the change."}
	}
}

func text(arguments operation.Arguments, name string) string {
	typed, _ := arguments[name].(string)
	return strings.TrimSpace(typed)
}
