package effect

import (
	"context"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/decision"
)

// MayDecideStep is MayDecide for one effect of the task, which may also have been referred to the actor.
func MayDecideStep(ctx context.Context, conn db.Conn, who *actor.Actor, row *ent.Effect, task *ent.Task) (bool, error) {
	if may := MayDecide(who, task); may || !task.Private {
		return may, nil
	}
	return conn.Effect.Query().Where(enteffect.ID(row.ID), audience.ReferredTo(who)).Exist(ctx)
}

// readable matches the effects of the tasks that the actor can see, and those that were referred to them.
func readable(who *actor.Actor) predicate.Effect {
	return enteffect.Or(enteffect.HasTaskWith(audience.Visible(who)), audience.ReferredTo(who))
}

// approverOrReferee is firstApprover, but refers the step where the task allows that and nobody in it may decide.
func approverOrReferee(ctx context.Context, conn db.Conn, by Doer, afterID string) (*actor.Actor, error) {
	approver, err := firstApprover(ctx, conn, by.Task, by.Member, afterID)
	if approver != nil || err != nil {
		return approver, err
	}
	if referable, err := conn.Task.Query().Where(enttask.ID(by.Task.ID), audience.Referable()).Exist(ctx); !referable {
		return nil, err
	}
	if afterID != "" { // An approval that someone in the task leaves lying stays in the task.
		if within, err := firstApprover(ctx, conn, by.Task, by.Member, ""); within != nil || err != nil {
			return nil, err
		}
	}
	return Referee(ctx, conn, by.Member, afterID)
}

// Referee is whom a member's steps are referred to, or nil. With afterID, the search starts above that person.
func Referee(ctx context.Context, conn db.Conn, doer *ent.Member, afterID string) (*actor.Actor, error) {
	return decision.FirstAbove(ctx, conn, doer, afterID, actor.ApprovalsDecide, &ent.Task{BrandID: doer.BrandID})
}

// wasReferred reports whether an approval is or was before someone who cannot read its task.
func wasReferred(ctx context.Context, conn db.Conn, row *ent.Effect) (bool, error) {
	task, err := db.OrNil(conn.Task.Query().Where(enttask.ID(row.TaskID), audience.Referable()).Only(ctx))
	if task == nil {
		return false, err
	}
	ids := slices.DeleteFunc([]string{input.Or(row.InChargeID, ""), input.Or(row.DeciderID, "")}, func(id string) bool { return id == "" })
	people, err := auth.Actors(ctx, conn, ids...)
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(ids, func(id string) bool { return !audience.CanSee(people[id], task) }), nil
}

// ReferredAttachments names the files that a task's steps would send, while those wait for the actor as their referee.
func ReferredAttachments(ctx context.Context, conn db.Conn, who *actor.Actor, taskID string) (names []string, err error) {
	waiting, err := conn.Effect.Query().Where(
		enteffect.TaskID(taskID), enteffect.StateEQ(enteffect.StateWaiting), enteffect.Executor(ByMail), audience.ReferredTo(who),
	).All(ctx)
	for _, row := range waiting {
		attached, _ := Arguments(row.Arguments)["attachments"].([]any)
		for _, next := range attached {
			if name, isName := next.(string); isName {
				names = append(names, name)
			}
		}
	}
	return names, err
}
