package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"tenure/server/base/localstore"
	"tenure/test/binary"
)

// bench is one PostgreSQL, one Redis and one model, with the sides that are measured on them.
type bench struct {
	dir, url string
	stores   *localstore.Stores
	model    *model
	server   *binary.Process
	// database is Tenure's.
	database *sql.DB

	// These come into being when a part first needs them.
	company *binary.Company
	members []member
	peer    *peer
}

// open also makes sure that every commit waits for the disk.
func (b *bench) open(ctx context.Context) (err error) {
	if b.dir, err = os.MkdirTemp("", "tenure-bench-"); err != nil {
		return err
	}
	if b.stores, err = localstore.Start(ctx, localstore.Options{Dir: b.dir, Postgres: true, Redis: true}); err != nil {
		return err
	}
	if b.database, err = sql.Open("postgres", b.stores.DatabaseURL); err != nil {
		return err
	}
	var durable bool
	err = b.database.QueryRowContext(ctx, `SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') = 'on'`).Scan(&durable)
	if err != nil {
		return err
	}
	if !durable {
		return errors.New("PostgreSQL does not wait for the disk")
	}
	return b.serve(nil)
}

func (b *bench) dataDir() string { return filepath.Join(b.dir, "tenure") }

// serve starts Tenure on the stores, with its default settings apart from those given.
func (b *bench) serve(env binary.Env) error {
	command, err := binary.Command(env, "serve")
	if err != nil {
		return err
	}
	command.Env = append(command.Env, "TENURE_DATA_DIR="+b.dataDir(), "TENURE_FETCH_ALLOW=127.0.0.1",
		"TENURE_DATABASE_URL="+b.stores.DatabaseURL, "TENURE_REDIS_URL="+b.stores.RedisURL)
	if b.server, err = binary.Start(command); err != nil {
		return err
	}
	if b.url, err = b.server.URL(); b.company != nil {
		b.company.URL = b.url
	}
	return err
}

func (b *bench) restart(env binary.Env) error {
	if err := b.server.Stop(); err != nil {
		return err
	}
	return b.serve(env)
}

// newDatabase adds a database to the one PostgreSQL, and connects to it.
func (b *bench) newDatabase(ctx context.Context, name string) (*sql.DB, error) {
	if _, err := b.database.ExecContext(ctx, "CREATE DATABASE "+name); err != nil {
		return nil, err
	}
	return sql.Open("postgres", b.stores.DatabaseURLFor(name))
}

func (b *bench) close() (err error) {
	if b.peer != nil {
		err = b.peer.close()
	}
	if b.server != nil {
		err = errors.Join(err, b.server.Stop())
	}
	b.model.Close()
	if b.database != nil {
		err = errors.Join(err, b.database.Close())
	}
	if b.stores != nil {
		err = errors.Join(err, b.stores.Stop())
	}
	return errors.Join(err, os.RemoveAll(b.dir))
}

// await asks again and again until something has happened, or until the model has seen a step go wrong.
func (b *bench) await(ctx context.Context, what string, happened func() (bool, error)) error {
	for deadline := time.Now().Add(3 * binary.Patience); time.Now().Before(deadline); {
		done, err := happened()
		if err := errors.Join(err, b.model.problem()); err != nil || done {
			return err
		}
		if err := pause(ctx, 5*time.Millisecond); err != nil {
			return err
		}
	}
	return fmt.Errorf("waited in vain for %s:\n%s", what, b.server.Output())
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
