package backup

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tenure/server/base/db"
	"tenure/server/base/durable"
	"tenure/server/base/setting"
)

// KeepErasures puts the hashed list of erasures, a line for each, where it outlives the database. A
// chosen folder that cannot be reached holds no erasure up: the next backup brings the list there.
func (k Keeper) KeepErasures(ctx context.Context, ledger []byte) error {
	of, err := k.FindInstallation(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(k.OwnFolder(), 0o700); err != nil {
		return err
	}
	if of.Folder != "" {
		if err := addErasures(of.Folder, of.ID, ledger); err != nil {
			k.Log.Warn("the list of erasures did not reach the backup folder", "error", err)
		}
	}
	return addErasures(k.OwnFolder(), of.ID, ledger)
}

// RepeatErasures hands repeat the list that a restore has found, until it has succeeded once.
func (k Keeper) RepeatErasures(ctx context.Context, repeat func(context.Context, []byte) (int, error)) error {
	settings, err := setting.Load(ctx, k.DB.Read())
	if err != nil || settings.Restore == nil || len(settings.Restore.Erasures) == 0 {
		return err
	}
	count, err := repeat(ctx, settings.Restore.Erasures)
	if err != nil {
		return err
	}
	k.Log.Info("repeated the erasures from after the restored backup", "count", count)
	return k.DB.Write(ctx, func(tx *db.Tx) error { return forgetErasures(ctx, tx) })
}

func forgetErasures(ctx context.Context, tx *db.Tx) error {
	settings, err := setting.Lock(ctx, tx)
	if err != nil || settings.Restore == nil {
		return err
	}
	settings.Restore.Erasures = nil
	return setting.Save(ctx, tx, settings)
}

func erasuresFile(folder, installationID string) string {
	return filepath.Join(folder, "erasures-"+filepath.Base(installationID)+".jsonl")
}

// addErasures never takes a line out of a folder's list, so an older database cannot shorten it.
func addErasures(folder, installationID string, ledger []byte, otherFolders ...string) error {
	had, err := readErasures(installationID, nil, folder)
	if err != nil {
		return err
	}
	all, err := readErasures(installationID, slices.Concat(had, ledger), otherFolders...)
	if err != nil || len(all) == len(had) {
		return err
	}
	return durable.Write(erasuresFile(folder, installationID), os.Rename, func(draft *os.File) error {
		_, err := draft.Write(all)
		return err
	})
}

// readErasures adds the lists of folders to a ledger, and has each line once.
func readErasures(installationID string, ledger []byte, folders ...string) (all []byte, err error) {
	lists := [][]byte{ledger}
	for _, folder := range folders {
		if folder == "" {
			continue
		}
		list, err := os.ReadFile(erasuresFile(folder, installationID))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		lists = append(lists, list)
	}
	seen := map[string]bool{"": true}
	for line := range bytes.Lines(bytes.Join(lists, []byte("\n"))) {
		if line = bytes.TrimSpace(line); !seen[string(line)] {
			seen[string(line)], all = true, append(append(all, line...), '\n')
		}
	}
	return all, nil
}
