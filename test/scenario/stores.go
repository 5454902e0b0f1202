// Package scenario starts the real product for a test: on real PostgreSQL and Redis, with a fake clock
// and a stand-in model server. Tests reach it through the API, as users do.
package scenario

import (
	"context"
	"errors"
	"fmt"
	"os"
	"testing"

	"tenure/server/base/localstore"
	"tenure/server/org/auth"
)

var stores *localstore.Stores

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

	if err := prepareTemplate(ctx); err != nil {
		return 0, err
	}
	auth.HashCheaplyInTests()
	return m.Run(), nil
}
