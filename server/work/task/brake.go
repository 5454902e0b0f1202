package task

import (
	"context"
	"slices"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/base/phrase"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/org/presence"
	"tenure/server/work/chain"
)

// Brake parks the entry of a chain that has cost too much. The first to get there asks a person, and the
// others wait for the same answer.
func (t *Turn) Brake(ctx context.Context, spent money.Amount) error {
	e := t.edit
	asking, err := db.OrNil(chain.Braked(e.tx.Conn, e.ChainID).Where(entry.OutcomeIDNotNil()).First(ctx))
	if err != nil {
		return err
	}
	if asking != nil {
		return inbox.Await(ctx, e.tx, t.Entry, inbox.CauseOf(asking), nil)
	}
	currency := t.Settings.Currency
	text := phrase.New("This task chain has cost %s and has reached the emergency brake. Reply here to let it go on for another %s, or cancel the task.",
		spent.Display(currency), t.Settings.ChainBrake.Display(currency))
	if spent < t.Settings.ChainBrake { // Only a ticket stops short of the brake.
		text = phrase.New("This sender's tickets have cost a tenth of my monthly budget. Reply here to let me go on for up to %s, or give the ticket to a person.",
			t.Settings.ChainBrake.Display(currency))
	}
	comment, asked, err := t.post(ctx, message{kind: entcomment.KindBrake, text: text.In(t.Language()), notice: notify.Question})
	if err != nil {
		return err
	}
	if err := decision.Open(ctx, e.tx, entdecision.KindQuestion, t.Entry, comment, asked.ID); err != nil {
		return err
	}
	return inbox.Await(ctx, e.tx, t.Entry, inbox.Cause{Code: inbox.Brake, Detail: asked.Name}, &comment.ID)
}

// releaseBrake takes a person's comment as the reply to a chain's brake, if it is theirs to give. It
// counts on a task that waits there, and on any task above one.
func (e *edit) releaseBrake(ctx context.Context) error {
	if e.who.ByAgent { // It would approve of further cost.
		return nil
	}
	if may, err := MayReleaseBrake(ctx, e.tx.Conn, e.who, e.Task); !may {
		return err
	}
	if err := chain.GoOn(ctx, e.tx, e.ChainID); err != nil {
		return err
	}
	if err := e.save(ctx, "task.brake_released", nil, nil); err != nil {
		return err
	}
	return e.queueBraked(ctx, decision.Answered)
}

// MayReleaseBrake reports whether a person's comment on a task would let its chain go on.
func MayReleaseBrake(ctx context.Context, conn db.Conn, who *actor.Actor, on *ent.Task) (bool, error) {
	braked, err := chain.Braked(conn, on.ChainID).All(ctx)
	for _, work := range braked {
		if may, err := mayRelease(ctx, conn, who, on, work); may || err != nil {
			return may, err
		}
	}
	return false, err
}

func mayRelease(ctx context.Context, conn db.Conn, who *actor.Actor, on *ent.Task, work *ent.Entry) (bool, error) {
	for id := &work.SubjectID; *id != on.ID; {
		below, err := conn.Task.Get(ctx, *id)
		if err != nil || below.ParentID == nil {
			return false, err
		}
		id = below.ParentID
	}
	worker, err := conn.Member.Get(ctx, work.MemberID)
	if err != nil {
		return false, err
	}
	supervisorID, err := member.HumanAbove(ctx, conn, worker)
	if err != nil {
		return false, err
	}
	roster, err := presence.RosterOf(ctx, conn, on.BrandID)
	if err != nil {
		return false, err
	}
	covered := roster.CoveredBy(who.ID)
	if who.Holds(on.BrandID, actor.TeamManage) || slices.Contains(covered, work.RequesterID) || slices.Contains(covered, supervisorID) {
		return true, nil
	}
	return decision.Pending(conn).Where(entdecision.TaskID(work.SubjectID), entdecision.EntryID(work.ID), entdecision.AccountIDIn(covered...)).Exist(ctx)
}

// queueBraked has all that waits at the brake look again. Unless that was released, the first one asks anew.
func (e *edit) queueBraked(ctx context.Context, outcome decision.Outcome) error {
	braked, err := chain.Braked(e.tx.Conn, e.ChainID).ForUpdate(db.NoKey).All(ctx)
	for _, work := range braked {
		if err := decision.Close(ctx, e.tx, e.who, outcome, work.SubjectID, entdecision.EntryID(work.ID)); err != nil {
			return err
		}
		if err := inbox.Queue(ctx, e.tx, work); err != nil {
			return err
		}
	}
	return err
}
