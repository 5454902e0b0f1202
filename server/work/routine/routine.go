// Package routine gives members tasks on a schedule, on an event, or on an incoming webhook.
//
// A trigger only writes a firing, whose key is the same for the same slot or event. A job then gives
// the firing's task. Both hold the routine's lock, so each happens once.
package routine

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/firing"
	entroutine "tenure/ent/routine"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/org/schedule"
)

// Service does what needs a routine's secret.
type Service struct {
	DB  *db.DB
	Box *secret.Box
}

// Terms are a routine's trigger. Exactly one is set.
type Terms struct {
	Schedule  *schedule.Schedule `json:"schedule,omitempty"`
	OnEvent   *EventTrigger      `json:"onEvent,omitempty"`
	OnWebhook *WebhookTrigger    `json:"onWebhook,omitempty"`
}

// TermsOf reads a routine's trigger.
func TermsOf(row *ent.Routine) (terms Terms) {
	_ = json.Unmarshal(row.Terms, &terms) // Save has encoded it.
	return terms
}

// AssignmentOf reads the task that a routine gives.
func AssignmentOf(row *ent.Routine) (assignment Assignment) {
	_ = json.Unmarshal(row.Assignment, &assignment) // Save has encoded it.
	return assignment
}

// Get reads one routine.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Routine, error) {
	found, err := db.Found(conn.Routine.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	return found, who.Require(found.BrandID, actor.TeamView)
}

// List reads a brand's routines by name.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Routine, error) {
	if err := who.Require(brandID, actor.TeamView); err != nil {
		return nil, err
	}
	return conn.Routine.Query().Where(entroutine.BrandID(brandID)).Order(entroutine.ByName(), entroutine.ByID()).All(ctx)
}

// History reads the firings of a routine that the caller has been allowed to read, newest first.
func History(ctx context.Context, conn db.Conn, routineID string, page db.Page) (db.List[*ent.Firing], error) {
	return db.Paginate(ctx, conn.Firing.Query().Where(firing.RoutineID(routineID)), page, db.NewestFirst, func(row *ent.Firing) string { return row.ID })
}

// LastFirings reads the newest firing of each routine.
func LastFirings(ctx context.Context, conn db.Conn, routineIDs ...string) ([]*ent.Firing, error) {
	newest, err := db.Pairs[string](ctx, conn, `
		SELECT r, f.id FROM unnest($1::text[]) r, LATERAL (SELECT id FROM firings WHERE routine_id = r ORDER BY id DESC LIMIT 1) f`, pq.Array(routineIDs))
	if err != nil {
		return nil, err
	}
	return conn.Firing.Query().Where(firing.IDIn(slices.Collect(maps.Values(newest))...)).All(ctx)
}

// MayEdit refuses anyone but a routine's owner and those who manage the team.
func MayEdit(who *actor.Actor, row *ent.Routine) error {
	if who.ID == row.OwnerID {
		return who.Require(row.BrandID, actor.TeamView, actor.TeamAssign)
	}
	return who.Require(row.BrandID, actor.TeamView, actor.TeamManage)
}

// lock gives nil for a routine that has been removed.
func lock(ctx context.Context, tx *db.Tx, id string) (*ent.Routine, error) {
	return db.OrNil(tx.Routine.Query().Where(entroutine.ID(id)).ForUpdate(db.NoKey).Only(ctx))
}

// open locks a routine that the actor may change.
func open(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Routine, error) {
	locked, err := db.Found(tx.Routine.Query().Where(entroutine.ID(id)).ForUpdate(db.NoKey).Only(ctx))
	if err != nil {
		return nil, err
	}
	return locked, MayEdit(who, locked)
}
