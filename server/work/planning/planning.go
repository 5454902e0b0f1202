// Package planning carries out what a member does to tasks other than its own and their parts: it gives
// tasks that stand on their own, and keeps the status of people's tasks up to date.
package planning

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
	"tenure/server/work/chain"
)

// How rules name the two steps.
const (
	GiveTool   = "give_task"
	StatusTool = "set_task_status"
)

// Planner carries out both steps.
type Planner struct{}

// Plan implements effect.Executor.
func (Planner) Plan(ctx context.Context, conn db.Conn, by effect.Doer, tool string, arguments operation.Arguments) (*effect.Plan, error) {
	if tool == StatusTool {
		return planStatus(ctx, conn, by, arguments)
	}
	return planGiving(ctx, conn, by, arguments)
}

// Lock implements effect.Locker, for the chain that a step changes.
func (Planner) Lock(ctx context.Context, tx *db.Tx, row *ent.Effect) error {
	if row.Tool == StatusTool {
		return chain.LockOfTask(ctx, tx, row.SystemID)
	}
	return chain.LockOfTask(ctx, tx, row.TaskID)
}

func text(arguments operation.Arguments, name string) string {
	typed, _ := arguments[name].(string)
	return strings.TrimSpace(typed)
}
