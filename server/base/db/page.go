package db

import (
	"context"
	"sync"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"
	"github.com/oklog/ulid/v2"

	"tenure/server/base/fault"
)

// The sizes of a page.
const (
	DefaultPageSize = 50
	MaxPageSize     = 100
)

// ErrCursor refuses a cursor that the list cannot have given out.
var ErrCursor = fault.Invalid("after", "This is no cursor of this list. Start again from the first page.")

// Page asks for the rows that follow a cursor, which is the id of the last row seen.
type Page struct {
	First *int
	After *string
}

// PageInfo says where a page ends.
type PageInfo struct {
	HasNextPage bool
	EndCursor   *string
}

// List is one page of rows.
type List[T any] struct {
	Nodes    []T
	PageInfo PageInfo
	count    func() (int, error)
}

// TotalCount counts the rows of all pages. It costs a query, so it runs only when asked for, and once.
func (l List[T]) TotalCount(context.Context) (int, error) { return l.count() }

// Order is a total order of a table, with the condition for the rows after a cursor.
type Order struct {
	by    func(*entsql.Selector)
	after func(cursor string) func(*entsql.Selector)
}

// The orders of lists. ULIDs sort by age.
var (
	OldestFirst = Order{
		by:    entsql.OrderByField("id").ToFunc(),
		after: func(cursor string) func(*entsql.Selector) { return entsql.FieldGT("id", cursor) },
	}
	NewestFirst = Order{
		by:    entsql.OrderByField("id", entsql.OrderDesc()).ToFunc(),
		after: func(cursor string) func(*entsql.Selector) { return entsql.FieldLT("id", cursor) },
	}
	// LatestFirst goes by the time of creation, so that one index serves both the order and a period.
	LatestFirst = Order{
		by: func(s *entsql.Selector) { s.OrderExpr(entsql.Expr("created_at DESC, id DESC")) },
		after: func(cursor string) func(*entsql.Selector) {
			return func(s *entsql.Selector) {
				s.Where(entsql.P(func(b *entsql.Builder) {
					b.WriteString("(created_at, id) < (SELECT created_at, id FROM " + s.TableName() + " WHERE id = ").Arg(cursor).WriteString(")")
				}))
			}
		},
	}
	ByName = Order{
		by: func(s *entsql.Selector) { s.OrderExpr(entsql.Expr("lower(name), id")) },
		after: func(cursor string) func(*entsql.Selector) {
			return func(s *entsql.Selector) {
				s.Where(entsql.P(func(b *entsql.Builder) {
					b.WriteString("(lower(name), id) > (SELECT lower(name), id FROM " + s.TableName() + " WHERE id = ").Arg(cursor).WriteString(")")
				}))
			}
		},
	}
)

// OldestFirstWithOnTop puts the rows first that have one of the values in a column.
func OldestFirstWithOnTop(column string, values []string) Order {
	rank := func(b *entsql.Builder) {
		b.WriteString("(" + column + " <> ALL(").Arg(pq.Array(values)).WriteString("))")
	}
	return Order{
		by: func(s *entsql.Selector) {
			s.OrderExpr(entsql.ExprFunc(func(b *entsql.Builder) {
				rank(b)
				b.WriteString(", id")
			}))
		},
		after: func(cursor string) func(*entsql.Selector) {
			return func(s *entsql.Selector) {
				s.Where(entsql.P(func(b *entsql.Builder) {
					rank(b.WriteString("("))
					rank(b.WriteString(", id) > (SELECT "))
					b.WriteString(", id FROM " + s.TableName() + " WHERE id = ").Arg(cursor).WriteString(")")
				}))
			}
		},
	}
}

type pageable[Q, T any, P, O ~func(*entsql.Selector)] interface {
	Clone() Q
	Where(...P) Q
	Order(...O) Q
	Limit(int) Q
	All(context.Context) ([]T, error)
	Count(context.Context) (int, error)
}

// Paginate reads one page of an ent query.
func Paginate[Q pageable[Q, T, P, O], T any, P, O ~func(*entsql.Selector)](
	ctx context.Context, query Q, page Page, order Order, id func(T) string,
) (List[T], error) {
	size := DefaultPageSize
	if page.First != nil {
		size = *page.First
	}
	if size < 0 || size > MaxPageSize {
		return List[T]{}, fault.Invalid("first", "Ask for 0 to %d items at a time.", MaxPageSize)
	}
	ctx = Afresh(ctx)
	list := List[T]{Nodes: []T{}, count: sync.OnceValues(func() (int, error) { return query.Clone().Count(ctx) })}

	paged := query.Clone().Order(O(order.by)).Limit(size + 1)
	if page.After != nil && *page.After != "" {
		if cursor, err := ulid.ParseStrict(*page.After); err != nil || cursor.String() != *page.After {
			return list, ErrCursor
		}
		paged = paged.Where(P(order.after(*page.After)))
	}
	rows, err := paged.All(ctx)
	if err != nil {
		return list, err
	}
	list.Nodes = append(list.Nodes, rows[:min(size, len(rows))]...)
	list.PageInfo.HasNextPage = len(rows) > size
	if len(list.Nodes) > 0 {
		list.PageInfo.EndCursor = new(id(list.Nodes[len(list.Nodes)-1]))
	}
	return list, nil
}

// Convert keeps a page as it is, with each row in another shape.
func Convert[From, To any](list List[From], convert func(From) To) List[To] {
	return List[To]{Nodes: Map(list.Nodes, convert), PageInfo: list.PageInfo, count: list.count}
}
