// Package backup makes backups, every night and on request, and restores them.
//
// What this file and folder.go do works on a database of any version, so it reads no table through ent.
package backup

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"tenure/ent/migrations"
	"tenure/server/base/db"
	"tenure/server/base/dump"
	"tenure/server/base/durable"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
)

// Kind is why a backup was made. Those of one kind never push out those of another.
type Kind string

// The kinds, as file names spell them.
const (
	Nightly       Kind = "nightly"
	Manual        Kind = "manual"
	BeforeUpgrade Kind = "before-upgrade"
	BeforeRestore Kind = "before-restore"
	// Export is a backup to a place of the admin's own, which Tenure never deletes.
	Export Kind = "export"
)

// ErrEmpty means that the database has no installation.
var ErrEmpty = errors.New("this database holds no installation of Tenure; check TENURE_DATA_DIR and TENURE_DATABASE_URL")

// Keeper makes and restores one installation's backups.
type Keeper struct {
	DB *db.DB
	// Box may be nil, or of another key, outside a running process.
	Box *secret.Box
	// KeyFile is where the key is, unless it comes from the environment.
	KeyFile          string
	DataDir, Version string
	Log              *slog.Logger
}

// Installation is what every version of the database says of itself.
type Installation struct {
	ID        string
	Migration int64
	KeyCheck  []byte
	// InUse says that somebody has set it up.
	InUse bool
	// Folder is the chosen one, or empty.
	Folder string
}

// FindInstallation fails with ErrEmpty if there is none.
func (k Keeper) FindInstallation(ctx context.Context) (found Installation, err error) {
	if found.Migration, err = migrations.Version(ctx, k.DB.SQL); found.Migration == 0 {
		return found, cmp.Or(err, ErrEmpty)
	}
	err = k.DB.SQL.QueryRowContext(ctx,
		`SELECT id, key_check, coalesce((settings->>'setUp')::boolean, false), coalesce(settings->'backup'->>'folder', '') FROM installations`,
	).Scan(&found.ID, &found.KeyCheck, &found.InUse, &found.Folder)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrEmpty
	}
	return found, err
}

// Order says what backup to make.
type Order struct {
	Kind Kind
	// Path is a folder, a new file, or empty for the backup folder.
	Path string
	// Key goes into the backup, if it is set.
	Key string
}

// Made is a backup on disk.
type Made struct {
	dump.Manifest
	Path string
	Size int
}

// Make writes a backup and reads it back. It gets its name only once that has worked.
func (k Keeper) Make(ctx context.Context, order Order) (made Made, err error) {
	of, err := k.FindInstallation(ctx)
	if err != nil {
		return made, err
	}
	label := dump.Label{Kind: string(order.Kind), TakenAt: k.DB.Read().Now, Version: k.Version, InstallationID: of.ID, KeyCheck: of.KeyCheck, Key: order.Key}
	if k.Box != nil && setting.KeyFits(k.Box, of.KeyCheck) {
		label.KeyName = k.Box.Fingerprint()
	}
	if made.Path, err = k.pathFor(order, of, label.TakenAt); err != nil {
		return made, err
	}
	err = durable.Write(made.Path, os.Rename, func(draft *os.File) error {
		if err := dump.Write(ctx, k.DB.SQL, draft, label); err != nil {
			return err
		}
		written, err := dump.Open(draft.Name())
		if err != nil {
			return err
		}
		made.Manifest, made.Size = written.Manifest, written.Size
		return errors.Join(written.Verify(), written.Close())
	})
	if err == nil {
		err = addErasures(filepath.Dir(made.Path), of.ID, nil, k.OwnFolder())
	}
	if err != nil {
		return made, fmt.Errorf("back up to %s: %w", filepath.Dir(made.Path), withoutPath(err))
	}
	return made, nil
}

func (k Keeper) pathFor(order Order, of Installation, at time.Time) (string, error) {
	folder := cmp.Or(order.Path, of.Folder)
	if folder == "" {
		folder = k.OwnFolder()
	}
	// No other folder is made here: a share that is not mounted must fail, and not fill the local disk.
	if folder == k.OwnFolder() {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return "", err
		}
	}
	switch info, err := os.Stat(folder); {
	case err == nil && info.IsDir():
		return filepath.Abs(freeName(folder, order.Kind, at))
	case order.Path == "":
		return "", fmt.Errorf("back up to %s: %w", folder, cmp.Or(withoutPath(err), errors.New("it is not a folder")))
	case err == nil:
		return "", fmt.Errorf("%s exists already; name a new file or a folder", folder)
	case filepath.Ext(folder) != extension:
		return "", fmt.Errorf("%s is no folder; make it first, or name a file that ends in %s", folder, extension)
	}
	return filepath.Abs(folder)
}

// BeforeMigrating backs up a database that this binary is about to migrate. It returns no path if there is none such.
func (k Keeper) BeforeMigrating(ctx context.Context) (path string, err error) {
	of, err := k.FindInstallation(ctx)
	if errors.Is(err, ErrEmpty) {
		return "", nil
	}
	if err != nil || of.Migration == migrations.Latest() || !migrations.Knows(of.Migration) {
		return "", err
	}
	// It goes to the data folder, since nobody can choose another while Tenure does not start.
	made, err := k.Make(ctx, Order{Kind: BeforeUpgrade, Path: k.OwnFolder()})
	if err != nil {
		return "", fmt.Errorf("the database was not upgraded, since its backup failed; mend this and start again: %w", err)
	}
	if _, err := k.prune(made, safetyCopies); err != nil {
		k.Log.Warn("an old backup could not be deleted", "error", err)
	}
	return made.Path, nil
}
