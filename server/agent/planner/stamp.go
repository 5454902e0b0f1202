package planner

import (
	"context"
	"crypto/rand"
	"sync"

	"tenure/server/base/db"
	"tenure/server/org/personal"
)

// A row's xmin changes with every update, so this text changes whenever anything does that a
// session has read about its member. It spares a step the queries for all of that. As joins, the
// look-ups would cost twice as much.
const stampQuery = `
SELECT m.id, concat_ws('/', m.xmin,
	(SELECT xmin FROM accounts WHERE id = m.account_id),
	(SELECT xmin FROM brands WHERE id = m.brand_id),
	(SELECT concat_ws(' ', xmin, (SELECT xmin FROM roles WHERE id = role_id)) FROM memberships WHERE account_id = m.account_id AND brand_id = m.brand_id),
	(SELECT xmin FROM installations LIMIT 1),
	(SELECT xmin FROM permits WHERE member_id = m.id),
	(SELECT sum(hashtextextended(id || xmin::text, 0)) FROM (
		SELECT id, xmin FROM instructions WHERE brand_id = m.brand_id OR brand_id IS NULL
		UNION ALL SELECT id, xmin FROM blocks WHERE brand_id = m.brand_id
		UNION ALL SELECT id, xmin FROM models) AS many))
FROM members m WHERE m.id IN ($1, $2)`

// Stamp stays the same as long as a member's settings, rights, instructions and models do, and
// those of the colleague whom it consults. Without one, that is the member itself.
func Stamp(ctx context.Context, conn db.Conn, memberID, peerID string) (string, error) {
	if personal.IsPosition(memberID) { // A person's agent reads all of it anew for each step.
		return rand.Text(), nil
	}
	stamps, err := db.Pairs[string](ctx, conn, stampQuery, memberID, peerID)
	return stamps[memberID] + stamps[peerID], err
}

// Planner hands out entries. It remembers each member's situation for as long as its Stamp holds.
type Planner struct{ known sync.Map }

type stamped struct {
	stamp     string
	situation Situation
}

func (p *Planner) situation(ctx context.Context, conn db.Conn, memberID string) (_ *Situation, stamp string, err error) {
	if stamp, err = Stamp(ctx, conn, memberID, memberID); err != nil {
		return nil, "", err
	}
	known, _ := p.known.Load(memberID)
	if last, found := known.(stamped); found && last.stamp == stamp {
		situations, err := situate(ctx, conn, last.situation, last.situation.Member)
		return situations[memberID], stamp, err
	}
	situations, err := Situations(ctx, conn, memberID)
	if err == nil && !personal.IsPosition(memberID) {
		p.known.Store(memberID, stamped{stamp, *situations[memberID]})
	}
	return situations[memberID], stamp, err
}
