package effect

import (
	"context"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/decision"
	"tenure/server/org/notify"
	"tenure/server/org/presence"
)

// MayDecide reports whether the actor may decide the approvals of a task.
func MayDecide(who *actor.Actor, task *ent.Task) bool {
	isOwn := task.ConfidantID != nil && who.Holds(task.BrandID, actor.AccessDelegate) // No other person sees it.
	return !who.IsAI && (isOwn || who.Holds(task.BrandID, actor.ApprovalsDecide)) && audience.CanSee(who, task)
}

// firstApprover is the nearest person above a member who may decide, else anyone who may, else nil.
// With afterID, the search starts above that person.
func firstApprover(ctx context.Context, conn db.Conn, task *ent.Task, doer *ent.Member, afterID string) (*actor.Actor, error) {
	if task.ConfidantID != nil && afterID == "" {
		return confidant(ctx, conn, task)
	}
	return decision.FirstAbove(ctx, conn, doer, afterID, actor.ApprovalsDecide, task)
}

// tell notifies the person in charge of an effect, and their deputies.
func tell(ctx context.Context, tx *db.Tx, kind notify.Kind, by Doer, row *ent.Effect) error {
	roster, err := presence.RosterOf(ctx, tx.Conn, row.BrandID)
	if err != nil {
		return err
	}
	people := roster.WithDeputies(*row.InChargeID)
	actors, err := auth.Actors(ctx, tx.Conn, people...)
	if err != nil {
		return err
	}
	people = slices.DeleteFunc(people, func(id string) bool {
		return !audience.CanSee(actors[id], by.Task) && (id != *row.InChargeID || row.State != enteffect.StateWaiting) // Unless it was referred to them.
	})
	return notify.Send(ctx, tx, notify.Notice{Kind: kind, BrandID: row.BrandID, ActorID: by.Actor.ID, TaskID: row.TaskID, MemberID: row.MemberID}, people...)
}

// Rehome passes an effect on if the person in charge can no longer decide it. An approval that nobody
// can decide is withdrawn, so that the member hears of it.
func Rehome(ctx context.Context, tx *db.Tx, id string) error {
	held, err := hold(ctx, tx, id)
	if err != nil || held.State != enteffect.StateWaiting && held.State != enteffect.StateUnknown {
		return err
	}
	by, err := doerOf(ctx, tx.Conn, held.Effect)
	if err != nil {
		return err
	}
	present, err := auth.Actor(ctx, tx.Conn, input.Or(held.InChargeID, ""))
	if err != nil || MayDecide(present, by.Task) {
		return err
	}
	next, err := firstApprover(ctx, tx.Conn, by.Task, by.Member, "")
	if next == nil && err == nil && held.State == enteffect.StateWaiting {
		keeps, stepErr := MayDecideStep(ctx, tx.Conn, present, held.Effect, by.Task)
		if stepErr != nil || keeps && !held.hidesMailFrom(present, by.Task) {
			return stepErr
		}
		next, err = approverOrReferee(ctx, tx.Conn, by, "")
	}
	switch {
	case err != nil:
		return err
	case next == nil && held.State == enteffect.StateWaiting:
		return held.withdraw(ctx, fault.From(errNoApprover).Text)
	case next == nil:
		return nil
	case held.State == enteffect.StateUnknown:
		return held.passTo(ctx, by, next.ID, notify.OutcomeUnknown)
	case held.hidesMailFrom(next, by.Task):
		return held.withdraw(ctx, unseenMail)
	}
	return held.passTo(ctx, by, next.ID, notify.Approval)
}

func (h *held) passTo(ctx context.Context, by Doer, accountID string, kind notify.Kind) error {
	if err := h.save(ctx, h.update().SetInChargeID(accountID)); err != nil {
		return err
	}
	if err := decision.PassEffect(ctx, h.tx, h.Effect); err != nil {
		return err
	}
	return tell(ctx, h.tx, kind, by, h.Effect)
}
