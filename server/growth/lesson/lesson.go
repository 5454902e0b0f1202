// Package lesson turns decisions about a member's work into short rules and good examples, and chooses
// those that a session is given. A lesson is text for a prompt and nothing else.
//
// Only what applies is on a member's shelves, so a lesson that awaits confirmation reaches no model, not
// even the one that learns. Whoever changes a member's lessons holds their lock.
package lesson

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	entlesson "tenure/ent/lesson"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/verdict"
	"tenure/server/org/audience"
	"tenure/server/work/citation"
)

const (
	textLimit      = 500
	appliesToLimit = 120
	cuesLimit      = 400
	// The record of a lesson covers this many of its latest uses.
	usesConsidered = 200
)

// Filter narrows a member's rules or examples.
type Filter struct {
	MemberID string
	Examples bool
	State    *entlesson.State
	Search   *string
}

// List reads the lessons of a member that the actor has been allowed to read, newest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter, page db.Page) (none db.List[*ent.Lesson], err error) {
	var form input.Form
	if form.OptionalLine("search", &filter.Search, appliesToLimit); form.Err() != nil {
		return none, form.Err()
	}
	query := conn.Lesson.Query().Where(entlesson.MemberID(filter.MemberID), entlesson.IsExample(filter.Examples), Visible(who))
	if filter.State != nil {
		query.Where(entlesson.StateEQ(*filter.State))
	} else {
		query.Where(entlesson.StateNEQ(entlesson.StateReplaced))
	}
	for word := range strings.FieldsSeq(input.Or(filter.Search, "")) {
		query.Where(entlesson.Or(entlesson.TextContainsFold(word), entlesson.AppliesToContainsFold(word), entlesson.CustomerNameContainsFold(word)))
	}
	return db.Paginate(ctx, query, page, db.NewestFirst, idOf)
}

// Visible leaves out the lessons from a task that has since become private, but for those who take part in it.
func Visible(who *actor.Actor) predicate.Lesson {
	return entlesson.Or(entlesson.TaskIDIsNil(), entlesson.HasTaskWith(enttask.Or(enttask.Private(false), audience.Visible(who))))
}

// AppliedIn reads what members were given for a task that the actor has been allowed to read.
func AppliedIn(ctx context.Context, conn db.Conn, who *actor.Actor, on *ent.Task) ([]*ent.Lesson, error) {
	ids, err := citation.OfTask(ctx, conn, on.ID)
	if err != nil || !who.Holds(on.BrandID, actor.TeamView) {
		return nil, err
	}
	return conn.Lesson.Query().Where(entlesson.IDIn(ids...), Visible(who)).Order(entlesson.ByIsExample(), entlesson.ByID()).Limit(db.MaxPageSize).All(ctx)
}

// Record is how the work that was given a lesson has fared.
type Record struct {
	Tasks, Approving, Objections int
	LastUsedAt                   *time.Time
}

// A verdict from before a use says nothing about the lesson: it may be the very one that taught it.
const recordsQuery = `
SELECT l.id, count(DISTINCT used.task_id), count(*) FILTER (WHERE v.kind = ANY($2)), count(*) FILTER (WHERE v.kind = ANY($3)), max(used.created_at)
FROM unnest($1::text[]) l(id)
CROSS JOIN LATERAL (SELECT * FROM citations WHERE source_id = l.id ORDER BY id DESC LIMIT $4) used
LEFT JOIN verdicts v ON v.entry_id = used.entry_id AND v.work_id > used.id AND NOT v.echo
GROUP BY l.id`

// Records reads the records of lessons, by lesson id.
func Records(ctx context.Context, conn db.Conn, ids ...string) (map[string]Record, error) {
	records := map[string]Record{}
	args := []any{pq.Array(ids), pq.Array(verdict.Favourable), pq.Array(verdict.Objections), usesConsidered}
	return records, conn.Each(ctx, recordsQuery, args, func(rows *sql.Rows) error {
		var id string
		var record Record
		err := rows.Scan(&id, &record.Tasks, &record.Approving, &record.Objections, &record.LastUsedAt)
		records[id] = record
		return err
	})
}

func idOf(row *ent.Lesson) string { return row.ID }
