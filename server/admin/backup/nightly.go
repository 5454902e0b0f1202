package backup

import (
	"context"
	"time"

	"tenure/ent"
	entbackup "tenure/ent/backup"
	entbrand "tenure/ent/brand"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/org/brand"
)

const retryAfter = time.Hour

// NightlyByDefault switches nightly backups on, unless the operator has chosen.
func NightlyByDefault(ctx context.Context, tx *db.Tx) error {
	settings, err := setting.Lock(ctx, tx)
	if err != nil || settings.Backup.Nightly != nil {
		return err
	}
	settings.Backup.Nightly = new(true)
	return setting.Save(ctx, tx, settings)
}

// Sweep fails the runs whose worker has gone, and asks for the nightly backup when it is due.
func Sweep(ctx context.Context, tx *db.Tx) error {
	if err := tx.Serialize(ctx, Job); err != nil {
		return err
	}
	lost, err := tx.Backup.Query().Where(entbackup.DueAtLTE(tx.Now)).ForUpdate().IDs(ctx)
	if err != nil {
		return err
	}
	for _, id := range lost {
		if err := fail(ctx, tx, id, brokeOff); err != nil {
			return err
		}
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return err
	}
	due, err := nextAt(ctx, tx.Conn, settings)
	if due == nil || due.After(tx.Now) {
		return err
	}
	if busy, err := tx.Backup.Query().Where(unfinished).Exist(ctx); busy || err != nil {
		return err
	}
	_, err = queue(ctx, tx, true)
	return err
}

// nextAt is when the next nightly backup is due, or nil. A night that was missed is made up for at once,
// but not after a restore: a mistaken one must not push good backups out.
func nextAt(ctx context.Context, conn db.Conn, settings setting.Settings) (*time.Time, error) {
	if !input.Or(settings.Backup.Nightly, false) {
		return nil, nil
	}
	home, err := firstBrand(ctx, conn)
	if home == nil {
		return nil, err
	}
	last, next := slotsAround(brand.Local(home, conn.Now), settings.Backup.Hour)
	if last.Before(home.CreatedAt) || settings.Restore.Follows(last) {
		return &next, nil
	}
	run, err := db.OrNil(conn.Backup.Query().Where(entbackup.Nightly(true), entbackup.CreatedAtGTE(last)).Order(newestFirst).First(ctx))
	switch {
	case err != nil:
		return nil, err
	case run == nil:
		return &last, nil
	case run.State == entbackup.StateFailed && run.EndedAt.Add(retryAfter).Before(next):
		return new(run.EndedAt.Add(retryAfter)), nil
	}
	return &next, nil
}

// firstBrand lends its clocks to the installation. It is nil before the set-up.
func firstBrand(ctx context.Context, conn db.Conn) (*ent.Brand, error) {
	return db.OrNil(conn.Brand.Query().Order(entbrand.ByID()).First(ctx))
}

func slotsAround(now time.Time, hour int) (last, next time.Time) {
	on := func(day int) time.Time {
		return time.Date(now.Year(), now.Month(), now.Day()+day, hour, 0, 0, 0, now.Location())
	}
	if on(0).After(now) {
		return on(-1), on(0)
	}
	return on(0), on(1)
}
