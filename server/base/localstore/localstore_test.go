package localstore

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
)

const (
	patience = time.Minute
	tick     = 20 * time.Millisecond
)

func start(t *testing.T, options Options) *Stores {
	t.Helper()
	stores, err := Start(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stores.Stop()) })
	return stores
}

func both(dir string) Options {
	return Options{Dir: dir, Postgres: true, Redis: true, Disposable: true}
}

// query runs statements on a new connection, and gives the first value of their result.
func query(t *testing.T, url, statements string) string {
	t.Helper()
	db, err := sql.Open("postgres", url)
	require.NoError(t, err)
	defer db.Close()
	var value string
	require.NoError(t, db.QueryRowContext(t.Context(), statements).Scan(&value))
	return value
}

func remember(t *testing.T, url string) {
	t.Helper()
	query(t, url, "CREATE TABLE notes (text text); INSERT INTO notes VALUES ('kept') RETURNING text")
}

func requireRemembered(t *testing.T, url string) {
	t.Helper()
	require.Equal(t, "kept", query(t, url, "SELECT text FROM notes"))
}

func connectRedis(t *testing.T, url string) *redis.Client {
	t.Helper()
	options, err := redis.ParseURL(url)
	require.NoError(t, err)
	client := redis.NewClient(options)
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// shortDir leaves room for sockets, which the name of a test in its path does not.
func shortDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "store")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(dir)) })
	return dir
}

func TestStoresArePrivateDurableAndFoldUmlauts(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(shortDir(t), "Kim's 100% + Büro", "data")
	stores := start(t, Options{Dir: dir, Postgres: true, Redis: true})

	for expression, want := range map[string]string{
		"current_database()":                    "tenure",
		"lower('ÄÖÜ')":                          "äöü",
		"'MÜLLER' ILIKE 'müll%'":                "true",
		"current_setting('server_encoding')":    "UTF8",
		"current_setting('listen_addresses')":   "",
		"current_setting('max_connections')":    "200",
		"current_setting('fsync')":              "on",
		"current_setting('synchronous_commit')": "on",
	} {
		require.Equal(t, want, query(t, stores.DatabaseURL, "SELECT "+expression), expression)
	}
	require.Equal(t, "postgres", query(t, stores.DatabaseURLFor("postgres"), "SELECT current_database()"))

	client := connectRedis(t, stores.RedisURL)
	for name, want := range map[string]string{"port": "0", "save": "", "appendonly": "no"} {
		require.Equal(t, map[string]string{name: want}, client.ConfigGet(t.Context(), name).Val())
	}

	sockets, err := os.Stat(filepath.Join(dir, "run"))
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o700), sockets.Mode().Perm())
	require.NotZero(t, ownerOf(sockets).uid, "the stores never run as root")
}

func TestPostgresKeepsItsDataAndRedisDoesNot(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), strings.Repeat("far too long, ", 10))
	first := start(t, both(dir))
	remember(t, first.DatabaseURL)
	require.NoError(t, connectRedis(t, first.RedisURL).Set(t.Context(), "signal", 1, 0).Err())

	require.NoError(t, first.RestartPostgres(t.Context()))
	requireRemembered(t, first.DatabaseURL)

	require.NoError(t, first.Stop())
	require.NoDirExists(t, first.folder.socketBase)
	require.ErrorContains(t, first.RestartPostgres(t.Context()), "was stopped")

	// A copy belongs to whoever made it, root too, and has other permissions.
	restored := t.TempDir()
	require.NoError(t, os.CopyFS(restored, os.DirFS(dir)))
	second := start(t, both(restored))
	requireRemembered(t, second.DatabaseURL)
	require.Zero(t, connectRedis(t, second.RedisURL).DBSize(t.Context()).Val())
}

func TestKilledStoresAreStartedAgain(t *testing.T) {
	t.Parallel()
	stores := start(t, both(t.TempDir()))
	remember(t, stores.DatabaseURL)

	for _, store := range []*service{stores.postgres, stores.redis} {
		killed := readPID(store.pidFile)
		require.Greater(t, killed, 1)
		require.NoError(t, syscall.Kill(killed, syscall.SIGKILL))
		require.Eventually(t, func() bool {
			pid := readPID(store.pidFile)
			return pid != 0 && pid != killed && store.ping(t.Context()) == nil
		}, patience, tick, store.name)
	}

	requireRemembered(t, stores.DatabaseURL)
	require.NoError(t, connectRedis(t, stores.RedisURL).Ping(t.Context()).Err())
}

func TestASecondCommandCanAttachButNotStart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	stores := start(t, Options{Dir: dir, Redis: true})
	here, err := os.Getwd()
	require.NoError(t, err)
	link := filepath.Join(t.TempDir(), "link")
	require.NoError(t, os.Symlink(dir, link))
	sameDir, err := filepath.Rel(here, link)
	require.NoError(t, err)

	_, err = Start(t.Context(), Options{Dir: sameDir, Redis: true})
	require.ErrorIs(t, err, ErrInUse)

	databaseURL, redisURL, running := Attach(sameDir)
	require.True(t, running)
	require.Empty(t, databaseURL)
	require.Equal(t, stores.RedisURL, redisURL)

	require.NoError(t, stores.Stop())
	_, _, running = Attach(sameDir)
	require.False(t, running)
}

func TestStoresOutliveTheContextOfTheirStart(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	stores, err := Start(ctx, Options{Dir: t.TempDir(), Redis: true})
	cancel()
	require.NoError(t, err)
	defer func() { require.NoError(t, stores.Stop()) }()

	require.NoError(t, connectRedis(t, stores.RedisURL).Ping(t.Context()).Err())
}

func TestAFailedStartExplainsItselfAndFreesTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	bin, err := findPostgres(t.Context(), postgresFolders(), "")
	require.NoError(t, err)
	require.NoError(t, os.Mkdir(filepath.Join(dir, "postgres"), 0o700))
	version := strconv.Itoa(postgresMajor(t.Context(), bin))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "postgres", "PG_VERSION"), []byte(version), 0o600))

	_, err = Start(t.Context(), both(dir))

	require.ErrorContains(t, err, "postgresql.conf")
	start(t, Options{Dir: dir, Redis: true})
}

func TestASocketFolderThatOthersCanWriteToIsRefused(t *testing.T) {
	t.Parallel()
	home, err := makeFolder(filepath.Join(t.TempDir(), "a,b"))
	require.NoError(t, err)
	require.NoError(t, os.Mkdir(home.socketBase, 0o700))
	defer os.Remove(home.socketBase)
	require.NoError(t, os.Chmod(home.socketBase, 0o777))

	_, err = Start(t.Context(), Options{Dir: home.dir, Redis: true})

	require.ErrorContains(t, err, "not a private folder")
}
