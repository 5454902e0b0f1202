// Package localstore runs a private PostgreSQL and Redis as children of this process.
//
// They listen on unix sockets only, get none of this process's environment, and are
// started again when they die. Under root they run as an unprivileged user.
package localstore

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"sync"
)

// Options says which stores to start, and where.
type Options struct {
	// Dir is the data folder. It may be relative, and is made if it is missing.
	Dir string
	// Postgres and Redis choose the stores to start.
	Postgres, Redis bool
	// Disposable turns fsync off. Commits then survive RestartPostgres, but not a power cut.
	Disposable bool
	// Log hears of restarts, and gets the stores' own output at debug level. It may be nil.
	Log *slog.Logger
}

// Stores are the running stores. The URL of one that was not asked for is empty.
type Stores struct {
	// DatabaseURL names the database "tenure", for lib/pq.
	DatabaseURL string
	// RedisURL is for redis.ParseURL.
	RedisURL string

	folder          folder
	lock            *os.File
	postgres, redis *service
	stop            func() error
}

// Start returns once the stores answer. ctx bounds only the start: they run until Stop.
// It fails with ErrInUse while another process, or another Start, holds the folder.
func Start(ctx context.Context, options Options) (*Stores, error) {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	home, err := makeFolder(options.Dir)
	if err != nil {
		return nil, err
	}
	lock, err := lockFolder(ctx, home)
	if err != nil {
		return nil, err
	}
	stores := &Stores{folder: home, lock: lock}
	stores.stop = sync.OnceValue(stores.shutDown)
	if err := stores.start(ctx, options); err != nil {
		return nil, errors.Join(err, stores.Stop())
	}
	return stores, nil
}

func (s *Stores) start(ctx context.Context, options Options) error {
	owner, err := chooseAccount(s.folder)
	if err != nil {
		return err
	}
	if err := s.folder.makeSocketFolder(owner); err != nil {
		return err
	}
	if options.Postgres {
		if s.postgres, err = startPostgres(ctx, s.folder, owner, options); err != nil {
			return err
		}
		if err := createDatabase(ctx, s.folder); err != nil {
			return err
		}
		s.DatabaseURL = s.DatabaseURLFor(databaseName)
	}
	if options.Redis {
		if s.redis, err = startRedis(ctx, s.folder, owner, options.Log); err != nil {
			return err
		}
		s.RedisURL = redisURL(s.folder)
	}
	return nil
}

// DatabaseURLFor is the URL of another database on the same server. It does not create it.
func (s *Stores) DatabaseURLFor(name string) string {
	return postgresURL(s.folder, name)
}

// RestartPostgres shuts PostgreSQL down as a crash would, and returns when it answers again.
func (s *Stores) RestartPostgres(ctx context.Context) error {
	if s.postgres == nil {
		return errors.New("no private PostgreSQL was started")
	}
	return s.postgres.restart(ctx, immediateShutdown)
}

// Stop ends the stores, waits for them and frees the folder. The data stays. Repeats do nothing.
func (s *Stores) Stop() error {
	return s.stop()
}

func (s *Stores) shutDown() error {
	var failures []error
	for _, store := range []*service{s.redis, s.postgres} {
		if store != nil {
			failures = append(failures, store.stop())
		}
	}
	s.folder.removeSocketFolder()
	return errors.Join(append(failures, unlock(s.lock))...)
}

// Attach finds the stores that another process runs in dir, and starts nothing.
// The URL of a store that does not listen is empty; running says whether any does.
func Attach(dir string) (databaseURL, redisURL string, running bool) {
	home, err := findFolder(dir)
	if err != nil || home.checkSocketBase() != nil {
		return "", "", false
	}
	databaseURL, redisURL = home.listeningURLs()
	return databaseURL, redisURL, databaseURL != "" || redisURL != ""
}
