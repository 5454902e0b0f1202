package task

import (
	"cmp"
	"context"
	"slices"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
)

// responsible is the person whom a member turns to: whoever asked for the work, else its supervisor,
// else someone else who can act on the task. Failing all that, it stays with whoever asked.
func (e *edit) responsible(ctx context.Context, work *ent.Entry) (*actor.Actor, error) {
	requester, err := auth.Actor(ctx, e.tx.Conn, work.RequesterID)
	if err != nil || e.canAct(requester) {
		return requester, err
	}
	worker, err := e.tx.Member.Get(ctx, work.MemberID)
	if err != nil {
		return nil, err
	}
	supervisorID, err := member.HumanAbove(ctx, e.tx.Conn, worker)
	if err != nil {
		return nil, err
	}
	leads, err := brand.Holders(ctx, e.tx.Conn, e.BrandID, actor.TeamAssign)
	if err != nil {
		return nil, err
	}
	involved := slices.DeleteFunc(slices.Clone(leads), func(id string) bool { return !audience.TakesPart(e.Task, id) })
	found, err := e.firstWhoCanAct(ctx, slices.Concat([]string{supervisorID}, involved, leads)...)
	if found == nil {
		found = requester
	}
	return found, err
}

func (e *edit) firstWhoCanAct(ctx context.Context, accountIDs ...string) (*actor.Actor, error) {
	actors, err := auth.Actors(ctx, e.tx.Conn, accountIDs...)
	for _, id := range accountIDs {
		if err == nil && e.canAct(actors[id]) {
			return actors[id], nil
		}
	}
	return nil, err
}

func (e *edit) canAct(who *actor.Actor) bool {
	return !who.IsAI && audience.CanSee(who, e.Task) && who.Holds(e.BrandID, actor.TasksEdit)
}

// rehomeDecisions passes on what waits for someone who can no longer act on the task.
func (e *edit) rehomeDecisions(ctx context.Context) error {
	pending, err := decision.Pending(e.tx.Conn).Where(entdecision.TaskID(e.ID), entdecision.MatterIDIsNil()).All(ctx)
	if err != nil {
		return err
	}
	for _, waiting := range pending {
		if waiting.EffectID != nil {
			if err := effect.Rehome(ctx, e.tx, *waiting.EffectID); err != nil {
				return err
			}
			continue
		}
		work, err := inbox.Lock(ctx, e.tx, *waiting.EntryID)
		if err != nil {
			return err
		}
		next, err := e.responsible(ctx, work)
		if err != nil {
			return err
		}
		if next.ID == waiting.AccountID {
			continue
		}
		if err := decision.Pass(ctx, e.tx, waiting.ID, next.ID); err != nil {
			return err
		}
		if work.State == entry.StateWaitingForReply {
			work.ReasonDetail = next.Name
			if err := inbox.Save(ctx, e.tx, work); err != nil {
				return err
			}
		}
	}
	return decision.RehomeMatters(ctx, e.tx, entdecision.TaskID(e.ID))
}

// RehomeDecisions passes on, after a change of rights, what waits for people who can no longer act.
// Without the right to give out tasks, only a requester or a supervisor is still heeded.
func RehomeDecisions(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	able, err := brand.Holders(ctx, tx.Conn, brandID, actor.TasksEdit, actor.TeamAssign)
	if err != nil {
		return err
	}
	approvers, err := brand.Holders(ctx, tx.Conn, brandID, actor.TasksView, actor.ApprovalsDecide)
	if err != nil {
		return err
	}
	taskIDs, err := decision.Pending(tx.Conn).
		Where(entdecision.BrandID(brandID), entdecision.MatterIDIsNil(), entdecision.Or(
			entdecision.And(entdecision.EffectIDIsNil(), entdecision.AccountIDNotIn(able...)),
			entdecision.And(entdecision.EffectIDNotNil(), entdecision.AccountIDNotIn(approvers...)))).
		GroupBy(entdecision.FieldTaskID).Strings(ctx)
	if err != nil {
		return err
	}
	if err := each(ctx, tx, who, taskIDs, func(e *edit) error { return e.rehomeDecisions(ctx) }); err != nil {
		return err
	}
	return decision.RehomeMatters(ctx, tx, entdecision.BrandID(brandID))
}

// PassOn ends the work and the watching of someone who leaves a brand, and gives their unfinished
// tasks to a successor. A private task stays with those who take part in it.
func PassOn(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, leaverID, successorID string) error {
	assigned, err := tx.Task.Query().
		Where(enttask.BrandID(brandID), enttask.AssigneeID(leaverID), enttask.StatusNotIn(enttask.StatusDone, enttask.StatusCancelled)).IDs(ctx)
	if err != nil {
		return err
	}
	working, err := tx.Entry.Query().
		Where(entry.BrandID(brandID), entry.AccountID(leaverID), entry.SubjectKindEQ(entry.SubjectKindTask), entry.StateIn(inbox.OpenStates...)).
		Select(entry.FieldSubjectID).Strings(ctx)
	if err != nil {
		return err
	}
	err = each(ctx, tx, who, append(assigned, working...), func(e *edit) error {
		err := e.stopWork(ctx, inbox.Cause{Code: inbox.MemberArchived}, func(work *ent.Entry) bool { return work.AccountID == leaverID })
		if err != nil || !IsAssignee(e.Task, leaverID) || IsClosed(e.Task) {
			return err
		}
		return cmp.Or(e.fallTo(ctx, successorID, inbox.MemberArchived), e.reportUp(ctx))
	})
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE tasks SET watcher_ids = watcher_ids - $2::text WHERE brand_id = $1 AND watcher_ids ? $2`, brandID, leaverID)
	return err
}

// each locks tasks in one order, so that two such runs cannot deadlock.
func each(ctx context.Context, tx *db.Tx, who *actor.Actor, ids []string, change func(*edit) error) error {
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		e, err := lock(ctx, tx, who, id)
		if err != nil {
			return err
		}
		if err := change(e); err != nil {
			return err
		}
	}
	return nil
}
