package main

import (
	"context"
	"errors"
	"time"
)

var errImpatient = errors.New("it took longer than TENURE_LIVE_PATIENCE")

// await asks until something holds, and the longer that takes, the less often.
func await(ctx context.Context, patience time.Duration, holds func() (bool, error)) error {
	for began := time.Now(); time.Since(began) < patience; {
		if done, err := holds(); done || err != nil {
			return err
		}
		if err := pause(ctx, min(20*time.Millisecond+time.Since(began)/20, time.Second)); err != nil {
			return err
		}
	}
	return errImpatient
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(length):
		return nil
	}
}
