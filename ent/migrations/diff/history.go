package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing/fstest"
	"time"

	entschema "entgo.io/ent/dialect/sql/schema"
	"github.com/pressly/goose/v3"
)

var validName = regexp.MustCompile(`^[a-z0-9_]{1,60}$`)

// history is a folder of migrations, and the tables that they should lead to.
type history struct {
	dir    string
	tables []*entschema.Table
	server *scratch
}

func (h history) check(ctx context.Context) error {
	files, err := h.read()
	if err != nil {
		return err
	}
	missing, err := h.server.plan(ctx, files, h.tables)
	if err != nil || missing == "" {
		return err
	}
	return fmt.Errorf("the migrations lack these changes; add them with make migration NAME=what_changed\n%s", missing)
}

// write returns the new file's path, or "" if nothing has changed. A migration is tried before
// the folder is touched. With remake, it replaces all earlier ones.
func (h history) write(ctx context.Context, name string, remake bool, now time.Time) (string, error) {
	if !validName.MatchString(name) {
		return "", fmt.Errorf("the name %q must be 1 to 60 small letters, digits and underscores", name)
	}
	earlier, err := h.read()
	if err != nil {
		return "", err
	}
	file, files := nextVersion(earlier, now)+"_"+name+".sql", earlier
	if remake {
		files = fstest.MapFS{}
	}
	changes, err := h.server.plan(ctx, files, h.tables)
	if err != nil || changes == "" {
		return "", err
	}
	// There is no way down: dropped data does not come back, so a backup is the way.
	content := []byte("-- +goose Up\n" + changes)
	files[file] = &fstest.MapFile{Data: content}
	if err := h.checkSettles(ctx, files); err != nil {
		return "", err
	}
	path := filepath.Join(h.dir, file)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		return "", err
	}
	for old := range earlier {
		if files[old] == nil {
			err = errors.Join(err, os.Remove(filepath.Join(h.dir, old)))
		}
	}
	return path, err
}

func (h history) checkSettles(ctx context.Context, files fs.FS) error {
	left, err := h.server.plan(ctx, files, h.tables)
	if err != nil || left == "" {
		return err
	}
	return fmt.Errorf("these changes would come back in every diff; in a partial index, write IN (…) as = … OR = …\n%s", left)
}

func (h history) read() (fstest.MapFS, error) {
	entries, err := os.ReadDir(h.dir)
	if err != nil {
		return nil, fmt.Errorf("run this from the root of the checkout: %w", err)
	}
	files := fstest.MapFS{}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".sql" {
			continue
		}
		content, err := os.ReadFile(filepath.Join(h.dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		files[entry.Name()] = &fstest.MapFile{Data: content}
	}
	return files, nil
}

// nextVersion is the time, unless another machine's clock ran ahead of this one's.
func nextVersion(files fstest.MapFS, now time.Time) string {
	next, _ := strconv.ParseInt(now.UTC().Format("20060102150405"), 10, 64)
	for name := range files {
		if version, err := goose.NumericComponent(name); err == nil {
			next = max(next, version+1)
		}
	}
	return strconv.FormatInt(next, 10)
}
