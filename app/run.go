package app

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"tenure/frontend"
	"tenure/graph"
	"tenure/jobs"
	"tenure/server/agent/desk"
	"tenure/server/agent/outside"
	"tenure/server/agent/session"
	"tenure/server/growth/lesson"
	"tenure/server/httpd"
	"tenure/server/httpd/mcpd"
	"tenure/server/work/bridge"
)

// How long a stopping server lets the requests that are under way finish.
const shutdownTime = 10 * time.Second

// Roles says what a process does. Without a Listener it serves no API.
type Roles struct {
	Listener net.Listener
	Worker   bool
}

// Run serves and works until ctx ends, and returns once both have wound down.
func (a *App) Run(ctx context.Context, roles Roles) error {
	// Signals outlast the rest, so that other processes hear of the last commits.
	signals, stopSignals := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSignals()
	go a.hub.Publish(signals)

	group, ctx := errgroup.WithContext(ctx)
	worker := a.Worker()
	worker.DrainTime = a.config.DrainTime
	describe := describer(ctx, roles, worker)
	probes := a.probes(describe)
	stopProbes, err := a.serveProbes(ctx, probes)
	if err != nil {
		return err
	}
	defer stopProbes()
	defer a.station.Roll.Join(ctx, describe)()
	a.log.Info("started", "version", Version, "serves", roles.Listener != nil, "works", roles.Worker)
	defer a.log.Info("stopped")

	if roles.Listener != nil {
		group.Go(func() error { return a.serve(ctx, roles.Listener, probes) })
		group.Go(func() error {
			a.hub.Receive(ctx)
			return nil
		})
	}
	if roles.Worker {
		group.Go(func() error { return worker.Run(ctx) })
	}
	return group.Wait()
}

// Worker is what answers this process's jobs.
func (a *App) Worker() jobs.Worker {
	runner := &session.Runner{
		DB: a.DB, Meter: a.Meter, Gate: a.Gate, Log: a.log, Desks: desk.Office{Gate: a.Gate, Index: a.Index}.Desks(),
	}
	return jobs.Worker{
		Redis: a.redis, Queue: a.queue, Runner: runner, Post: a.Post, Courier: a.Courier, Sessions: a.config.Sessions, Poll: a.config.Poll, Log: a.log,
		Chats: a.Chats, Ear: bridge.NewEar(a.Chats, a.log),
		Learner: lesson.Learner{DB: a.DB, Meter: a.Meter, Shelf: lesson.Shelf{Index: a.Index}},
		Watcher: a.Watcher, Keeper: a.Keeper, Privacy: a.Privacy, Mailboxes: a.Mailboxes,
	}
}

func (a *App) serve(ctx context.Context, listener net.Listener, probes httpd.Probes) error {
	handler, err := a.handler(probes)
	if err != nil {
		return err
	}
	// Shutdown does not know of WebSockets. Ending the requests' context after it closes them.
	requests, endRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer endRequests()
	server := &http.Server{
		Handler: handler, BaseContext: func(net.Listener) context.Context { return requests },
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 3 * time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		ErrorLog: slog.NewLogLogger(a.log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	deadline, cancel := context.WithTimeout(requests, shutdownTime)
	defer cancel()
	if err := server.Shutdown(deadline); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func (a *App) handler(probes httpd.Probes) (http.Handler, error) {
	pages, err := frontend.Files()
	if err != nil {
		return nil, err
	}
	server := httpd.Server{
		DB: a.DB, Throttle: a.Door.Throttle, Routines: a.Routines, Interface: pages, PublicURL: a.config.PublicURL, Log: a.log,
		GraphQL: graph.NewHandler(graph.Services{
			DB: a.DB, Door: a.Door, Meter: a.Meter, Gate: a.Gate, Post: a.Post, Board: a.Board, Index: a.Index, Watcher: a.Watcher, Station: a.station,
			Routines: a.Routines, Courier: a.Courier, Keeper: a.Keeper, Hub: a.hub, Throttle: a.Door.Throttle, Log: a.log, Demo: a.Demo,
			Chats:   a.Chats,
			Privacy: a.Privacy, Tickets: a.Tickets, Mailboxes: a.Mailboxes, Diary: a.Diary,
		}),
		Privacy: a.Privacy, Probes: probes, Chats: a.Chats,
		MCP: []mcpd.Door{
			mcpd.Runtimes{Lender: outside.Lender{Runner: a.Worker().Runner, Hub: a.hub}, Log: a.log, Version: Version},
			mcpd.People{DB: a.DB, Hub: a.hub, Index: a.Index, Throttle: a.Door.Throttle, Log: a.log, Version: Version},
		},
	}
	return server.Handler()
}
