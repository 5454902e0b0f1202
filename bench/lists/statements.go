package main

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"github.com/lib/pq"
)

// countStatements has PostgreSQL count what it runs, from its next start on.
func countStatements(ctx context.Context, database *sql.DB) error {
	return runAll(ctx, database, "ALTER SYSTEM SET shared_preload_libraries = pg_stat_statements", "CREATE EXTENSION pg_stat_statements")
}

// usage is what PostgreSQL has done since its counters were reset.
type usage struct {
	statements, pages int
	costliest         []string
}

func resetUsage(ctx context.Context, database *sql.DB) error {
	_, err := database.ExecContext(ctx, "SELECT pg_stat_statements_reset()")
	return err
}

const usageQuery = `
SELECT coalesce(sum(calls), 0), coalesce(sum(pages), 0),
	(array_agg(format('%s ms, %s pages, %s times: %s', round(total_exec_time::numeric, 1), pages, calls, query) ORDER BY pages DESC))[:3]
FROM pg_stat_statements, LATERAL (SELECT shared_blks_hit + shared_blks_read AS pages) touched
WHERE query NOT LIKE '%pg_stat_statements%'`

func readUsage(ctx context.Context, database *sql.DB) (used usage, err error) {
	err = database.QueryRowContext(ctx, usageQuery).Scan(&used.statements, &used.pages, pq.Array(&used.costliest))
	return used, err
}

func (u usage) explain() {
	for _, statement := range u.costliest {
		fmt.Println("   ", strings.Join(strings.Fields(statement), " "))
	}
}
