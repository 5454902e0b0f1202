package graph

import (
	"context"
	"fmt"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/httpd"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
)

func (s subscription) TaskCard(ctx context.Context, taskID string) (<-chan *ent.Entry, error) {
	followed, err := query(s).Task(ctx, taskID)
	if err != nil {
		return nil, err
	}
	// A card needs no pause of its own, since its looks wait for a round.
	return follow(ctx, s.root, []string{taskID, live.Team(followed.BrandID)}, 0, func(ctx context.Context) (sight[*ent.Entry], error) {
		return s.lookAtCard(ctx, taskID)
	})
}

func (s subscription) lookAtCard(ctx context.Context, taskID string) (seen sight[*ent.Entry], err error) {
	token := httpd.CallerOf(ctx).Token
	facts, err := s.cards.join(ctx, s.DB, token, taskID)
	if err != nil {
		return seen, err
	}
	who := facts.viewers[token]
	if who == nil {
		return seen, auth.ErrSignedOut
	}
	scopeOf(ctx).identify = func() (*actor.Actor, error) { return who, nil }
	followed, card := facts.tasks[taskID], facts.cards[taskID]
	if followed == nil || !audience.CanSee(who, followed) {
		return seen, fault.NotFound()
	}
	if card == nil || facts.members[card.MemberID] == nil { // A member can be erased between two reads.
		return sight[*ent.Entry]{version: "none"}, nil
	}
	facts.prime(load(ctx), card)
	reason, err := taskCardResolver{}.Reason(ctx, card)
	last, worker := input.Or(facts.lastSteps[card.ID], ent.Step{}), facts.members[card.MemberID]
	// The minute brings whatever else a card shows up to date, such as a new picture or an erased name.
	minute := s.DB.Read().Now.Unix() / 60
	version := fmt.Sprintln(minute, card.ID, card.State, card.Since, card.ModelCalls, input.Or(reason, ""), facts.costs[taskID], followed.UpdatedAt,
		last.ID, len(last.Result), worker.Standing, worker.Edges.Account.Name, worker.SupervisorID, who.Rights[card.BrandID])
	return sight[*ent.Entry]{card, version, queuesAhead(card)}, err
}

// queuesAhead are the ids of the queues in which entries wait for their turn.
func queuesAhead(entries ...*ent.Entry) (ids []string) {
	for _, work := range entries {
		if work.State == entry.StateQueued {
			ids = append(ids, live.Queue(work.MemberID))
		}
	}
	return ids
}
