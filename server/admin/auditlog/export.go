package auditlog

import (
	"context"
	"io"
	"strconv"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/auditevent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/document"
)

const (
	maxExported = 100_000
	batchSize   = 1000
)

var columns = []string{"time", "offset", "by", "actor", "action", "subject", "field", "from", "to", "event_id", "actor_id", "subject_id"}

// Export is a file that has been allowed and logged, but not yet written.
type Export struct {
	Name string

	conn   db.Conn
	events *ent.AuditEventQuery
	zone   *time.Location
}

// Begin refuses an export before its first byte, or else logs it. The file ends before that entry.
func Begin(ctx context.Context, database *db.DB, who *actor.Actor, filter Filter) (*Export, error) {
	conn := database.Read()
	events, zone, err := filter.query(ctx, conn, who)
	if err != nil {
		return nil, err
	}
	count, err := events.Where(auditevent.CreatedAtLT(conn.Now)).Clone().Count(ctx)
	if err != nil {
		return nil, err
	}
	if count > maxExported {
		return nil, fault.Invalid("from", "An export holds at most %d entries, and these are %d. Choose a shorter period.", maxExported, count)
	}
	export := &Export{Name: "audit-log-" + conn.Now.In(zone).Format(time.DateOnly) + ".csv", conn: conn, events: events, zone: zone}
	return export, database.Write(ctx, func(tx *db.Tx) error {
		return audit.Record(ctx, tx, who, audit.Event{
			BrandID: input.Or(filter.BrandID, ""), Action: "audit.exported", SubjectID: who.ID, SubjectName: export.Name,
			After: audit.Fields{"entries": strconv.Itoa(count), "firstDay": audit.Show(filter.From), "lastDay": audit.Show(filter.Until)},
		})
	})
}

// Write gives the events as CSV, newest first. It holds one batch at a time, and no connection while the reader is slow.
func (e *Export) Write(ctx context.Context, out io.Writer) error {
	file, err := document.StartCSV(out)
	if err != nil {
		return err
	}
	if err := file.Write([][]string{columns}); err != nil {
		return err
	}
	for rest := e.events.Clone(); ; {
		batch, err := rest.Order(ent.Desc(auditevent.FieldCreatedAt, auditevent.FieldID)).Limit(batchSize).All(db.Afresh(ctx))
		if len(batch) == 0 {
			return err
		}
		rows, err := e.rows(ctx, batch)
		if err != nil {
			return err
		}
		if err := file.Write(rows); err != nil || len(batch) < batchSize {
			return err
		}
		last := batch[len(batch)-1]
		rest = e.events.Clone().Where(auditevent.CreatedAtLTE(last.CreatedAt), auditevent.Or(auditevent.CreatedAtLT(last.CreatedAt), auditevent.IDLT(last.ID)))
	}
}

// rows has one for each changed field, so that no value can pose as another change, and one for an event without any.
func (e *Export) rows(ctx context.Context, events []*ent.AuditEvent) (rows [][]string, err error) {
	actorIDs := db.Map(events, func(event *ent.AuditEvent) string { return audit.Show(event.ActorID) })
	names, err := db.Pairs[string](ctx, e.conn, `SELECT id, name FROM accounts WHERE id = ANY($1)`, pq.Array(actorIDs))
	if err != nil {
		return nil, err
	}
	for i, event := range events {
		changes, err := audit.Changes(event)
		if err != nil {
			return nil, err
		}
		if len(changes) == 0 {
			changes = []*audit.FieldChange{{}}
		}
		at := event.CreatedAt.In(e.zone)
		for _, change := range changes {
			rows = append(rows, []string{
				at.Format(time.DateTime), at.Format("UTC-07:00"), actorKind(event), names[actorIDs[i]], event.Action, audit.Show(event.SubjectName),
				change.Field, audit.Show(change.From), audit.Show(change.To), event.ID, actorIDs[i], event.SubjectID,
			})
		}
	}
	return rows, nil
}

func actorKind(event *ent.AuditEvent) string {
	switch {
	case event.ByAi:
		return ByAI
	case event.ActorID == nil:
		return BySystem
	}
	return ByPerson
}
