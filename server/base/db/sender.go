package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"slices"
	"strconv"
	"strings"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
)

// This keeps a loop of writes to a few different statements, each of which a connection prepares.
const maxHeld = 16

type laterKey struct{}

// Later lets a transaction hold an INSERT or UPDATE back, to send it with others in one statement. It is
// sent before any other write, before any read that names its table, and before the commit, so nothing can
// tell the difference but this: its error comes later, and its count of rows means nothing. It is for rows
// that the transaction makes, or that its locks cover.
func Later(ctx context.Context) context.Context { return context.WithValue(ctx, laterKey{}, "") }

// Latest is Later for an UPDATE that always sets the same columns of one row. It replaces the one for that
// row that is still held back.
func Latest(ctx context.Context, rowID string) context.Context {
	return context.WithValue(ctx, laterKey{}, rowID)
}

// sender is ent's driver within a transaction. A round trip costs more than most statements do, so it makes few.
type sender struct {
	entsql.Conn
	tx   *sql.Tx
	held []heldWrite
	// savepoints are those that no statement has needed yet.
	savepoints []string
}

type heldWrite struct {
	query, table, rowID string
	args                []any
	// onlyAdds is set if it reads no row.
	onlyAdds bool
}

func newSender(tx *sql.Tx) *sender {
	s := &sender{tx: tx}
	s.Conn = entsql.Conn{ExecQuerier: s}
	return s
}

func (s *sender) Tx(context.Context) (dialect.Tx, error) { return dialect.NopTx(s), nil }
func (*sender) Dialect() string                          { return dialect.Postgres }
func (*sender) Close() error                             { return nil }

func (s *sender) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := s.makeWay(ctx, query); err != nil {
		return nil, err
	}
	return s.tx.QueryContext(ctx, query, args...)
}

func (s *sender) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if rowID, later := ctx.Value(laterKey{}).(string); later {
		return driver.RowsAffected(1), s.hold(ctx, strings.TrimSpace(query), rowID, args)
	}
	if err := s.makeWay(ctx, query); err != nil {
		return nil, err
	}
	return s.tx.ExecContext(ctx, query, args...)
}

// makeWay sends what has to come before a statement.
func (s *sender) makeWay(ctx context.Context, query string) error {
	onlyReads := strings.HasPrefix(strings.TrimSpace(query), "SELECT")
	if onlyReads && !slices.ContainsFunc(s.held, func(w heldWrite) bool { return names(query, w.table) }) {
		return s.setSavepoints(ctx)
	}
	return Steps(func() error { return s.flush(ctx) }, func() error { return s.setSavepoints(ctx) })
}

func (s *sender) setSavepoints(ctx context.Context) error {
	if len(s.savepoints) == 0 {
		return nil
	}
	if err := s.flush(ctx); err != nil {
		return err
	}
	_, err := s.tx.ExecContext(ctx, "SAVEPOINT "+strings.Join(s.savepoints, ";SAVEPOINT "))
	s.savepoints = nil
	return err
}

func (s *sender) hold(ctx context.Context, query, rowID string, args []any) (err error) {
	if err := s.setSavepoints(ctx); err != nil {
		return err
	}
	target, inserts := strings.CutPrefix(query, "INSERT INTO ")
	table, _, _ := strings.Cut(strings.TrimPrefix(target, "UPDATE "), " ")
	next := heldWrite{query: query, table: strings.Trim(table, `"`), rowID: rowID, args: make([]any, len(args))}
	next.onlyAdds = inserts && !names(query, "SELECT") && !names(query, "CONFLICT")
	for i, arg := range args { // The caller may change what they point to.
		if next.args[i], err = driver.DefaultParameterConverter.ConvertValue(arg); err != nil {
			return err
		}
	}
	s.held = slices.DeleteFunc(s.held, func(w heldWrite) bool { return rowID != "" && w.rowID == rowID && w.query == query })
	// The parts of one statement do not see each other's rows.
	depends := slices.ContainsFunc(s.held, func(w heldWrite) bool { return names(query, w.table) && (!w.onlyAdds || !next.onlyAdds) })
	if depends || len(s.held) >= maxHeld {
		err = s.flush(ctx)
	}
	s.held = append(s.held, next)
	return err
}

// flush sends the writes that are held back.
func (s *sender) flush(ctx context.Context) error {
	if len(s.held) == 0 {
		return nil
	}
	var parts []string
	var args []any
	last := len(s.held) - 1
	for i, w := range s.held[:last] {
		parts, args = append(parts, "w"+strconv.Itoa(i)+" AS ("+renumbered(w.query, len(args))+")"), append(args, w.args...)
	}
	query := renumbered(s.held[last].query, len(args))
	if last > 0 {
		query = "WITH " + strings.Join(parts, ", ") + " " + query
	}
	_, err := s.tx.ExecContext(ctx, query, append(args, s.held[last].args...)...)
	if err == nil { // Otherwise the commit fails on them too, whoever ignores this error.
		s.held = nil
	}
	return err
}

// renumbered moves a query's placeholders up. No query of ours has another dollar sign.
func renumbered(query string, by int) string {
	parts := strings.Split(query, "$")
	for i, part := range parts[1:] {
		rest := strings.TrimLeft(part, "0123456789")
		number, _ := strconv.Atoi(part[:len(part)-len(rest)])
		parts[i+1] = strconv.Itoa(number+by) + rest
	}
	return strings.Join(parts, "$")
}

// names reports whether a query has a word, other than as the end of a longer name.
func names(query, word string) bool {
	for {
		before, after, found := strings.Cut(query, word)
		if !found || !strings.HasSuffix(before, "_") {
			return found
		}
		query = after
	}
}
