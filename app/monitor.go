package app

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"

	"tenure/jobs"
	"tenure/server/admin/monitor"
	"tenure/server/httpd"
)

// describer says at any moment what this process does. It is stopping once ctx has ended.
func describer(ctx context.Context, roles Roles, worker jobs.Worker) func() monitor.Process {
	host, _ := os.Hostname() // It only helps a person to find the process.
	self := monitor.Process{
		ID: rand.Text(), Host: host, PID: os.Getpid(), Version: Version, StartedAt: time.Now().UTC(), Serves: roles.Listener != nil, Works: roles.Worker,
	}
	if roles.Worker {
		self.Places = worker.Sessions
	}
	return func() monitor.Process {
		now := self
		now.Stopping, now.Sessions = ctx.Err() != nil, worker.Runner.Running()
		return now
	}
}

func (a *App) probes(describe func() monitor.Process) httpd.Probes {
	return httpd.Probes{
		Ready: func(ctx context.Context) error {
			return errors.Join(a.DB.SQL.PingContext(ctx), a.redis.Ping(ctx).Err())
		},
		Stopping:     func() bool { return describe().Stopping },
		Metrics:      func(ctx context.Context, w io.Writer) { a.station.WriteMetrics(ctx, w, describe()) },
		MetricsToken: a.config.MetricsToken, Log: a.log,
	}
}

// serveProbes answers at TENURE_METRICS_ADDR, if that is set. It goes on while the process drains.
func (a *App) serveProbes(ctx context.Context, probes httpd.Probes) (stop func(), err error) {
	if a.config.MetricsAddr == "" {
		return func() {}, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", a.config.MetricsAddr)
	if err != nil {
		return nil, fmt.Errorf("%w; give each process a TENURE_METRICS_ADDR of its own, such as 127.0.0.1:9464", err)
	}
	a.log.Info("serving metrics", "address", listener.Addr().String())
	server := &http.Server{Handler: probes.Handler(), ReadTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10}
	go func() { _ = server.Serve(listener) }() // Whoever asks these routes notices their silence.
	return func() { _ = server.Close() }, nil
}
