package view

import (
	"time"

	"tenure/server/admin/privacy/retention"
)

// Retention is the periods, and how their last run went.
type Retention struct {
	Periods      []*retention.Period
	LastRunAt    *time.Time
	LastRunCount int
	Failing      bool
}
