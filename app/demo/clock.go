package demo

import (
	"sync/atomic"
	"time"
)

const (
	day = 24 * time.Hour
	// founded is how long ago the company moved in.
	founded = 100 * day
)

// Clock is the machine's clock, which runs behind while the company lives through its past.
type Clock struct{ behind atomic.Int64 }

// Now implements clock.Clock.
func (c *Clock) Now() time.Time { return time.Now().Add(-time.Duration(c.behind.Load())) }

func (c *Clock) setBack(by time.Duration) { c.behind.Store(int64(by)) }

// passUntil moves on to so long ago, unless it is later than that already.
func (c *Clock) passUntil(ago time.Duration) { c.setBack(min(ago, time.Duration(c.behind.Load()))) }

func (c *Clock) pass(by time.Duration) { c.behind.Add(-int64(by)) }
