package teams_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/chatapp"
	"tenure/server/wire/teams"
	ms "tenure/test/teamsserver"
)

var (
	app = chatapp.App{Identity: chatapp.Identity{AppID: ms.AppID, TenantID: ms.TenantID}, Secrets: chatapp.Secrets{ClientSecret: ms.Secret}}

	kim, lee, sam = ms.Colleague("Kim Berger"), ms.Colleague("Lee Novak"), ms.Colleague("Sam Sales")
)

// bot is the adapter with its stand-in, on a still clock.
type bot struct {
	*teams.Provider
	teams *ms.Server
	now   time.Time
	t     *testing.T
}

func start(t *testing.T) *bot {
	t.Helper()
	b := &bot{teams: ms.Start(), now: time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC), t: t}
	t.Cleanup(b.teams.Close)
	b.Provider, b.teams.Now = b.teams.Provider(), func() time.Time { return b.now }
	return b
}

func (b *bot) receive(token string, body []byte) (chatapp.Delivery, error) {
	return b.Receive(b.t.Context(), app, chatapp.Request{Header: http.Header{"Authorization": {"Bearer " + token}}, Body: body, Now: b.now})
}

func (b *bot) take(activity ms.Activity) chatapp.Delivery {
	b.t.Helper()
	delivery, err := b.receive(b.teams.Token(ms.Flaw{}), activity.JSON())
	require.NoError(b.t, err)
	return delivery
}

func with(activity ms.Activity, key string, value any) ms.Activity {
	activity[key] = value
	return activity
}

func TestOnlyWhatTeamsHasSignedForThisAppAndTenantComesIn(t *testing.T) {
	t.Parallel()
	b := start(t)
	chat := b.teams.Personal(kim)
	hello := func() ms.Activity { return chat.Say(kim, "Hello") }
	claim := func(name string, value any) ms.Flaw { return ms.Flaw{Claims: ms.Object{name: value}} }
	plain := strings.Replace(b.teams.ServiceURL(), "https", "http", 1)
	for name, c := range map[string]struct {
		flaw     ms.Flaw
		activity ms.Activity
		want     error
	}{
		"expired within the skew":   {claim("exp", b.now.Add(-4*time.Minute).Unix()), hello(), nil},
		"early within the skew":     {claim("nbf", b.now.Add(4*time.Minute).Unix()), hello(), nil},
		"a slash more in the claim": {claim("serviceurl", b.teams.ServiceURL()+"//"), hello(), nil},
		"expired":                   {claim("exp", b.now.Add(-6*time.Minute).Unix()), hello(), chatapp.ErrForged},
		"early":                     {claim("nbf", b.now.Add(6*time.Minute).Unix()), hello(), chatapp.ErrForged},
		"endless":                   {claim("exp", nil), hello(), chatapp.ErrForged},
		"another issuer":            {claim("iss", "https://sts.windows.net/"), hello(), chatapp.ErrForged},
		"another bot's":             {claim("aud", ms.OtherTenant), hello(), chatapp.ErrForged},
		"a stranger's key":          {ms.Flaw{WrongKey: true}, hello(), chatapp.ErrForged},
		"an unknown key":            {ms.Flaw{KeyID: "mine"}, hello(), chatapp.ErrForged},
		"the public key as secret":  {ms.Flaw{Symmetric: true}, hello(), chatapp.ErrForged},
		"not endorsed for Teams":    {ms.Flaw{KeyID: ms.SkypeKey}, hello(), chatapp.ErrForged},
		"another service":           {ms.Flaw{}, with(hello(), "serviceUrl", b.teams.ServiceURL()+"/other"), chatapp.ErrForged},
		"no service":                {claim("serviceurl", nil), with(hello(), "serviceUrl", ""), chatapp.ErrForged},
		"a service without TLS":     {claim("serviceurl", plain), with(hello(), "serviceUrl", plain), chatapp.ErrForged},
		"Web Chat":                  {ms.Flaw{}, with(hello(), "channelId", "webchat"), chatapp.ErrForeign},
		"another tenant":            {ms.Flaw{}, with(hello(), "conversation", ms.Object{"id": "a:1", "tenantId": ms.OtherTenant}), chatapp.ErrForeign},
		"no tenant":                 {ms.Flaw{}, with(with(hello(), "conversation", ms.Object{"id": "a:1"}), "channelData", nil), chatapp.ErrForeign},
		"no sender":                 {ms.Flaw{}, with(hello(), "from", nil), chatapp.ErrMalformed},
		"no text in its text":       {ms.Flaw{}, with(hello(), "text", 7), chatapp.ErrMalformed},
	} {
		delivery, err := b.receive(b.teams.Token(c.flaw), c.activity.JSON())
		require.ErrorIs(t, err, c.want, name)
		require.Equal(t, c.want == nil, delivery.Message != nil, name)
	}
	claims := strings.Split(b.teams.Token(ms.Flaw{}), ".")[1]
	for _, token := range []string{"", "a.b.c", "eyJhbGciOiJub25lIn0." + claims + "."} {
		_, err := b.receive(token, hello().JSON())
		require.ErrorIs(t, err, chatapp.ErrForged, token)
	}
}

func TestKeysFollowMicrosoftsAndStrangersCannotHaveThemFetchedOften(t *testing.T) {
	t.Parallel()
	b := start(t)
	hello := b.teams.Personal(kim).Say(kim, "Hello")
	try := func(flaw ms.Flaw) error {
		_, err := b.receive(b.teams.Token(flaw), hello.JSON())
		return err
	}
	b.teams.Fail(ms.Keys, http.StatusServiceUnavailable)
	for range 2 {
		require.Equal(t, chatapp.Busy, chatapp.ErrorOf(try(ms.Flaw{})).Failure, "an outage is no forgery")
	}
	b.now = b.now.Add(time.Minute)
	for id := range strings.FieldsSeq("a b c d e") {
		require.ErrorIs(t, try(ms.Flaw{KeyID: id}), chatapp.ErrForged)
	}
	require.Equal(t, 1, b.teams.KeyFetches())

	b.now = b.now.Add(25 * time.Hour)
	b.teams.Fail(ms.Keys, http.StatusServiceUnavailable)
	require.NoError(t, try(ms.Flaw{}), "known keys serve through an outage")

	b.now = b.now.Add(time.Minute)
	withdrawn := b.teams.Token(ms.Flaw{})
	b.teams.RotateKeys()
	_, err := b.receive(withdrawn, hello.JSON())
	require.ErrorIs(t, err, chatapp.ErrForged, "the daily fetch drops a key")
	b.now = b.now.Add(time.Hour)
	require.NoError(t, try(ms.Flaw{}))
	require.Equal(t, 2, b.teams.KeyFetches())
}

func TestMessagesAreReadAsPeopleWroteThem(t *testing.T) {
	t.Parallel()
	b := start(t)
	sales := b.teams.Channel("sales", kim, ms.Guest("Gus Guest"))

	said := sales.Say(kim, "@tenure Lisa: is 1 < 2 at https://example.org/?a=1&copy=2")
	message := b.take(said).Message
	require.NoError(t, b.Complete(t.Context(), app, message))
	require.Equal(t, &chatapp.Message{
		Key: sales.ID + "/" + said.ID(), Place: chatapp.Place{Conversation: sales.ID, Thread: said.ID(), ServiceURL: b.teams.ServiceURL()},
		From: chatapp.Person{ID: kim.ID, Name: "Kim Berger", Address: "kim@example.org"}, Reach: chatapp.Closed,
		Text: "Lisa: is 1 < 2 at https://example.org/?a=1&copy=2", Addressed: true,
	}, message)

	reply := b.take(sales.Reply(said.ID(), ms.Guest("Gus Guest"), "@tenure Me too")).Message
	require.NoError(t, b.Complete(t.Context(), app, reply))
	require.Equal(t, message.Place, reply.Place)
	require.True(t, reply.From.Outsider)

	typed := b.take(with(sales.Say(kim, ""), "text", `<quoted messageId="1"/><at>Tenure</at> ask <at>Lee</at>`)).Message
	require.Equal(t, []any{"Tenure ask Lee", false}, []any{typed.Text, typed.Addressed})

	file := []ms.Object{{"contentType": "application/vnd.microsoft.teams.file.download.info"}}
	direct := b.take(with(b.teams.Personal(kim).Say(kim, "See this"), "attachments", file)).Message
	require.Equal(t, []any{chatapp.Direct, true, true, ""}, []any{direct.Reach, direct.Addressed, direct.HasFiles, direct.Place.Thread})

	for _, kind := range []string{"messageUpdate", "conversationUpdate", "messageReaction", "invoke"} {
		require.Zero(t, b.take(with(sales.Say(kim, "@tenure Lisa: hi"), "type", kind)))
	}
	require.Zero(t, b.take(sales.Say(ms.Person{ID: "28:another-bot"}, "@tenure Lisa: hi")))
}

func TestAnyDoubtAboutWhoIsPresentCountsAsOutside(t *testing.T) {
	t.Parallel()
	b := start(t)
	audience := func(said ms.Activity) chatapp.Audience {
		found, err := b.Audience(t.Context(), app, b.take(said).Message.Place)
		require.NoError(t, err)
		return found
	}
	byRole := ms.Colleague("Rob Role")
	byRole.UserRole = "guest"
	for name, c := range map[string]struct {
		last ms.Person
		want chatapp.Audience
	}{
		"colleagues": {sam, chatapp.Audience{Certain: true}},
		"guest":      {ms.Guest("Gus"), chatapp.Audience{Certain: true, Outsiders: []string{"Gus"}}},
		"role":       {byRole, chatapp.Audience{Certain: true, Outsiders: []string{"Rob Role"}}},
		"external":   {ms.External("Eve"), chatapp.Audience{Certain: true, Outsiders: []string{"Eve"}}},
		"anonymous":  {ms.Person{ID: "29:x", Name: "Anon", TenantID: ms.TenantID, UserRole: "anonymous"}, chatapp.Audience{Certain: true, Outsiders: []string{"Anon"}}},
		"nameless":   {ms.Person{ID: "29:x", TenantID: ms.TenantID}, chatapp.Audience{}},
		"meeting_1":  {sam, chatapp.Audience{}},
	} {
		require.Equal(t, c.want, audience(b.teams.Group(name, kim, lee, c.last).Say(kim, "@tenure hi")), name)
	}
	require.Zero(t, audience(b.teams.Channel("empty").Say(kim, "@tenure hi")))
	require.Zero(t, audience(with(b.teams.Channel("wide", kim).Say(kim, "@tenure hi"), "channelData", ms.Object{"channel": ms.Object{"type": "shared"}})))
}

func TestEachFailureSaysWhetherAPostMayBeRepeated(t *testing.T) {
	t.Parallel()
	b := start(t)
	chat := b.teams.Personal(kim)
	place := b.take(chat.Say(kim, "Hello")).Message.Place
	post := func(as chatapp.App) *chatapp.Error {
		_, err := b.Post(t.Context(), as, place, chatapp.Post{Text: "<p>Hi</p>"})
		return chatapp.ErrorOf(err)
	}
	for status, want := range map[int]chatapp.Failure{
		429: chatapp.Busy, 412: chatapp.Busy, 403: chatapp.Refused, 307: chatapp.Refused, 502: chatapp.Unknown, ms.Dropped: chatapp.Unknown,
	} {
		b.teams.Fail(ms.Posting, status)
		failed := post(app)
		require.Equal(t, want, failed.Failure, status)
		require.Equal(t, status == http.StatusTooManyRequests, failed.RetryAfter == 2*time.Second)
	}
	require.Len(t, chat.Messages(), 1, "only the dropped one has arrived, and no redirect was followed")

	b.teams.RevokeTokens()
	require.Equal(t, chatapp.Busy, post(app).Failure)
	require.Nil(t, post(app))

	impostor := app
	impostor.ClientSecret = "a guess"
	require.Equal(t, &chatapp.Error{Failure: chatapp.Denied, Detail: "AADSTS7000215: the client secret is wrong; copy its value, not its ID"}, post(impostor))

	b.teams.Fail(ms.Roster, http.StatusBadGateway)
	_, err := b.Audience(t.Context(), app, place)
	require.Equal(t, chatapp.Busy, chatapp.ErrorOf(err).Failure)
	b.teams.Close()
	require.NotEqual(t, chatapp.Refused, post(app).Failure)
	require.Equal(t, chatapp.Busy, post(app).Failure, "nothing leaves without a connection")
}

func TestTheLargestCardFitsAndShowsItsTextsAsText(t *testing.T) {
	t.Parallel()
	b := start(t)
	sales := b.teams.Channel("sales", kim)
	private, err := b.Private(t.Context(), app, b.take(sales.Say(kim, "@tenure hi")).Message.Place, kim.ID)
	require.NoError(t, err)
	card := chatapp.Card{Title: "[Pay](https://example.org) {{DATE(2027-01-01T00:00:00Z)}}", Choice: &chatapp.Choice{Token: "t", ApproveLabel: "Yes", RejectLabel: "No", ReasonLabel: "Why"}}
	for range chatapp.MaxFields {
		card.Fields = append(card.Fields, chatapp.Field{Label: "L", Value: strings.Repeat(`😀"`, chatapp.MaxCardText/chatapp.MaxFields/2)})
	}
	id, err := b.Show(t.Context(), app, private, "", card)
	require.NoError(t, err)

	chat := b.teams.Personal(kim)
	shown := chat.Messages()[0]
	require.NotContains(t, shown.Card().Raw, `"TextBlock"`)
	require.NotContains(t, shown.Card().Raw, "{{DATE")
	no := chat.Press(kim, shown, "No", "Too much")
	require.Equal(t, &chatapp.Click{Key: chat.ID + "/" + no.ID(), Place: private, UserID: kim.ID, Token: "t", Reason: "Too much"}, b.take(no).Click)
	require.True(t, b.take(chat.Press(kim, shown, "Yes", "")).Click.Approved)
	require.Zero(t, b.take(sales.Press(kim, shown, "Yes", "")))

	_, err = b.Show(t.Context(), app, private, id, chatapp.Card{Title: "Done"})
	require.NoError(t, err)
	require.Len(t, chat.Messages(), 1)
	require.Empty(t, chat.Messages()[0].Card().Get("actions").Array())
}
