package monitor

import (
	"context"
	"database/sql"
	"time"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/inbox"
)

// Station is this process's view of the installation.
type Station struct {
	DB      *db.DB
	Roll    Roll
	Version string
}

// System is how the installation runs. What costs a query is read only when it is asked for.
type System struct {
	Version string
	// Origin is where links lead.
	Origin       string
	RedisAnswers bool
	Processes    []*Process

	conn db.Conn
}

// Backlog is the work of all brands that has not ended.
type Backlog struct {
	Working, Queued, WaitingForPeople int
	// Jobs are those of the outbox, which wait for a worker or run.
	Jobs int
	// UnattendedFor is the age in seconds of the oldest wake-up that no worker has taken.
	UnattendedFor int
}

// Database describes PostgreSQL.
type Database struct {
	Version string
	Bytes   float64
}

// Inspect is for the operator.
func (s Station) Inspect(ctx context.Context, who *actor.Actor, origin string) (*System, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	system := s.look(ctx)
	system.Origin = origin
	return system, nil
}

func (s Station) look(ctx context.Context) *System {
	alive, err := s.Roll.Alive(ctx)
	return &System{Version: s.Version, RedisAnswers: err == nil, Processes: alive, conn: s.DB.Read()}
}

// Workers counts the processes that take on work.
func (s *System) Workers() (count int) {
	for _, process := range s.Processes {
		if process.Works && !process.Stopping {
			count++
		}
	}
	return count
}

// The states are spelled as in the index of open entries, so that no ended one is read.
const backlogQuery = `
SELECT count(*) FILTER (WHERE state = 'WORKING'), count(*) FILTER (WHERE state = 'QUEUED'),
	count(*) FILTER (WHERE state IN ('WAITING_FOR_REPLY', 'WAITING_FOR_APPROVAL')),
	(SELECT count(*) FROM outbox_jobs), (SELECT min(created_at) FROM outbox_jobs WHERE kind = $1)
FROM entries
WHERE state = 'QUEUED' OR state = 'WORKING' OR state = 'WAITING_FOR_REPLY' OR state = 'WAITING_FOR_APPROVAL'`

// Backlog counts the open work.
func (s *System) Backlog(ctx context.Context) (*Backlog, error) {
	var backlog Backlog
	var oldest *time.Time
	err := s.conn.Each(ctx, backlogQuery, []any{inbox.WakeJob}, func(rows *sql.Rows) error {
		return rows.Scan(&backlog.Working, &backlog.Queued, &backlog.WaitingForPeople, &backlog.Jobs, &oldest)
	})
	if oldest != nil {
		backlog.UnattendedFor = max(0, int(s.conn.Now.Sub(*oldest).Seconds()))
	}
	return &backlog, err
}

// Database asks PostgreSQL about itself.
func (s *System) Database(ctx context.Context) (*Database, error) {
	var database Database
	return &database, s.conn.Each(ctx, `SELECT split_part(current_setting('server_version'), ' ', 1), pg_database_size(current_database())`,
		nil, func(rows *sql.Rows) error { return rows.Scan(&database.Version, &database.Bytes) })
}
