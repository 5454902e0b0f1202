package graph

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql/handler/transport"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/personal"
)

const (
	maxSubscriptions = 200
	changesPause     = 500 * time.Millisecond
)

func (s subscription) Changes(ctx context.Context, brandID string) (<-chan *time.Time, error) {
	who, err := read(ctx, func(_ db.Conn, who *actor.Actor) (*actor.Actor, error) { return who, who.Require(brandID) })
	if err != nil {
		return nil, err
	}
	ids := []string{brandID, personal.PositionID(brandID, who.ID)}
	return follow(ctx, s.root, ids, changesPause, func(ctx context.Context) (sight[*time.Time], error) {
		return read(ctx, func(conn db.Conn, who *actor.Actor) (sight[*time.Time], error) {
			return sight[*time.Time]{value: &conn.Now, version: conn.Now.String()}, who.Require(brandID)
		})
	})
}

// sight is what one look of a subscription sees.
type sight[T any] struct {
	value T
	// version differs whenever the value is worth sending again.
	version string
	// dependsOn are ids that concern the subscription only for the time being.
	dependsOn []string
}

// follow sends what look sees, at once and whenever its version changes. Each look has the caller's
// rights of that moment, and a refusal ends the subscription.
func follow[T any](ctx context.Context, api *root, ids []string, pause time.Duration, look func(context.Context) (sight[T], error)) (<-chan T, error) {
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
		always := slices.Concat(ids, []string{who.ID})
		heard := always
		api.Hub.Track(ctx, heard, pause, func() ([]string, bool) {
			looking := api.withScope(ctx)
			seen, err := safely(looking, look)
			if fault.From(err) != nil || errors.Is(err, errPanic) {
				transport.AddSubscriptionError(ctx, api.present(ctx, err))
				return nil, false
			}
			if err != nil {
				return heard, true // The database may be back by the next look.
			}
			if heard = slices.Concat(always, seen.dependsOn); seen.version == sent {
				return heard, true
			}
			sent = seen.version
			return heard, send(looking, events, seen.value)
		})
	}()
	return events, nil
}

func safely[T any](ctx context.Context, look func(context.Context) (sight[T], error)) (_ sight[T], err error) {
	defer survive(&err)
	return look(ctx)
}

var errPanic = errors.New("panic")

// survive turns a panic into an error. Outside a request's own goroutine, it would end the process.
func survive(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
	}
}

// send lets the event be answered from what its look has read. A subscriber that is behind gets no
// such help, since its rights may be gone by the time it reads on.
func send[T any](looking context.Context, events chan<- T, value T) (open bool) {
	looked := &admitted(looking).looked
	looked.Store(scopeOf(looking))
	select {
	case events <- value:
		return true
	default:
		looked.Store(nil)
	}
	select {
	case events <- value:
		return true
	case <-looking.Done():
		return false
	}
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
