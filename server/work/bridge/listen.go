package bridge

import (
	"bytes"
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"time"

	"tenure/ent"
	entbridge "tenure/ent/bridge"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/wire/chatapp"
)

// ListenJob is the kind of job that has a worker look at once which connections it should hold.
const ListenJob = "chat-listen"

const (
	renewEvery = 15 * time.Second
	leaseLife  = 3 * renewEvery

	firstRedial, lastRedial = 250 * time.Millisecond, time.Minute
	failuresBeforeTrouble   = 8
)

// Ear holds the connections of the apps that have no public address. A lease gives each app to one worker.
// If two hold one for a moment, nothing counts twice.
type Ear struct {
	x     Exchange
	log   *slog.Logger
	lease string
	look  chan struct{}
}

// NewEar makes one worker's.
func NewEar(x Exchange, log *slog.Logger) *Ear {
	return &Ear{x, log, rand.Text(), make(chan struct{}, 1)}
}

// RunListen answers a ListenJob.
func (e *Ear) RunListen(ctx context.Context, job outbox.Job) error {
	select {
	case e.look <- struct{}{}:
	default:
	}
	return e.x.DB.Write(ctx, func(tx *db.Tx) error { _, err := outbox.Take(ctx, tx, job); return err })
}

type connection struct {
	// sealed changes whenever the app is saved.
	sealed []byte
	hangUp context.CancelFunc
}

// StayConnected runs until ctx ends, and then leaves its apps to the other workers.
func (e *Ear) StayConnected(ctx context.Context) {
	var running sync.WaitGroup
	held := map[string]connection{}
	for ticks := time.Tick(renewEvery); ctx.Err() == nil; {
		if apps, err := e.renew(ctx); err == nil {
			e.follow(ctx, &running, held, apps)
		} else if ctx.Err() == nil {
			e.log.Warn("the chats' connections could not be renewed", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-ticks:
		case <-e.look:
		}
	}
	if running.Wait(); len(held) > 0 {
		last, cancel := context.WithTimeout(context.WithoutCancel(ctx), renewEvery)
		defer cancel()
		_ = e.x.DB.Write(last, func(tx *db.Tx) error { return e.handOn(last, tx) }) // Or else the leases run out.
	}
}

// handOn frees this worker's apps, and has another worker look for them at once.
func (e *Ear) handOn(ctx context.Context, tx *db.Tx) error {
	if freed, err := tx.Bridge.Update().Where(entbridge.Lease(e.lease)).ClearLease().ClearLeaseUntil().SetConnected(false).Save(ctx); freed == 0 {
		return err
	}
	return outbox.Add(ctx, tx, ListenJob, e.lease)
}

func (e *Ear) renew(ctx context.Context) ([]*ent.Bridge, error) {
	conn := e.x.DB.Read()
	leased, err := conn.Bridge.Update().
		Where(entbridge.Enabled(true), entbridge.Listens(true), entbridge.Or(entbridge.Lease(e.lease), entbridge.LeaseUntilIsNil(), entbridge.LeaseUntilLT(conn.Now))).
		SetLease(e.lease).SetLeaseUntil(conn.Now.Add(leaseLife)).Save(ctx)
	if leased == 0 {
		return nil, err
	}
	return conn.Bridge.Query().Where(entbridge.Lease(e.lease)).All(ctx)
}

func (e *Ear) follow(ctx context.Context, running *sync.WaitGroup, held map[string]connection, apps []*ent.Bridge) {
	wanted := db.Index(apps, func(row *ent.Bridge) string { return row.ID })
	for id, open := range held {
		if wanted[id] == nil || !bytes.Equal(wanted[id].Sealed, open.sealed) {
			open.hangUp()
			delete(held, id)
		}
	}
	for id, row := range wanted {
		if _, isHeld := held[id]; !isHeld {
			own, hangUp := context.WithCancel(ctx)
			held[id] = connection{row.Sealed, hangUp}
			running.Go(func() { e.redial(own, row) })
		}
	}
}

// redial keeps one app connected until ctx ends.
func (e *Ear) redial(ctx context.Context, row *ent.Bridge) {
	l, err := e.x.open(row)
	listener, listens := l.chat.(chatapp.Listener)
	if err != nil || !listens {
		e.log.Error("a chat's app cannot be opened", "app", row.ID, "error", err)
		return
	}
	for failures := 0; ctx.Err() == nil; {
		failure := listener.Listen(ctx, l.app, func() {
			failures = 0
			e.report(ctx, row, true, nil)
		}, func(delivery chatapp.Delivery) error { return e.take(ctx, row.ID, delivery) })
		if failures++; failure != nil {
			failed := chatapp.ErrorOf(failure)
			if failed.Failure != chatapp.Denied && failures < failuresBeforeTrouble {
				e.report(ctx, row, false, nil)
			} else {
				e.report(ctx, row, false, failed)
			}
		}
		select {
		case <-ctx.Done():
		case <-time.After(max(min(firstRedial<<min(failures-1, 10), lastRedial), retryAfter(failure))):
		}
	}
}

func retryAfter(failure error) time.Duration {
	if failure == nil {
		return 0
	}
	return chatapp.ErrorOf(failure).RetryAfter
}

func (e *Ear) take(ctx context.Context, id string, delivery chatapp.Delivery) error {
	if delivery.Message == nil && delivery.Click == nil {
		return nil
	}
	row, err := e.x.DB.Read().Bridge.Get(ctx, id)
	if err == nil {
		err = e.x.keep(ctx, row, delivery)
	}
	if err != nil && ctx.Err() == nil {
		e.log.Warn("a chat's message could not be stored, and is left for it to send again", "app", id, "error", err)
	}
	return err
}

func (e *Ear) report(ctx context.Context, row *ent.Bridge, connected bool, lasting *chatapp.Error) {
	err := e.x.DB.Write(ctx, func(tx *db.Tx) error {
		if own, err := tx.Bridge.Update().Where(entbridge.ID(row.ID), entbridge.Lease(e.lease)).SetConnected(connected).Save(ctx); own == 0 {
			return err
		}
		if live.Touch(tx, row.BrandID); lasting != nil {
			return beginTrouble(ctx, tx, row, detail(lasting))
		}
		return endTrouble(ctx, tx, row)
	})
	if err != nil && ctx.Err() == nil {
		e.log.Warn("the state of a chat's connection could not be stored", "app", row.ID, "error", err)
	}
}

// IsConnected reports whether a worker holds an app's connection now.
func IsConnected(row *ent.Bridge, now time.Time) bool {
	return row.Connected && row.LeaseUntil != nil && row.LeaseUntil.After(now)
}
