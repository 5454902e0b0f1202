package costs

import (
	"cmp"
	"context"

	"github.com/lib/pq"

	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/budget"
	"tenure/server/wire/search"
)

// A search that no model makes is booked under its provider, and what runtimes report under one name.
var providers = map[string]string{string(search.Brave): "Brave", string(search.SearXNG): "SearXNG", budget.SelfReported.Model.ID: "Runtime"}

// ModelCost is what one model or search provider has cost.
type ModelCost struct {
	ModelID  string
	Name     *string
	Removed  bool
	Spending Spending
}

// modelLines names a removed model as the log of its removal does.
func modelLines(ctx context.Context, conn db.Conn, models split) ([]*ModelCost, error) {
	ids := models.dearestFirst()
	connected, err := db.Pairs[string](ctx, conn, `SELECT id, name FROM models WHERE id = ANY($1)`, pq.Array(ids))
	if err != nil {
		return nil, err
	}
	removed, err := db.Pairs[*string](ctx, conn,
		`SELECT subject_id, subject_name FROM audit_events WHERE subject_id = ANY($1) AND action = 'model.removed'`, pq.Array(ids))
	return db.Map(ids, func(id string) *ModelCost {
		line := &ModelCost{ModelID: id, Name: input.OrNull(cmp.Or(connected[id], providers[id])), Spending: models[id]}
		if line.Name == nil {
			line.Name, line.Removed = removed[id], true
		}
		return line
	}), err
}
