package main

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"time"
)

const idleTime = 15 * time.Second

// idleMemory reads the resident size of Tenure's own process after it has been left alone.
func (b *bench) idleMemory(when string) func(context.Context) error {
	return func(ctx context.Context) error {
		select {
		case <-time.After(idleTime):
		case <-ctx.Done():
			return ctx.Err()
		}
		answer, err := exec.CommandContext(ctx, "ps", "-o", "rss=", "-p", strconv.Itoa(b.server.PID())).Output()
		if err != nil {
			return fmt.Errorf("ask ps for the resident size: %w", err)
		}
		var kibibytes float64
		if _, err := fmt.Sscan(string(answer), &kibibytes); err != nil {
			return err
		}
		report("Idle memory, "+when, "%.0f MB resident", kibibytes*1024/1e6)
		return nil
	}
}
