package connections_test

import (
	"encoding/hex"
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

// clerk is a member that makes whichever calls a story gives it.
type clerk struct {
	*Member
	co *Company
}

func hire(co *Company, name string, workspace ...string) clerk {
	co.T.Helper()
	return clerk{co.Hire(name, nil, Vars{"workspace": workspace}), co}
}

func invoke(operation string, arguments any) Answer {
	return Call("invoke_operation", Vars{"operation": operation, "arguments": arguments})
}

func find(query string) Answer { return Call("find_operations", Vars{"query": query}) }

// works makes the calls in a new task, one after the other, and reports unless one of them has to wait.
func (c clerk) works(fields Vars, calls ...Answer) Task {
	c.co.T.Helper()
	c.Becomes(Always(append(calls, Done)...))
	task := c.co.Assign(c.Member, "Look after the order", fields)
	settle(c.co)
	return task
}

// does makes calls that need nobody, and gives their results as the model read them.
func (c clerk) does(calls ...Answer) []string {
	c.co.T.Helper()
	task := c.works(nil, calls...)
	require.Equal(c.co.T, "DONE", task.Card().State, task.Steps().Raw)
	return c.results()
}

// results are those of the latest conversation.
func (c clerk) results() (texts []string) {
	prompts := c.Prompts()
	for _, message := range prompts[len(prompts)-1].Messages {
		for _, call := range message.Calls {
			texts = append(texts, call.Result.Text)
		}
	}
	return texts
}

// proposes makes a call that must wait for an approval.
func (c clerk) proposes(call Answer, fields ...Vars) proposal {
	c.co.T.Helper()
	task := c.works(Merge(fields...), call)
	require.Equal(c.co.T, "WAITING_FOR_APPROVAL", task.Card().State, task.Steps().Raw)
	return proposal{task, c.co, Vars{"id": task.Get("effects { approval { id } }").Get("effects.0.approval.id").String()}}
}

func (c clerk) permit(rules ...Vars) {
	c.co.T.Helper()
	c.co.Owner.Do(`mutation($id: ID!, $rules: [PermissionInput!]!) { setPermissions(memberId: $id, rules: $rules) { id } }`, Vars{"id": c.ID, "rules": rules})
}

func onItsOwn(effect string) Vars { return Vars{"effect": effect, "permission": "ON_ITS_OWN"} }

// proposal is an approval with its task.
type proposal struct {
	Task
	co *Company
	id Vars
}

func (p proposal) get(fields string) gjson.Result {
	p.co.T.Helper()
	return p.co.Owner.Do(`query($id: ID!) { approval(id: $id) { `+fields+` } }`, p.id)
}

func (p proposal) state() string { return p.get("state").Get("state").String() }

func (p proposal) reasons() []string { return Strings(p.get("reasons { code }").Get("reasons.#.code")) }

func (p proposal) approve() {
	p.co.T.Helper()
	p.co.Owner.Do(`mutation($id: ID!) { approve(id: $id) { id } }`, p.id)
	settle(p.co)
}

// settle also waits for approved calls, which are sent outside any session.
func settle(co *Company) {
	co.T.Helper()
	co.Await("all calls to end", func() bool {
		var busy bool
		require.NoError(co.T, co.DB.SQL.QueryRowContext(co.T.Context(), `SELECT EXISTS (SELECT FROM effects WHERE state IN ('READY', 'SENDING'))`).Scan(&busy))
		return !busy
	})
	co.Settle()
}

func notices(co *Company, kind string) int {
	return strings.Count(strings.Join(co.Notifications(co.Owner), " "), kind)
}

// requireNowhere searches all that is stored in the clear, logged, or shown to a member's model.
func requireNowhere(c clerk, secrets ...string) {
	t := c.co.T
	t.Helper()
	var query, everything string
	require.NoError(t, c.co.DB.SQL.QueryRowContext(t.Context(), `
		SELECT string_agg(format('SELECT whole::text FROM %I whole', tablename), ' UNION ALL ') FROM pg_tables WHERE schemaname = 'public'`).Scan(&query))
	require.NoError(t, c.co.DB.SQL.QueryRowContext(t.Context(), `SELECT string_agg(whole, ' ') FROM (`+query+`) every`).Scan(&everything))
	everything += c.co.Log()
	for _, prompt := range c.Prompts() {
		everything += prompt.Text()
	}
	for _, secret := range secrets {
		require.False(t, strings.Contains(everything, secret) || strings.Contains(everything, hex.EncodeToString([]byte(secret))), "%s got out", secret)
	}
}
