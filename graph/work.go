package graph

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/graph/view"
	"tenure/server/admin/staffing"
	"tenure/server/agent/planner"
	"tenure/server/agent/tool"
	"tenure/server/agent/transcript"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/phrase"
	"tenure/server/org/inbox"
	"tenure/server/work/chat"
	"tenure/server/work/task"
)

func (query) Work(ctx context.Context, brandID string, memberID *string, states []entry.State, first *int, after *string) (*view.WorkEntryConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.WorkEntryConnection, error) {
		list, err := inbox.List(ctx, conn, who, inbox.Filter{BrandID: brandID, MemberID: memberID, States: states}, db.Page{First: first, After: after})
		return &view.WorkEntryConnection{List: list}, err
	})
}

func (query) WorkCounts(ctx context.Context, brandID string, memberID *string) ([]*inbox.Count, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*inbox.Count, error) {
		return inbox.Counts(ctx, conn, who, inbox.Filter{BrandID: brandID, MemberID: memberID})
	})
}

func (query) WorkEntry(ctx context.Context, id string) (*ent.Entry, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Entry, error) { return inbox.Get(ctx, conn, who, id) })
}

func (mutation) StopWork(ctx context.Context, id string) (*ent.Entry, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Entry, error) { return staffing.StopWork(ctx, tx, who, id) })
}

func (mutation) RequeueWork(ctx context.Context, id string) (*ent.Entry, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Entry, error) { return task.Requeue(ctx, tx, who, id) })
}

// entryResolver has what an inbox entry and a task's card share.
type entryResolver struct{}

func (entryResolver) Member(ctx context.Context, work *ent.Entry) (*ent.Member, error) {
	return load(ctx).member.Load(ctx, work.MemberID)
}

func (entryResolver) Report(ctx context.Context, work *ent.Entry) (*string, error) {
	return ownWords(ctx, work, entry.StateDone)
}

func (entryResolver) Steps(ctx context.Context, work *ent.Entry, first *int, after *string) (*view.StepConnection, error) {
	if allowed, err := seesSteps(ctx, work); !allowed {
		return nil, err
	}
	list, err := transcript.Steps(ctx, scopeOf(ctx).db.Read(), work.ID, db.Page{First: first, After: after})
	return &view.StepConnection{List: list}, err
}

func (entryResolver) CanStop(ctx context.Context, work *ent.Entry) (bool, error) {
	if work.ChannelID != nil {
		return allows(ctx, work, func(run task.Run, who *actor.Actor) error { return chat.StopRefusal(who, work, run.Member) })
	}
	return allows(ctx, work, task.Run.StopRefusal)
}

func (entryResolver) CanRequeue(ctx context.Context, work *ent.Entry) (bool, error) {
	return allows(ctx, work, task.Run.RequeueRefusal)
}

// ownWords is the question or the report with which an entry reached a state, for those who see its task.
func ownWords(ctx context.Context, work *ent.Entry, state entry.State) (*string, error) {
	if work.State != state || work.OutcomeID == nil {
		return nil, nil
	}
	if visible, err := visibleTask(ctx, &work.SubjectID); visible == nil {
		return nil, err
	}
	return via(ctx, load(ctx).comment, *work.OutcomeID, func(comment *ent.Comment) *string { return new(task.OwnWords(comment)) })
}

func seesSteps(ctx context.Context, work *ent.Entry) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) {
		visible, err := seesSubject(ctx, work)
		return visible && who.Holds(work.BrandID, actor.TeamView), err
	})
}

// seesSubject reports whether the caller can read the task or the conversation that an entry is about.
func seesSubject(ctx context.Context, work *ent.Entry) (bool, error) {
	if work.ChannelID != nil {
		readable, err := readableChannel(ctx, work.ChannelID)
		return readable != nil, err
	}
	visible, err := visibleTask(ctx, &work.SubjectID)
	return visible != nil, err
}

func allows(ctx context.Context, work *ent.Entry, refusal func(task.Run, *actor.Actor) error) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (allowed bool, err error) {
		run := task.Run{Entry: work}
		if run.Member, err = load(ctx).member.Load(ctx, work.MemberID); err != nil {
			return false, err
		}
		if run.Task, err = load(ctx).task.Load(ctx, work.SubjectID); err != nil {
			return false, err
		}
		run.All, err = load(ctx).runsOfTask.Load(ctx, work.SubjectID)
		return err == nil && refusal(run, who) == nil, err
	})
}

// dependsOnMember is false for work that has ended or runs under a live lease: it has only its stored reason.
func dependsOnMember(work *ent.Entry, now time.Time) bool {
	return inbox.IsOpen(work) && (work.State != entry.StateWorking || work.LeaseUntil.Before(now))
}

func why(ctx context.Context, work *ent.Entry) (*inbox.Reason, error) {
	if !dependsOnMember(work, scopeOf(ctx).db.Read().Now) {
		return inbox.CauseOf(work).Reason(), nil
	}
	queue, err := load(ctx).queue.Load(ctx, work.MemberID)
	if err != nil {
		return nil, err
	}
	return via(ctx, load(ctx).situation, work.MemberID, func(s *planner.Situation) *inbox.Reason { return planner.Why(work, s, queue) })
}

type workEntryResolver struct{ entryResolver }

func (workEntryResolver) Task(ctx context.Context, work *ent.Entry) (*ent.Task, error) {
	return visibleTask(ctx, &work.SubjectID)
}

func (workEntryResolver) Requester(ctx context.Context, work *ent.Entry) (*ent.Account, error) {
	if visible, err := seesSubject(ctx, work); !visible {
		return nil, err
	}
	return load(ctx).account.Load(ctx, work.RequesterID)
}

// Reason keeps a stored detail, which may be a name or may quote the prompt, to those who see the task.
func (workEntryResolver) Reason(ctx context.Context, work *ent.Entry) (*inbox.Reason, error) {
	reason, err := why(ctx, work)
	if reason == nil || work.ReasonDetail == "" || string(reason.Code) != work.Reason {
		return reason, err
	}
	visible, err := seesSubject(ctx, work)
	if !visible {
		reason.Text = phrase.New("Only those who take part in the task see the details.")
	}
	return reason, err
}

func (workEntryResolver) Cost(ctx context.Context, work *ent.Entry) (money.Amount, error) {
	return load(ctx).costOfEntry.Load(ctx, work.ID)
}

type reasonResolver struct{}

func (reasonResolver) Text(ctx context.Context, reason *inbox.Reason) (string, error) {
	return say(ctx, reason.Text), nil
}

type stepResolver struct{}

func (stepResolver) Tool(_ context.Context, step *ent.Step) (*string, error) {
	return input.OrNull(step.Tool), nil
}

func (stepResolver) Reasoning(_ context.Context, step *ent.Step) (*string, error) {
	return input.OrNull(transcript.Reasoning(step)), nil
}

func (stepResolver) Arguments(_ context.Context, step *ent.Step) (any, error) {
	if step.CallID == "" {
		return nil, nil
	}
	if object, ok := tool.Parse(step.Arguments); ok {
		return object, nil
	}
	return step.Arguments, nil
}
