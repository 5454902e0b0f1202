package localstore

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

const parentDirVariable = "LOCALSTORE_TEST_PARENT_DIR"

// TestMain lets the test binary play a server that holds the stores until its input ends.
func TestMain(m *testing.M) {
	dir := os.Getenv(parentDirVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	stores, err := Start(context.Background(), both(dir))
	if err == nil {
		_, _ = io.Copy(io.Discard, os.Stdin)
		err = stores.Stop()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func startParent(t *testing.T, dir string) *os.Process {
	t.Helper()
	program, err := os.Executable()
	require.NoError(t, err)
	parent := exec.CommandContext(t.Context(), program)
	parent.Env = append(os.Environ(), parentDirVariable+"="+dir, "TENURE_SECRET_KEY=not-for-children")
	parent.Stderr = os.Stderr
	_, err = parent.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, parent.Start())
	t.Cleanup(func() { _ = parent.Wait() })
	return parent.Process
}

func TestAStartRightAfterAKilledParentFindsTheData(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	parent := startParent(t, dir)
	var databaseURL, redisURL string
	require.Eventually(t, func() bool {
		databaseURL, redisURL, _ = Attach(dir)
		return redisURL != ""
	}, patience, tick)
	remember(t, databaseURL)
	environment := query(t, databaseURL, "CREATE TEMP TABLE env (line text); COPY env FROM PROGRAM 'env'; SELECT string_agg(line, ' ') FROM env")
	require.Contains(t, environment, "TZ=UTC")
	require.NotContains(t, environment, "not-for-children")

	require.NoError(t, parent.Kill())
	stores := start(t, both(dir))

	require.Equal(t, databaseURL, stores.DatabaseURL)
	requireRemembered(t, stores.DatabaseURL)
	require.NoError(t, connectRedis(t, stores.RedisURL).Ping(t.Context()).Err())
}

func TestAnInterruptedFirstStartDoesNotWedgeTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	parent := startParent(t, dir)
	require.Eventually(t, func() bool {
		begun, _ := filepath.Glob(filepath.Join(dir, "postgres*", "PG_VERSION"))
		return len(begun) > 0
	}, patience, tick)

	require.NoError(t, parent.Kill())
	stores := start(t, both(dir))

	remember(t, stores.DatabaseURL)
	require.NoDirExists(t, filepath.Join(dir, "postgres.new"))
}

func sleeper(pidFile string) command {
	return command{
		name:       "sleep",
		program:    "/bin/sleep",
		args:       func([]string) []string { return []string{"600"} },
		owner:      account{uid: os.Geteuid()},
		pidFile:    pidFile,
		stopSignal: syscall.SIGTERM,
		log:        slog.New(slog.DiscardHandler),
	}
}

func TestAnOrphanThatHoldsThePIDFileIsStopped(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	orphan, err := sleeper(filepath.Join(dir, "redis.pid")).spawn(t.Context())
	require.NoError(t, err)

	start(t, Options{Dir: dir, Redis: true})

	<-orphan.done
	require.ErrorContains(t, orphan.err, "terminated")
}

func TestAProcessThatOnlyReusesTheIDIsLeftAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	bystander, err := sleeper(filepath.Join(dir, "other.pid")).spawn(t.Context())
	require.NoError(t, err)
	require.NoError(t, writePID(filepath.Join(dir, "redis.pid"), bystander.cmd.Process.Pid))

	start(t, Options{Dir: dir, Redis: true})

	require.NoError(t, bystander.stop(syscall.SIGKILL))
	require.ErrorContains(t, bystander.err, "killed", "only our own signal has reached it")
}
