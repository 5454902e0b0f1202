// Package chaos_test runs the built binary, and breaks things around it.
package chaos_test

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/localstore"
	"tenure/test/binary"
)

// rig is one installation, whose processes come and go.
type rig struct {
	t   *testing.T
	dir string
	env binary.Env
	// stores is nil where the binary runs its own.
	stores *localstore.Stores
	model  *model
	// modelURL is the address that the set-up connects.
	modelURL string
	co       *binary.Company
}

// withPrivateStores leaves PostgreSQL and Redis to the binary.
func withPrivateStores(t *testing.T) *rig {
	t.Helper()
	dir, model := tempDir(t), startModel(t)
	return &rig{t: t, dir: dir, env: binary.Env{"TENURE_DATA_DIR": dir}, model: model, modelURL: model.URL}
}

// withSharedStores runs PostgreSQL and Redis apart from the binary, so that they outlive it.
func withSharedStores(t *testing.T) *rig {
	t.Helper()
	r := withPrivateStores(t)
	stores, err := localstore.Start(context.WithoutCancel(t.Context()), localstore.Options{Dir: tempDir(t), Postgres: true, Redis: true, Disposable: true})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stores.Stop()) })
	r.stores, r.env["TENURE_DATABASE_URL"], r.env["TENURE_REDIS_URL"] = stores, stores.DatabaseURL, stores.RedisURL
	return r
}

func tempDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "tenure-chaos-")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(dir)) })
	return dir
}

func (r *rig) command(args ...string) *exec.Cmd {
	r.t.Helper()
	command, err := binary.Command(r.env, args...)
	require.NoError(r.t, err)
	command.Dir = "/"
	return command
}

func (r *rig) start(command *exec.Cmd) *binary.Process {
	r.t.Helper()
	process, err := binary.Start(command)
	require.NoError(r.t, err)
	r.t.Cleanup(func() {
		r.model.release()
		_ = process.Stop() // Many were killed on purpose.
		if r.t.Failed() {
			r.t.Logf("%v printed:\n%s", command.Args[1:], process.Output())
		}
	})
	return process
}

// serve starts a server, and points the company at it. The first one is set up.
func (r *rig) serve(flags ...string) *binary.Process {
	r.t.Helper()
	return r.visit(r.start(r.command(append([]string{"serve"}, flags...)...)))
}

func (r *rig) visit(server *binary.Process) *binary.Process {
	r.t.Helper()
	url, err := server.URL()
	require.NoError(r.t, err)
	if r.co == nil {
		r.co, err = binary.SetUp(r.t.Context(), url, r.modelURL)
		require.NoError(r.t, err)
	}
	r.co.URL = url
	return server
}

func (r *rig) worker() *binary.Process {
	r.t.Helper()
	worker := r.start(r.command("worker"))
	r.printed(worker, "The worker is running")
	return worker
}

func (r *rig) printed(process *binary.Process, pattern string) string {
	r.t.Helper()
	found, err := process.Printed(pattern)
	require.NoError(r.t, err)
	return found
}

// refusal runs a command that must fail, and returns what it printed.
func (r *rig) refusal(args ...string) string {
	r.t.Helper()
	process := r.start(r.command(args...))
	require.ErrorContains(r.t, process.Wait(), "exit status 1")
	return process.Output()
}

// await polls, since what it waits for happens in another process.
func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(binary.Patience); !holds(); time.Sleep(25 * time.Millisecond) {
		require.False(t, time.Now().After(deadline), "gave up waiting for %s", what)
	}
}
