package holding

import (
	"context"
	"fmt"
	"slices"

	"entgo.io/ent/schema/field"
	"github.com/lib/pq"

	"tenure/ent/schema/class"
	"tenure/server/admin/privacy/trace"
	"tenure/server/base/db"
)

// Tie says how closely a row is tied to a person.
type Tie int

// The ties, from the loosest.
const (
	// Mentioned rows lose only the mention, or its line.
	Mentioned Tie = iota + 1
	// Named rows are erased, but may hold other people's data too.
	Named
	// Own rows are by or about the person.
	Own
)

var ties = map[class.Class]Tie{class.Shared: Mentioned, class.Prose: Mentioned, class.Raw: Named, class.Subject: Own}

// Found is what is held of a person: by table, the ids of rows with their ties.
type Found map[string]map[string]Tie

// Add notes a row, and reports whether that is news.
func (f Found) Add(table, id string, tie Tie) bool {
	if f[table][id] >= tie {
		return false
	}
	if f[table] == nil {
		f[table] = map[string]Tie{}
	}
	f[table][id] = tie
	return true
}

// IDs lists a table's rows with at least this tie, oldest first.
func (f Found) IDs(table string, least Tie) []string {
	ids := []string{}
	for id, tie := range f[table] {
		if tie >= least {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// Moment is a point in the database's history of transactions. The zero value lies before all.
type Moment string

// Search adds the rows that name the person and were written since a moment, with all that belongs to
// them. It returns the moment from which a further search would have to look.
func (f Found) Search(ctx context.Context, conn db.Conn, finder *trace.Finder, since Moment) (Moment, error) {
	began, err := Texts(ctx, conn, `SELECT pg_snapshot_xmin(pg_current_snapshot())::xid::text`)
	if err != nil {
		return "", err
	}
	for _, table := range Tables {
		if err := f.scan(ctx, conn, table, finder, since); err != nil {
			return "", fmt.Errorf("search %s: %w", table.Name, err)
		}
	}
	return Moment(began[0]), f.Complete(ctx, conn)
}

func (f Found) scan(ctx context.Context, conn db.Conn, table Table, finder *trace.Finder, since Moment) error {
	columns := table.columnsOf(class.Subject, class.Raw, class.Prose, class.Shared)
	const clause = `WHERE id > $1 AND coalesce(age(xmin) <= age(nullif($2, '')::xid), true) ORDER BY id LIMIT $3`
	for last, more := "", len(columns) > 0; more; {
		read, doubtful := 0, map[string][]string{}
		err := table.read(ctx, conn, columns, clause, []any{last, string(since), Batch}, func(id string, values [][]byte) {
			read, last = read+1, id
			for i, column := range columns {
				tie := ties[column.Class]
				if f[table.Name][id] >= tie || !names(finder, column, values[i]) {
					continue
				}
				if condition := table.Quoting[column.Name]; condition != "" {
					tie, doubtful[condition] = Mentioned, append(doubtful[condition], id)
				}
				f.Add(table.Name, id, tie)
			}
		})
		if err != nil {
			return err
		}
		if err := f.claim(ctx, conn, table, doubtful); err != nil {
			return err
		}
		more = read == Batch
	}
	return nil
}

// claim makes rows the person's own unless they meet the condition under which they only quote.
func (f Found) claim(ctx context.Context, conn db.Conn, table Table, byCondition map[string][]string) error {
	for condition, ids := range byCondition {
		own, err := table.Linked(ctx, conn, class.Link{Where: "id = ANY($1) AND NOT (" + condition + ")"}, ids)
		if err != nil {
			return err
		}
		for _, id := range own {
			f.Add(table.Name, id, Own)
		}
	}
	return nil
}

func names(finder *trace.Finder, column Column, value []byte) bool {
	if column.Type == field.TypeBytes && column.Class == class.Raw {
		return finder.InFile(value)
	}
	return finder.In(string(value))
}

// Complete adds the rows that belong to those which are erased, each with the tie of the one that it belongs to.
func (f Found) Complete(ctx context.Context, conn db.Conn) error {
	// followed has how many rows each link has been followed from, so that none is followed twice for nothing.
	followed := map[string]int{}
	for grown := true; grown; {
		grown = false
		for _, table := range Tables {
			for _, link := range table.Within {
				for _, tie := range []Tie{Own, Named} {
					parents, key := f.IDs(link.Table, tie), fmt.Sprint(table.Name, link, tie)
					if followed[key] == len(parents) {
						continue
					}
					followed[key] = len(parents)
					ids, err := table.Linked(ctx, conn, link, parents)
					if err != nil {
						return err
					}
					for _, id := range ids {
						grown = f.Add(table.Name, id, tie) || grown
					}
				}
			}
		}
	}
	return nil
}

// Linked lists the rows that a link ties to some rows of its table.
func (t Table) Linked(ctx context.Context, conn db.Conn, link class.Link, parents []string) ([]string, error) {
	return Texts(ctx, conn, "SELECT id FROM "+t.Name+" WHERE "+link.Where, pq.Array(parents))
}

// IsBusy reports whether a row that is to be erased has yet to come to rest.
func (f Found) IsBusy(ctx context.Context, conn db.Conn) (bool, error) {
	for _, table := range Tables {
		if table.Busy == "" {
			continue
		}
		busy, err := Texts(ctx, conn, "SELECT id FROM "+table.Name+" WHERE id = ANY($1) AND ("+table.Busy+") LIMIT 1", pq.Array(f.IDs(table.Name, Named)))
		if len(busy) > 0 || err != nil {
			return err == nil, err
		}
	}
	return false, nil
}
