package faults_test

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/localstore"
	"tenure/test/binary"
)

const (
	servers = 2
	workers = 3
)

var crash = regexp.MustCompile(`(?m)^(panic|fatal error): |panicked`)

// cluster is the processes and the stores of the installation. It touches only those that it has started.
type cluster struct {
	r                *run
	env              binary.Env
	servers, workers []*place
	postgres, redis  *store

	mu      sync.Mutex
	started []*binary.Process
	// abandoned are the workers that stay frozen until all work has ended.
	abandoned []*binary.Process
}

// place is where one process runs. A fault holds the lock until the place has a running process again.
type place struct {
	sync.Mutex
	isServer bool
	process  *binary.Process
	url      atomic.Value
}

// store is PostgreSQL or Redis. A fault holds the lock until it answers again.
type store struct {
	sync.Mutex
	*localstore.Stores
	options localstore.Options
}

func startCluster(r *run) *cluster {
	dir, err := os.MkdirTemp("", "tenure-faults-")
	require.NoError(r.t, err)
	r.t.Cleanup(func() { require.NoError(r.t, os.RemoveAll(dir)) })
	c := &cluster{
		r:        r,
		postgres: startStore(r, localstore.Options{Dir: filepath.Join(dir, "postgres"), Postgres: true, Disposable: true}),
		redis:    startStore(r, localstore.Options{Dir: filepath.Join(dir, "redis"), Redis: true}),
	}
	c.env = binary.Env{
		"TENURE_DATA_DIR": dir, "TENURE_DATABASE_URL": c.postgres.DatabaseURL, "TENURE_REDIS_URL": c.redis.RedisURL,
		"TENURE_SECRET_KEY": "the key of one run", "TENURE_SLACK_API_URL": r.outside.slack.URL, "TENURE_FETCH_ALLOW": "127.0.0.1",
	}
	teams, certificate := r.outside.teams.Options(), filepath.Join(dir, "teams.pem")
	require.NoError(r.t, os.WriteFile(certificate, r.outside.teams.Certificate(), 0o600))
	c.env["TENURE_TEAMS_LOGIN_URL"], c.env["TENURE_TEAMS_METADATA_URL"], c.env["SSL_CERT_FILE"] = teams.LoginURL, teams.MetadataURL, certificate
	r.t.Cleanup(c.shutDown)
	for i := range servers + workers {
		p := &place{isServer: i < servers}
		require.True(r.t, c.fill(p), "a process did not start")
		if p.isServer {
			c.servers = append(c.servers, p)
		} else {
			c.workers = append(c.workers, p)
		}
	}
	return c
}

func startStore(r *run, options localstore.Options) *store {
	stores, err := localstore.Start(r.ctx, options)
	require.NoError(r.t, err)
	s := &store{Stores: stores, options: options}
	r.t.Cleanup(func() { require.NoError(r.t, s.Stop()) })
	return s
}

// stopFor stops the store in good order, and starts it again at the same address.
func (s *store) stopFor(ctx context.Context, length time.Duration) error {
	if err := s.Stop(); err != nil {
		return err
	}
	sleep(ctx, length)
	again, err := localstore.Start(context.WithoutCancel(ctx), s.options)
	if err == nil {
		s.Stores = again
	}
	return err
}

// fill starts a process as a service manager would: again and again, since none starts while a store is away.
func (c *cluster) fill(p *place) bool {
	args, ready := []string{"worker"}, "The worker is running"
	if p.isServer {
		args, ready = []string{"serve", "--no-worker"}, `is running at (\S+)\n`
	}
	for {
		process, err := c.start(c.env, args...)
		if err != nil {
			c.r.log.broken(goodConduct, "the binary does not start: %v", err)
			return false
		}
		url, err := process.Printed(ready)
		if err == nil {
			p.process = process
			p.url.Store(url)
			return true
		}
		if process.Kill(); !c.r.pause(300 * time.Millisecond) {
			c.r.log.broken(goodConduct, "%v", err)
			return false
		}
	}
}

func (c *cluster) start(env binary.Env, args ...string) (*binary.Process, error) {
	command, err := binary.Command(env, args...)
	if err != nil {
		return nil, err
	}
	process, err := binary.Start(command)
	if err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.started = append(c.started, process)
	}
	return process, err
}

// take locks one of the places, and prefers one that no other fault has.
func (c *cluster) take(places []*place, dice *rand.Rand) *place {
	for {
		for _, i := range dice.Perm(len(places)) {
			if places[i].TryLock() {
				c.requireAlive(places[i])
				return places[i]
			}
		}
		time.Sleep(100 * time.Millisecond)
	}
}

func (c *cluster) requireAlive(p *place) {
	select {
	case <-p.process.Ended():
		c.r.log.broken(goodConduct, "a process ended by itself:\n%s", tail(p.process.Output()))
	default:
	}
}

// anyServer is the address of a server, which may have been killed since.
func (c *cluster) anyServer() string {
	url, _ := c.servers[rand.IntN(len(c.servers))].url.Load().(string)
	return url
}

func (c *cluster) abandon(frozen *binary.Process) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.abandoned = append(c.abandoned, frozen)
}

// thawAll lets the abandoned workers do whatever they were about to, long after others have taken over.
func (c *cluster) thawAll() {
	for _, frozen := range c.abandoned {
		frozen.Signal(syscall.SIGCONT)
	}
	c.r.pause(500 * time.Millisecond)
	for _, thawed := range c.abandoned {
		if err := thawed.Stop(); err != nil {
			c.r.log.broken(goodConduct, "a thawed worker did not stop in good order: %s", tail(err.Error()))
		}
	}
}

// shutDown ends every process, and keeps what they logged if the run has failed.
func (c *cluster) shutDown() {
	for _, p := range slices.Concat(c.servers, c.workers) {
		c.requireAlive(p)
	}
	var logged strings.Builder
	for _, process := range c.started {
		process.Kill()
		logged.WriteString(process.Output() + "\n")
		if at := crash.FindStringIndex(process.Output()); at != nil {
			c.r.log.broken(goodConduct, "%.2000s", process.Output()[at[0]:])
		}
	}
	if c.r.t.Failed() || c.r.isFull {
		file, err := os.CreateTemp("", "tenure-faults-*.log")
		require.NoError(c.r.t, err)
		defer file.Close()
		_, err = file.WriteString(logged.String())
		require.NoError(c.r.t, err)
		c.r.t.Logf("What the processes logged is in %s", file.Name())
	}
}

func tail(text string) string { return text[max(0, len(text)-2000):] }
