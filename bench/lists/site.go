package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tenure/server/base/clock"
	"tenure/server/base/db"
	"tenure/server/base/localstore"
	"tenure/test/binary"
	"tenure/test/client"
	"tenure/test/pagequery"
)

// site is an installation with a history, on stores of its own. It has no worker, so it stays as it is.
type site struct {
	tasks   int
	queries pagequery.Queries

	dir, url string
	stores   *localstore.Stores
	server   *binary.Process
	// database prepares its statements as the server does. Plain does not.
	database *db.DB
	plain    *sql.DB
	people   map[string]*client.Client
	marks    landmarks
}

// open uses the history that an earlier run has left in parent, or else makes one.
func (s *site) open(ctx context.Context, parent string) error {
	s.dir = filepath.Join(parent, fmt.Sprint(s.tasks, "-tasks"))
	filled := filepath.Join(s.dir, "filled")
	_, err := os.Stat(filled)
	if errors.Is(err, fs.ErrNotExist) {
		err = db.Steps(
			func() error { return os.RemoveAll(s.dir) },
			func() error { return s.start(ctx) },
			func() error { return found(ctx, s.url) },
			func() error { return fill(ctx, s.plain, s.tasks) },
			func() error { return countStatements(ctx, s.plain) },
			s.close,
			func() error { return os.WriteFile(filled, nil, 0o600) },
		)
	}
	if err != nil {
		return err
	}
	if err := s.start(ctx); err != nil {
		return err
	}
	if s.people, err = signIn(ctx, s.url); err != nil {
		return err
	}
	s.marks, err = findLandmarks(ctx, s.plain, s.tasks)
	return err
}

func (s *site) start(ctx context.Context) (err error) {
	// Only reads are timed, so nothing has to wait for the disk.
	if s.stores, err = localstore.Start(ctx, localstore.Options{Dir: s.dir, Postgres: true, Redis: true, Disposable: true}); err != nil {
		return err
	}
	if s.plain, err = sql.Open("postgres", s.stores.DatabaseURL); err != nil {
		return err
	}
	if s.database, err = db.Open(ctx, s.stores.DatabaseURL, 1, clock.System{}); err != nil {
		return err
	}
	command, err := binary.Command(binary.Env{
		"TENURE_DATA_DIR": filepath.Join(s.dir, "tenure"), "TENURE_DATABASE_URL": s.stores.DatabaseURL, "TENURE_REDIS_URL": s.stores.RedisURL,
		"TENURE_FETCH_ALLOW": "127.0.0.1",
	}, "serve", "--no-worker")
	if err != nil {
		return err
	}
	if s.server, err = binary.Start(command); err != nil {
		return err
	}
	s.url, err = s.server.URL()
	return err
}

func (s *site) close() (err error) {
	if s.server != nil {
		err = s.server.Stop()
	}
	if s.database != nil {
		err = errors.Join(err, s.database.SQL.Close())
	}
	if s.plain != nil {
		err = errors.Join(err, s.plain.Close())
	}
	if s.stores != nil {
		err = errors.Join(err, s.stores.Stop())
	}
	s.server, s.database, s.plain, s.stores = nil, nil, nil, nil
	return err
}
