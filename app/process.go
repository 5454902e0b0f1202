package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"

	"github.com/redis/go-redis/v9"

	"tenure/server/admin/monitor"
	"tenure/server/base/clock"
	"tenure/server/base/localstore"
	"tenure/server/base/secret"
)

// process is a command's use of an installation, with the private stores that it may need.
type process struct {
	config Config
	// shares lets it use private stores that another process already runs.
	shares bool
	// disposable is for data that need not outlive the process.
	disposable bool
	// withoutRedis is for a command that needs only the database.
	withoutRedis bool
	// clock replaces the machine's, if it is set.
	clock clock.Clock
}

func (p process) with(ctx context.Context, use func(*App) error) error {
	return p.withStores(ctx, func(config Config, log *slog.Logger) error { return p.open(ctx, config, log, use) })
}

// withStores hands on a config that names its stores.
func (p process) withStores(ctx context.Context, use func(Config, *slog.Logger) error) (err error) {
	config := p.config
	config.PrivateDatabase = config.DatabaseURL == "" && !p.disposable
	log := monitor.NewLog(os.Stderr, config.LogFormat, config.LogLevel)
	slog.SetDefault(log) // For the libraries that log by themselves.
	redis.SetLogger(redisLog{log})
	if p.shares {
		databaseURL, redisURL, _ := localstore.Attach(config.DataDir)
		config.DatabaseURL, config.RedisURL = cmp.Or(config.DatabaseURL, databaseURL), cmp.Or(config.RedisURL, redisURL)
	}
	if needsRedis := config.RedisURL == "" && !p.withoutRedis; config.DatabaseURL == "" || needsRedis {
		stores, startErr := localstore.Start(ctx, localstore.Options{
			Dir: config.DataDir, Postgres: config.DatabaseURL == "", Redis: needsRedis, Disposable: p.disposable, Log: log,
		})
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, stores.Stop()) }()
		config.DatabaseURL, config.RedisURL = cmp.Or(config.DatabaseURL, stores.DatabaseURL), cmp.Or(config.RedisURL, stores.RedisURL)
	}
	return use(config, log)
}

func (p process) open(ctx context.Context, config Config, log *slog.Logger, use func(*App) error) (err error) {
	if config.SecretKey == "" {
		config.KeyFile = secret.KeyFile(config.DataDir)
		if config.SecretKey, err = secret.KeyFromFolder(config.DataDir); err != nil {
			return fmt.Errorf("read or make the secret key: %w", err)
		}
	}
	opened, err := Open(ctx, config, cmp.Or[clock.Clock](p.clock, clock.System{}), log)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { log.Info("stopping once the model calls under way have ended; a second signal stops at once") })()
	go returnMemoryWhenIdle(ctx)
	paceCollector()
	return errors.Join(use(opened), opened.Close())
}

// listen comes before anything slow, so that a taken port is reported at once.
func listen(ctx context.Context, config Config) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.Addr)
	if err != nil {
		return nil, fmt.Errorf("%w; set TENURE_ADDR to another address, such as 127.0.0.1:8081", err)
	}
	return listener, nil
}

// origin is the address to print for people.
func origin(config Config, address string) string {
	host, port, _ := net.SplitHostPort(address)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return cmp.Or(config.PublicURL, "http://"+net.JoinHostPort(host, port))
}

type redisLog struct{ log *slog.Logger }

func (l redisLog) Printf(ctx context.Context, format string, args ...any) {
	l.log.DebugContext(ctx, fmt.Sprintf(format, args...))
}
