// Package db opens PostgreSQL and runs transactions. PostgreSQL holds all truth.
package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"

	"tenure/ent"
	"tenure/server/base/clock"
	"tenure/server/base/fault"
)

// DB is the connection pool, with the clock that every query and rule shares.
type DB struct {
	SQL       *sql.DB
	client    *ent.Client
	clock     clock.Clock
	listeners []Listener
}

// Conn reads, inside or outside a transaction, as of Now.
type Conn struct {
	*ent.Client
	Now time.Time
}

// Open connects to PostgreSQL.
func Open(ctx context.Context, url string, connections int, clk clock.Clock) (*DB, error) {
	connector, err := pq.NewConnector(url)
	if err != nil {
		return nil, err
	}
	pool := sql.OpenDB(preparing{connector})
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	pool.SetConnMaxIdleTime(5 * time.Minute)
	if err := pool.PingContext(ctx); err != nil {
		_ = pool.Close()
		return nil, err
	}
	client := ent.NewClient(ent.Driver(entsql.OpenDB(dialect.Postgres, pool)))
	return &DB{SQL: pool, client: client, clock: clk}, nil
}

// Read is for queries outside a transaction.
func (d *DB) Read() Conn { return Conn{d.client, d.now()} }

// now has PostgreSQL's precision, so that a time compares equal to its stored copy.
func (d *DB) now() time.Time { return d.clock.Now().UTC().Truncate(time.Microsecond) }

// Found turns ent's missing row into the refusal that callers get.
func Found[T any](row T, err error) (T, error) {
	if ent.IsNotFound(err) {
		err = fault.NotFound()
	}
	return row, err
}

// OrNil turns ent's missing row into nil.
func OrNil[T any](row *T, err error) (*T, error) {
	return row, ent.MaskNotFound(err)
}

// Index keys rows by one of their fields.
func Index[T any](rows []T, key func(T) string) map[string]T {
	indexed := make(map[string]T, len(rows))
	for _, row := range rows {
		indexed[key(row)] = row
	}
	return indexed
}

// Each runs a query that ent cannot express, and hands over each row.
func (c Conn) Each(ctx context.Context, query string, args []any, scan func(*sql.Rows) error) error {
	rows, err := c.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Pairs runs a query whose rows are a key and a value.
func Pairs[V any](ctx context.Context, conn Conn, query string, args ...any) (map[string]V, error) {
	pairs := map[string]V{}
	return pairs, conn.Each(ctx, query, args, func(rows *sql.Rows) error {
		var key string
		var value V
		err := rows.Scan(&key, &value)
		pairs[key] = value
		return err
	})
}

// Map takes one value from each row.
func Map[From, To any](rows []From, value func(From) To) []To {
	values := make([]To, len(rows))
	for i, row := range rows {
		values[i] = value(row)
	}
	return values
}

// Put sets a nullable column in an ent update. Ent's own SetNillable leaves it alone on nil.
func Put[T, Builder any](value *T, set func(T) Builder, unset func() Builder) {
	if value == nil {
		unset()
	} else {
		set(*value)
	}
}

// Strings is a list as a JSON column takes it.
type Strings []string

// Value implements driver.Valuer.
func (s Strings) Value() (driver.Value, error) {
	encoded, err := json.Marshal([]string(s))
	return string(encoded), err
}

// Group sorts rows under one of their fields, and keeps their order.
func Group[T any](rows []T, key func(T) string) map[string][]T {
	grouped := map[string][]T{}
	for _, row := range rows {
		grouped[key(row)] = append(grouped[key(row)], row)
	}
	return grouped
}
