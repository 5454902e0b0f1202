package assistant_test

import (
	"context"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/imapserver"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const (
	approve        = `mutation($id: ID!, $changes: JSON, $always: Boolean) { approve(id: $id, changes: $changes, fromNowOn: $always) { state } }`
	reject         = `mutation($id: ID!, $reason: String!) { reject(id: $id, reason: $reason) { state } }`
	setPermissions = `mutation($m: ID!, $r: [PermissionInput!]!) { setPermissions(memberId: $m, rules: $r) { id } }`
	sendMessage    = `mutation($in: MessageInput!) { sendMessage(input: $in) { id } }`
	runRoutine     = `mutation($id: ID!) { runRoutine(id: $id) { state reason task { id } } }`
	saveRoutine    = `mutation($in: RoutineInput!) { saveRoutine(input: $in) { routine { id } } }`
)

var (
	directorsRights = []string{"TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "ACCESS_DELEGATE"}
	listMail        = Call("proxy_mail_list", Vars{})
)

func readMail(id string) Answer { return Call("proxy_mail_read", Vars{"mailId": id}) }

func draft(id, body string, more ...Vars) Answer {
	return Call("proxy_mail_reply", Merge(Vars{"mailId": id, "body": body}, Merge(more...)))
}

// office has Petra, who may delegate but decides no other approvals, and her assistant Eva. The owner is
// the administrator, and Eva's supervisor.
type office struct {
	*Company

	petra       *User
	eva         *Member
	work, board postbox

	delegationID string

	mu      sync.Mutex
	scripts map[string][]Answer
}

func newOffice(t *testing.T) *office {
	t.Helper()
	o := &office{Company: New(t), scripts: map[string][]Answer{}}
	o.AddRole("Director", append([]string{"CONNECTIONS_MANAGE"}, directorsRights...)...) // The stand-ins have private addresses.
	o.petra = o.Invite("Petra Prinz", "Director")
	o.eva = o.Hire("Eva", o.play, Vars{"profileKey": "core.executive_assistant", "roleId": nil, "monthlyBudget": "1000"})
	o.Models.Cast(Summariser, Always(Answer{Text: "So far, so good."}))
	o.work, o.board = o.connect("petra@acme.test"), o.connect("board@acme.test")
	o.delegate()
	return o
}

// script has the model make these calls in the task with this title, or in a conversation for "", and then end.
func (o *office) script(title string, answers ...Answer) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.scripts[title] = answers
}

func (o *office) play(_ context.Context, prompt modelserver.Prompt) Answer {
	_, rest, isTask := strings.Cut(prompt.Messages[0].Text, "# Task: ")
	title, _, _ := strings.Cut(rest, "\n")
	o.mu.Lock()
	defer o.mu.Unlock()
	switch left := o.scripts[title]; {
	case len(left) > 0:
		o.scripts[title] = left[1:]
		return left[0]
	case isTask:
		return Checked("Done.")
	}
	return Call("reply", Vars{"text": "Noted."})
}

// ask has a person give Eva a task with this script, and waits for what comes of it.
func (o *office) ask(by *User, title string, answers ...Answer) Task {
	o.T.Helper()
	o.script(title, answers...)
	task := o.CreateTask(by, title, Vars{"assigneeId": o.eva.AccountID})
	o.Settle()
	return task
}

// pending reads fields of the one approval that waits for Petra.
func (o *office) pending(fields string) gjson.Result {
	o.T.Helper()
	waiting := o.petra.Do(`query($b: ID!) { approvals(brandId: $b, state: PENDING) { nodes { id `+fields+` } } }`, Vars{"b": o.BrandID}).Get("nodes").Array()
	require.Len(o.T, waiting, 1)
	return waiting[0]
}

func (o *office) decide(operation string, more ...Vars) {
	o.T.Helper()
	o.petra.Do(operation, Vars{"id": o.pending("").Get("id").String()}, Merge(more...))
	o.Settle()
}

func (o *office) setFree(effects ...string) {
	o.T.Helper()
	var rules []Vars
	for _, effect := range effects {
		rules = append(rules, Vars{"effect": effect, "permission": "ON_ITS_OWN"})
	}
	o.Owner.Do(setPermissions, Vars{"m": o.eva.ID, "r": rules})
}

// find is the task with this title, as a person sees it.
func (o *office) find(by *User, title string) Task {
	o.T.Helper()
	id := by.Do(`query($b: ID!, $s: String) { tasks(brandId: $b, search: $s) { nodes { id title } } }`, Vars{"b": o.BrandID, "s": title}).
		Get(`nodes.#(title=="` + title + `").id`).String()
	require.NotEmpty(o.T, id, title)
	return Task{ID: id}.As(by)
}

// direct is the id of a person's conversation with Eva.
func (o *office) direct(by *User) string {
	o.T.Helper()
	return by.Do(`mutation($b: ID!, $a: [ID!]!) { openDirect(brandId: $b, accountIds: $a) { id } }`, Vars{"b": o.BrandID, "a": o.eva.AccountID}).Get("id").String()
}

// briefing adds Petra's from its template, and gives its id.
func (o *office) briefing() string {
	o.T.Helper()
	return o.petra.Do(`mutation($b: ID!) { addRoutineFromTemplate(brandId: $b, key: "daily_briefing") { id } }`, Vars{"b": o.BrandID}).Get("id").String()
}

func fromKim(subject, text string) imapserver.Mail {
	return imapserver.Mail{ID: strings.ReplaceAll(subject, " ", ".") + "@arden.test", From: "Kim Arden <kim@arden.test>", Subject: subject, Text: text}
}

func results(task Task) []string { return Strings(task.Steps().Get("#.result")) }
