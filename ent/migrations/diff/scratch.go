package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync/atomic"

	"tenure/server/base/localstore"
)

// scratch is a PostgreSQL that is thrown away.
type scratch struct {
	dir       string
	stores    *localstore.Stores
	databases atomic.Int64
}

func startScratch(ctx context.Context) (*scratch, error) {
	dir, err := os.MkdirTemp("", "tenure-diff-")
	if err != nil {
		return nil, err
	}
	stores, err := localstore.Start(ctx, localstore.Options{Dir: dir, Postgres: true, Disposable: true})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return &scratch{dir: dir, stores: stores}, nil
}

func (s *scratch) close() {
	_ = s.stores.Stop()
	_ = os.RemoveAll(s.dir)
}

func (s *scratch) emptyDatabase(ctx context.Context) (*sql.DB, error) {
	first, err := sql.Open("postgres", s.stores.DatabaseURL)
	if err != nil {
		return nil, err
	}
	defer first.Close()
	name := fmt.Sprint("scratch", s.databases.Add(1))
	if _, err := first.ExecContext(ctx, "CREATE DATABASE "+name); err != nil {
		return nil, err
	}
	return sql.Open("postgres", s.stores.DatabaseURLFor(name))
}
