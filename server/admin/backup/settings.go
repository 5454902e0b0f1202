package backup

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"tenure/ent"
	entbackup "tenure/ent/backup"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/durable"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/setting"
)

const (
	maxKeep     = 365
	folderLimit = 500
	runsListed  = 30
)

var newestFirst = ent.Desc(entbackup.FieldCreatedAt, entbackup.FieldID)

// Overview is how backups are set, and how they stand.
type Overview struct {
	Nightly    bool
	Hour, Keep int
	TimeZone   string
	// Folder is nil while OwnFolder serves.
	Folder    *string
	OwnFolder string
	NextAt    *time.Time

	KeyFingerprint string
	KeyFile        *string
	Runs           []*ent.Backup
	Restore        *setting.Restore
}

// Overview is for the operator.
func (k Keeper) Overview(ctx context.Context, conn db.Conn, who *actor.Actor) (*Overview, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return nil, err
	}
	home, err := firstBrand(ctx, conn)
	if err != nil {
		return nil, err
	}
	chosen := settings.Backup
	overview := &Overview{
		Nightly: input.Or(chosen.Nightly, false), Hour: chosen.Hour, Keep: chosen.Keep, TimeZone: input.Or(home, ent.Brand{}).TimeZone,
		Folder: input.OrNull(chosen.Folder), OwnFolder: k.OwnFolder(), KeyFingerprint: k.Box.Fingerprint(), KeyFile: input.OrNull(k.KeyFile), Restore: settings.Restore,
	}
	if overview.NextAt, err = nextAt(ctx, conn, settings); err != nil {
		return nil, err
	}
	overview.Runs, err = Runs(ctx, conn)
	return overview, err
}

// Runs reads the latest runs, newest first, for a caller who has been allowed to.
func Runs(ctx context.Context, conn db.Conn) ([]*ent.Backup, error) {
	return conn.Backup.Query().Order(newestFirst).Limit(runsListed).All(ctx)
}

// Input changes how backups are made. An empty folder is the one in the data folder.
type Input struct {
	Nightly    *bool
	Hour, Keep *int
	Folder     *string
}

// Update changes how backups are made. It makes the folder, and tries it.
func (k Keeper) Update(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*Overview, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	var form input.Form
	form.Between("hour", input.Or(in.Hour, 0), 0, 23)
	if form.Between("keep", input.Or(in.Keep, 1), 1, maxKeep); form.Err() != nil {
		return nil, form.Err()
	}
	if in.Folder != nil {
		folder, err := k.prepare(*in.Folder)
		if err != nil {
			return nil, err
		}
		in.Folder = &folder
	}
	settings, err := setting.Lock(ctx, tx)
	if err != nil {
		return nil, err
	}
	chosen, before := &settings.Backup, fields(settings.Backup)
	if in.Nightly != nil {
		chosen.Nightly = in.Nightly
	}
	input.Replace(&chosen.Hour, in.Hour)
	input.Replace(&chosen.Keep, in.Keep)
	input.Replace(&chosen.Folder, in.Folder)
	if err := setting.Save(ctx, tx, settings); err != nil {
		return nil, err
	}
	if err := audit.Record(ctx, tx, who, audit.Event{Action: "backup.updated", SubjectID: settings.InstallationID, Before: before, After: fields(*chosen)}); err != nil {
		return nil, err
	}
	return k.Overview(ctx, tx.Conn, who)
}

// prepare makes only the last folder of a path, so that a slip of the hand is noticed.
func (k Keeper) prepare(typed string) (string, error) {
	typed = strings.Trim(strings.TrimSpace(typed), `"'`)
	folder := filepath.Clean(typed)
	switch {
	case typed == "" || folder == k.OwnFolder():
		return "", nil
	case !filepath.IsAbs(folder) || len(folder) > folderLimit || input.Storable(folder) != folder:
		return "", fault.Invalid("folder", "Enter the whole path of a folder on the server, such as /mnt/backups/tenure.")
	}
	err := os.Mkdir(folder, 0o700)
	if err == nil || errors.Is(err, os.ErrExist) {
		err = durable.Probe(folder)
	}
	if err != nil {
		return "", fault.Invalid("folder", "Tenure cannot write to this folder: %s.", withoutPath(err).Error())
	}
	return folder, nil
}

func fields(chosen setting.Backup) audit.Fields {
	return audit.Fields{
		"nightly": strconv.FormatBool(input.Or(chosen.Nightly, false)), "hour": strconv.Itoa(chosen.Hour), "keep": strconv.Itoa(chosen.Keep), "folder": chosen.Folder,
	}
}
