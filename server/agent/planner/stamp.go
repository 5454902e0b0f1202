package planner

import (
	"context"
	"crypto/rand"
	"database/sql"
	"sync"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/personal"
	"tenure/server/work/chain"
)

// A row's xmin changes with every update, so the stamp changes whenever anything does that a
// session has read about its member. It spares a step the queries for all of that. As joins, the
// look-ups would cost twice as much.
const lookQuery = `
SELECT cost.*, (SELECT coalesce(sum(hashtextextended(concat_ws('/', m.id, m.xmin,
		(SELECT xmin FROM accounts WHERE id = m.account_id),
		(SELECT xmin FROM brands WHERE id = m.brand_id),
		(SELECT concat_ws(' ', xmin, (SELECT xmin FROM roles WHERE id = role_id)) FROM memberships WHERE account_id = m.account_id AND brand_id = m.brand_id),
		(SELECT xmin FROM installations LIMIT 1),
		(SELECT xmin FROM permits WHERE member_id = m.id),
		(SELECT sum(hashtextextended(id || xmin::text, 0)) FROM (
			SELECT id, xmin FROM instructions WHERE brand_id = m.brand_id OR brand_id IS NULL
			UNION ALL SELECT id, xmin FROM blocks WHERE brand_id = m.brand_id
			UNION ALL SELECT id, xmin FROM models) AS many)), 0)), 0)
	FROM members m WHERE m.id IN ($2, $3))
FROM (` + chain.CostQuery + `) AS cost`

// Look reads the two things that every step has to know. One is what the entry's chain has cost. The other is a
// stamp, which stays the same as long as the member's settings, rights, instructions and models do, and those of
// the colleague whom it consults.
func Look(ctx context.Context, conn db.Conn, work *ent.Entry) (cost chain.Cost, stamp string, err error) {
	err = conn.Each(ctx, lookQuery, []any{work.ChainID, work.MemberID, input.Or(work.PeerID, work.MemberID)}, func(rows *sql.Rows) error {
		return rows.Scan(&cost.Spent, &cost.Reserved, &cost.Accepted, &stamp)
	})
	if personal.IsPosition(work.MemberID) { // A person's agent reads all of it anew for each step.
		stamp = rand.Text()
	}
	return cost, stamp, err
}

// Planner hands out entries. It remembers each member's situation for as long as its stamp holds.
type Planner struct{ known sync.Map }

type stamped struct {
	stamp     string
	situation Situation
}

func (p *Planner) situation(ctx context.Context, conn db.Conn, memberID string) (_ *Situation, stamp string, err error) {
	if _, stamp, err = Look(ctx, conn, &ent.Entry{MemberID: memberID}); err != nil {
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
