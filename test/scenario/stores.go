// Package scenario starts the real product for a test: on real PostgreSQL and Redis, with a fake clock
// and a stand-in model server. Tests reach it through the API, as users do.
package scenario

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/ent/migrations"
	"tenure/server/base/localstore"
)

var (
	stores    *localstore.Stores
	databases atomic.Int64
)

// Main is a test package's TestMain. It runs one PostgreSQL and one Redis for all of its tests.
func Main(m *testing.M) {
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "the test stores failed:", err)
		code = 1
	}
	os.Exit(code)
}

func run(m *testing.M) (code int, err error) {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "tenure-test-")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if stores, err = localstore.Start(ctx, localstore.Options{Dir: dir, Postgres: true, Redis: true, Disposable: true}); err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, stores.Stop()) }()

	template, err := sql.Open("postgres", stores.DatabaseURL)
	if err != nil {
		return 0, err
	}
	if err := errors.Join(migrations.Apply(ctx, template), template.Close()); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// newDatabase clones the migrated template for one test.
func newDatabase(t testing.TB) (url string) {
	t.Helper()
	require.NotNil(t, stores, "call scenario.Main from TestMain")
	name := fmt.Sprintf("test_%d", databases.Add(1))
	administer(t, "CREATE DATABASE "+name+" TEMPLATE tenure")
	return stores.DatabaseURLFor(name)
}

func administer(t testing.TB, statement string) {
	t.Helper()
	admin, err := sql.Open("postgres", stores.DatabaseURLFor("postgres"))
	require.NoError(t, err)
	_, err = admin.ExecContext(t.Context(), statement)
	require.NoError(t, errors.Join(err, admin.Close()))
}
