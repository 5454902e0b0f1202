package verdict

import (
	"context"

	"tenure/ent"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
)

// Of queries a member's verdicts in one area.
func Of(conn db.Conn, memberID string, area Area) *ent.VerdictQuery {
	return conn.Verdict.Query().Where(entverdict.MemberID(memberID), entverdict.EffectType(string(area.Effect)), entverdict.Tool(area.Tool))
}

// List reads the decisions about a member that the caller has been allowed to read, newest first.
func List(ctx context.Context, conn db.Conn, memberID string, effect *permit.Type, tool *string, page db.Page) (db.List[*ent.Verdict], error) {
	query := conn.Verdict.Query().Where(entverdict.MemberID(memberID), entverdict.PersonIDNotNil())
	if effect != nil {
		query.Where(entverdict.EffectType(string(*effect)))
	} else {
		query.Where(entverdict.Echo(false))
	}
	if tool != nil {
		query.Where(entverdict.Tool(input.Storable(*tool)))
	}
	return db.Paginate(ctx, query, page, db.NewestFirst, func(row *ent.Verdict) string { return row.ID })
}
