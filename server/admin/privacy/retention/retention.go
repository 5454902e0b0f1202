// Package retention deletes or redacts what has lain unused for longer than its period.
package retention

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/server/admin/privacy/holding"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/redaction"
	"tenure/server/base/setting"
)

const (
	maxMonths = 120
	// A preview counts no further, and a run reads this many ids at a time.
	maxCounted = 100_000
)

// Kind is what a period applies to.
type Kind string

// The kinds, as the API spells them.
const (
	Inbox     Kind = "INBOX"
	Histories Kind = "HISTORIES"
	Notes     Kind = "NOTES"
	Messages  Kind = "MESSAGES"
	Mail      Kind = "MAIL"
	Approvals Kind = "APPROVALS"
	Actions   Kind = "ACTIONS"
	Learning  Kind = "LEARNING"
	Lessons   Kind = "LESSONS"
)

// Period is how long one kind is kept. Zero months means for ever.
type Period struct {
	Kind   Kind
	Months int
}

var defaults = []Period{{Inbox, 12}, {Histories, 12}, {Notes, 12}, {Messages, 12}, {Mail, 24}, {Approvals, 12}, {Actions, 12}, {Learning, 24}, {Lessons, 0}}

// Periods reads them all, as they would be with some changes.
func Periods(settings setting.Settings, changes ...*Period) ([]*Period, error) {
	var form input.Form
	periods := db.Map(defaults, func(period Period) *Period {
		if months, isSet := settings.RetentionMonths[string(period.Kind)]; isSet {
			period.Months = months
		}
		for _, change := range changes {
			if change.Kind == period.Kind {
				form.Between(string(period.Kind), change.Months, 0, maxMonths)
				period.Months = change.Months
			}
		}
		return &period
	})
	return periods, form.Err()
}

// Set changes periods. The next run applies them.
func Set(ctx context.Context, tx *db.Tx, who *actor.Actor, changes []*Period) ([]*Period, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	settings, err := setting.Lock(ctx, tx)
	if err != nil {
		return nil, err
	}
	before, _ := Periods(settings)
	after, err := Periods(settings, changes...)
	if err != nil {
		return nil, err
	}
	settings.RetentionMonths = map[string]int{}
	for _, period := range after {
		settings.RetentionMonths[string(period.Kind)] = period.Months
	}
	if err := setting.Save(ctx, tx, settings); err != nil {
		return nil, err
	}
	return after, audit.Record(ctx, tx, who, audit.Event{Action: "privacy.retention_set", SubjectID: settings.InstallationID, Before: fields(before), After: fields(after)})
}

func fields(periods []*Period) audit.Fields {
	shown := audit.Fields{}
	for _, period := range periods {
		if period.Months > 0 {
			shown[strings.ToLower(string(period.Kind))+"Months"] = strconv.Itoa(period.Months)
		}
	}
	return shown
}

// cutoffs has, for each period that is on, the time before which things are due.
func cutoffs(ctx context.Context, conn db.Conn, changes ...*Period) (map[Kind]time.Time, error) {
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return nil, err
	}
	periods, err := Periods(settings, changes...)
	before := map[Kind]time.Time{}
	for _, period := range periods {
		if period.Months > 0 {
			before[period.Kind] = conn.Now.AddDate(0, -period.Months, 0)
		}
	}
	return before, err
}

// MayBeDue reports whether the installation is older than any period.
func MayBeDue(ctx context.Context, conn db.Conn) (bool, error) {
	before, err := cutoffs(ctx, conn)
	if err != nil {
		return false, err
	}
	row, err := conn.Installation.Query().First(ctx)
	return err == nil && slices.ContainsFunc(slices.Collect(maps.Values(before)), row.CreatedAt.Before), err
}

// Due is how many records of a kind a run would delete or redact now.
type Due struct {
	Kind  Kind
	Count int
}

// Preview counts what is due, as if some periods were changed.
func Preview(ctx context.Context, conn db.Conn, changes []*Period) ([]*Due, error) {
	before, err := cutoffs(ctx, conn, changes...)
	if err != nil {
		return nil, err
	}
	counts := map[Kind]int{}
	for _, next := range rules(conn.Now, before) {
		ids, err := next.due(ctx, conn)
		if err != nil {
			return nil, err
		}
		counts[next.kind] += len(ids)
	}
	return db.Map(defaults, func(period Period) *Due { return &Due{period.Kind, min(counts[period.Kind], maxCounted)} }), nil
}

// Apply deletes or redacts all that is due, in small transactions, and counts it by kind.
func Apply(ctx context.Context, database *db.DB) (map[string]int, error) {
	conn := database.Read()
	before, err := cutoffs(ctx, conn)
	if err != nil {
		return nil, err
	}
	mark, err := markOf(ctx, conn)
	if err != nil {
		return nil, err
	}
	counts := map[string]int{}
	for _, next := range rules(conn.Now, before) {
		for more := true; more; {
			ids, err := next.due(ctx, conn)
			if err != nil {
				return nil, err
			}
			for batch := range slices.Chunk(ids, holding.Batch) {
				count, err := db.Write(ctx, database, func(tx *db.Tx) (int, error) { return next.apply(ctx, tx, batch, mark) })
				if err != nil {
					return nil, err
				}
				counts[string(next.kind)] += count
			}
			more = len(ids) == maxCounted
		}
	}
	_, err = conn.ExecContext(ctx, unusedPreambles, before[Histories])
	return counts, err
}

func markOf(ctx context.Context, conn db.Conn) (string, error) {
	operator, err := db.OrNil(conn.Account.Query().Where(account.IsOperator(true)).Order(account.ByID()).First(ctx))
	return redaction.Mark(input.Or(operator, ent.Account{}).Language), err
}

func (r rule) due(ctx context.Context, conn db.Conn) ([]string, error) {
	return holding.Texts(ctx, conn, fmt.Sprintf("SELECT id FROM %s r WHERE %s LIMIT %d", r.table, r.where, maxCounted))
}

// apply looks again under the rows' locks, since work may have been taken up again meanwhile.
func (r rule) apply(ctx context.Context, tx *db.Tx, batch []string, mark string) (int, error) {
	listed := strings.Join(db.Map(batch, pq.QuoteLiteral), ", ")
	ids, err := holding.Texts(ctx, tx.Conn, fmt.Sprintf("SELECT id FROM %s r WHERE id IN (%s) AND %s FOR UPDATE OF r SKIP LOCKED", r.table, listed, r.where))
	if err != nil {
		return 0, err
	}
	if r.statements == nil {
		return holding.Lookup(r.table).Erase(ctx, tx, ids, mark)
	}
	for _, statement := range r.statements {
		if _, err := tx.ExecContext(ctx, statement, pq.Array(ids)); err != nil {
			return 0, err
		}
	}
	return len(ids), nil
}
