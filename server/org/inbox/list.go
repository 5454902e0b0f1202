package inbox

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/db"
)

// Filter narrows a brand's entries. Without States it means all but those that are only noted.
type Filter struct {
	BrandID  string
	MemberID *string
	States   []entry.State
}

// Count is how many entries are in one state.
type Count struct {
	State entry.State `json:"state"`
	Count int         `json:"count"`
}

// Get reads one entry.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Entry, error) {
	found, err := db.Found(conn.Entry.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	return found, who.Require(found.BrandID, actor.TeamView)
}

// List reads entries, newest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter, page db.Page) (db.List[*ent.Entry], error) {
	if err := who.Require(filter.BrandID, actor.TeamView); err != nil {
		return db.List[*ent.Entry]{}, err
	}
	states := entry.StateNEQ(entry.StateNoted)
	if len(filter.States) > 0 {
		states = entry.StateIn(slices.Compact(slices.Sorted(slices.Values(filter.States)))...)
	}
	return db.Paginate(ctx, filter.query(conn).Where(states), page, db.NewestFirst, func(work *ent.Entry) string { return work.ID })
}

// Counts counts the entries in each state that has any.
func Counts(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter) (counts []*Count, err error) {
	if err := who.Require(filter.BrandID, actor.TeamView); err != nil {
		return nil, err
	}
	err = filter.query(conn).GroupBy(entry.FieldState).Aggregate(ent.Count()).Scan(ctx, &counts)
	slices.SortFunc(counts, func(a, b *Count) int { return strings.Compare(string(a.State), string(b.State)) })
	return counts, err
}

func (f Filter) query(conn db.Conn) *ent.EntryQuery {
	query := conn.Entry.Query().Where(entry.BrandID(f.BrandID), entry.SubjectKindNEQ(entry.SubjectKindConsultation))
	if f.MemberID != nil {
		query.Where(entry.MemberID(*f.MemberID))
	}
	return query
}
