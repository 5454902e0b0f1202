package growth_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const (
	day = 24 * time.Hour
	kim = "kim@example.org"

	approve       = `mutation($id: ID!, $changes: JSON) { approve(id: $id, changes: $changes, confirmation: "DELETE") { id } }`
	reject        = `mutation($id: ID!) { reject(id: $id, reason: "Not like this.") { id } }`
	correct       = `mutation($id: ID!, $reason: String! = "That was wrong.") { correctEffect(id: $id, reason: $reason) { id } }`
	rate          = `mutation($id: ID!, $rating: Rating!, $reason: String) { rateResult(entryId: $id, rating: $rating, reason: $reason) { id } }`
	review        = `mutation($id: ID!, $fine: Boolean!, $reason: String) { reviewSpotCheck(id: $id, fine: $fine, reason: $reason) { verdict { kind } } }`
	grant         = `mutation($id: ID!) { grantPromotion(id: $id) { id } }`
	notNow        = `mutation($id: ID!) { deferPromotion(id: $id) { id } }`
	revoke        = `mutation($id: ID!) { revokePromotion(id: $id) { id } }`
	setAutomatic  = `mutation($id: ID!, $on: Boolean! = true) { setAutoPromotion(memberId: $id, enabled: $on) { id } }`
	setPermission = `mutation($id: ID!, $rules: [PermissionInput!]!) { setPermissions(memberId: $id, rules: $rules) { id } }`
)

// office is a company with a shop that agrees to everything, and Lisa, who may use all of it.
type office struct {
	*Company
	lisa   *Member
	shopID string
	// polled is set if a worker does the jobs.
	polled bool

	mu      sync.Mutex
	scripts map[string][]Answer
	calls   int
}

// newOffice has no worker, so that a story waits for no poll: it does the jobs itself whenever it settles.
func newOffice(t *testing.T, settings Vars) *office {
	t.Helper()
	return openOffice(t, settings, NoWorker)
}

func openOffice(t *testing.T, settings Vars, configure ...func(*app.Config)) *office {
	t.Helper()
	o := &office{Company: New(t, configure...), scripts: map[string][]Answer{}}
	o.UpdateSettings(Merge(settings))
	shop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "ok") }))
	t.Cleanup(shop.Close)
	o.shopID = o.Owner.Do(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "name": "Shop", "baseUrl": shop.URL}}).Get("id").String()
	o.define("ship", Vars{"effect": "SHIPPING"})
	o.lisa = o.hire("Lisa")
	return o
}

// define adds an operation to the shop. Without a class it stays unclassified.
func (o *office) define(name string, class Vars) {
	o.T.Helper()
	id := o.Owner.Do(`mutation($s: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $s, form: $form) { id } }`, Vars{"s": o.shopID, "form": Vars{
		"name": name, "title": "Do " + name, "method": "POST", "path": "/" + name,
		"parameters": []Vars{{"name": "amount", "in": "BODY", "type": "NUMBER"}, {"name": "order", "in": "BODY", "type": "NUMBER"}},
	}}).Get("id").String()
	if class != nil {
		o.Owner.Do(`mutation($id: ID!, $c: ClassInput!) { classifyOperation(id: $id, class: $c) { id } }`, Vars{"id": id, "c": class})
	}
}

func (o *office) hire(name string, fields ...Vars) *Member {
	o.T.Helper()
	return o.Hire(name, o.play, Merge(Vars{"workspace": []string{"shop:/"}, "monthlyBudget": "1000"}, Merge(fields...)))
}

// colleague invites a person who may deal with tasks, and has these rights besides.
func (o *office) colleague(name string, rights ...string) *User {
	o.T.Helper()
	o.AddRole("Role of "+name, append(rights, "TASKS_VIEW", "TASKS_EDIT", "TEAM_ASSIGN")...)
	return o.Invite(name, "Role of "+name)
}

func (o *office) play(_ context.Context, prompt modelserver.Prompt) Answer {
	_, rest, _ := strings.Cut(prompt.Messages[0].Text, "# Task: ")
	title, _, _ := strings.Cut(rest, "\n")
	o.mu.Lock()
	defer o.mu.Unlock()
	left := o.scripts[title]
	if len(left) == 0 {
		return Done
	}
	o.scripts[title] = left[1:]
	return left[0]
}

// invoke is a call that repeats no earlier one.
func (o *office) invoke(operation string, more ...Vars) Answer {
	o.calls++
	return Call("invoke_operation", Vars{"operation": "shop:" + operation, "arguments": Merge(Vars{"order": o.calls}, Merge(more...))})
}

func (o *office) settle() {
	o.T.Helper()
	if !o.polled {
		require.NoError(o.T, o.Worker.CatchUp(o.T.Context()))
		return
	}
	o.Await("the office to be quiet", func() bool {
		var busy bool
		require.NoError(o.T, o.DB.SQL.QueryRowContext(o.T.Context(), `
			SELECT EXISTS (SELECT FROM outbox_jobs) OR EXISTS (SELECT FROM entries WHERE state = 'WORKING')
				OR EXISTS (SELECT FROM effects WHERE state = 'SENDING')`).Scan(&busy))
		return !busy
	})
}

// pass lets time go by, which the owner's sign-in may not outlast.
func (o *office) pass(by time.Duration) {
	o.T.Helper()
	o.Clock.Pass(by)
	if _, err := o.Owner.Call(o.T.Context(), `{ brands { id } }`, nil); err != nil {
		o.Owner.Do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, Vars{"e": o.Owner.Email, "p": Password})
	}
}

// does has the owner run a mutation on something, and waits for all that follows.
func (o *office) does(mutation, id string, more ...Vars) {
	o.T.Helper()
	o.Owner.Do(mutation, Vars{"id": id}, Merge(more...))
	o.settle()
}

// give has a member make these calls in a new task and then report, as far as it gets without a person.
func (o *office) give(member *Member, fields Vars, answers ...Answer) Task {
	o.T.Helper()
	o.mu.Lock()
	title := fmt.Sprint("Matter ", len(o.scripts)+1)
	o.scripts[title] = answers
	o.mu.Unlock()
	given := o.Assign(member, title, fields)
	o.settle()
	return given
}

func effectsOf(given Task) []string { return Strings(given.Get("effects { id }").Get("effects.#.id")) }

func latest(given Task) string {
	return given.Get("effects { id }").Get("effects.@reverse.0.id").String()
}

// approved has Lisa use an operation in so many tasks, and the owner approve each use.
func (o *office) approved(times int, operation string, more ...Vars) {
	o.T.Helper()
	for range times {
		o.does(approve, latest(o.give(o.lisa, nil, o.invoke(operation, more...))))
	}
}

// alone has Lisa use an operation without being asked, and returns the effect.
func (o *office) alone(operation string, more ...Vars) string {
	o.T.Helper()
	done := o.give(o.lisa, nil, o.invoke(operation, more...)).Get("effects { id onItsOwn state }").Get("effects.0")
	require.True(o.T, done.Get("onItsOwn").Bool() && done.Get("state").String() == "DONE", done.Raw)
	return done.Get("id").String()
}

func (o *office) permit(member *Member, rules ...Vars) {
	o.T.Helper()
	o.does(setPermission, member.ID, Vars{"rules": append([]Vars{}, rules...)})
}

func onItsOwn(effect string, more ...Vars) Vars {
	return Merge(Vars{"effect": effect, "permission": "ON_ITS_OWN"}, Merge(more...))
}

// requireArea compares fields of a member's record with one tool.
func requireArea(t *testing.T, member *Member, tool string, want Vars) {
	t.Helper()
	var fields string
	for field := range want {
		fields += " " + field
	}
	record := member.Get("trackRecord { tool" + fields + " }")
	area := record.Get(`trackRecord.#(tool=="` + tool + `")`)
	require.True(t, area.Exists(), record.Raw)
	requireFields(t, area, want)
}

func requireFields(t *testing.T, got gjson.Result, want Vars) {
	t.Helper()
	for field, value := range want {
		if value == nil {
			require.Equal(t, "null", got.Get(field).Raw, "%s of %s", field, got.Raw)
		} else {
			require.Equal(t, fmt.Sprint(value), got.Get(field).String(), "%s of %s", field, got.Raw)
		}
	}
}

func proposals(member *Member) []string {
	return Strings(member.Get("promotionProposals { id }").Get("promotionProposals.#.id"))
}

// history lists a field of a member's milestones, oldest first.
func history(member *Member, field string) []string {
	return Strings(member.Get("milestones { nodes { " + field + " } }").Get("milestones.nodes.@reverse.#." + field))
}

// waiting lists the ids of the spot checks or the proposals that wait for a person.
func (o *office) waiting(person *User, matter string) []string {
	o.T.Helper()
	found := person.Do(`query($b: ID!) { decisions(brandId: $b, first: 100) { nodes { `+matter+` { id } } } }`, Vars{"b": o.BrandID})
	return Strings(found.Get("nodes.#." + matter + ".id"))
}

func (o *office) told(person *User, kind string) (times int) {
	o.T.Helper()
	for _, sent := range o.Notifications(person) {
		if sent == kind {
			times++
		}
	}
	return times
}
