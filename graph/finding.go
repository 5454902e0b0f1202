package graph

import (
	"context"
	"time"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	entfinding "tenure/ent/finding"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/work/watch"
)

// webLoaders batch the reads of watches and findings.
type webLoaders struct {
	watch                       loader[*ent.Watch]
	finding, lastFindingOfWatch loader[*ent.Finding]
	watchesOfMember             loader[[]*ent.Watch]
	circumstances               loader[watch.Circumstances]
}

func newWebLoaders(database *db.DB) webLoaders {
	return webLoaders{
		watch:              one(database, func(row *ent.Watch) string { return row.ID }, watch.ByID),
		finding:            byID(database, func(conn db.Conn) *ent.FindingQuery { return conn.Finding.Query() }, func(row *ent.Finding) string { return row.ID }),
		lastFindingOfWatch: one(database, func(row *ent.Finding) string { return row.WatchID }, watch.LastFindings),
		watchesOfMember:    many(database, func(row *ent.Watch) string { return row.MemberID }, watch.Of),
		circumstances:      keyed(database, watch.CircumstancesOf),
	}
}

func (mutation) SettleFinding(ctx context.Context, id string, state entfinding.State, until *time.Time, reason *string) (*ent.Finding, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Finding, error) {
		return watch.Settle(ctx, tx, who, id, watch.Settlement{State: state, Until: until, Reason: reason})
	})
}

func (memberResolver) Findings(ctx context.Context, m *ent.Member, watchID *string, state *entfinding.State, first *int, after *string) (*view.FindingConnection, error) {
	list, err := watch.Findings(ctx, scopeOf(ctx).db.Read(), m.ID, watchID, state, db.Page{First: first, After: after})
	return &view.FindingConnection{List: list}, err
}

func (decisionResolver) Finding(ctx context.Context, waiting *ent.Decision) (*ent.Finding, error) {
	return matter(ctx, waiting, load(ctx).finding, entdecision.KindFinding)
}

type findingResolver struct{}

func (*root) Finding() generated.FindingResolver { return findingResolver{} }

func (findingResolver) Watch(ctx context.Context, row *ent.Finding) (*ent.Watch, error) {
	return load(ctx).watch.Load(ctx, row.WatchID)
}

func (findingResolver) Person(ctx context.Context, row *ent.Finding) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, row.PersonID)
}

func (findingResolver) Task(ctx context.Context, row *ent.Finding) (*ent.Task, error) {
	return visibleTask(ctx, row.TaskID)
}

func (findingResolver) Channel(ctx context.Context, row *ent.Finding) (*ent.Channel, error) {
	return readableChannel(ctx, row.ChannelID)
}
