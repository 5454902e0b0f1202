package calendars_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/server/agent/prompt"
	wire "tenure/server/wire/calendar"
	"tenure/server/wire/llm"
	"tenure/server/wire/oauth"
	"tenure/server/work/calendar"
	"tenure/test/calendarserver"
	"tenure/test/imapserver"
	"tenure/test/modelserver"
	"tenure/test/oauthserver"
	. "tenure/test/scenario"
)

const (
	olivia   = "olivia@example.org"
	kim      = "kim@partner.example"
	password = "calendar-marker-91c4"

	save   = `mutation($in: CalendarInput!) { saveCalendar(input: $in) { name url login { id needsConsent } } }`
	try    = `mutation($b: ID!) { testCalendar(brandId: $b) { works partial text events { title } } }`
	remove = `mutation($b: ID!) { removeCalendar(brandId: $b) }`
	mine   = `query($b: ID!) { myCalendar(brandId: $b) { kind name url username timeZone login { name } trouble { detail } } }`
)

var berlin, _ = time.LoadLocation("Europe/Berlin")

// march is a time in the month of the stories, which begin on Wednesday the 10th at 10:00.
func march(day, hour, minute int) time.Time {
	return time.Date(2027, time.March, day, hour, minute, 0, 0, berlin)
}

// office is a company whose owner has a calendar somewhere, and Ada, who does one step at a time.
type office struct {
	*Company
	diary    *calendarserver.Server
	provider *oauthserver.Server
	ada      *Member
	brand    Vars
	granted  Vars

	mu     sync.Mutex
	next   *Answer
	result llm.Result
}

func newOffice(t *testing.T, kind string) *office {
	t.Helper()
	o := &office{provider: oauthserver.Start()}
	o.diary = calendarserver.Start(calendarserver.Options{
		Username: "olivia", Password: password, ValidToken: o.provider.Valid, Google: kind == "GOOGLE", Owner: olivia, Zone: berlin,
	})
	t.Cleanup(o.provider.Close)
	t.Cleanup(o.diary.Close)
	client := func(_, id, secret string) oauth.Client {
		return oauth.Client{AuthURL: o.provider.AuthURL, TokenURL: o.provider.TokenURL, ID: id, Secret: secret}
	}
	o.Company = New(t, func(config *app.Config) {
		config.CalendarProviders = map[calendar.Kind]calendar.Provider{
			calendar.Google:    {Protocol: wire.CalDAV, URL: func(string) string { return o.diary.CalDAVURL }, Client: client},
			calendar.Microsoft: {Protocol: wire.Graph, URL: func(string) string { return o.diary.GraphURL }, Client: client},
		}
	})
	o.brand = Vars{"b": o.BrandID}
	o.ada = o.Hire("Ada", o.play, Vars{"monthlyBudget": "1000"})
	o.connect(kind)
	return o
}

func (o *office) input(kind string, changes Vars) Vars {
	return Vars{"in": Merge(Vars{"brandId": o.BrandID, "kind": kind, "timeZone": "Europe/Berlin"}, map[string]Vars{
		"CALDAV": {"url": o.diary.URL, "username": "olivia", "password": password},
		"LINK":   {"url": o.diary.LinkURL},
		"GOOGLE": {"username": olivia},
	}[kind], changes)}
}

func (o *office) connect(kind string) {
	o.T.Helper()
	if kind == "CALDAV" || kind == "LINK" {
		o.Owner.Do(save, o.input(kind, nil))
		return
	}
	id, secret := o.provider.Register(o.Owner.Do(`{ consentRedirectUrl }`).String())
	require.True(o.T, o.Owner.Do(save, o.input(kind, Vars{"clientId": id, "clientSecret": secret})).Get("login.needsConsent").Bool())
	o.consent()
}

func (o *office) consent() {
	o.T.Helper()
	id := o.Owner.Do(`query($b: ID!) { myCalendar(brandId: $b) { login { id } } }`, o.brand).Get("login.id").String()
	back, err := oauthserver.Consent(o.Owner.Do(`mutation($id: ID!) { startConsent(loginId: $id) }`, Vars{"id": id}).String())
	require.NoError(o.T, err)
	o.Owner.Do(`mutation($s: String!, $c: String!, $i: String) { finishConsent(state: $s, code: $c, iss: $i) { brandId } }`,
		Vars{"s": back.Query().Get("state"), "c": back.Query().Get("code"), "i": back.Query().Get("iss")})
}

// delegate opens the owner's calendar to Ada.
func (o *office) delegate(privateSenders ...string) {
	o.T.Helper()
	o.granted = Vars{"id": o.Owner.Do(`mutation($m: ID!, $in: DelegationInput!) { grantDelegation(memberId: $m, input: $in) { id } }`,
		Vars{"m": o.ada.ID, "in": Vars{"calendar": true, "privateSenders": append([]string{}, privateSenders...)}}).Get("id").String()}
}

// delegateMail opens a mailbox to Ada too.
func (o *office) delegateMail() {
	o.T.Helper()
	server := imapserver.Start(o.T)
	id := o.Owner.Do(`mutation($in: MailboxInput!) { saveMailbox(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": o.BrandID, "own": true, "address": olivia, "host": server.Host, "port": server.Port, "security": "NONE", "password": password, "smtpHost": server.Host,
	}}).Get("id").String()
	o.Owner.Do(`mutation($id: ID!, $box: ID!) { changeDelegation(id: $id, input: {calendar: true, mailboxIds: [$box]}) { id } }`, o.granted, Vars{"box": id})
}

// accessLog is that of the latest delegation, oldest first.
func (o *office) accessLog() []string {
	o.T.Helper()
	return Strings(o.Owner.Do(`query($id: ID!) { delegationLog(id: $id) { nodes { action } } }`, o.granted).Get("nodes.@reverse.#.action"))
}

// play makes the call that a story has asked for, keeps its result, and then asks what is next.
func (o *office) play(_ context.Context, seen modelserver.Prompt) Answer {
	o.mu.Lock()
	defer o.mu.Unlock()
	if next := o.next; next != nil {
		o.next = nil
		return *next
	}
	o.result = seen.LastResult()
	return Ask("What next?")
}

// errand is one task, in which a story has Ada make call after call.
type errand struct {
	*office
	by   *User
	task Task
}

func (o *office) errandOf(person *User) *errand { return &errand{office: o, by: person} }

// call returns the result, which is empty while the step waits.
func (e *errand) call(tool string, arguments Vars) string {
	e.T.Helper()
	e.mu.Lock()
	e.next, e.result = new(Call(tool, arguments)), llm.Result{}
	e.mu.Unlock()
	if e.task.ID == "" {
		e.task = e.CreateTask(e.by, "Look after my week", Vars{"assigneeId": e.ada.AccountID})
	} else {
		e.task.Comment("Go on.")
	}
	return e.heard()
}

func (e *errand) heard() string {
	e.T.Helper()
	e.Settle()
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.result.Text
}

func (e *errand) read(from, to string) gjson.Result {
	e.T.Helper()
	agenda, outside := prompt.Inside(e.call(calendar.ReadTool, Vars{"from": from, "to": to}))
	require.True(e.T, outside, agenda)
	return gjson.Parse(agenda)
}

// propose returns the approval that a booking or a move must wait for.
func (e *errand) propose(arguments Vars) gjson.Result {
	e.T.Helper()
	require.Empty(e.T, e.call(calendar.EventTool, arguments))
	return e.last().Get("approval")
}

func (e *errand) last() gjson.Result {
	e.T.Helper()
	return e.task.Get(`effects { id state approval { id title newRecipients reasons { code } record { title }
		meeting { title start end allDay timeZone place notes notice attendees was { start recurring } } } }`).Get("effects.@reverse.0")
}

const approve = `mutation($id: ID!, $changes: JSON) { approve(id: $id, changes: $changes) { id } }`

func (e *errand) approve(approval gjson.Result, changes ...Vars) string {
	e.T.Helper()
	e.by.Do(approve, Vars{"id": approval.Get("id").String(), "changes": Merge(changes...)})
	return e.heard()
}

func (o *office) agenda(from, to int) []string {
	return o.diary.Agenda(march(from, 0, 0), march(to, 24, 0))
}

func eventNamed(agenda gjson.Result, title string) string {
	return agenda.Get(`meetings.#(title=="` + title + `").event`).String()
}
