package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"

	"github.com/lib/pq"
)

// A connection that has seen this many different statements is replaced, which bounds its memory.
const maxPrepared = 400

// A process that is frozen or cut off keeps its connections, and would hold its locks for as long. With
// this, PostgreSQL takes them back, and others can take its work over.
const endSilentTransactions = "SET idle_in_transaction_session_timeout = '15s'"

// Every search reads all that waits to be merged into a trigram index, so that is kept small.
const mergeTrigramsEarly = "SET gin_pending_list_limit = '256kB'"

type afreshKey struct{}

// Afresh has queries planned for their own values. PostgreSQL soon gives a prepared statement one plan
// for all values, and a plan that suits a common value can read a whole table for a rare one.
func Afresh(ctx context.Context) context.Context { return context.WithValue(ctx, afreshKey{}, true) }

// preparing makes connections that prepare each statement once. lib/pq alone parses, plans and
// takes two round trips every time, which is half the cost of a session's step.
type preparing struct{ driver.Connector }

type pqConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

type pqStmt interface {
	driver.StmtExecContext
	driver.StmtQueryContext
}

type preparingConn struct {
	pqConn
	statements map[string]pqStmt
	outdated   bool
	// watched is the end of the context of the transaction that is under way.
	watched <-chan struct{}
}

func (p preparing) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := p.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	full, ok := conn.(pqConn)
	if !ok {
		return nil, fmt.Errorf("the PostgreSQL driver's %T lacks an interface", conn)
	}
	if _, err := full.ExecContext(ctx, endSilentTransactions+";"+mergeTrigramsEarly, nil); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &preparingConn{pqConn: full, statements: map[string]pqStmt{}}, nil
}

func (c *preparingConn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	tx, err := c.pqConn.BeginTx(ctx, options)
	if err == nil {
		c.watched = ctx.Done()
	}
	return tx, err
}

// unwatched spares a statement lib/pq's goroutine for its context, where its transaction has one for the same.
func (c *preparingConn) unwatched(ctx context.Context) context.Context {
	if c.watched != nil && ctx.Done() == c.watched {
		return context.WithoutCancel(ctx)
	}
	return ctx
}

func (c *preparingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	ctx = c.unwatched(ctx)
	if ctx.Value(afreshKey{}) != nil {
		return c.pqConn.QueryContext(ctx, query, args)
	}
	statement, err := c.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.QueryContext(ctx, args)
	// A migration by another process can change a statement's result type.
	if refusal, ok := errors.AsType[*pq.Error](err); ok && refusal.Code == "0A000" {
		c.outdated = true
	}
	return rows, err
}

func (c *preparingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	ctx = c.unwatched(ctx)
	if len(args) == 0 {
		return c.pqConn.ExecContext(ctx, query, args)
	}
	statement, err := c.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args)
}

// IsValid is asked whenever the connection goes back to the pool, and so after every transaction.
func (c *preparingConn) IsValid() bool {
	c.watched = nil
	return !c.outdated && len(c.statements) < maxPrepared && c.pqConn.IsValid()
}

func (c *preparingConn) statement(ctx context.Context, query string) (pqStmt, error) {
	if statement, ok := c.statements[query]; ok {
		return statement, nil
	}
	prepared, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	statement, ok := prepared.(pqStmt)
	if !ok {
		return nil, fmt.Errorf("the PostgreSQL driver's %T lacks an interface", prepared)
	}
	c.statements[query] = statement
	return statement, nil
}
