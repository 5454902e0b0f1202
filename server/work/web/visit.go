package web

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tenure/ent"
	entvisit "tenure/ent/visit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/org/brand"
)

const (
	sourcesListed = 100
	titleLimit    = 200
	linksKept     = 1000
)

// Used counts a member's visits of today, by kind.
func Used(ctx context.Context, conn db.Conn, visiting *ent.Member) (map[string]int, error) {
	return db.Pairs[int](ctx, conn, `SELECT kind, count(*) FROM visits WHERE member_id = $1 AND day = $2 GROUP BY kind`, visiting.ID, today(conn, visiting))
}

func today(conn db.Conn, visiting *ent.Member) string {
	return brand.Local(visiting.Edges.Brand, conn.Now).Format(time.DateOnly)
}

// begin counts a visit before it is made, or refuses it at the day's limit. A person's has no row.
func (v Visitor) begin(ctx context.Context, tx *db.Tx, limits setting.Web, kind entvisit.Kind) (id string, err error) {
	if v.Member.ID == v.Member.BrandID {
		return "", nil
	}
	if err := tx.Serialize(ctx, "visits "+v.Member.ID); err != nil {
		return "", err
	}
	used, err := Used(ctx, tx.Conn, v.Member)
	switch {
	case err != nil:
		return "", err
	case kind == entvisit.KindSearch && used[string(kind)] >= limits.SearchesPerDay:
		return "", &Hold{phrase.New("Today's limit of %d searches is reached.", limits.SearchesPerDay), true}
	case kind == entvisit.KindPage && used[string(kind)] >= limits.PagesPerDay:
		return "", &Hold{phrase.New("Today's limit of %d pages is reached.", limits.PagesPerDay), true}
	}
	create := tx.Visit.Create().SetCreatedAt(tx.Now).SetMemberID(v.Member.ID).SetDay(today(tx.Conn, v.Member)).SetKind(kind)
	if v.Task != nil {
		create.SetTaskID(v.Task.ID).SetChainID(v.Task.ChainID)
	}
	row, err := create.Save(ctx)
	return input.Or(row, ent.Visit{}).ID, err
}

// end notes what a visit for a task has given. With an address, that page is now a source.
func (b Browser) end(ctx context.Context, visitID, address, title string, links []string) error {
	return b.DB.Read().Visit.UpdateOneID(visitID).
		SetAddress(address).SetTitle(input.Clip(input.OneLine(title), titleLimit)).SetLinks(links[:min(len(links), linksKept)]).Exec(ctx)
}

// HandOn lets a chain open the links that a watch has found.
func HandOn(ctx context.Context, tx *db.Tx, memberID, chainID string, links []string) error {
	return tx.Visit.Create().SetCreatedAt(tx.Now).SetMemberID(memberID).SetDay("").SetKind(entvisit.KindPage).SetChainID(chainID).SetLinks(links).Exec(ctx)
}

// Sources reads the pages that were read for some tasks of a chain, each once, oldest first.
func Sources(ctx context.Context, conn db.Conn, chainID string, taskIDs []string) ([]*ent.Visit, error) {
	visits, err := conn.Visit.Query().Where(entvisit.ChainID(chainID), entvisit.TaskIDIn(taskIDs...), entvisit.AddressNEQ("")).Order(entvisit.ByID()).
		Select(entvisit.FieldAddress, entvisit.FieldTitle, entvisit.FieldCreatedAt).All(ctx)
	seen := map[string]bool{}
	visits = slices.DeleteFunc(visits, func(row *ent.Visit) bool {
		known := seen[row.Address]
		seen[row.Address], row.Title = true, cmp.Or(row.Title, row.Address)
		return known
	})
	return visits[:min(len(visits), sourcesListed)], err
}
