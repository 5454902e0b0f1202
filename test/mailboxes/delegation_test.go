package mailboxes_test

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

const (
	petra = "petra@acme.test"

	grant   = `mutation($m: ID!, $in: DelegationInput!) { grantDelegation(memberId: $m, input: $in) { id } }`
	change  = `mutation($id: ID!, $in: DelegationInput!) { changeDelegation(id: $id, input: $in) { id } }`
	revoke  = `mutation($id: ID!) { revokeDelegation(id: $id) { id } }`
	readLog = `query($id: ID!) { delegationLog(id: $id) { nodes { action } } }`
	mine    = `query($b: ID!) { myMailboxes(brandId: $b) { polled trouble { detail } } }`
)

var (
	directorsRights = []string{"TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "ACCESS_DELEGATE"}
	listed          = regexp.MustCompile(`\b([0-9A-Z]{26})\b.*\n.*\n  Subject: (.*)`)
)

// office has Petra with a mailbox of her own, and the assistant Eva. The owner is the administrator.
type office struct {
	*Company

	box            *box
	petra          *User
	eva            *Member
	brand, granted Vars
}

func newOffice(t *testing.T) *office {
	t.Helper()
	o := &office{Company: New(t)}
	o.AddRole("Director", append([]string{"CONNECTIONS_MANAGE"}, directorsRights...)...) // The stand-in has a private address.
	o.brand, o.box, o.petra, o.eva = Vars{"b": o.BrandID}, newBox(o.Company, petra), o.Invite("Petra Prinz", "Director"), o.Hire("Eva", nil)
	o.box.connect(o.petra, Vars{"own": true})
	return o
}

func (o *office) terms(more ...Vars) Vars {
	return Vars{"m": o.eva.ID, "in": Merge(Vars{"mailboxIds": []any{o.box.id["id"]}}, Merge(more...))}
}

func (o *office) grant(more ...Vars) {
	o.T.Helper()
	o.Clock.Pass(time.Second)
	o.granted = Vars{"id": o.petra.Do(grant, o.terms(more...)).Get("id").String()}
}

func (o *office) change(terms Vars) {
	o.T.Helper()
	o.petra.Do(change, o.granted, Vars{"in": o.terms(terms)["in"]})
	o.Settle()
}

func (o *office) setRights(rights ...string) {
	o.T.Helper()
	o.Owner.Do(`mutation($in: RoleInput!) { saveRole(input: $in) { id } }`, Vars{"in": Vars{"id": o.RoleID("Director"), "brandId": o.BrandID, "name": "Director", "rights": rights}})
}

// delegations are Eva's, as a person sees them.
func (o *office) delegations(by *User) gjson.Result {
	o.T.Helper()
	return by.Do(`query($m: ID!) { delegations(memberId: $m) { revoker { name } mailboxCount details { privateSenders mailsInView } } }`, Vars{"m": o.eva.ID})
}

// ask has Eva make one call in a new task of Petra's.
func (o *office) ask(call Answer) Task {
	o.T.Helper()
	o.eva.Becomes(Always(call, Done))
	task := o.CreateTask(o.petra, "Look after my mail", Vars{"assigneeId": o.eva.AccountID})
	o.Settle()
	return task
}

// requireView has Eva list her view, and gives the ids in it by their subjects.
func (o *office) requireView(subjects ...string) map[string]string {
	o.T.Helper()
	listing := o.ask(Call("proxy_mail_list", Vars{})).Steps().Get("0.result").String()
	require.Contains(o.T, listing, "Mails that match")
	ids, found := map[string]string{}, []string{}
	for _, match := range listed.FindAllStringSubmatch(listing, -1) {
		ids[match[2]], found = match[1], append(found, match[2])
	}
	require.ElementsMatch(o.T, subjects, found, listing)
	return ids
}

func (o *office) draft(mailID string) Task {
	o.T.Helper()
	task := o.ask(Call("proxy_mail_reply", Vars{"mailId": mailID, "body": "Agreed."}))
	require.Len(o.T, approvals(o.Company, o.petra, "PENDING"), 1)
	return task
}

func TestOnlyItsOwnerSeesAMailboxOrOpensItToAnAssistant(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.AddRole("Head", directorsRights...)
	head, sam := o.Invite("Hanna Head", "Head"), o.Invite("Sam Sales", "sales")
	for _, operation := range []string{try, check, remove} {
		o.Owner.Refused("NOT_FOUND", operation, o.box.id)
	}
	o.Owner.Refused("NOT_FOUND", save, o.box.input(Vars{"own": true}))
	require.Contains(t, o.Owner.Refused("INVALID", save, o.box.input(Vars{"id": nil})).Message, "as their own")
	require.Equal(t, "mailboxIds", o.Owner.Refused("INVALID", grant, o.terms()).Field)
	sam.Refused("FORBIDDEN", grant, o.terms())
	require.Empty(t, o.Owner.Do(mine, o.brand).Array())
	require.False(t, deskMailbox(o.Company).Exists())

	hers := newBox(o.Company, "hanna@acme.test")
	sam.Refused("FORBIDDEN", save, hers.input(Vars{"own": true}))
	hers.connect(head, Vars{"own": true})
	require.Contains(t, head.Do(try, hers.id).Get("text").String(), "private network")

	o.petra.Refused("CONFLICT", check, o.box.id)
	for field, wrong := range map[string]any{"mailboxIds": []string{}, "calendar": true, "privateSenders": []string{"mum"}, "privateFolders": []string{"/"}} {
		require.Equal(t, field, o.petra.Refused("INVALID", grant, o.terms(Vars{field: wrong})).Field)
	}
	o.grant(Vars{"privateSenders": []string{" Family.test; Dr@Clinic.test\n"}})
	o.petra.Refused("CONFLICT", grant, o.terms())
	o.box.file("INBOX", Mail{Subject: "Lease"})
	o.Pass(time.Minute)
	o.requireView("Lease")
	requireTickets(o.Company)

	require.JSONEq(t, `[{"revoker": null, "mailboxCount": 1, "details": {"privateSenders": ["@family.test", "dr@clinic.test"], "mailsInView": 1}}]`, o.delegations(o.petra).Raw)
	require.JSONEq(t, `[{"revoker": null, "mailboxCount": 1, "details": null}]`, o.delegations(o.Owner).Raw)
	require.Empty(t, o.delegations(head).Array())
	require.Equal(t, `["MAILBOX_LISTED"]`, o.petra.Do(readLog, o.granted).Get("nodes.#.action").Raw)
	o.Owner.Refused("NOT_FOUND", readLog, o.granted)
	o.Owner.Refused("NOT_FOUND", change, o.granted, Vars{"in": Vars{}})
	head.Refused("NOT_FOUND", revoke, o.granted)
	audit := o.Owner.Do(`query($b: ID!) { auditLog(brandId: $b, first: 100) { nodes { action subjectName changes { field from to } } } }`, o.brand).Raw
	require.Contains(t, audit, "delegation.granted")
	require.NotRegexp(t, `acme\.test|family|clinic`, audit)

	o.setRights(directorsRights...)
	o.Pass(time.Minute)
	require.Contains(t, o.petra.Do(mine, o.brand).Get("0.trouble.detail").String(), "private network")
	require.Equal(t, []int{1, 0}, []int{notices(o.Company, o.petra, "OWN_MAILBOX_BROKEN"), notices(o.Company, o.Owner, "OWN_MAILBOX_BROKEN")})

	o.setRights("TASKS_VIEW", "TEAM_VIEW")
	require.Equal(t, "Olivia Owner", o.delegations(o.petra).Get("0.revoker.name").String())
	o.petra.Do(remove, o.box.id)
}

func TestWhatIsPrivateOrOldNeverStaysInTheView(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	b := o.box
	b.AddFolder("Junk", `\Junk`)
	b.file("INBOX", Mail{Subject: "hush backlog"})
	b.fileAt("Private", Mail{Subject: "hush last year"}, Start.Add(-365*day))
	private := Vars{"privateFolders": []string{"private"}, "privateSenders": []string{"@family.test", "dr@clinic.test"}}
	o.grant(private)
	for _, folder := range []string{"INBOX", "Private"} {
		b.file(folder, Mail{Subject: "hush with two labels"})
	}
	b.file("Private/Health", Mail{Subject: "hush results"})
	b.file("Sent", Mail{From: petra, To: kim, Subject: "Re: hush results", Parents: []string{idOf("hush results")}})
	b.file("INBOX", Mail{From: "Mum <Mum@home.Family.test>", Subject: "hush dinner"})
	b.file("Sent", Mail{From: petra, To: kim, Cc: "dr+petra@clinic.test", Subject: "hush appointment"})
	b.file("Sent", Mail{From: petra, To: kim, Subject: "hush blind copy", Headers: map[string]string{"Bcc": "dr@clinic.test"}})
	b.file("Sent", Mail{From: petra, To: kim, Subject: "Fwd: hush", Text: "See below.\n\nOn Monday, 'Dr@Clinic.test' wrote:\n> It is benign."})
	b.file("INBOX", Mail{From: "mailer-daemon@acme.test", Subject: "Undelivered hush", Headers: map[string]string{"X-Failed-Recipients": "dr@clinic.test"}})
	b.file("Junk", Mail{Subject: "hush pills"})
	b.file("INBOX", Mail{Subject: "Lease", Text: "Sign at https://sign.example/?token=hush"})
	b.file("Sent", Mail{From: petra, To: "lee@example.org", Subject: "Salary"})
	b.file("Projects", Mail{Subject: "Plan"})
	misfiled := b.file("INBOX", Mail{Subject: "Divorce"})
	o.Pass(time.Minute)
	for _, parent := range []string{"hush last year", "hush dinner", "Re: hush dinner"} {
		b.file("INBOX", Mail{Subject: "Re: " + parent, Parents: []string{idOf(parent)}})
		o.Pass(time.Minute)
	}
	b.Withhold("Private", 100)
	for _, folder := range []string{"INBOX", "Private"} {
		b.file(folder, Mail{Subject: "hush withheld"})
	}
	for range 3 {
		o.Pass(2 * time.Minute)
	}
	require.Contains(t, o.petra.Do(mine, o.brand).Get("0.trouble.detail").String(), "“Private” cannot be read")
	require.NotContains(t, o.Dump(), "hush")
	b.Withhold("Private", 0)
	o.Pass(5 * time.Minute)

	ids := o.requireView("Lease", "Salary", "Plan", "Divorce")
	require.NotContains(t, o.Dump(), "hush")

	o.draft(ids["Divorce"])
	b.Move("INBOX", misfiled, "Private")
	o.Pass(time.Minute)
	require.Empty(t, approvals(o.Company, o.petra, "PENDING"))

	b.file("Sent", Mail{From: petra, To: kim, Subject: "Bonus", Headers: map[string]string{"Bcc": "lee@example.org"}})
	b.file("INBOX", Mail{Subject: "Re: Bonus", Parents: []string{idOf("Bonus")}})
	b.file("INBOX", Mail{Subject: "Gossip", Text: "I have it from lee@example.org."})
	o.Pass(time.Minute)
	open := []string{"Lease", "Salary", "Plan", "Bonus", "Re: Bonus", "Gossip"}
	o.draft(o.requireView(open...)["Lease"])
	o.change(Vars{"privateFolders": []string{"private", "Projects"}, "privateSenders": []string{"@family.test", "dr@clinic.test", "lee@example.org"}})
	require.Empty(t, approvals(o.Company, o.petra, "PENDING"))
	require.EqualValues(t, 1, o.delegations(o.petra).Get("0.details.mailsInView").Int())
	o.Pass(time.Minute)
	o.requireView("Lease")

	o.change(private)
	o.Pass(15 * day)
	o.requireView(open...)
	b.file("INBOX", Mail{Subject: "Later"})
	b.Renumber("INBOX")
	o.Pass(15 * day)
	o.petra.Do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, Vars{"e": o.petra.Email, "p": Password})
	require.EqualValues(t, 1, o.delegations(o.petra).Get("0.details.mailsInView").Int())
	o.requireView("Later")

	other := newBox(o.Company, "board@acme.test")
	other.id = b.id
	other.file("INBOX", Mail{Subject: "Backlog of the board"})
	o.Clock.Pass(time.Second)
	other.connect(o.petra, Vars{"own": true, "address": petra, "username": other.address})
	other.file("INBOX", Mail{Subject: "Agenda"})
	o.Pass(time.Minute)
	o.requireView("Agenda")
	require.Empty(t, b.post.Sent())
}

func TestRevokingDeletesTheViewAndRejectsItsDraftsAtOnce(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.grant()
	o.box.file("INBOX", Mail{Subject: "Lease"})
	o.Pass(time.Minute)
	task := o.draft(o.requireView("Lease")["Lease"])
	o.box.file("INBOX", Mail{Subject: "Never read"})
	o.Pass(time.Minute)
	require.Contains(t, o.Dump(), "Never read")

	o.Owner.Do(revoke, o.granted)

	require.Len(t, approvals(o.Company, o.petra, "REJECTED"), 1)
	require.NotContains(t, o.Dump(), "Never read")
	o.box.file("INBOX", Mail{Subject: "In between"})
	o.Pass(time.Minute)
	require.Equal(t, "ACCESS_ENDED", task.Card().ReasonCode)
	require.Equal(t, 2, o.box.Fetched())
	require.False(t, o.petra.Do(mine, o.brand).Get("0.polled").Bool())
	require.Equal(t, `["REPLY_DRAFTED","MAILBOX_LISTED"]`, o.petra.Do(readLog, o.granted).Get("nodes.#.action").Raw)
	o.petra.Refused("CONFLICT", change, o.granted, Vars{"in": Vars{}})

	ended := o.granted
	o.grant()
	o.box.file("INBOX", Mail{Subject: "Anew"})
	o.Pass(time.Minute)
	o.draft(o.requireView("Anew")["Anew"])
	o.petra.Do(remove, o.box.id)
	require.Equal(t, `["Petra Prinz","Olivia Owner"]`, o.delegations(o.petra).Get("#.revoker.name").Raw)
	require.Empty(t, approvals(o.Company, o.petra, "PENDING"))
	require.Empty(t, o.box.post.Sent())

	o.Pass(370 * day)
	o.Await("the retention of the log", func() bool { return !o.DB.Read().Access.Query().ExistX(t.Context()) })
	o.petra.Do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, Vars{"e": o.petra.Email, "p": Password})
	o.Await("the retention of what has ended", func() bool { return len(o.delegations(o.petra).Array()) == 0 })
	o.petra.Refused("NOT_FOUND", readLog, ended)
}

func TestAnErasedCorrespondentDoesNotComeBackFromTheMailbox(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.grant()
	o.box.file("INBOX", Mail{From: "zora@example.org", Subject: "From her"})
	o.box.file("Sent", Mail{From: petra, To: "zora@example.org", Subject: "To her"})
	o.box.file("INBOX", Mail{Subject: "About her", Text: "Write to zora@example.org."})
	o.box.file("INBOX", Mail{Subject: "Lease"})
	o.Pass(time.Minute)
	o.requireView("From her", "To her", "About her", "Lease")

	erase(o.Company, "zora@example.org")
	o.change(Vars{"privateFolders": []string{"Private"}})
	o.Pass(time.Minute)

	o.requireView("Lease")
	require.NotContains(t, o.Dump(), "zora")
}

func TestWhoeverLeavesOrIsErasedTakesTheirMailboxAlong(t *testing.T) {
	t.Parallel()
	for way, leave := range map[string]func(*office){
		"removed": func(o *office) {
			o.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, o.brand, Vars{"a": o.petra.ID})
		},
		"deactivated": func(o *office) {
			o.Owner.Do(`mutation($a: ID!) { deactivatePerson(accountId: $a) }`, Vars{"a": o.petra.ID})
		},
		"erased": func(o *office) { erase(o.Company, o.petra.Email) },
	} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			o := newOffice(t)
			loginID := o.box.connect(o.petra, Vars{"own": true}).Get("login.id").String()
			o.grant(Vars{"privateFolders": []string{"hush"}, "privateSenders": []string{"hush@family.test"}})
			o.box.file("INBOX", Mail{Subject: "hush lease"})
			o.Pass(time.Minute)
			require.Contains(t, o.Dump(), "hush lease")

			leave(o)

			o.box.file("INBOX", Mail{Subject: "hush afterwards"})
			o.Pass(time.Minute)
			require.NotRegexp(t, "hush|"+petra+"|"+loginID, o.Dump())
			require.Equal(t, 1, o.box.Fetched())
		})
	}
}
