package engine_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/agent/planner"
	"tenure/server/agent/session"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

// outlastLease moves the clock on until a condition holds, since a renewal may slip in before the sweep.
func outlastLease(co *Company, holds func() bool) {
	co.T.Helper()
	co.Await("a lease to run out", func() bool {
		co.Jump(inbox.LeaseLife)
		co.Await("the next session", func() bool {
			var busy bool
			require.NoError(co.T, co.DB.SQL.QueryRowContext(co.T.Context(), `SELECT EXISTS (SELECT FROM outbox_jobs)`).Scan(&busy))
			return !busy
		})
		return holds()
	})
}

// takeOver has the lease of a call that is under way run out, and waits for the next worker's report.
func takeOver(co *Company, task Task) {
	co.T.Helper()
	since := func() string { return task.Get("card { since }").Raw }
	before := since()
	outlastLease(co, func() bool { return since() != before })
	co.Await("the report", func() bool { return task.Card().State == "DONE" })
}

func TestAWorkerThatHasLostItsLeaseIsPaidForAndNotHeard(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	lisa, gate := hireHeld(co, "Lisa", 2, Plays(costing(1, TakeOn), costing(2, Report("Stale.")), costing(4, Report("Fresh."))))
	task := co.Assign(lisa, "Add up")

	gate.Reached()
	takeOver(co, task)
	require.Equal(t, "8.192", ownBudget(lisa, "reserved"))
	gate.Open()
	co.Settle()

	require.Equal(t, []string{"PLAN", "REPORT"}, task.CommentKinds())
	require.Equal(t, "Fresh.", task.Card().Report)
	require.Equal(t, "7.00", ownBudget(lisa, "spent"))
	require.Equal(t, "0.00", ownBudget(lisa, "reserved"))
}

func TestACallThatOutlastsItsDeadlineIsSettledOnce(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t, NoWorker)
	lisa, gate := hireHeld(co, "Lisa", 1, Plays(costing(2, Report("Stale.")), costing(1, Report("Fresh."))))
	task := co.Assign(lisa, "Add up")
	// The worker's end waits for its sessions, so this runs once the late call has been booked.
	t.Cleanup(func() {
		tally, err := co.DB.Read().Tally.Query().Only(context.Background())
		require.NoError(t, err)
		require.Equal(t, "9.192", tally.Spent.String())
		require.Zero(t, tally.Reserved)
	})
	co.AddProcess(true)
	t.Cleanup(gate.Open)

	gate.Reached()
	takeOver(co, task)
	co.Jump(11 * time.Minute)
	co.Settle()

	require.Equal(t, "9.192", task.Card().Cost)
}

func TestWorkThatBreaksOffAgainAndAgainEnds(t *testing.T) {
	t.Parallel()
	co := New(t)
	release, open := context.WithCancel(t.Context())
	defer open()
	lisa := co.Hire("Lisa", func(context.Context, modelserver.Prompt) Answer {
		<-release.Done()
		return Done
	})
	task := co.Assign(lisa, "Add up")

	outlastLease(co, func() bool { return task.Card().State == "FAILED" })
	open()
	co.Settle()

	requireCard(t, task, "FAILED", "INTERRUPTED")
	require.Equal(t, []string{"FAILURE"}, task.CommentKinds())
}

var errBrokenDesk = errors.New("the desk is broken")

type brokenDesk struct{}

func (brokenDesk) Prepare(context.Context, db.Conn, *ent.Entry, []llm.Call) (session.Meanings, error) {
	return nil, errBrokenDesk
}

func (brokenDesk) Equip(context.Context, db.Conn, *planner.Situation, *ent.Entry) (session.Workplace, error) {
	return nil, errBrokenDesk
}

func TestWorkThatCannotEvenBeEndedWaitsAndSaysWhy(t *testing.T) {
	t.Parallel()
	co := New(t, NoWorker)
	task := co.Assign(co.Hire("Lisa", nil), "Add up")
	runner := session.Runner{DB: co.DB, Log: slog.Default(), Desks: map[entry.SubjectKind]session.Desk{entry.SubjectKindTask: brokenDesk{}}}

	for tries := 0; ; tries++ {
		wake, err := db.OrNil(co.DB.Read().OutboxJob.Query().First(t.Context()))
		require.NoError(t, err)
		if wake == nil {
			break
		}
		require.Less(t, tries, 20, "the worker is spinning")
		if err := runner.Run(t.Context(), outbox.Job{ID: wake.ID, SubjectID: wake.SubjectID}); err != nil {
			require.ErrorIs(t, err, errBrokenDesk)
		}
	}

	requireCard(t, task, "QUEUED", "INTERRUPTED")
}

func TestWithoutAWorkerTheCardSaysSoAndTwoWorkersDoTheWorkOnce(t *testing.T) {
	t.Parallel()
	co := New(t, NoWorker)
	lisa := co.Hire("Lisa", Plays(TakeOn, Done))
	task := co.Assign(lisa, "Add up")
	requireCard(t, task, "QUEUED", "")

	co.Jump(20 * time.Second)
	requireCard(t, task, "QUEUED", "NO_WORKER")

	co.AddProcess(true)
	co.AddProcess(true)
	co.Settle()

	require.Equal(t, []string{"PLAN", "REPORT"}, task.CommentKinds())
}
