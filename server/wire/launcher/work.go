package launcher

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"tenure/server/wire/lease"
)

const (
	// After its report, a program has this many pulses to finish and to write down its cost.
	farewellPulses = 6
	// A launcher that is shutting down spends no longer than this on its last calls.
	partingTime = 10 * time.Second
)

// job is one lease with its program.
type job struct {
	Launcher
	lease   *lease.Lease
	log     *slog.Logger
	program *program
	// reported is the last cost that Tenure has answered.
	reported lease.Cost
}

func (l Launcher) work(ctx context.Context, leased *lease.Lease) {
	j := &job{Launcher: l, lease: leased, log: l.Log.With("entry", leased.EntryID)}
	var err error
	if j.program, err = j.start(); err != nil {
		j.log.Error("The program could not be started.", "error", err)
		j.release(ctx, "its program could not be started")
		return
	}
	defer j.program.discard()
	j.log.Info("Took work, and started the program.")
	j.supervise(ctx)
	how := j.program.stop()
	j.settleCost(ctx)
	j.release(ctx, how)
}

// supervise renews the lease, and returns when the program has ended or has to.
func (j *job) supervise(ctx context.Context) {
	pulse := time.NewTicker(j.Pulse)
	defer pulse.Stop()
	life := time.Duration(j.lease.Seconds) * time.Second
	// Without word from Tenure, the lease is gone when this ends.
	leased, lapse := context.WithCancel(ctx)
	defer lapse()
	expiry := time.AfterFunc(life, lapse)
	defer expiry.Stop()
	for farewell := farewellPulses; farewell > 0; {
		select {
		case <-leased.Done():
			return
		case <-j.program.ended:
			return
		case <-pulse.C:
		}
		_ = j.reportCost(leased) // What is not booked now is sent again.
		standing, err := Call[lease.Standing](leased, j.Launcher, j.lease.Key, lease.RenewTool, struct{}{})
		switch {
		case refusedWith(err, http.StatusUnauthorized), refusedWith(err, http.StatusForbidden):
			return
		case err != nil:
			j.log.Warn("The lease could not be renewed.", "error", err)
		case standing.ByCall:
			farewell--
		case standing.Ended:
			return
		default:
			expiry.Reset(life)
		}
	}
}

// reportCost sends what the program has written down, if that is new. It fails if another try may succeed.
func (j *job) reportCost(ctx context.Context) error {
	cost, err := j.program.cost()
	if err != nil || cost == j.reported {
		return nil //nolint:nilerr // The file may be half written. If it stays so, settleCost says it.
	}
	_, err = Call[lease.Standing](ctx, j.Launcher, j.lease.Key, lease.CostTool, cost)
	if refusedWith(err, http.StatusOK) || refusedWith(err, http.StatusUnauthorized) {
		j.log.Error("The cost was not booked.", "error", err)
	} else if err != nil {
		return err
	}
	j.reported = cost
	return nil
}

// settleCost outlasts a pause or an outage, since no other work could be taken meanwhile anyway.
func (j *job) settleCost(ctx context.Context) {
	if _, err := j.program.cost(); err != nil {
		j.log.Error("The cost was not booked.", "error", err)
	}
	for first := true; ; first = false {
		parting, cancel := lasting(ctx)
		err := j.reportCost(parting)
		cancel()
		switch {
		case err == nil:
			return
		case ctx.Err() != nil:
			j.log.Error("The cost was not booked.", "error", err)
			return
		case first:
			j.log.Warn("The cost will be reported as soon as Tenure takes it.", "error", err)
		}
		j.rest(ctx)
	}
}

// release ends a lease that the program has left open. For one that has ended, Tenure only says why.
func (j *job) release(ctx context.Context, how string) {
	parting, cancel := lasting(ctx)
	defer cancel()
	tool, arguments := lease.GiveUpTool, any(lease.Surrender{Reason: how, Retry: true})
	if ctx.Err() != nil {
		tool, arguments = lease.ReturnTool, struct{}{}
	}
	standing, err := Call[lease.Standing](parting, j.Launcher, j.lease.Key, tool, arguments)
	if err != nil {
		standing.Reason = err.Error()
	}
	j.log.Info("The lease is over. " + standing.Reason)
	if !standing.ByCall {
		j.rest(ctx) // A program that fails at once would otherwise use up its attempts in a moment.
	}
}

// lasting is for a call that has to be made even while shutting down.
func lasting(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), partingTime)
}
