package scenario

import (
	"context"
	"log/slog"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/jobs"
	"tenure/server/base/db"
	"tenure/test/client"
	"tenure/test/searchserver"
	"tenure/test/slackserver"
)

// SetUpToken opens the set-up of every test installation.
const SetUpToken = "the-set-up-token"

// Start is when every test begins: a Wednesday, at 10:00 in Berlin.
var Start = time.Date(2027, time.March, 10, 9, 0, 0, 0, time.UTC)

// Patience is how long a test waits for something that must happen.
const Patience = 2 * time.Minute

// Clock stands still, but for a microsecond at each reading, which keeps events in order.
type Clock struct{ elapsed atomic.Int64 }

// Now implements clock.Clock.
func (c *Clock) Now() time.Time {
	return Start.Add(time.Duration(c.elapsed.Add(int64(time.Microsecond))))
}

// Pass moves the clock on, and nothing else.
func (c *Clock) Pass(by time.Duration) { c.elapsed.Add(int64(by)) }

// Installation is a product that nobody has set up yet, in one process that serves and works.
type Installation struct {
	T     testing.TB
	URL   string
	Clock *Clock
	// DB is for waiting and for searching everything stored. Tests assert through the API.
	DB *db.DB
	// Worker lets a test with NoWorker deliver jobs as it pleases.
	Worker jobs.Worker
	// Search stands in for Brave, and for SearXNG and Anthropic's search where a test gives them its address.
	Search *searchserver.Server
	// Workspace stands in for Slack.
	Workspace *slackserver.Server

	config app.Config
	logs   *logBook
	stops  []func()
}

// Install starts an empty installation. An error in its log fails the test.
func Install(t testing.TB, configure ...func(*app.Config)) *Installation {
	t.Helper()
	search, database := startSearch(t), newDatabase(t)
	in := &Installation{T: t, Clock: database.clock, Search: search, logs: &logBook{}, config: app.Config{
		DatabaseURL: database.url, RedisURL: stores.RedisURL, SecretKey: "a secret key for tests", SetUpToken: SetUpToken, Sessions: 64,
		Poll: 50 * time.Millisecond, BraveURL: search.URL, DataDir: t.TempDir(), DrainTime: 20 * time.Second,
	}}
	in.Workspace = slackserver.Start(in.Clock.Now)
	in.config.SlackURL = in.Workspace.URL
	t.Cleanup(in.Workspace.Close)
	for _, change := range configure {
		change(&in.config)
	}
	t.Cleanup(func() {
		if strings.Contains(in.Log(), "level=ERROR") {
			t.Errorf("the server logged an error:\n%s", in.Log())
		}
	})
	var pool *db.DB
	if in.config.DatabaseURL == database.url {
		pool = new(database.pool)
	}
	url, first := in.start(in.config.Sessions > 0, pool)
	in.URL, in.DB, in.Worker = url, first.DB, first.Worker()
	return in
}

// NoWorker configures an installation whose first process only serves.
func NoWorker(config *app.Config) { config.Sessions = 0 }

// AddProcess starts one more process on the same stores, and returns its address.
func (in *Installation) AddProcess(worker bool) string {
	in.T.Helper()
	url, _ := in.start(worker, nil)
	return url
}

func (in *Installation) start(worker bool, pool *db.DB) (string, *app.App) {
	t := in.T
	t.Helper()
	ctx, stop := context.WithCancel(context.Background())
	config := in.config
	config.Sessions, config.Database = 64, pool
	opened, err := app.Open(ctx, config, in.Clock, slog.New(slog.NewTextHandler(in.logs, nil)))
	require.NoError(t, err)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ended := make(chan error)
	go func() { ended <- opened.Run(ctx, app.Roles{Listener: listener, Worker: worker}) }()
	end := sync.OnceFunc(func() {
		stop()
		require.NoError(t, <-ended)
		require.NoError(t, opened.Close())
	})
	in.stops = append(in.stops, end)
	t.Cleanup(end)
	return "http://" + listener.Addr().String(), opened
}

// Visitor is a browser in which nobody is signed in.
func (in *Installation) Visitor() *User { return &User{Client: client.New(in.URL), T: in.T} }

// Log is all that the installation's processes have logged.
func (in *Installation) Log() string { return in.logs.String() }

// Settle waits until no wake-up, session, model call or effect is under way.
func (in *Installation) Settle() {
	in.T.Helper()
	in.Await("all work to settle", func() bool {
		var busy bool
		require.NoError(in.T, in.DB.SQL.QueryRowContext(in.T.Context(), `
			SELECT EXISTS (SELECT FROM outbox_jobs) OR EXISTS (SELECT FROM entries WHERE state = 'WORKING')
				OR EXISTS (SELECT FROM charges WHERE deadline IS NOT NULL) OR EXISTS (SELECT FROM effects WHERE state = 'SENDING')
				OR EXISTS (SELECT FROM bridge_posts WHERE state = 'SENDING' OR state = 'WAITING' AND tries > 0 AND problem IS NULL)`).Scan(&busy))
		return !busy
	})
}

// Jump moves the clock on and runs the sweep, without waiting for what that starts.
func (in *Installation) Jump(by time.Duration) {
	in.T.Helper()
	in.Clock.Pass(by)
	require.NoError(in.T, jobs.Sweep(in.T.Context(), in.DB))
	// A worker's own sweep may hold the due rows, which this one then skips.
	in.Await("the sweep", func() bool {
		var due bool
		require.NoError(in.T, in.DB.SQL.QueryRowContext(in.T.Context(),
			`SELECT EXISTS (SELECT FROM entries WHERE state = 'QUEUED' AND check_at <= $1)`, in.Clock.Now()).Scan(&due))
		return !due
	})
}

// Pass lets time pass while all is quiet, and waits for whatever that starts.
func (in *Installation) Pass(by time.Duration) {
	in.T.Helper()
	in.Settle()
	in.Jump(by)
	in.Settle()
}

// Await polls until a condition holds. It asks less often the longer it waits, to leave the processor to the work.
func (in *Installation) Await(what string, holds func() bool) {
	in.T.Helper()
	for began := time.Now(); !holds(); time.Sleep(5*time.Millisecond + min(time.Since(began)/10, 200*time.Millisecond)) {
		if time.Since(began) > Patience {
			in.T.Fatalf("gave up waiting for %s\n%s", what, in.Log())
		}
	}
}

type logBook struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logBook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
