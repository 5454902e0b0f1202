package backup

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"time"

	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/setting"
	"tenure/server/guard/effect"
	"tenure/server/org/auth"
	"tenure/server/org/notify"
	"tenure/server/work/bridge"
	"tenure/server/work/chain"
	"tenure/server/work/mail"
	"tenure/server/work/watch"
	"tenure/server/work/webhook"
)

// makeSafe keeps a restored database from doing again what may have been done after its backup. It looks
// for lists of erasures in the backup folders and in some more, and counts their lines.
func (k Keeper) makeSafe(ctx context.Context, tx *db.Tx, name string, backupAt time.Time, folders ...string) (int, error) {
	settings, err := setting.Lock(ctx, tx)
	if err != nil {
		return 0, err
	}
	// The backup's own folder may be one of another machine, and closed to this user.
	erasures, err := readErasures(settings.InstallationID, nil, settings.Backup.Folder)
	if err != nil {
		k.Log.Warn("the list of erasures in the former backup folder cannot be read, and is left out", "error", err)
	}
	erasures, err = readErasures(settings.InstallationID, erasures, append(folders, k.OwnFolder())...)
	if err != nil {
		return 0, fmt.Errorf("read the list of erasures: %w", err)
	}
	settings.AIEnabled, settings.Restore = false, &setting.Restore{At: tx.Now, BackupAt: backupAt, Erasures: erasures}
	// Mail comes after the effects, so that a restore sends no flood of notices about approvals.
	for _, step := range []func(context.Context, *db.Tx) error{
		chain.MarkAllRestored, watch.MarkAllRestored, effect.AskAgain, webhook.HoldUnsent, mail.DropUnsent, bridge.DropUnsent, auth.EndSessions,
	} {
		if err := step(ctx, tx); err != nil {
			return 0, err
		}
	}
	restored := audit.Event{Action: "backup.restored", SubjectID: settings.InstallationID, SubjectName: name, After: audit.Fields{"backupAt": backupAt.Format(time.RFC3339)}}
	return bytes.Count(erasures, []byte("\n")), db.Steps(
		func() error { return setting.Save(ctx, tx, settings) },
		func() error { return k.relist(ctx, tx, settings) },
		func() error { return tellOperators(ctx, tx, notify.Notice{Kind: notify.BackupRestored}) },
		func() error { return audit.Record(ctx, tx, nil, restored) },
	)
}

// relist replaces the runs that the backup knew with the files that are there now.
func (k Keeper) relist(ctx context.Context, tx *db.Tx, settings setting.Settings) error {
	if _, err := tx.Backup.Delete().Exec(ctx); err != nil {
		return err
	}
	for _, made := range InFolder(cmp.Or(settings.Backup.Folder, k.OwnFolder()), settings.InstallationID) {
		if kind := Kind(made.Kind); kind == Nightly || kind == Manual {
			if err := noted(tx.Conn, made).Exec(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// EndCaution lets work from before a restore go on as usual. What already waits for a person still does.
func EndCaution(ctx context.Context, tx *db.Tx, who *actor.Actor) error {
	if err := who.RequireOperator(); err != nil {
		return err
	}
	settings, err := setting.Lock(ctx, tx)
	if err != nil || settings.Restore == nil {
		return err
	}
	settings.Restore = nil
	return db.Steps(
		func() error { return setting.Save(ctx, tx, settings) },
		func() error { return chain.ForgetRestore(ctx, tx) },
		func() error { return watch.ForgetRestore(ctx, tx) },
		func() error {
			return audit.Record(ctx, tx, who, audit.Event{Action: "backup.caution_ended", SubjectID: settings.InstallationID})
		},
	)
}
