package demo

import (
	"context"
	"time"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	entlesson "tenure/ent/lesson"
	enttask "tenure/ent/task"
	"tenure/server/admin/staffing"
	"tenure/server/base/db"
	"tenure/server/base/setting"
	"tenure/server/growth/lesson"
	"tenure/server/growth/spotcheck"
	"tenure/server/growth/trackrecord"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/org/decision"
	"tenure/server/org/notify"
	"tenure/server/work/bridge"
	"tenure/server/work/task"
)

const (
	// Maya has not yet got to the spot checks of the last days.
	checkedUntil = 7 * day
	tomFreed     = 30 * day
)

// past lives through the company's chores with the real services, so that its record is one that the
// product could have kept.
type past struct {
	company
	Product
	*world
}

func (p past) live(ctx context.Context) error {
	defer p.script.replaying.Store(nil)
	// Looking back on each chore would cost a call, and teach the script nothing.
	if err := p.act(ctx, 0, func(tx *db.Tx) error { return setRetrospectives(ctx, tx, false) }); err != nil {
		return err
	}
	freed := false
	for i, next := range chores() {
		if !freed && next.ago < tomFreed {
			freed = true
			if err := p.act(ctx, time.Hour, func(tx *db.Tx) error { return p.freeTom(ctx, tx) }); err != nil {
				return err
			}
		}
		p.Clock.passUntil(next.ago)
		p.script.replaying.Store(&next)
		if err := p.do(ctx, next, time.Duration(4+i*7%9)*time.Minute); err != nil {
			return err
		}
	}
	p.Clock.passUntil(day)
	if err := db.Steps(
		func() error { return p.inviteJonas(ctx, p.Door) },
		func() error { return p.offerSignOn(ctx) },
		func() error { return p.joinChat(ctx, bridge.Slack, p.Chats.slack, askedInSlack) },
		func() error { return p.joinChat(ctx, bridge.Teams, p.Chats.teams, askedInTeams) },
		func() error { return p.hookUp(ctx) },
		func() error { return p.openDesk(ctx) },
		func() error { return p.hireAssistant(ctx) },
		func() error { return p.followStock(ctx) },
	); err != nil {
		return err
	}
	p.Clock.passUntil(time.Minute)
	defer p.Clock.setBack(0)
	return p.act(ctx, 0, func(tx *db.Tx) error { return p.tidyUp(ctx, tx) })
}

// act makes a change, and after a while does all the work that follows from it.
func (p past) act(ctx context.Context, after time.Duration, change func(*db.Tx) error) error {
	err := p.Door.DB.Write(ctx, change)
	if p.Clock.pass(after); err != nil {
		return err
	}
	return p.Worker.CatchUp(ctx)
}

func (p past) do(ctx context.Context, next chore, pause time.Duration) error {
	var given *ent.Task
	err := p.act(ctx, pause, func(tx *db.Tx) (err error) {
		given, err = p.in(tx).assign(ctx, next.story)
		return err
	})
	if err != nil {
		return err
	}
	if err := p.settle(ctx, next, given.ID, pause); err != nil {
		return err
	}
	return p.act(ctx, 0, func(tx *db.Tx) error { return p.judge(ctx, tx, next, given.ID) })
}

// settle takes a task's decisions as they come.
func (p past) settle(ctx context.Context, next chore, taskID string, pause time.Duration) (err error) {
	for after := ""; err == nil; {
		var waiting *ent.Decision
		waiting, err = db.OrNil(decision.Pending(p.Door.DB.Read()).Where(entdecision.TaskID(taskID), entdecision.IDGT(after)).Order(entdecision.ByID()).First(ctx))
		if waiting == nil {
			break
		}
		after = waiting.ID
		p.Clock.pass(4 * pause)
		err = p.act(ctx, 0, func(tx *db.Tx) error { return p.decide(ctx, tx, next, waiting) })
	}
	return err
}

// decide is Maya at her decisions.
func (p past) decide(ctx context.Context, tx *db.Tx, done chore, waiting *ent.Decision) (err error) {
	switch kind := waiting.Kind; {
	case kind == entdecision.KindQuestion:
		_, err = task.AddComment(ctx, tx, p.owner, *waiting.TaskID, done.answer, nil)
	case kind == entdecision.KindApproval && done.rewrite != "":
		_, err = p.Gate.Approve(ctx, tx, p.owner, *waiting.EffectID, effect.Approval{Changes: map[string]any{"body": done.rewrite}})
	case kind == entdecision.KindApproval:
		_, err = p.Gate.Approve(ctx, tx, p.owner, *waiting.EffectID, effect.Approval{})
	case kind == entdecision.KindReview:
		_, err = task.SetStatus(ctx, tx, p.owner, *waiting.TaskID, enttask.StatusDone, nil)
	case kind == entdecision.KindSpotCheck && done.ago > checkedUntil:
		_, err = spotcheck.Review(ctx, tx, p.owner, *waiting.MatterID, true, nil)
	}
	return err
}

// judge rates a result, and lets its member send mail once it has earned that.
func (p past) judge(ctx context.Context, tx *db.Tx, done chore, taskID string) error {
	proposals, err := trackrecord.Proposals(ctx, tx.Conn, p.members[done.assignee])
	for _, proposal := range proposals {
		if trackrecord.AreaOf(proposal).Effect == permit.External {
			_, err = trackrecord.Grant(ctx, tx, p.owner, proposal.ID)
		}
	}
	if err != nil || !done.praised && done.complaint == "" {
		return err
	}
	resultID, err := tx.Entry.Query().Where(entry.SubjectID(taskID), entry.StateEQ(entry.StateDone)).OnlyID(ctx)
	if err == nil {
		_, err = verdict.Rate(ctx, tx, p.owner, resultID, done.praised, &done.complaint)
	}
	return err
}

func (p past) freeTom(ctx context.Context, tx *db.Tx) error {
	rule := permit.Rule{Effect: permit.Completion, Tool: new(string(enttask.TypeCustomerRequest)), Permission: permit.OnItsOwn}
	_, err := staffing.SetPermissions(ctx, tx, p.owner, p.members["Tom"], []permit.Rule{rule})
	return err
}

// tidyUp confirms Lisa's first lesson and proposes it for everyone. Old notices have been read.
func (p past) tidyUp(ctx context.Context, tx *db.Tx) error {
	firstID, err := tx.Lesson.Query().Where(entlesson.MemberID(p.members["Lisa"]), entlesson.VerdictIDNotNil()).Order(entlesson.ByID()).FirstID(ctx)
	if err != nil {
		return err
	}
	if _, err := lesson.Confirm(ctx, tx, p.owner, firstID, nil); err != nil {
		return err
	}
	if _, err := lesson.ProposeForTeam(ctx, tx, p.owner, firstID, entlesson.ProposedAsInstruction); err != nil {
		return err
	}
	if _, err := notify.MarkRead(ctx, tx, p.owner, p.brandID, nil); err != nil {
		return err
	}
	return setRetrospectives(ctx, tx, true)
}

func setRetrospectives(ctx context.Context, tx *db.Tx, on bool) error {
	settings, err := setting.Lock(ctx, tx)
	if settings.Retrospectives = on; err != nil {
		return err
	}
	return setting.Save(ctx, tx, settings)
}
