package lesson

import (
	"cmp"
	"context"

	"tenure/ent"
	entlesson "tenure/ent/lesson"
	entmember "tenure/ent/member"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/guard/verdict"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
	"tenure/server/work/recall"
)

const (
	// A call whose outcome is unknown costs its whole reservation, so it is not made for ever.
	maxTries = 3
	// With this many lessons before a manager, a member spends nothing on finding more by itself.
	maxAwaiting = 10
)

// Learner has members learn from their verdicts: each from one at a time and the oldest first, so that
// a lesson is compared with all that came before it.
type Learner struct {
	DB    *db.DB
	Meter meter.Meter
	Shelf Shelf
}

// Run answers a job with at most one call. Ending ctx ends that call, and the verdict is tried again.
func (l Learner) Run(ctx context.Context, job outbox.Job) error {
	if open, err := outbox.IsOpen(ctx, l.DB.Read(), job); !open {
		return err
	}
	m, err := l.prepare(ctx, l.DB.Read(), job.SubjectID)
	if err != nil {
		return err
	}
	ticket, err := db.Write(ctx, l.DB, func(tx *db.Tx) (*meter.Ticket, error) {
		if taken, err := outbox.Take(ctx, tx, job); !taken || m == nil {
			return nil, err
		}
		return begin(ctx, tx, m)
	})
	if err != nil || ticket == nil {
		return err
	}
	defer verdict.KeepLearning(ctx, l.DB, m.ID, m.tries)()
	answer := l.Meter.Call(ctx, ticket)
	ctx = context.WithoutCancel(ctx)
	return l.DB.Write(ctx, func(tx *db.Tx) error { return finish(ctx, tx, m, ticket, answer) })
}

// prepare gathers the material of the member's oldest verdict, or nil if there is none to begin with.
func (l Learner) prepare(ctx context.Context, conn db.Conn, memberID string) (*material, error) {
	oldest, err := db.OrNil(verdict.Unlearned(conn, memberID).WithTask().First(ctx))
	if oldest == nil || verdict.IsBeingLearned(oldest, conn.Now) {
		return nil, err
	}
	learner, err := conn.Member.Query().Where(entmember.ID(memberID)).WithBrand().Only(ctx)
	if err != nil {
		return nil, err
	}
	m, err := gather(ctx, conn, learner, oldest, oldest.Edges.Task)
	if err != nil || m.task.Private {
		return m, err
	}
	var meaning recall.Meaning
	if oldest.Outcome == "" { // One that waits comes here every few minutes, which must cost nothing.
		meaning = l.Shelf.Index.Understand(ctx, learner.Edges.Brand, learner, m.gist())
	}
	return m, m.compare(ctx, conn, l.Shelf, meaning)
}

// begin reserves the call, unless another job has come first, the verdict teaches nothing, or it has to wait.
func begin(ctx context.Context, tx *db.Tx, m *material) (*meter.Ticket, error) {
	if err := lock(ctx, tx, m.MemberID); err != nil {
		return nil, err
	}
	row, err := tx.Verdict.Get(ctx, m.ID)
	if err != nil || row.LearnAt == nil || verdict.IsBeingLearned(row, tx.Now) {
		return nil, err
	}
	learner, err := tx.Member.Query().Where(entmember.ID(m.MemberID)).WithBrand().Only(ctx)
	if err != nil {
		return nil, err
	}
	if why, err := needless(ctx, tx.Conn, learner, row, m); why != "" || err != nil {
		return nil, cmp.Or(err, verdict.EndLearning(ctx, tx, row, string(why)))
	}
	request, err := m.request()
	if err != nil {
		return nil, err
	}
	ticket, hold, err := meter.AdmitAside(ctx, tx, learner, model.Learning, request)
	if err != nil {
		return nil, err
	}
	if ticket == nil {
		return nil, verdict.Postpone(ctx, tx, row, string(hold), row.Tries)
	}
	m.tries = row.Tries + 1
	return ticket, verdict.BeginLearning(ctx, tx, row)
}

// needless says why no call is worth making, or is empty.
func needless(ctx context.Context, conn db.Conn, learner *ent.Member, row *ent.Verdict, m *material) (outcome, error) {
	switch {
	case m.task.Private:
		return keptPrivate, nil
	case m.isRedacted():
		return erased, nil
	case learner.Standing == entmember.StandingArchived:
		return nothingNew, nil
	case row.Tries >= maxTries:
		return failed, nil
	case row.Kind != entverdict.KindRetrospective || !m.outside:
		return "", nil
	}
	awaiting, err := conn.Lesson.Query().
		Where(entlesson.MemberID(learner.ID), entlesson.IsExample(false), entlesson.StateEQ(entlesson.StateAwaitingConfirmation)).Count(ctx)
	if awaiting >= maxAwaiting {
		return nothingNew, err
	}
	return "", err
}

// finish books the call, and keeps its lesson in the same commit that ends the verdict's learning.
func finish(ctx context.Context, tx *db.Tx, m *material, ticket *meter.Ticket, answer meter.Outcome) error {
	if err := lock(ctx, tx, m.MemberID); err != nil {
		return err
	}
	if _, err := meter.Book(ctx, tx, ticket, answer); err != nil {
		return err
	}
	row, err := tx.Verdict.Get(ctx, m.ID)
	if err != nil || !row.Learning || row.Tries != m.tries { // The call took so long that another has taken over.
		return err
	}
	if answer.Failure != nil {
		return retry(ctx, tx, row, answer.Failure.Failure)
	}
	learned := failed
	if answer.Reply.Stop == llm.Finished {
		if learned, err = keep(ctx, tx, m, readReply(answer.Reply.Text)); err != nil {
			return err
		}
	}
	return verdict.EndLearning(ctx, tx, row, string(learned))
}

// retry waits out what is not the verdict's fault. Only a call that may have cost something counts as a try.
func retry(ctx context.Context, tx *db.Tx, row *ent.Verdict, failure llm.Failure) error {
	switch _, isTrouble := model.Remedy(failure); {
	case isTrouble:
		return verdict.Postpone(ctx, tx, row, string(inbox.ModelTrouble), row.Tries-1)
	case failure == llm.Unavailable:
		return verdict.Postpone(ctx, tx, row, string(inbox.ProviderOutage), row.Tries-1)
	case failure == llm.OutcomeUnknown:
		return verdict.Postpone(ctx, tx, row, string(inbox.ProviderOutage), row.Tries)
	}
	return verdict.EndLearning(ctx, tx, row, string(failed))
}
