package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"tenure/ent"
	"tenure/ent/auditevent"
	"tenure/ent/migrations"
	"tenure/server/admin/keyring"
	"tenure/server/admin/privacy"
	"tenure/server/base/db"
	"tenure/server/base/dump"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
)

var errNotEmpty = errors.New("this database holds an installation that is in use; add --replace to back it up and replace it")

// Restoration says what to restore. The Keeper's Box is the key that the result is sealed with.
type Restoration struct {
	File *dump.File
	// From is the backup's key. Without it, every secret is given up.
	From *secret.Box
	// Replace allows it in a database that is set up.
	Replace bool
}

// Restored is what came of a restore.
type Restored struct {
	// SafetyCopy is the backup of what it replaced, if anything.
	SafetyCopy string
	LeftOut    []string
	Erasures   int
}

// Check refuses a backup that cannot be restored, without touching a database.
func Check(file *dump.File) error {
	if !migrations.Knows(file.Migration) {
		return fmt.Errorf("%s was made by Tenure %s, whose migration %d this binary does not know; restore it with that version or a later one",
			file.Path, file.Version, file.Migration)
	}
	return file.Verify()
}

// Restore is one transaction: the database is as it was, or it is restored, migrated and safe to start.
func (k Keeper) Restore(ctx context.Context, order Restoration) (done Restored, err error) {
	if err := migrations.Prepare(ctx, k.DB.SQL); err != nil {
		return done, err
	}
	err = k.DB.Write(ctx, func(tx *db.Tx) error {
		if err := tx.BeAlone(ctx); err != nil {
			return err
		}
		former, err := k.mayReplace(ctx, order.Replace)
		if err != nil {
			return err
		}
		if former.InUse {
			made, err := k.Make(ctx, Order{Kind: BeforeRestore, Path: k.OwnFolder()})
			if err != nil {
				return fmt.Errorf("the present data could not be backed up; mend this, or restore into an empty database: %w", err)
			}
			done.SafetyCopy = made.Path
		}
		if done.LeftOut, err = order.File.Load(ctx, tx); err != nil {
			return err
		}
		if order.From == nil {
			err = keyring.Blank(ctx, tx, k.Box)
		} else if !setting.KeyFits(k.Box, order.File.KeyCheck) {
			err = db.Steps(
				func() error { return privacy.InstallKey(ctx, tx.Conn, order.From) },
				func() error { return keyring.Reseal(ctx, tx, order.From, k.Box) },
			)
		}
		if err != nil {
			return err
		}
		done.Erasures, err = k.makeSafe(ctx, tx, filepath.Base(order.File.Path), order.File.TakenAt, filepath.Dir(order.File.Path), former.Folder)
		if err != nil || order.From != nil {
			return err
		}
		done.Erasures = 0 // The key of their hashes is lost too.
		return forgetErasures(ctx, tx)
	})
	if err != nil {
		return done, err
	}
	_, _ = k.DB.SQL.ExecContext(ctx, "ANALYZE") // Else the first queries are slow, until autovacuum does it.
	return done, nil
}

// MarkRestored does what follows a restore, for a database that other tools have taken back in time.
func (k Keeper) MarkRestored(ctx context.Context) (done Restored, err error) {
	of, err := k.FindInstallation(ctx)
	if err != nil {
		return done, err
	}
	if !migrations.Knows(of.Migration) {
		return done, migrations.ErrUnknownVersion
	}
	err = k.DB.Write(ctx, func(tx *db.Tx) error {
		if err := tx.BeAlone(ctx); err != nil {
			return err
		}
		if err := migrations.Replay(ctx, tx, of.Migration, migrations.Latest()); err != nil {
			return err
		}
		lastChange, err := db.OrNil(tx.AuditEvent.Query().Order(ent.Desc(auditevent.FieldID)).First(ctx))
		if lastChange == nil {
			return cmp.Or(err, ErrEmpty)
		}
		done.Erasures, err = k.makeSafe(ctx, tx, "", lastChange.CreatedAt)
		return err
	})
	return done, err
}

// mayReplace refuses a database that holds what the admin has not meant to lose.
func (k Keeper) mayReplace(ctx context.Context, replace bool) (Installation, error) {
	former, err := k.FindInstallation(ctx)
	if err != nil && !errors.Is(err, ErrEmpty) {
		return former, err
	}
	if former.InUse && !replace {
		return former, errNotEmpty
	}
	// A newer version has tables that this one cannot tell from a stranger's. The safety copy holds them all.
	if former.InUse && !migrations.Knows(former.Migration) {
		return former, nil
	}
	tables, err := dump.Tables(ctx, k.DB.SQL)
	var foreign []string
	for _, table := range tables {
		if former.Migration == 0 || !migrations.Makes(table.Name) {
			foreign = append(foreign, table.Name)
		}
	}
	if len(foreign) > 0 {
		return former, fmt.Errorf("this database has tables that are not Tenure's (%s); restore into an empty one", strings.Join(foreign, ", "))
	}
	return former, err
}
