// Package launcher is an outside runtime that runs a program for each entry it leases. The program gets
// the briefing and the key of that one lease; the launcher keeps the lease alive for as long as it runs.
package launcher

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os/exec"
	"time"

	"golang.org/x/sync/errgroup"

	"tenure/server/wire/lease"
)

const (
	callTimeout = 2 * lease.MaxWaitSeconds * time.Second
	// Pulse is the usual time between two renewals, and so about how long a program outlives its lease.
	Pulse = 5 * time.Second
)

// Launcher runs a member's work.
type Launcher struct {
	// URL is Tenure's MCP endpoint, and Key the runtime's.
	URL, Key string
	Command  []string
	// Parallel is how many programs may run at once.
	Parallel int
	// Pulse is the time between two renewals, and between two tries of what has failed.
	Pulse   time.Duration
	Version string
	Log     *slog.Logger
	// Output takes whatever the programs print.
	Output io.Writer
}

// Serve takes work until ctx ends, and then returns what is unfinished. It fails once the key has ended.
func (l Launcher) Serve(ctx context.Context) error {
	if err := conceal(); err != nil {
		return fmt.Errorf("hide the key from the program: %w", err)
	}
	if _, err := exec.LookPath(l.Command[0]); err != nil {
		return fmt.Errorf("find the program: %w", err)
	}
	group, ctx := errgroup.WithContext(ctx)
	for range l.Parallel {
		group.Go(func() error { return l.takeWork(ctx) })
	}
	return group.Wait()
}

func (l Launcher) takeWork(ctx context.Context) error {
	var said string
	say := func(news string) {
		if news != said {
			l.Log.Info(news)
		}
		said = news
	}
	// The first request does not wait, so that the log says at once how things stand.
	for wish := (lease.Wish{}); ; {
		offer, err := Call[lease.Offer](ctx, l, l.Key, lease.NextTool, wish)
		switch wish.WaitSeconds = 0; {
		case offer.Lease != nil:
			said = ""
			l.work(ctx, offer.Lease)
		case ctx.Err() != nil:
			return nil //nolint:nilerr // It was told to stop.
		case refusedWith(err, http.StatusUnauthorized):
			return err
		case refusedWith(err, http.StatusForbidden):
			say(err.Error())
			l.rest(ctx)
		case err != nil:
			say("Tenure did not answer at " + l.URL + ", trying again: " + err.Error())
			l.rest(ctx)
		case offer.Hold != "":
			say(offer.Hold)
			wish.WaitSeconds = lease.MaxWaitSeconds
		default:
			say("Connected, and waiting for work.")
			wish.WaitSeconds = lease.MaxWaitSeconds
		}
	}
}

func (l Launcher) rest(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(l.Pulse):
	}
}
