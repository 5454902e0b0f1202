package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tenure/server/base/dump"
	"tenure/server/base/durable"
)

const (
	prefix    = "tenure-"
	extension = ".zip"

	// The copies from before an upgrade or a restore hold people's data too, so they do not stay for good.
	safetyCopies = 3
	safetyLife   = 30 * 24 * time.Hour
	draftLife    = 24 * time.Hour
)

// OwnFolder is the backup folder in the data folder.
func (k Keeper) OwnFolder() string {
	folder := filepath.Join(k.DataDir, "backups")
	if whole, err := filepath.Abs(folder); err == nil {
		return whole
	}
	return folder
}

func freeName(folder string, kind Kind, at time.Time) string {
	stem := filepath.Join(folder, prefix+at.UTC().Format("2006-01-02-150405Z")+"-"+string(kind))
	for path, next := stem+extension, 2; ; next++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, next, extension)
	}
}

// InFolder lists the backups that still have the name that Tenure gave them, newest first. It passes over
// those of other installations, unless installationID is empty, and over whatever it cannot read.
func InFolder(folder, installationID string) (found []Made) {
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), prefix) || filepath.Ext(file.Name()) != extension {
			continue
		}
		if opened, err := dump.Open(filepath.Join(folder, file.Name())); err == nil {
			if installationID == "" || opened.InstallationID == installationID {
				found = append(found, Made{opened.Manifest, opened.Path, opened.Size})
			}
			_ = opened.Close() // It was only read.
		}
	}
	slices.SortFunc(found, byAge)
	return found
}

func byAge(a, b Made) int { return b.TakenAt.Compare(a.TakenAt) }

// isSameFolder sees through links, or a new backup would count as an older one of itself.
func isSameFolder(a, b string) bool {
	first, missing := os.Stat(a)
	second, err := os.Stat(b)
	return missing == nil && err == nil && os.SameFile(first, second)
}

// prune deletes what a new backup makes superfluous, beside it and in the data folder, and returns the paths.
func (k Keeper) prune(newest Made, keep int) (removed []string, err error) {
	folder, kept := filepath.Dir(newest.Path), 1
	found := InFolder(folder, newest.InstallationID)
	if !isSameFolder(folder, k.OwnFolder()) {
		found = append(found, InFolder(k.OwnFolder(), newest.InstallationID)...)
	}
	for _, old := range slices.SortedFunc(slices.Values(found), byAge) {
		isSafety, sameKind := Kind(old.Kind) == BeforeUpgrade || Kind(old.Kind) == BeforeRestore, old.Kind == newest.Kind
		// An upgrade that fails at every start must not push out the copy from before its first migration.
		isRetry := sameKind && Kind(old.Kind) == BeforeUpgrade && old.Migration == newest.Migration
		switch {
		case old.Path == newest.Path:
		case isRetry, sameKind && kept >= keep, isSafety && newest.TakenAt.Sub(old.TakenAt) > safetyLife:
			removed, err = append(removed, old.Path), errors.Join(err, os.Remove(old.Path))
		case sameKind:
			kept++
		}
	}
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if info, gone := file.Info(); gone == nil && strings.HasPrefix(file.Name(), durable.DraftPrefix) && time.Since(info.ModTime()) > draftLife {
			err = errors.Join(err, os.Remove(filepath.Join(folder, file.Name())))
		}
	}
	return removed, err
}

// withoutPath keeps the name of a draft out of a message.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
