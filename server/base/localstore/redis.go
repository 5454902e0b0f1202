package localstore

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"path/filepath"
	"syscall"
)

const redisSocketName = "redis.sock"

func redisURL(home folder) string {
	return (&url.URL{Scheme: "unix", Path: home.redisSocket()}).String()
}

func startRedis(ctx context.Context, home folder, owner account, log *slog.Logger) (*service, error) {
	program, err := findRedis(redisFolders())
	if err != nil {
		return nil, err
	}
	server := command{
		name:    "Redis",
		program: program,
		folders: []string{home.sockets()},
		args: func(folders []string) []string {
			return []string{"--port", "0", "--unixsocket", filepath.Join(folders[0], redisSocketName), "--unixsocketperm", "700",
				"--dir", folders[0], "--save", "", "--appendonly", "no"}
		},
		owner:      owner,
		pidFile:    home.file("redis.pid"),
		stopSignal: syscall.SIGTERM,
		log:        log,
	}
	// With nothing to load, Redis is ready as soon as it listens.
	return startService(ctx, server, func(context.Context) error {
		if !listens(home.redisSocket()) {
			return errors.New("nothing listens on the socket")
		}
		return nil
	})
}
