package privacy

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"time"

	"tenure/ent"
	"tenure/ent/privacyrequest"
	"tenure/ent/schema/class"
	"tenure/server/admin/privacy/holding"
	"tenure/server/admin/privacy/retention"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
)

// lockLife is below the time for which PostgreSQL bears a silent transaction.
const lockLife = 10 * time.Second

// Fulfil carries out a request. Its job stays in the outbox until then, so it comes again after a crash.
func (o Office) Fulfil(ctx context.Context, job outbox.Job) error {
	// The lock goes with a process that dies, and PostgreSQL takes it from one that falls silent.
	guard, err := o.DB.SQL.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = guard.Rollback() }()
	var alone bool
	if err := guard.QueryRowContext(ctx, `SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0))`, "privacy "+job.SubjectID).Scan(&alone); !alone {
		return err
	}
	if waits, err := outbox.IsOpen(ctx, o.DB.Read(), job); !waits {
		return err
	}

	keepLock := func(ctx context.Context) error {
		_, err := guard.ExecContext(ctx, `SELECT 1`)
		return err
	}
	defer o.DB.KeepRenewing(ctx, lockLife, func(ctx context.Context, _ db.Conn, _ time.Time) error { return keepLock(ctx) })()

	failure := o.carryOut(ctx, job.SubjectID)
	if ctx.Err() != nil {
		return nil // The worker is stopping, and another goes on.
	}
	if err := keepLock(ctx); err != nil { // The job is another worker's now, or comes again in seconds.
		return errors.Join(failure, err)
	}
	return errors.Join(failure, o.DB.Write(ctx, func(tx *db.Tx) error {
		if _, err := outbox.Take(ctx, tx, job); err != nil || failure == nil {
			return err
		}
		live.Touch(tx, live.Everyone)
		return tx.PrivacyRequest.Update().Where(privacyrequest.ID(job.SubjectID)).AddFailures(1).SetDueAt(tx.Now.Add(retryAfter)).Exec(ctx)
	}))
}

func (o Office) carryOut(ctx context.Context, id string) error {
	request, err := db.OrNil(o.DB.Read().PrivacyRequest.UpdateOneID(id).Where(privacyrequest.FinishedAtIsNil()).SetLease(rand.Text()).Save(ctx))
	if request == nil {
		return err
	}
	switch request.Kind {
	case privacyrequest.KindSearch:
		return o.search(ctx, request)
	case privacyrequest.KindErasure:
		return o.erase(ctx, request)
	}
	counts, err := retention.Apply(ctx, o.DB)
	if err != nil {
		return err
	}
	return o.DB.Write(ctx, func(tx *db.Tx) error { return finishing(tx, request).SetCounts(counts).Exec(ctx) })
}

// leased updates a request, unless a worker has taken it over from one that had lost its lock.
func leased(tx *db.Tx, request *ent.PrivacyRequest) *ent.PrivacyRequestUpdate {
	return tx.PrivacyRequest.Update().Where(privacyrequest.ID(request.ID), privacyrequest.Lease(request.Lease))
}

func finishing(tx *db.Tx, request *ent.PrivacyRequest) *ent.PrivacyRequestUpdate {
	live.Touch(tx, live.Everyone)
	return leased(tx, request).SetFinishedAt(tx.Now).SetLease("").ClearDueAt()
}

func remember(ctx context.Context, update *ent.PrivacyRequestUpdate, found holding.Found) error {
	encoded, err := json.Marshal(progress{found})
	if err != nil {
		return err
	}
	return update.SetProgress(encoded).SetCounts(tally(found)).Exec(ctx)
}

const mentions = " mentions"

// tally counts by kind what is erased whole, and apart from that what only loses a mention.
func tally(found holding.Found) map[string]int {
	counts := map[string]int{}
	for _, table := range holding.Tables {
		for _, tie := range found[table.Name] {
			if tie == holding.Mentioned {
				counts[string(table.Kind)+mentions]++
			} else {
				counts[string(table.Kind)]++
			}
		}
	}
	return counts
}

// Count is how many records of a kind are a person's, and how many more name them.
type Count struct {
	Kind            class.Kind
	Whole, Mentions int
}

// Counts lists what a search or an erasure has found.
func Counts(request *ent.PrivacyRequest) (counts []*Count) {
	for _, kind := range class.Kinds {
		if count := (Count{kind, request.Counts[string(kind)], request.Counts[string(kind)+mentions]}); count.Whole+count.Mentions > 0 {
			counts = append(counts, &count)
		}
	}
	return counts
}
