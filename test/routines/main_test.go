// Package routines_test tells the stories of routines, and of webhooks in both directions.
package routines_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

const (
	day = 24 * time.Hour

	saveRoutine = `mutation($in: RoutineInput!) { saveRoutine(input: $in) { secret secretUrl routine { id url } } }`
	setEnabled  = `mutation($id: ID!, $on: Boolean!) { setRoutineEnabled(id: $id, enabled: $on) { id } }`
	runRoutine  = `mutation($id: ID!) { runRoutine(id: $id) { state reason person { name } task { id } } }`
)

// givesUp makes the same call until the work fails for lack of progress.
var givesUp = Always(Call("read_attachment", Vars{"name": "missing.txt"}))

type routine struct {
	co              *Company
	ID, URL, Secret string
}

func draft(co *Company, to *Member, fields ...Vars) Vars {
	return Vars{"in": Merge(Vars{"brandId": co.BrandID, "name": "Stock", "memberId": to.ID, "task": Vars{"title": "Check the stock"}}, Merge(fields...))}
}

func daily(at string) Vars { return Vars{"schedule": Vars{"kind": "DAILY", "at": at}} }

func add(co *Company, by *User, to *Member, fields ...Vars) routine {
	co.T.Helper()
	saved := by.Do(saveRoutine, draft(co, to, fields...))
	return routine{co, saved.Get("routine.id").String(), saved.Get("routine.url").String() + saved.Get("secretUrl").String(), saved.Get("secret").String()}
}

func (r routine) vars() Vars { return Vars{"id": r.ID} }

func (r routine) get(fields string) gjson.Result {
	r.co.T.Helper()
	return r.co.Owner.Do(`query($id: ID!) { routine(id: $id) { `+fields+` } }`, r.vars())
}

// history lists each firing's cause and state, oldest first.
func (r routine) history() (lines []string) {
	r.co.T.Helper()
	for _, firing := range r.get(`firings(first: 100) { nodes { cause state } }`).Get("firings.nodes.@reverse").Array() {
		lines = append(lines, firing.Get("cause").String()+" "+firing.Get("state").String())
	}
	return lines
}

func (r routine) reason() string {
	r.co.T.Helper()
	return r.get(`lastFiring { reason }`).Get("lastFiring.reason").String()
}

// task is that of the newest firing.
func (r routine) task() Task {
	r.co.T.Helper()
	return Task{ID: r.get(`lastFiring { task { id } }`).Get("lastFiring.task.id").String()}.As(r.co.Owner)
}

// pass is Pass, and also waits for due rows that a worker's own sweep held at that moment.
func pass(co *Company, by time.Duration) {
	co.T.Helper()
	co.Pass(by)
	co.Await("routines and webhooks", func() bool {
		var busy bool
		require.NoError(co.T, co.DB.SQL.QueryRowContext(co.T.Context(), `
			SELECT EXISTS (SELECT FROM routines WHERE due_at <= $1) OR EXISTS (SELECT FROM outbox_jobs)
				OR EXISTS (SELECT FROM dispatches WHERE state = 'SENDING')`, co.Clock.Now()).Scan(&busy))
		return !busy
	})
	co.Settle()
}

func taskCount(co *Company) int {
	co.T.Helper()
	return int(co.Owner.Do(`query($b: ID!) { tasks(brandId: $b) { totalCount } }`, Vars{"b": co.BrandID}).Get("totalCount").Int())
}

// stored is all that a table holds, as text.
func stored(co *Company, table string) (text string) {
	co.T.Helper()
	require.NoError(co.T, co.DB.SQL.QueryRowContext(co.T.Context(), `SELECT coalesce(string_agg(whole::text, ' '), '') FROM `+table+` whole`).Scan(&text))
	return text
}
