package demo

import (
	"context"
	"time"

	enttask "tenure/ent/task"
	"tenure/server/admin/staffing"
	"tenure/server/wire/launcher"
	"tenure/server/wire/lease"
)

const outsider = "Robin"

var (
	routeRequest = story{
		title: "Plan Friday's delivery round", assignee: outsider, kind: enttask.TypeGeneral, priority: enttask.PriorityNormal, dueInDays: 3,
		description: "Café Anker, Studio Nord and Hotel Seeblick all get their coffee before noon.",
	}
	outsiderScript = []call{
		do(lease.StepTool, "text", "Here a program of your own would work by its own means."),
		do(lease.CostTool, "total", 0.02),
		do("report", "text", "I am a program outside Tenure, and took this task over MCP. As a script, I **have not read it**. Your own agent's result would stand here."),
	}
)

// attachRuntime puts an outside runtime behind Robin, and returns its key.
func (c company) attachRuntime(ctx context.Context) (key string, err error) {
	if key, err = staffing.AttachRuntime(ctx, c.tx, c.owner, c.members[outsider]); err == nil {
		_, err = c.assign(ctx, routeRequest)
	}
	return key, err
}

// workOutside is that runtime. It asks again after any failure, as while Robin is paused, until ctx ends.
func workOutside(ctx context.Context, tenure launcher.Launcher) {
	for ctx.Err() == nil {
		offer, err := launcher.Call[lease.Offer](ctx, tenure, tenure.Key, lease.NextTool, lease.Wish{WaitSeconds: lease.MaxWaitSeconds})
		if err != nil || offer.Lease == nil {
			time.Sleep(launcher.Pulse)
			continue
		}
		for _, next := range outsiderScript {
			time.Sleep(thinkingTime)
			// A lease that is lost goes back to the queue by itself.
			_, _ = launcher.Call[any](ctx, tenure, offer.Lease.Key, next.tool, next.arguments)
		}
	}
}
