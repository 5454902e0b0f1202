// Package live tells subscriptions in every process that something changed. A signal carries an id
// only: the subscription reads again with its viewer's rights, so a signal can neither leak nor lie.
package live

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"tenure/server/base/db"
)

// Everyone is the id that every subscription hears.
const Everyone = "*"

// Team is the id of a brand's members and rights. Every card of the brand hears it, so work never touches it.
func Team(brandID string) string { return "team:" + brandID }

// Queue is the id that changes whenever a member takes work up or puts it down.
func Queue(memberID string) string { return "queue:" + memberID }

// Inbox is the id that an outside runtime listens to while it waits for a member's work.
func Inbox(memberID string) string { return "inbox:" + memberID }

// Subscriptions also read again this often, in case a signal was lost or only the time has changed.
const refreshEvery = 15 * time.Second

type touched string

// Touch signals, once the transaction commits, that the things with these ids have changed.
func Touch(tx *db.Tx, ids ...string) {
	for _, id := range ids {
		tx.Signal(touched(id))
	}
}

// Hub passes signals through Redis, on one connection for all of a process's subscriptions.
type Hub struct {
	redis   *redis.Client
	channel string
	pending chan string

	mu       sync.Mutex
	watchers map[string]map[*watcher]struct{}
}

// NewHub uses a channel of the installation's own, so that several can share a Redis.
func NewHub(client *redis.Client, installationID string) *Hub {
	return &Hub{
		redis:    client,
		channel:  "tenure:" + installationID + ":live",
		pending:  make(chan string, 4096),
		watchers: map[string]map[*watcher]struct{}{},
	}
}

// Hear is the db.Listener. It never blocks a commit: a full queue drops the signal.
func (h *Hub) Hear(_ context.Context, signal any) {
	if id, ok := signal.(touched); ok {
		select {
		case h.pending <- string(id):
		default:
		}
	}
}

// Publish sends this process's signals, in batches, until the context ends.
func (h *Hub) Publish(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case id := <-h.pending:
			batch := []string{id}
			for range len(h.pending) {
				batch = append(batch, <-h.pending)
			}
			// A failure needs no retry: subscribers read again when Redis is back.
			h.redis.Publish(ctx, h.channel, strings.Join(batch, " "))
		}
	}
}

// Receive wakes this process's watchers until the context ends.
func (h *Hub) Receive(ctx context.Context) {
	subscription := h.redis.Subscribe(ctx, h.channel)
	defer func() { _ = subscription.Close() }()
	messages := subscription.ChannelWithSubscriptions(redis.WithChannelSize(1024))
	for {
		select {
		case <-ctx.Done():
			return
		case received := <-messages:
			if message, ok := received.(*redis.Message); ok {
				h.wake(strings.Fields(message.Payload))
			} else {
				h.wake([]string{Everyone}) // Subscribed anew, so signals may have been missed.
			}
		}
	}
}

// Watch calls read at once and after each change to one of the ids, leaving at least the pause
// between calls. Changes during a call or a pause cause one more call. It returns when the context
// ends or read reports false.
func (h *Hub) Watch(ctx context.Context, ids []string, pause time.Duration, read func() bool) {
	h.Track(ctx, ids, pause, func() ([]string, bool) { return ids, read() })
}

// Track is Watch for a read that also says which ids concern it from now on. A new one causes one
// more call, since it may have changed before it was listened to.
func (h *Hub) Track(ctx context.Context, ids []string, pause time.Duration, read func() (next []string, goOn bool)) {
	w := &watcher{changed: make(chan struct{}, 1)}
	h.listen(w, append([]string{Everyone}, ids...))
	defer h.listen(w, nil)
	for {
		next, goOn := read()
		if !goOn {
			return
		}
		if h.listen(w, append([]string{Everyone}, next...)) {
			w.wake()
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		select {
		case <-ctx.Done():
			return
		case <-w.changed:
		case <-time.After(refreshEvery):
		}
	}
}

type watcher struct {
	ids     []string
	changed chan struct{}
}

func (w *watcher) wake() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// listen replaces a watcher's ids, and reports whether any is new to it.
func (h *Hub) listen(w *watcher, ids []string) (gained bool) {
	if slices.Equal(w.ids, ids) {
		return false
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, id := range w.ids {
		if delete(h.watchers[id], w); len(h.watchers[id]) == 0 {
			delete(h.watchers, id)
		}
	}
	for _, id := range ids {
		if h.watchers[id] == nil {
			h.watchers[id] = map[*watcher]struct{}{}
		}
		h.watchers[id][w] = struct{}{}
		gained = gained || !slices.Contains(w.ids, id)
	}
	w.ids = ids
	return gained
}

func (h *Hub) wake(ids []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, id := range ids {
		for w := range h.watchers[id] {
			w.wake()
		}
	}
}
