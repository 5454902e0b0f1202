//go:build linux

// Package limits_test tries the limits of docs/limits.md on the built binary, under a memory cap: what
// is at a limit stays whole, and what is past it is refused clearly and cheaply.
package limits_test

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"tenure/server/base/localstore"
	"tenure/test/binary"
	"tenure/test/client"
	"tenure/test/modelserver"
)

const (
	// The kernel refuses the server more memory than this, which ends it.
	memoryCap = 1 << 30
	// Processor time, since the time on the clock depends on what else runs.
	refusalTime = 3 * time.Second
)

// server is an installation that only serves, so that all it spends is spent on the test's requests.
type server struct {
	*binary.Company
	process *binary.Process
	redis   *redis.Client
	// standIn is the model's address, and the only one that the installation is ever given.
	standIn string
}

func start(t *testing.T) *server {
	dir, err := os.MkdirTemp("", "tenure-limits-")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(dir)) })
	stores, err := localstore.Start(t.Context(), localstore.Options{Dir: dir, Postgres: true, Redis: true, Disposable: true})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stores.Stop()) })
	options, err := redis.ParseURL(stores.RedisURL)
	require.NoError(t, err)
	model := modelserver.Start(modelserver.Options{}, func(context.Context, modelserver.Prompt) modelserver.Answer {
		return modelserver.Call("draft", client.Vars{"title": "Clerk", "role": "delivery"})
	})
	t.Cleanup(model.Close)
	s := &server{redis: redis.NewClient(options), standIn: model.URL}

	command, err := binary.Command(binary.Env{
		"TENURE_DATA_DIR": t.TempDir(), "TENURE_DATABASE_URL": stores.DatabaseURL, "TENURE_REDIS_URL": stores.RedisURL,
		"TENURE_SECRET_KEY": "a secret key for tests", "TENURE_FETCH_ALLOW": "127.0.0.1",
	}, "serve", "--no-worker")
	require.NoError(t, err)
	s.process, err = binary.Start(command)
	require.NoError(t, err)
	t.Cleanup(func() {
		t.Log("the server's memory at its peak:", s.peak())
		require.NoError(t, s.process.Stop())
		require.NoError(t, s.redis.Close())
		require.NotContains(t, s.process.Output(), "level=ERROR")
	})
	require.NoError(t, unix.Prlimit(s.process.PID(), unix.RLIMIT_DATA, &unix.Rlimit{Cur: memoryCap, Max: memoryCap}, nil))
	url, err := s.process.URL()
	require.NoError(t, err)
	s.Company, err = binary.SetUp(t.Context(), url, model.URL)
	require.NoError(t, err)
	return s
}

// forgetRates keeps the limits of rates out of the way of the others.
func (s *server) forgetRates(t *testing.T) {
	require.NoError(t, s.redis.FlushAll(t.Context()).Err())
}

// cheaply holds that the server spends little on what send sends.
func (s *server) cheaply(t *testing.T, send func()) {
	t.Helper()
	before := s.spent(t)
	send()
	require.Less(t, s.spent(t)-before, refusalTime, "the server's processor time")
}

func (s *server) spent(t *testing.T) time.Duration {
	const tick, userTicks, systemTicks = 10 * time.Millisecond, 11, 12 // As proc(5) counts, from after the name.
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.PID()))
	require.NoError(t, err, "the server has ended")
	fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
	user, err := strconv.Atoi(fields[userTicks])
	require.NoError(t, err)
	system, err := strconv.Atoi(fields[systemTicks])
	require.NoError(t, err)
	return time.Duration(user+system) * tick
}

func (s *server) peak() string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.PID())) // A server that has ended fails the test anyway.
	return regexp.MustCompile(`VmHWM:.*`).FindString(string(status))
}

// requireRefusal holds that an answer refuses in a few words, and returns them.
func requireRefusal(t *testing.T, answer client.Response, codes ...string) string {
	t.Helper()
	refusal := answer.Refusal()
	require.NotNil(t, refusal, "it was accepted: %.200s", answer.Body)
	require.Less(t, len(answer.Body), 2000, "the refusal is long: %.200s", answer.Body)
	require.Contains(t, codes, refusal.Code, refusal.Message)
	return refusal.Message
}
