package effect

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
)

// delegatedPrefix begins the name of each built-in tool of delegated access.
const delegatedPrefix = "proxy_"

// leavesConfidence reports whether a call could carry a person's mail or calendar to anyone else, as even
// the arguments of a read can. The tools of delegated access say for themselves when to ask.
func leavesConfidence(on *ent.Task, executor string, plan *Plan) bool {
	return on.ConfidantID != nil && (executor == ByOperation || !strings.HasPrefix(plan.Tool, delegatedPrefix))
}

// IsOnBehalf reports whether an effect is a mail from a person's own mailbox.
func IsOnBehalf(row *ent.Effect) bool { return slices.Contains(row.Reasons, string(permit.OnBehalf)) }

// confidant is the only one who could decide in a confided task. It is nil if they no longer may.
func confidant(ctx context.Context, conn db.Conn, task *ent.Task) (*actor.Actor, error) {
	person, err := auth.Actor(ctx, conn, *task.ConfidantID)
	if err != nil || !MayDecide(person, task) {
		return nil, err
	}
	return person, nil
}

// decidable matches the effects of a brand that satisfy MayDecideStep, or refuses an actor who has none.
func decidable(who *actor.Actor, brandID string) (predicate.Effect, error) {
	err := who.Require(brandID, actor.ApprovalsDecide)
	if err != nil && who.Holds(brandID, actor.AccessDelegate) {
		return enteffect.HasTaskWith(audience.Visible(who), enttask.ConfidantID(who.ID)), nil
	}
	return readable(who), err
}
