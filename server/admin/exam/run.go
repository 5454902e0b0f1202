package exam

import (
	"context"
	"time"

	"tenure/ent"
	entexam "tenure/ent/exam"
	"tenure/ent/examcase"
	entmember "tenure/ent/member"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
	"tenure/server/growth/lesson"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

const (
	pause = 30 * time.Second
	// A call whose worker has been silent for this long counts as lost.
	callLease = 30 * time.Second
	// A call whose outcome is unknown costs its whole reservation, so it is not made for ever.
	maxSetbacks = 3
	// An exam that the provider or other calls hold up gives up at this age.
	patience     = 24 * time.Hour
	answerTokens = 8192
	sweepBatch   = 100

	budgetShort     inbox.Code = "BUDGET_SHORT"
	modelChanged    inbox.Code = "MODEL_CHANGED"
	handbookChanged inbox.Code = "HANDBOOK_CHANGED"
)

// Examiner works through exams, one call for each job.
type Examiner struct {
	DB    *db.DB
	Meter meter.Meter
	Shelf lesson.Shelf
}

// turn is an exam's next call. Without a request, its case is settled already.
type turn struct {
	exam *ent.Exam
	// examinee comes with its account and brand. It counts as active, so that a draft can be tested.
	examinee *ent.Member
	called   *ent.Model
	useCase  model.UseCase
	open     *ent.ExamCase
	request  *llm.Request
	// take changes the open case by a reply.
	take  func(llm.Reply)
	abort inbox.Code
}

// Run answers a job. Ending ctx ends its call, and the case is tried again.
func (e Examiner) Run(ctx context.Context, job outbox.Job) error {
	next, err := e.prepare(ctx, e.DB.Read(), job.SubjectID)
	if err != nil {
		return err
	}
	ticket, err := db.Write(ctx, e.DB, func(tx *db.Tx) (*meter.Ticket, error) {
		if taken, err := outbox.Take(ctx, tx, job); !taken || next == nil {
			return nil, err
		}
		return next.begin(ctx, tx)
	})
	if err != nil || ticket == nil {
		return err
	}
	defer e.DB.KeepRenewing(ctx, callLease, func(ctx context.Context, conn db.Conn, until time.Time) error {
		return conn.Exam.Update().Where(next.isCurrent()).SetDueAt(until).Exec(ctx)
	})()
	answer := e.Meter.Call(ctx, ticket)
	ctx = context.WithoutCancel(ctx)
	return e.DB.Write(ctx, func(tx *db.Tx) error { return next.finish(ctx, tx, ticket, answer) })
}

// prepare gives nil for an exam that is not due.
func (e Examiner) prepare(ctx context.Context, conn db.Conn, id string) (*turn, error) {
	row, err := db.OrNil(conn.Exam.Query().Where(entexam.ID(id), entexam.DueAtLTE(conn.Now)).Only(ctx))
	if row == nil {
		return nil, err
	}
	t := &turn{exam: row}
	var settings setting.Settings
	err = db.Steps(
		func() (err error) { settings, err = setting.Load(ctx, conn); return err },
		func() (err error) {
			t.open, err = db.OrNil(unassessed(conn, id).Order(examcase.ByPosition()).First(ctx))
			return err
		},
		func() (err error) {
			t.examinee, err = conn.Member.Query().Where(entmember.ID(row.MemberID)).WithAccount().WithBrand().Only(ctx)
			return err
		},
	)
	if err != nil || t.open == nil {
		return t, err
	}
	solves, calledID := t.open.State == examcase.StateOpen, row.ModelID
	if !solves {
		calledID = graderID(row.Kind, settings, t.examinee, row.ModelID)
	}
	switch t.called, err = db.OrNil(conn.Model.Get(ctx, calledID)); {
	case err != nil:
		return nil, err
	case t.examinee.Standing == entmember.StandingArchived:
		t.abort = inbox.MemberArchived
	case t.called == nil, t.examinee.OutsideSince != nil, solves && model.Identity(t.called) != row.ModelKey:
		t.abort = modelChanged
	case row.Setbacks >= maxSetbacks:
		t.abort = inbox.ProviderOutage
	case row.Kind == entexam.KindRehearsal:
		t.examinee.Standing = entmember.StandingActive
		err = e.rehearse(ctx, conn, t, settings)
	default:
		t.examinee.Standing = entmember.StandingActive
		t.test()
	}
	return t, err
}

func unassessed(conn db.Conn, examID string) *ent.ExamCaseQuery {
	return conn.ExamCase.Query().Where(examcase.ExamID(examID), examcase.StateIn(examcase.StateOpen, examcase.StateAnswered))
}

func (t *turn) ask(useCase model.UseCase, request llm.Request, take func(llm.Reply)) {
	request.MaxOutputTokens = outputTokens(t.called)
	t.useCase, t.request, t.take = useCase, &request, take
}

func outputTokens(called *ent.Model) int { return min(answerTokens, called.ContextTokens/4) }

func (t *turn) isCurrent() predicate.Exam {
	return entexam.And(entexam.ID(t.exam.ID), entexam.Turn(t.exam.Turn), entexam.StateEQ(entexam.StateRunning))
}

// hold locks the exam, and reports false if it has ended or another job has had this turn.
func (t *turn) hold(ctx context.Context, tx *db.Tx) (bool, error) {
	ids, err := tx.Exam.Query().Where(t.isCurrent()).ForUpdate(db.NoKey).IDs(ctx)
	return len(ids) > 0, err
}

// begin reserves the call, if one is needed and may be made.
func (t *turn) begin(ctx context.Context, tx *db.Tx) (*meter.Ticket, error) {
	if held, err := t.hold(ctx, tx); !held {
		return nil, err
	}
	switch t.exam.Turn++; {
	case t.abort != "" || t.open == nil:
		return nil, end(ctx, tx, t.exam, t.abort)
	case t.request == nil:
		return nil, t.goOn(ctx, tx)
	}
	payer := *t.examinee
	payer.ModelID = &t.called.ID
	ticket, refusal, err := meter.AdmitFor(ctx, tx, &payer, t.useCase, &t.open.ID, *t.request)
	switch {
	case err != nil:
		return nil, err
	case refusal == inbox.BudgetReserved:
		return nil, t.wait(ctx, tx, refusal, pause, t.exam.Setbacks)
	case ticket == nil:
		return nil, end(ctx, tx, t.exam, refusal)
	}
	update := tx.Exam.UpdateOneID(t.exam.ID).SetTurn(t.exam.Turn).SetDueAt(tx.Now.Add(callLease)).AddSetbacks(1).SetReason("")
	if t.open.State == examcase.StateAnswered {
		update.SetGraderName(t.called.Name)
	}
	return ticket, update.Exec(ctx)
}

// finish books the call, and keeps its answer unless the exam has gone on without it.
func (t *turn) finish(ctx context.Context, tx *db.Tx, ticket *meter.Ticket, answer meter.Outcome) error {
	held, err := t.hold(ctx, tx)
	if err != nil {
		return err
	}
	if _, err := meter.Book(ctx, tx, ticket, answer); err != nil || !held {
		return err
	}
	if answer.Reply.Stop == llm.Truncated && ticket.Shortened() { // That is no fault of the model.
		return end(ctx, tx, t.exam, budgetShort)
	}
	if answer.Failure == nil {
		t.take(answer.Reply)
		return t.goOn(ctx, tx)
	}
	failure := answer.Failure.Failure
	switch _, isTrouble := model.Remedy(failure); {
	case isTrouble:
		return end(ctx, tx, t.exam, inbox.ModelTrouble)
	case failure == llm.Unavailable:
		return t.wait(ctx, tx, inbox.ProviderOutage, min(max(answer.Failure.RetryAfter, pause), time.Hour), t.exam.Setbacks)
	case failure == llm.OutcomeUnknown:
		return t.wait(ctx, tx, inbox.ProviderOutage, pause, t.exam.Setbacks+1)
	case failure != llm.ContextFull:
		return end(ctx, tx, t.exam, inbox.ProviderFailed)
	case t.exam.Kind == entexam.KindRehearsal: // Its cases differ in length.
		t.settle(examcase.StateInconclusive, marks{Flaw: tooLong})
		return t.goOn(ctx, tx)
	default:
		return end(ctx, tx, t.exam, inbox.ContextTooSmall)
	}
}

func (t *turn) settle(state examcase.State, given marks) {
	given.Comment = input.Clip(input.Storable(given.Comment), commentLimit)
	t.open.State, t.open.Marks = state, encode(given)
}

// goOn stores the open case, and asks for the next call or finishes the exam.
func (t *turn) goOn(ctx context.Context, tx *db.Tx) error {
	update := tx.ExamCase.Update().Where(examcase.ID(t.open.ID)).SetState(t.open.State).
		SetTool(input.Clip(input.OneLine(t.open.Tool), 300)).SetAnswer(input.Storable(t.open.Answer))
	if t.open.Marks != nil {
		update.SetMarks(t.open.Marks)
	}
	if err := update.Exec(ctx); err != nil {
		return err
	}
	more, err := unassessed(tx.Conn, t.exam.ID).Exist(ctx)
	if err != nil {
		return err
	}
	if !more {
		return end(ctx, tx, t.exam, "")
	}
	live.Touch(tx, t.exam.BrandID)
	if err := tx.Exam.UpdateOneID(t.exam.ID).SetTurn(t.exam.Turn + 1).SetDueAt(tx.Now).SetSetbacks(0).SetReason("").Exec(ctx); err != nil {
		return err
	}
	return outbox.Add(ctx, tx, Job, t.exam.ID)
}

func (t *turn) wait(ctx context.Context, tx *db.Tx, why inbox.Code, delay time.Duration, setbacks int) error {
	if tx.Now.Sub(t.exam.CreatedAt) >= patience {
		return end(ctx, tx, t.exam, why)
	}
	live.Touch(tx, t.exam.BrandID)
	return tx.Exam.UpdateOneID(t.exam.ID).SetTurn(t.exam.Turn + 1).SetDueAt(tx.Now.Add(delay)).SetSetbacks(setbacks).SetReason(string(why)).Exec(ctx)
}

// Sweep offers a job to each exam that has waited long enough, or whose call is lost.
func Sweep(ctx context.Context, tx *db.Tx) error {
	due, err := db.Pairs[time.Time](ctx, tx.Conn, `
		SELECT id, due_at FROM exams WHERE due_at <= $1 AND NOT EXISTS (SELECT FROM outbox_jobs WHERE subject_id = exams.id) LIMIT $2`, tx.Now, sweepBatch)
	for id := range due {
		if err := outbox.Add(ctx, tx, Job, id); err != nil {
			return err
		}
	}
	return err
}
