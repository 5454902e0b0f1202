package gate_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/test/mailserver"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const (
	mailPassword = "mail-marker-4d1e8b"
	saveServer   = `mutation($in: MailServerInput!) { saveMailServer(input: $in) { login { id needsConsent } } }`
)

// office is a company with a mail server, a shop, and Lisa, whose workspace is the whole shop.
type office struct {
	*Company
	post *mailserver.Server
	shop *shop
	lisa *Member

	mu      sync.Mutex
	scripts map[string][]Answer
}

func newOffice(t *testing.T, configure ...func(*app.Config)) *office {
	t.Helper()
	o := &office{Company: New(t, configure...), scripts: map[string][]Answer{}}
	o.post = mailserver.Start(mailserver.Options{Security: "NONE", Username: "team@acme.test", Password: mailPassword})
	t.Cleanup(o.post.Close)
	o.Owner.Do(saveServer, o.mailServer(nil))
	o.shop = connectShop(o.Company)
	o.lisa = o.hire("Lisa")
	return o
}

func (o *office) mailServer(changes Vars) Vars {
	return Vars{"in": Merge(Vars{
		"brandId": o.BrandID, "host": o.post.Host, "port": o.post.Port, "security": "NONE", "password": mailPassword, "fromAddress": "team@acme.test",
	}, changes)}
}

func (o *office) hire(name string, fields ...Vars) *Member {
	o.T.Helper()
	return o.Hire(name, o.play, Merge(Vars{"workspace": []string{"shop:/"}, "monthlyBudget": "1000"}, Merge(fields...)))
}

// approver invites a person who may decide approvals, but manages nobody.
func (o *office) approver(name string) *User {
	o.T.Helper()
	o.AddRole("Role of "+name, "TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "APPROVALS_DECIDE")
	return o.Invite(name, "Role of "+name)
}

func (o *office) updatePerson(person *User, role string, supervisorID any) {
	o.T.Helper()
	o.Owner.Do(`mutation($b: ID!, $a: ID!, $r: ID!, $s: ID) { updatePerson(brandId: $b, accountId: $a, roleId: $r, supervisorId: $s) { email } }`,
		Vars{"b": o.BrandID, "a": person.ID, "r": o.RoleID(role), "s": supervisorID})
}

// script gives the title of a task in which the model makes these calls, and then reports.
func (o *office) script(answers ...Answer) string {
	o.mu.Lock()
	defer o.mu.Unlock()
	title := fmt.Sprint("Matter ", len(o.scripts)+1)
	o.scripts[title] = answers
	return title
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

// quiet waits until nothing is under way, not even an approved effect.
func (o *office) quiet() {
	o.T.Helper()
	o.Await("the office to be quiet", func() bool {
		var busy bool
		require.NoError(o.T, o.DB.SQL.QueryRowContext(o.T.Context(), `
			SELECT EXISTS (SELECT FROM outbox_jobs) OR EXISTS (SELECT FROM entries WHERE state = 'WORKING')
				OR EXISTS (SELECT FROM effects WHERE state = 'SENDING')`).Scan(&busy))
		return !busy
	})
}

func (o *office) pass(by time.Duration) {
	o.T.Helper()
	o.quiet()
	o.Jump(by)
	o.quiet()
}

const setPermissions = `mutation($m: ID!, $r: [PermissionInput!]!) { setPermissions(memberId: $m, rules: $r) { id } }`

func (o *office) permit(member *Member, rules ...Vars) {
	o.T.Helper()
	o.Owner.Do(setPermissions, Vars{"m": member.ID, "r": append([]Vars{}, rules...)})
}

func onItsOwn(effect string, more ...Vars) Vars { return rule(effect, "ON_ITS_OWN", more) }

func withApproval(effect string, more ...Vars) Vars { return rule(effect, "WITH_APPROVAL", more) }

func never(effect string, more ...Vars) Vars { return rule(effect, "NEVER", more) }

func rule(effect, permission string, more []Vars) Vars {
	return Merge(Vars{"effect": effect, "permission": permission}, Merge(more...))
}

func (o *office) setCeiling(member *Member, count, sum any) {
	o.T.Helper()
	o.Owner.Do(`mutation($m: ID!, $c: Int, $s: Money) { setDailyCeiling(memberId: $m, count: $c, sum: $s) { id } }`, Vars{"m": member.ID, "c": count, "s": sum})
}

func (o *office) setScopes(member *Member, open ...string) {
	o.T.Helper()
	o.Owner.Do(`mutation($m: ID!, $s: [Scope!]!) { setScopes(memberId: $m, scopes: $s) { id } }`, Vars{"m": member.ID, "s": open})
}

// letters are the mails that members wrote.
func (o *office) letters() []mailserver.Mail {
	return slices.DeleteFunc(o.post.Sent(), func(sent mailserver.Mail) bool { return sent.FromName == "Tenure" })
}

// awaitBulletins waits until Tenure itself has sent a person this many mails, and gives the last.
func (o *office) awaitBulletins(address string, count int) mailserver.Mail {
	o.T.Helper()
	var bulletins []mailserver.Mail
	o.Await("a mail to "+address, func() bool {
		bulletins = slices.DeleteFunc(o.post.Sent(), func(sent mailserver.Mail) bool { return sent.FromName != "Tenure" || sent.To[0] != address })
		return len(bulletins) >= count
	})
	require.Len(o.T, bulletins, count)
	return bulletins[count-1]
}

func (o *office) audit(fields string) gjson.Result {
	o.T.Helper()
	return o.Owner.Do(`query($b: ID) { auditLog(brandId: $b, first: 100) { nodes { `+fields+` } } }`, Vars{"b": o.BrandID}).Get("nodes")
}
