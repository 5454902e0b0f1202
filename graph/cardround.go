package graph

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"tenure/server/base/db"
)

const (
	// Rounds begin at least this far apart. After a quiet spell, one begins at once.
	cardRoundGap = 40 * time.Millisecond
	// A round serves many subscriptions, so it outlives the one that began it, but by no more than this.
	cardRoundTime = 30 * time.Second
)

// cardRounds reads all of a process's cards that are due together, so that the number of queries
// does not grow with the number of open cards.
type cardRounds struct {
	mu sync.Mutex
	// next has read nothing yet, so it sees every commit that woke those who join it.
	next *cardRound
	// turn is held from a round's start until the next may start.
	turn sync.Mutex
}

type cardRound struct {
	tokens, taskIDs map[string]bool
	done            chan struct{}
	facts           *cardFacts
	err             error
}

// join waits for the next round, which reads the viewer behind the token and the task's card.
func (r *cardRounds) join(ctx context.Context, database *db.DB, token, taskID string) (*cardFacts, error) {
	r.mu.Lock()
	if r.next == nil {
		r.next = &cardRound{tokens: map[string]bool{}, taskIDs: map[string]bool{}, done: make(chan struct{})}
		go r.run(context.WithoutCancel(ctx), database)
	}
	round := r.next
	round.tokens[token], round.taskIDs[taskID] = true, true
	r.mu.Unlock()
	select {
	case <-round.done:
		return round.facts, round.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (r *cardRounds) run(ctx context.Context, database *db.DB) {
	r.turn.Lock()
	defer r.turn.Unlock()
	gap := time.After(cardRoundGap)
	r.mu.Lock()
	round := r.next
	r.next = nil
	r.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, cardRoundTime)
	defer cancel()
	round.facts, round.err = readCardFacts(ctx, database.Read(), slices.Collect(maps.Keys(round.tokens)), slices.Collect(maps.Keys(round.taskIDs)))
	close(round.done)
	<-gap
}
