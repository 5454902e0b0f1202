package graph

import (
	"context"

	"golang.org/x/sync/errgroup"

	"tenure/ent"
	entmember "tenure/ent/member"
	enttask "tenure/ent/task"
	"tenure/server/agent/planner"
	"tenure/server/agent/transcript"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/guard/budget"
	"tenure/server/org/auth"
	"tenure/server/work/task"
)

// cardFacts is what one round has read for the cards of many viewers. No right has been checked,
// and its rows are shared, so nothing may change them.
type cardFacts struct {
	// viewers is by token.
	viewers map[string]*actor.Actor

	// These are by task.
	tasks        map[string]*ent.Task
	runs         map[string][]*ent.Entry
	cards        map[string]*ent.Entry
	costs        map[string]money.Amount
	selfReported map[string]bool

	// lastSteps is by entry.
	lastSteps map[string]*ent.Step

	// These are by member. The last two are read only for work that waits.
	members    map[string]*ent.Member
	situations map[string]*planner.Situation
	queues     map[string]planner.Queue
}

func readCardFacts(ctx context.Context, conn db.Conn, tokens, taskIDs []string) (f *cardFacts, err error) {
	defer survive(&err)
	f = &cardFacts{cards: map[string]*ent.Entry{}}
	// The entries come first, so that nothing on a card is older than its state.
	runs, err := task.Runs(ctx, conn, taskIDs...)
	if err != nil {
		return nil, err
	}
	tasks, err := conn.Task.Query().Where(db.AnyOf(enttask.FieldID, taskIDs)).All(ctx)
	if err != nil {
		return nil, err
	}
	f.tasks, f.runs = db.Index(tasks, func(t *ent.Task) string { return t.ID }), db.Group(runs, func(run *ent.Entry) string { return run.SubjectID })
	var entryIDs, memberIDs, waitingForIDs []string
	for id, followed := range f.tasks {
		card := task.Featured(followed, f.runs[id])
		if card == nil {
			continue
		}
		f.cards[id], entryIDs, memberIDs = card, append(entryIDs, card.ID), append(memberIDs, card.MemberID)
		if dependsOnMember(card, conn.Now) {
			waitingForIDs = append(waitingForIDs, card.MemberID)
		}
	}

	var reads errgroup.Group
	reads.Go(filling(ctx, conn, &f.viewers, auth.IdentifyAll, tokens))
	reads.Go(filling(ctx, conn, &f.costs, budget.CostOfSubjects, taskIDs))
	reads.Go(filling(ctx, conn, &f.selfReported, budget.HasSelfReported, taskIDs))
	reads.Go(filling(ctx, conn, &f.lastSteps, transcript.LastSteps, entryIDs))
	reads.Go(filling(ctx, conn, &f.members, membersWithAccounts, memberIDs))
	reads.Go(filling(ctx, conn, &f.situations, planner.Situations, waitingForIDs))
	reads.Go(filling(ctx, conn, &f.queues, planner.Queues, waitingForIDs))
	return f, reads.Wait()
}

func filling[Result any](ctx context.Context, conn db.Conn, into *Result, from fetch[Result], ids []string) func() (err error) {
	return func() (err error) {
		defer survive(&err)
		if len(ids) > 0 {
			*into, err = from(ctx, conn, ids...)
		}
		return err
	}
}

func membersWithAccounts(ctx context.Context, conn db.Conn, ids ...string) (map[string]*ent.Member, error) {
	members, err := conn.Member.Query().Where(db.AnyOf(entmember.FieldID, ids)).WithAccount().All(ctx)
	return db.Index(members, func(row *ent.Member) string { return row.ID }), err
}

// prime gives one viewer's loaders the rows of one card, so that its fields cost no query.
func (f *cardFacts) prime(l *loaders, card *ent.Entry) {
	taskID, worker := card.SubjectID, f.members[card.MemberID]
	l.task.Prime(taskID, f.tasks[taskID])
	l.runsOfTask.Prime(taskID, f.runs[taskID])
	l.costOfTask.Prime(taskID, f.costs[taskID])
	l.selfReportedOnTask.Prime(taskID, f.selfReported[taskID])
	l.lastStepOfEntry.Prime(card.ID, f.lastSteps[card.ID])
	l.member.Prime(worker.ID, worker)
	l.account.Prime(worker.AccountID, worker.Edges.Account)
	if situation := f.situations[worker.ID]; situation != nil {
		l.situation.Prime(worker.ID, situation)
		l.queue.Prime(worker.ID, f.queues[worker.ID])
	}
}
