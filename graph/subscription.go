package graph

import (
	"context"
	"fmt"
	"time"

	"github.com/99designs/gqlgen/graphql/handler/transport"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/org/personal"
)

const (
	maxSubscriptions = 200
	changesPause     = 500 * time.Millisecond
	cardPause        = 50 * time.Millisecond
)

func (s subscription) Changes(ctx context.Context, brandID string) (<-chan *time.Time, error) {
	look := func(ctx context.Context) (*time.Time, string, error) {
		now, err := read(ctx, func(conn db.Conn, who *actor.Actor) (time.Time, error) { return conn.Now, who.Require(brandID) })
		return &now, now.String(), err
	}
	who, err := viewer(ctx)
	if err != nil {
		return nil, err
	}
	return follow(ctx, s.root, []string{brandID, personal.PositionID(brandID, who.ID)}, changesPause, look)
}

func (s subscription) TaskCard(ctx context.Context, taskID string) (<-chan *ent.Entry, error) {
	followed, err := query(s).Task(ctx, taskID)
	if err != nil {
		return nil, err
	}
	look := func(ctx context.Context) (*ent.Entry, string, error) {
		followed, err := query(s).Task(ctx, taskID)
		if err != nil {
			return nil, "", err
		}
		card, err := taskResolver{}.Card(ctx, followed)
		if card == nil {
			return nil, "none", err
		}
		version, err := cardVersion(ctx, followed, card)
		return card, version, err
	}
	return follow(ctx, s.root, []string{taskID, live.Team(followed.BrandID)}, cardPause, look)
}

// cardVersion differs whenever anything on a card does.
func cardVersion(ctx context.Context, followed *ent.Task, card *ent.Entry) (string, error) {
	reason, err := taskCardResolver{}.Reason(ctx, card)
	if err != nil {
		return "", err
	}
	cost, err := taskCardResolver{}.Cost(ctx, card)
	if err != nil {
		return "", err
	}
	situation, err := load(ctx).situation.Load(ctx, card.MemberID)
	if err != nil {
		return "", err
	}
	step, err := taskCardResolver{}.LastStep(ctx, card)
	if err != nil {
		return "", err
	}
	who, err := viewer(ctx)
	if err != nil {
		return "", err
	}
	last, worker := input.Or(step, ent.Step{}), situation.Member
	return fmt.Sprintln(card.ID, card.State, card.Since, card.ModelCalls, input.Or(reason, ""), cost, followed.UpdatedAt, last.ID, len(last.Result),
		situation.Status(), worker.Edges.Account.Name, worker.SupervisorID, who.Rights[card.BrandID]), nil
}

// follow sends what look sees, at once and whenever its version changes. Each look has the caller's
// rights of that moment, and a refusal ends the subscription.
func follow[T any](
	ctx context.Context, api *root, ids []string, pause time.Duration, look func(context.Context) (value T, version string, err error),
) (<-chan T, error) {
	if _, _, err := look(ctx); err != nil {
		return nil, err
	}
	who, err := viewer(ctx)
	if err != nil {
		return nil, err
	}
	if err := api.countSubscriber(who.ID, +1); err != nil {
		return nil, err
	}
	events := make(chan T)
	go func() {
		defer close(events)
		defer func() { _ = api.countSubscriber(who.ID, -1) }()
		var sent string
		api.Hub.Watch(ctx, append(ids, who.ID), pause, func() bool {
			value, version, err := look(api.withScope(ctx))
			switch {
			case fault.From(err) != nil:
				transport.AddSubscriptionError(ctx, api.present(ctx, err))
				return false
			case err != nil || version == sent:
				return true // The database may be back by the next look.
			}
			select {
			case events <- value:
				sent = version
				return true
			case <-ctx.Done():
				return false
			}
		})
	}()
	return events, nil
}

func (r *root) countSubscriber(accountID string, change int) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.subscribers[accountID]+change > maxSubscriptions {
		return fault.RateLimited("You have %d subscriptions open. Close some first.", maxSubscriptions)
	}
	if r.subscribers[accountID] += change; r.subscribers[accountID] == 0 {
		delete(r.subscribers, accountID)
	}
	return nil
}
