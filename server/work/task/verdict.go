package task

import (
	"context"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/guard/verdict"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
)

// requireInPerson keeps a person's agent from accepting a member's result or sending it back, since either
// counts towards what the member may do.
func (e *edit) requireInPerson(ctx context.Context, former enttask.Status) error {
	if !e.who.ByAgent || former != enttask.StatusInReview && former != enttask.StatusDone {
		return nil
	}
	reported, err := e.tx.Entry.Query().Where(entry.SubjectID(e.ID), entry.StateEQ(entry.StateDone), inbox.Own).Exist(ctx)
	if reported {
		return fault.Forbidden("An agent cannot judge the result of an AI team member. Only a person moves this task on.")
	}
	return err
}

// judgeResult records what a person's move of the task says about the result that it stood at. It comes
// before the review's decision is closed.
func (e *edit) judgeResult(ctx context.Context, former enttask.Status) error {
	accepted := former == enttask.StatusInReview && e.Status == enttask.StatusDone
	sentBack := (former == enttask.StatusInReview || former == enttask.StatusDone) && needsWork(e.Task)
	if e.who.IsAI || IsTicket(e.Task) || !accepted && !sentBack {
		return nil
	}
	review, err := db.OrNil(decision.Pending(e.tx.Conn).Where(entdecision.TaskID(e.ID), entdecision.KindEQ(entdecision.KindReview)).First(ctx))
	if err != nil || review == nil && accepted {
		return err
	}
	if review == nil {
		return e.judgeReopened(ctx)
	}
	done, err := e.tx.Entry.Get(ctx, *review.EntryID)
	if err != nil {
		return err
	}
	result, err := verdict.OfResult(ctx, e.tx.Conn, e.Task, done)
	if err != nil {
		return err
	}
	if accepted {
		return e.judge(ctx, entverdict.KindAccepted, result)
	}
	return e.judge(ctx, entverdict.KindReturned, result)
}

// judgeReopened counts against a result that the member completed itself, or that was accepted only lately.
func (e *edit) judgeReopened(ctx context.Context) error {
	done, err := db.OrNil(e.tx.Entry.Query().
		Where(entry.SubjectID(e.ID), entry.AccountID(input.Or(e.AssigneeID, "")), entry.StateEQ(entry.StateDone), inbox.Own).
		Order(ent.Desc(entry.FieldID)).First(ctx))
	if done == nil {
		return err
	}
	result, err := verdict.OfResult(ctx, e.tx.Conn, e.Task, done)
	if err != nil {
		return err
	}
	settings, err := setting.Load(ctx, e.tx.Conn)
	if err != nil || !result.Alone && !verdict.InTime(done.Since, settings, e.tx.Now) {
		return err
	}
	known, err := e.tx.Verdict.Query().
		Where(entverdict.EntryID(done.ID), entverdict.KindIn(entverdict.KindReturned, entverdict.KindReopened)).Exist(ctx)
	if err != nil || known {
		return err
	}
	return e.judge(ctx, entverdict.KindReopened, result)
}

// judge takes the person's latest comment on the result as their reason, whether it came with the move
// or just before it.
func (e *edit) judge(ctx context.Context, kind entverdict.Kind, result verdict.Work) error {
	remark, err := db.OrNil(e.tx.Comment.Query().
		Where(entcomment.TaskID(e.ID), entcomment.AuthorID(e.who.ID), entcomment.ByAgent(false), entcomment.IDGT(result.ID)).Order(ent.Desc(entcomment.FieldID)).First(ctx))
	if err != nil {
		return err
	}
	_, err = verdict.Record(ctx, e.tx, e.who, result, verdict.Judgement{Kind: kind, Remark: input.Or(remark, ent.Comment{}).Body})
	return err
}

// judgeAnswer lets a member learn from the comment that answers its question.
func (e *edit) judgeAnswer(ctx context.Context, asking *ent.Entry, answerID *string) error {
	if answerID == nil || e.who.IsAI || e.who.ByAgent {
		return nil
	}
	answer, err := e.tx.Comment.Get(ctx, *answerID)
	if err != nil {
		return err
	}
	_, err = verdict.Record(ctx, e.tx, e.who, verdict.OfEntry(asking, *asking.OutcomeID), verdict.Judgement{Kind: entverdict.KindAnswered, Remark: answer.Body})
	return err
}

// lookBack has the member think about a finished task later, in a call of its own.
func (t *Turn) lookBack(ctx context.Context, report *ent.Comment) error {
	if !t.Settings.Retrospectives || t.Task.Private {
		return nil
	}
	_, err := verdict.Record(ctx, t.edit.tx, nil, verdict.OfEntry(t.Entry, report.ID), verdict.Judgement{Kind: entverdict.KindRetrospective})
	return err
}
