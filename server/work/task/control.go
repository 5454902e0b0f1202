package task

import (
	"context"
	"slices"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/audience"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
)

// Run is one entry among all the work on its task.
type Run struct {
	Entry  *ent.Entry
	Member *ent.Member
	Task   *ent.Task
	// All is the work on the task, oldest first.
	All []*ent.Entry
}

// Runs reads the work on tasks, oldest first.
func Runs(ctx context.Context, conn db.Conn, taskIDs ...string) ([]*ent.Entry, error) {
	return conn.Entry.Query().Where(db.AnyOf(entry.FieldSubjectID, taskIDs), inbox.Own).Order(entry.ByID()).All(ctx)
}

// Featured is the entry that a task's card shows: open work before ended work, the assignee's before
// another's, and the newest. It is nil if no member has had the task.
func Featured(task *ent.Task, all []*ent.Entry) (featured *ent.Entry) {
	best := 0
	for _, work := range all {
		rank := 0
		if inbox.IsOpen(work) {
			rank += 2
		}
		if IsAssignee(task, work.AccountID) {
			rank++
		}
		if rank >= best {
			featured, best = work, rank
		}
	}
	return featured
}

// StopRefusal says why the actor cannot stop the work now, or is nil.
func (r Run) StopRefusal(who *actor.Actor) error {
	if err := r.requireOverseer(who); err != nil {
		return err
	}
	if r.Entry.SubjectKind == entry.SubjectKindConsultation {
		return fault.Conflict("This is part of another run. Stop that one.")
	}
	if !inbox.IsOpen(r.Entry) {
		return fault.Conflict("This work has already ended.")
	}
	return nil
}

// RequeueRefusal says why the actor cannot put the work back in the queue now, or is nil.
func (r Run) RequeueRefusal(who *actor.Actor) error {
	if asked := who.ID == r.Entry.RequesterID && who.Holds(r.Entry.BrandID, actor.TasksEdit); !asked {
		if err := r.requireOverseer(who); err != nil {
			return err
		}
	}
	supersedes := func(other *ent.Entry) bool { return other.MemberID == r.Entry.MemberID && other.ID > r.Entry.ID }
	switch {
	case !brokeOff(r.Entry) || r.Entry.SubjectKind != entry.SubjectKindTask:
		return fault.Conflict("Only work that failed or was stopped can go back in the queue.")
	case r.Member.Standing == entmember.StandingArchived:
		return fault.Conflict("The AI team member was archived.")
	case r.Member.OutsideSince != nil && !audience.CanSee(who, r.Task): // Whoever has the runtime's key could read it.
		return fault.Forbidden("Only someone who takes part in this private task can give it to an outside runtime.")
	case slices.ContainsFunc(r.All, supersedes):
		return fault.Conflict("The AI team member has had this task again since. Use the newer entry.")
	case r.Entry.Occasion == entry.OccasionMentioned:
		return nil
	case !IsAssignee(r.Task, r.Entry.AccountID) || !needsWork(r.Task):
		return fault.Conflict("The task has moved on since. Open it and assign it again.")
	}
	return nil
}

func (r Run) requireOverseer(who *actor.Actor) error {
	if who.ID == r.Member.SupervisorID {
		return who.Require(r.Entry.BrandID)
	}
	return who.Require(r.Entry.BrandID, actor.TeamManage)
}

// Stop ends open work without a further message. It needs no sight of the task.
func Stop(ctx context.Context, tx *db.Tx, who *actor.Actor, entryID string) (*ent.Entry, error) {
	return control(ctx, tx, who, entryID, "work.stopped", Run.StopRefusal, func(e *edit) error {
		return e.stopWork(ctx, inbox.Cause{Code: inbox.StoppedByPerson, Detail: who.Name}, func(work *ent.Entry) bool { return work == e.own })
	})
}

// Requeue has a member try failed or stopped work once more.
func Requeue(ctx context.Context, tx *db.Tx, who *actor.Actor, entryID string) (*ent.Entry, error) {
	return control(ctx, tx, who, entryID, "work.requeued", Run.RequeueRefusal, func(e *edit) error {
		if err := decision.Close(ctx, tx, who, decision.Retried, e.ID, entdecision.EntryID(entryID)); err != nil {
			return err
		}
		return inbox.Revive(ctx, tx, e.own)
	})
}

func control(
	ctx context.Context, tx *db.Tx, who *actor.Actor, entryID, action string, refusal func(Run, *actor.Actor) error, change func(*edit) error,
) (*ent.Entry, error) {
	found, err := db.Found(tx.Entry.Get(ctx, entryID))
	if err != nil {
		return nil, err
	}
	if err := who.Require(found.BrandID); err != nil {
		return nil, err
	}
	worker, err := member.Engage(ctx, tx, found.AccountID)
	if err != nil {
		return nil, err
	}
	e, err := lock(ctx, tx, who, found.SubjectID)
	if err != nil {
		return nil, err
	}
	if e.own, err = inbox.Lock(ctx, tx, entryID); err != nil {
		return nil, err
	}
	all, err := Runs(ctx, tx.Conn, e.ID)
	if err != nil {
		return nil, err
	}
	if err := refusal(Run{e.own, worker, e.Task, all}, who); err != nil {
		return nil, err
	}
	before := audit.Fields{"state": string(e.own.State)}
	if err := change(e); err != nil {
		return nil, err
	}
	if err := e.reportUp(ctx); err != nil {
		return nil, err
	}
	return e.own, e.save(ctx, action, before, audit.Fields{"state": string(e.own.State)})
}
