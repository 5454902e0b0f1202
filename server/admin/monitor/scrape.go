package monitor

import (
	"context"
	"io"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"tenure/server/base/db"
)

// Well within the 10 seconds for which Prometheus waits.
const scrapeTimeout = 5 * time.Second

func init() { metrics.ExposeMetadata(true) }

// WriteMetrics writes Prometheus's text format. While a store is away, it leaves out what that store knows.
func (s Station) WriteMetrics(ctx context.Context, w io.Writer, self Process) {
	now := metrics.NewSet()
	gauge := func(name string, value int) { now.GetOrCreateGauge(name, nil).Set(float64(value)) }

	pool := s.DB.SQL.Stats()
	gauge(series("tenure_build_info", "version", s.Version), 1)
	gauge("tenure_stopping", oneIf(self.Stopping))
	gauge("tenure_sessions", self.Sessions)
	gauge("tenure_session_places", self.Places)
	gauge("tenure_database_connections_in_use", pool.InUse)
	now.NewFloatCounter("tenure_database_wait_seconds_total").Set(pool.WaitDuration.Seconds())

	ctx, cancel := context.WithTimeout(ctx, scrapeTimeout)
	defer cancel()
	system := s.look(ctx)
	if system.RedisAnswers {
		gauge("tenure_workers", system.Workers())
	}
	gauge(series("tenure_store_up", "store", "redis"), oneIf(system.RedisAnswers))
	gauge(series("tenure_store_up", "store", "postgres"), oneIf(system.measure(ctx, gauge) == nil))

	now.WritePrometheus(w)
	metrics.WritePrometheus(w, true)
}

func (s *System) measure(ctx context.Context, gauge func(name string, value int)) error {
	backlog, err := s.Backlog(ctx)
	if err != nil {
		return err
	}
	gauge(series("tenure_work", "state", "working"), backlog.Working)
	gauge(series("tenure_work", "state", "queued"), backlog.Queued)
	gauge(series("tenure_work", "state", "waiting_for_people"), backlog.WaitingForPeople)
	gauge("tenure_work_unattended_seconds", backlog.UnattendedFor)
	gauge("tenure_jobs", backlog.Jobs)

	database, err := s.Database(ctx)
	if err != nil {
		return err
	}
	gauge("tenure_database_bytes", int(database.Bytes))

	decisions, err := db.Pairs[int](ctx, s.conn, `SELECT kind, count(*) FROM decisions WHERE closed_at IS NULL GROUP BY kind`)
	for kind, count := range decisions {
		gauge(series("tenure_open_decisions", "kind", kind), count)
	}
	return err
}
