package faults_test

import (
	"database/sql"
	"math"
	"math/rand/v2"
	"slices"
	"syscall"
	"time"

	"github.com/redis/go-redis/v9"

	"tenure/server/org/inbox"
)

// fault is one kind of thing that goes wrong, and how often it is dealt in the short and the full run.
type fault struct {
	name        string
	short, full int
	strike      func(r *run, name string, dice *rand.Rand)
}

var faults = []fault{
	{"worker: killed", 1, 45, killWorker},
	{"worker: killed while an effect is on its way", 1, 12, killWorkersAtEffect},
	{"worker: told to stop", 0, 10, stopWorker},
	{"worker: frozen past its lease", 0, 12, freezeWorker},
	{"worker: frozen in a transaction, until the end", 1, 3, abandonWorker},
	{"server: killed", 1, 45, killServer},
	{"server: the answer to a change is lost", 2, 40, func(r *run, name string, _ *rand.Rand) { r.company.lostAnswers.arm(name) }},
	{"Redis: emptied", 1, 45, emptyRedis},
	{"Redis: stopped for a while", 1, 15, stopRedis},
	{"PostgreSQL: crashed", 1, 12, crashPostgres},
	{"PostgreSQL: stopped for a while", 0, 5, stopPostgres},

	{modelSlow, 0, 25, armModel},
	{modelOverloaded, 1, 25, armModel},
	{modelLimits, 0, 15, armModel},
	{modelHangsUp, 1, 25, armModel},
	{modelCountsNothing, 1, 20, armModel},
	{modelContextFull, 1, 20, armModel},
	{modelGarbles, 1, 30, armModel},
	{modelChats, 1, 25, armModel},
	{modelCutOff, 1, 20, armModel},
	{modelHostile, 3, 100, armModel},

	{mailRefused, 0, 4, armMail},
	{mailDroppedBefore, 0, 6, armMail},
	{mailDroppedAfter, 1, 8, armMail},
	{shopFailsBefore, 0, 6, armShop},
	{shopFailsAfter, 0, 6, armShop},
	{shopHangsUp, 1, 8, armShop},
	{calendarHangsUp, 0, 3, armStory},
	{teamsHangsUp, 0, 3, armStory},
	{receiverFails, 0, 10, func(r *run, name string, _ *rand.Rand) { r.outside.receiverTraps.arm(name) }},
}

func armModel(r *run, name string, _ *rand.Rand) { r.model.traps.arm(name) }
func armMail(r *run, name string, _ *rand.Rand)  { r.outside.mailTraps.arm(name) }
func armShop(r *run, name string, _ *rand.Rand)  { r.outside.shopTraps.arm(name) }
func armStory(r *run, name string, _ *rand.Rand) { r.outside.storyTraps.arm(name) }

func (r *run) deal(random *rand.Rand) (deck []fault) {
	for _, f := range faults {
		count := f.short
		if r.isFull {
			count = int(math.Ceil(float64(f.full) * r.lasts.Seconds() / full.lasts.Seconds()))
		}
		deck = append(deck, slices.Repeat([]fault{f}, count)...)
	}
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}

func killWorker(r *run, name string, dice *rand.Rand) {
	kill(r, name, r.cluster.take(r.cluster.workers, dice))
}
func killServer(r *run, name string, dice *rand.Rand) {
	kill(r, name, r.cluster.take(r.cluster.servers, dice))
}

func kill(r *run, name string, p *place) {
	defer p.Unlock()
	p.process.Kill()
	r.log.struck(name)
	r.cluster.fill(p)
}

// killWorkersAtEffect has the next mail or call that arrives wait until its sender is dead. Nothing
// outside tells which worker that is, so all go that no other fault has.
func killWorkersAtEffect(r *run, name string, _ *rand.Rand) {
	killed := make(chan struct{})
	select {
	case r.outside.ambush <- killed:
	case <-time.After(r.lasts / 4):
		return
	}
	var hit []*place
	for _, p := range r.cluster.workers {
		if p.TryLock() {
			p.process.Kill()
			hit = append(hit, p)
		}
	}
	close(killed)
	if len(hit) > 0 {
		r.log.struck(name)
	}
	for _, p := range hit {
		r.cluster.fill(p)
		p.Unlock()
	}
}

func stopWorker(r *run, name string, dice *rand.Rand) {
	p := r.cluster.take(r.cluster.workers, dice)
	defer p.Unlock()
	if err := p.process.Stop(); err != nil {
		r.log.broken(goodConduct, "a worker did not stop in good order: %s", tail(err.Error()))
	}
	r.log.struck(name)
	r.cluster.fill(p)
}

func freezeWorker(r *run, name string, dice *rand.Rand) {
	p := r.cluster.take(r.cluster.workers, dice)
	defer p.Unlock()
	p.process.Signal(syscall.SIGSTOP)
	r.log.struck(name)
	r.pause(inbox.LeaseLife + between(dice, time.Second, 4*time.Second))
	p.process.Signal(syscall.SIGCONT)
}

// abandonWorker is a machine that drops off the network: its connections stay open, and hold their locks.
// The look into PostgreSQL only picks the moment.
func abandonWorker(r *run, name string, dice *rand.Rand) {
	p := r.cluster.take(r.cluster.workers, dice)
	defer p.Unlock()
	r.cluster.postgres.Lock()
	defer r.cluster.postgres.Unlock()
	database, err := sql.Open("postgres", r.cluster.env["TENURE_DATABASE_URL"])
	if err != nil {
		r.log.broken(goodConduct, "%v", err)
		return
	}
	defer database.Close()
	const stillness = 40 * time.Millisecond
	for until := time.Now().Add(r.lasts / 4); time.Now().Before(until) && r.pause(between(dice, time.Millisecond, stillness)); {
		p.process.Signal(syscall.SIGSTOP)
		r.pause(stillness)
		var holdsWork bool
		err := database.QueryRowContext(r.ctx, `
			SELECT EXISTS (SELECT FROM pg_stat_activity JOIN pg_locks USING (pid)
				WHERE state = 'idle in transaction' AND backend_xid IS NOT NULL AND relation = 'entries'::regclass
				AND clock_timestamp() - state_change BETWEEN $1 * interval '1 ms' AND interval '1 s')`, stillness.Milliseconds()).Scan(&holdsWork)
		if err == nil && holdsWork {
			r.log.struck(name)
			r.cluster.abandon(p.process)
			r.cluster.fill(p)
			return
		}
		p.process.Signal(syscall.SIGCONT)
	}
}

func emptyRedis(r *run, name string, _ *rand.Rand) {
	onStore(r, name, r.cluster.redis, func(s *store) error {
		options, err := redis.ParseURL(s.RedisURL)
		if err != nil {
			return err
		}
		options.ReadTimeout = time.Minute
		connection := redis.NewClient(options)
		defer connection.Close()
		return connection.FlushAll(r.ctx).Err()
	})
}

func stopRedis(r *run, name string, dice *rand.Rand) {
	onStore(r, name, r.cluster.redis, func(s *store) error { return s.stopFor(r.ctx, r.outage(dice)) })
}

func stopPostgres(r *run, name string, dice *rand.Rand) {
	onStore(r, name, r.cluster.postgres, func(s *store) error { return s.stopFor(r.ctx, 2*r.outage(dice)) })
}

func crashPostgres(r *run, name string, _ *rand.Rand) {
	onStore(r, name, r.cluster.postgres, func(s *store) error { return s.RestartPostgres(r.ctx) })
}

func (r *run) outage(dice *rand.Rand) time.Duration {
	return between(dice, 500*time.Millisecond, min(r.lasts/4, 7*time.Second))
}

func onStore(r *run, name string, s *store, harm func(*store) error) {
	s.Lock()
	defer s.Unlock()
	if err := harm(s); err != nil {
		r.log.broken(goodConduct, "%s: %v", name, err)
		return
	}
	r.log.struck(name)
}
