package localstore

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall"
	"time"
)

const (
	// startTimeout leaves room for PostgreSQL to recover from a crash.
	startTimeout    = 5 * time.Minute
	firstRetryDelay = 100 * time.Millisecond
	maxRetryDelay   = 5 * time.Second
)

// errCannotPing marks a failure of the client, which no waiting mends.
var errCannotPing = errors.New("cannot connect with the settings in the environment")

// service keeps one child running until stop.
type service struct {
	command
	ping func(context.Context) error

	life   context.Context
	finish context.CancelFunc

	mu      sync.Mutex // Held through every start and stop.
	current *process
}

func startService(ctx context.Context, c command, ping func(context.Context) error) (*service, error) {
	s := &service{command: c, ping: ping}
	s.life, s.finish = context.WithCancel(context.WithoutCancel(ctx))
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.launch(ctx); err != nil {
		s.finish()
		return nil, err
	}
	return s, nil
}

// launch replaces current only with a child that answers. The caller holds mu.
func (s *service) launch(ctx context.Context) error {
	p, err := s.spawn(ctx)
	if err != nil {
		return err
	}
	if err := s.awaitReady(ctx, p); err != nil {
		return errors.Join(err, p.stop(s.stopSignal))
	}
	s.current = p
	go s.watch(p)
	return nil
}

func (s *service) awaitReady(ctx context.Context, p *process) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		if err := s.ping(ctx); err == nil || errors.Is(err, errCannotPing) {
			return err
		}
		select {
		case <-p.done:
			return p.failure()
		case <-ctx.Done():
			return fmt.Errorf("wait for %s: %w\n%s", s.name, ctx.Err(), p.output.tail())
		case <-time.After(2 * pollInterval):
		}
	}
}

// watch tries until p, once it has ended, has a successor.
func (s *service) watch(p *process) {
	<-p.done
	for delay := firstRetryDelay; ; delay = min(2*delay, maxRetryDelay) {
		select {
		case <-s.life.Done():
			return
		case <-time.After(delay):
		}
		err := s.replace(p)
		if err == nil || s.life.Err() != nil {
			return
		}
		s.log.Error("a private store did not start again; still trying", "store", s.name, "error", err)
	}
}

func (s *service) replace(dead *process) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.current != dead || s.life.Err() != nil {
		return nil
	}
	s.log.Warn("a private store ended; starting it again", "store", s.name, "cause", dead.failure())
	return s.launch(s.life)
}

func (s *service) restart(ctx context.Context, signal syscall.Signal) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.life.Err() != nil {
		return fmt.Errorf("%s was stopped", s.name)
	}
	if err := s.current.stop(signal); err != nil {
		return err
	}
	return s.launch(ctx)
}

func (s *service) stop() error {
	s.finish()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current.stop(s.stopSignal)
}
