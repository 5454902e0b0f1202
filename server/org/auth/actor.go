// Package auth keeps accounts, and decides who a caller is. Every way in reads only people's
// accounts, so an AI account cannot sign in.
package auth

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/lib/pq"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

// An archived member keeps its membership for the record, but no right. OFFSET 0 keeps the planner to
// look-ups, where it would hash whole tables for one account, and the subquery to one plan.
const actorsQuery = `
SELECT a.id, a.name, a.is_ai, a.is_operator, a.language, held.brand_id, (SELECT rights FROM roles WHERE id = held.role_id)
FROM accounts a LEFT JOIN LATERAL (
	SELECT brand_id, role_id FROM memberships WHERE account_id = a.id
		AND NOT (a.is_ai AND EXISTS (SELECT FROM members WHERE account_id = a.id AND standing = 'ARCHIVED' OFFSET 0)) OFFSET 0) held ON true
WHERE a.id = ANY((SELECT $1::text[])::text[])`

// Actors reads accounts with their present rights. Unknown ids are left out.
func Actors(ctx context.Context, conn db.Conn, ids ...string) (map[string]*actor.Actor, error) {
	actors := map[string]*actor.Actor{}
	return actors, conn.Each(ctx, actorsQuery, []any{pq.Array(ids)}, func(rows *sql.Rows) error {
		row := &actor.Actor{Rights: map[string][]actor.Right{}}
		var brandID sql.NullString
		var encoded []byte
		if err := rows.Scan(&row.ID, &row.Name, &row.IsAI, &row.IsOperator, &row.Language, &brandID, &encoded); err != nil {
			return err
		}
		if actors[row.ID] == nil {
			actors[row.ID] = row
		}
		if !brandID.Valid {
			return nil
		}
		var stored []string
		err := json.Unmarshal(encoded, &stored)
		actors[row.ID].Rights[brandID.String] = actor.Granted(stored, row.IsAI)
		return err
	})
}

// Actor reads one account with its present rights.
func Actor(ctx context.Context, conn db.Conn, id string) (*actor.Actor, error) {
	actors, err := Actors(ctx, conn, id)
	if err == nil && actors[id] == nil {
		err = fault.NotFound()
	}
	return actors[id], err
}
