package graph

import (
	"context"
	"time"

	"github.com/vikstrous/dataloadgen"

	"tenure/ent"
	"tenure/ent/account"
	entbrand "tenure/ent/brand"
	"tenure/ent/comment"
	"tenure/ent/effect"
	"tenure/ent/entry"
	"tenure/ent/mailserver"
	entmember "tenure/ent/member"
	"tenure/ent/membership"
	enttask "tenure/ent/task"
	"tenure/server/agent/planner"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/permit"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/presence"
	"tenure/server/work/task"
)

// loaders batch the reads of a list's rows. They check no rights: a resolver only follows ids from a
// row that the caller may read.
type loaders struct {
	account   loader[*ent.Account]
	brand     loader[*ent.Brand]
	member    loader[*ent.Member]
	task      loader[*ent.Task]
	comment   loader[*ent.Comment]
	entry     loader[*ent.Entry]
	effect    loader[*ent.Effect]
	situation loader[*planner.Situation]
	queue     loader[planner.Queue]

	memberOfAccount         loader[*ent.Member]
	positionOfMember        loader[*ent.Membership]
	filesOfTask             loader[[]*ent.File]
	runsOfTask              loader[[]*ent.Entry]
	lastStepOfEntry         loader[*ent.Step]
	costOfEntry, costOfTask loader[money.Amount]

	termsOfMember     loader[permit.Terms]
	rosterOfBrand     loader[presence.Roster]
	mailServerOfBrand loader[*ent.MailServer]

	teamsOfBrand  loader[[]*ent.Team]
	budgetOfBrand loader[budget.Usage]
	holdOfBrand   loader[*inbox.Reason]
	settings      loader[setting.Settings]
}

func load(ctx context.Context) *loaders { return scopeOf(ctx).loaders() }

func newLoaders(database *db.DB) *loaders {
	return &loaders{
		account: one(database, func(row *ent.Account) string { return row.ID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Account, error) {
				return conn.Account.Query().Where(account.IDIn(ids...)).All(ctx)
			}),
		brand: one(database, func(row *ent.Brand) string { return row.ID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Brand, error) {
				return conn.Brand.Query().Where(entbrand.IDIn(ids...)).All(ctx)
			}),
		member: one(database, func(row *ent.Member) string { return row.ID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Member, error) {
				return conn.Member.Query().Where(entmember.IDIn(ids...)).All(ctx)
			}),
		memberOfAccount: one(database, func(row *ent.Member) string { return row.AccountID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Member, error) {
				return conn.Member.Query().Where(entmember.AccountIDIn(ids...)).All(ctx)
			}),
		positionOfMember: one(database, func(row *ent.Membership) string { return row.AccountID },
			func(ctx context.Context, conn db.Conn, accountIDs ...string) ([]*ent.Membership, error) {
				return brand.Memberships(conn).Where(membership.AccountIDIn(accountIDs...)).All(ctx)
			}),
		task: one(database, func(row *ent.Task) string { return row.ID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Task, error) {
				return conn.Task.Query().Where(enttask.IDIn(ids...)).All(ctx)
			}),
		comment: one(database, func(row *ent.Comment) string { return row.ID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Comment, error) {
				return conn.Comment.Query().Where(comment.IDIn(ids...)).All(ctx)
			}),
		entry: one(database, func(row *ent.Entry) string { return row.ID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Entry, error) {
				return conn.Entry.Query().Where(entry.IDIn(ids...)).All(ctx)
			}),
		effect: one(database, func(row *ent.Effect) string { return row.ID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Effect, error) {
				return conn.Effect.Query().Where(effect.IDIn(ids...)).All(ctx)
			}),
		mailServerOfBrand: one(database, func(row *ent.MailServer) string { return row.BrandID },
			func(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.MailServer, error) {
				return conn.MailServer.Query().Where(mailserver.BrandIDIn(ids...)).All(ctx)
			}),
		rosterOfBrand: perBrand(database, func(ctx context.Context, conn db.Conn, owner *ent.Brand) (presence.Roster, error) {
			return presence.RosterOf(ctx, conn, owner.ID)
		}),
		termsOfMember:   keyed(database, permit.LoadAll),
		filesOfTask:     many(database, func(row *ent.File) string { return *row.TaskID }, task.Attachments),
		runsOfTask:      many(database, func(row *ent.Entry) string { return row.SubjectID }, task.Runs),
		situation:       keyed(database, planner.Situations),
		queue:           keyed(database, planner.Queues),
		lastStepOfEntry: keyed(database, transcript.LastSteps),
		costOfEntry:     keyed(database, budget.CostOfEntries),
		costOfTask:      keyed(database, budget.CostOfSubjects),
		teamsOfBrand: perBrand(database, func(ctx context.Context, conn db.Conn, owner *ent.Brand) ([]*ent.Team, error) {
			return brand.Teams(ctx, conn, owner.ID)
		}),
		budgetOfBrand: perBrand(database, budget.BrandUsage),
		holdOfBrand:   perBrand(database, planner.BrandHold),
		settings: keyed(database, func(ctx context.Context, conn db.Conn, _ ...string) (map[string]setting.Settings, error) {
			settings, err := setting.Load(ctx, conn)
			return map[string]setting.Settings{"": settings}, err
		}),
	}
}

// loader gives the zero value for an id that has nothing.
type loader[V any] struct{ *dataloadgen.Loader[string, V] }

// Maybe loads nothing for a nil id.
func (l loader[V]) Maybe(ctx context.Context, id *string) (none V, err error) {
	if id == nil {
		return none, nil
	}
	return l.Load(ctx, *id)
}

type fetch[Result any] func(ctx context.Context, conn db.Conn, ids ...string) (Result, error)

func keyed[V any](database *db.DB, from fetch[map[string]V]) loader[V] {
	return loader[V]{dataloadgen.NewLoader(func(ctx context.Context, ids []string) ([]V, []error) {
		found, err := from(ctx, database.Read(), ids...)
		if err != nil {
			return nil, []error{err}
		}
		return db.Map(ids, func(id string) V { return found[id] }), nil
	}, dataloadgen.WithWait(time.Millisecond), dataloadgen.WithBatchCapacity(1000))}
}

func one[Row any](database *db.DB, key func(Row) string, from fetch[[]Row]) loader[Row] {
	return keyed(database, func(ctx context.Context, conn db.Conn, ids ...string) (map[string]Row, error) {
		rows, err := from(ctx, conn, ids...)
		return db.Index(rows, key), err
	})
}

func many[Row any](database *db.DB, key func(Row) string, from fetch[[]Row]) loader[[]Row] {
	return keyed(database, func(ctx context.Context, conn db.Conn, ids ...string) (map[string][]Row, error) {
		rows, err := from(ctx, conn, ids...)
		return db.Group(rows, key), err
	})
}

// perBrand reads once for each brand, however many rows lead to it.
func perBrand[V any](database *db.DB, from func(context.Context, db.Conn, *ent.Brand) (V, error)) loader[V] {
	return keyed(database, func(ctx context.Context, conn db.Conn, ids ...string) (map[string]V, error) {
		owners, err := conn.Brand.Query().Where(entbrand.IDIn(ids...)).All(ctx)
		values := map[string]V{}
		for _, owner := range owners {
			if values[owner.ID], err = from(ctx, conn, owner); err != nil {
				break
			}
		}
		return values, err
	})
}

func loadSettings(ctx context.Context) (setting.Settings, error) {
	return load(ctx).settings.Load(ctx, "")
}

// via loads one value, and answers with something of it.
func via[V, T any](ctx context.Context, from loader[V], id string, take func(V) T) (none T, err error) {
	value, err := from.Load(ctx, id)
	if err != nil {
		return none, err
	}
	return take(value), nil
}
