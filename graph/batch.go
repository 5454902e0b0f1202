package graph

import (
	"context"
	"time"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/vikstrous/dataloadgen"

	"tenure/ent"
	entbrand "tenure/ent/brand"
	"tenure/server/base/db"
)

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

type idQuery[Q, Row any, P ~func(*entsql.Selector)] interface {
	Where(...P) Q
	All(context.Context) ([]Row, error)
}

func byID[Q idQuery[Q, Row, P], Row any, P ~func(*entsql.Selector)](database *db.DB, query func(db.Conn) Q, id func(Row) string) loader[Row] {
	return one(database, id, func(ctx context.Context, conn db.Conn, ids ...string) ([]Row, error) {
		return query(conn).Where(P(db.AnyOf("id", ids))).All(ctx)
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

// via loads one value, and answers with something of it.
func via[V, T any](ctx context.Context, from loader[V], id string, take func(V) T) (none T, err error) {
	value, err := from.Load(ctx, id)
	if err != nil {
		return none, err
	}
	return take(value), nil
}
