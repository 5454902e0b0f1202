package tickets_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

type headers = map[string]string

const withFiles = "--b\r\nContent-Type: text/html; charset=iso-8859-1\r\n\r\n<p>Gr\xfc\xdfe<img src=\"https://tracker.test/x\"><script>alert(1)</script>\r\n" +
	"--b\r\nContent-Disposition: attachment; filename=order.txt\r\n\r\nOrder 4711\r\n--b\r\nContent-Disposition: attachment; filename=empty.txt\r\n\r\n\r\n--b--"

func TestAutomaticMailIsHeldUnansweredUntilItIsReleased(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	list := Mail{From: "news@example.org", Text: withFiles, Headers: headers{"List-Id": "<news.example.org>", "Content-Type": "multipart/mixed; boundary=b"}}
	for hold, mail := range map[string]Mail{
		"AUTO_REPLY":  {Headers: headers{"Auto-Submitted": "auto-replied"}},
		"BOUNCE":      {From: "MAILER-DAEMON@example.org", Text: "It failed: https://tenure.test/reset?token=reset_ABCDEF123456"},
		"OWN_ADDRESS": {From: "Help@Acme.test"},
		"NO_SENDER":   {From: "nobody"},
	} {
		require.Equal(t, hold, d.receive(mail).Get("letter.hold.code").String())
	}
	held := d.receive(list)
	require.JSONEq(t, `["LIST", false, "Grüße", ["order.txt"]]`, held.Get("[letter.hold.code,automatic,text,letter.attachments.#.name]").Raw)
	require.Empty(t, d.lisa.Prompts())
	require.NotContains(t, d.Dump(), "ABCDEF123456")
	url := held.Get("letter.attachments.0.url").String()
	require.Equal(t, http.StatusNotFound, d.Owner.Fetch(url).Status)

	d.lisa.Becomes(Plays(Call("read_attachment", Vars{"name": "order.txt"}), Done))
	released := Vars{"id": held.Get("letter.id").String()}
	d.Invite("Ada", "accounting").Refused("FORBIDDEN", release, released)
	d.Owner.Do(release, released)
	d.Owner.Refused("NOT_FOUND", release, released)
	d.Settle()
	require.Contains(t, d.lisa.LastPrompt(), "Order 4711")

	d.Pass(31 * 24 * time.Hour)
	d.Owner.Do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, Vars{"e": d.Owner.Email, "p": Password})
	require.Zero(t, d.Owner.Do(`query($b: ID!) { heldMail(brandId: $b) { totalCount } }`, Vars{"b": d.BrandID}).Get("totalCount").Int())
	require.Equal(t, http.StatusOK, d.Owner.Fetch(url).Status)
}

func TestOnlyANamedRelaySpeaksForACustomer(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.lisa.Pause()
	group := headers{"List-Id": "<support.acme.test>", "Precedence": "list", "X-Original-Sender": kim}
	form := Mail{From: "form@acme.test", Headers: headers{"Reply-To": "Lee <" + lee + ">", "Auto-Submitted": "auto-generated"}}
	outcome := func(mail Mail) string { return d.receive(mail).Get("letter.[state,fromAddress,relay]").Raw }
	require.JSONEq(t, `["HELD", "form@acme.test", null]`, outcome(form))

	d.configure(Vars{"relays": []string{"Support@acme.test; form@acme.test"}})

	require.JSONEq(t, `["RECEIVED", "lee@example.org", "form@acme.test"]`, outcome(form))
	require.JSONEq(t, `["RECEIVED", "kim@example.org", "support@acme.test"]`, outcome(Mail{From: "Kim via Support <support@acme.test>", Headers: group}))
	require.JSONEq(t, `["RECEIVED", "stranger@example.org", null]`, outcome(Mail{From: "stranger@example.org", Headers: group}))
	require.JSONEq(t, `["HELD", "form@acme.test", null]`, outcome(Mail{From: "form@acme.test"}))
}

func TestAGatewayMayEncodeAsItLikesAndHearsWhatIsWrong(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	raw := Mail{From: "Kim@Example.org", Text: strings.Repeat("Ünïcödé??>>~~ ", 100_000)}.Raw()
	send := func(encoded string) Vars { return Vars{"b": co.BrandID, "raw": encoded} }
	standard := base64.StdEncoding.EncodeToString(raw)
	first := co.Owner.Do(receiveMail, send(standard))
	require.Equal(t, "Kim@Example.org", first.Get("from").String())
	require.Equal(t, "(no subject)", co.Owner.Task(first.Get("letter.task.id").String()).Get("title").Get("title").String())
	for _, encoded := range []string{base64.RawURLEncoding.EncodeToString(raw), standard[:76] + "\r\n " + standard[76:] + "\n"} {
		require.Equal(t, first.Get("letter.id").String(), co.Owner.Do(receiveMail, send(encoded)).Get("letter.id").String())
	}
	require.Contains(t, co.Owner.Refused("INVALID", receiveMail, send("From: kim@example.org")).Message, "not base64")
	require.Contains(t, co.Owner.Refused("INVALID", receiveMail, send("")).Message, "not a mail")
	require.Contains(t, co.Owner.Refused("CONFLICT", reply, Vars{"in": Vars{"ticketId": first.Get("letter.task.id").String(), "body": "Hello"}}).Message, "no mail server")
}

func TestErasureAndRetentionReachTicketsAndTheirMail(t *testing.T) {
	t.Parallel()
	const marked = "Zq Marker <zq.marker@example.org>"
	d := newDesk(t, answer("Dear Zq, about zqitis."), Done, answer("Elm Row it is."), Done)
	erased := d.open(Mail{From: marked, Subject: "My zqitis", ID: "zq.1@example.org", Text: strings.ReplaceAll(withFiles, "4711", "zqitis"), Headers: headers{"Content-Type": "multipart/mixed; boundary=b"}})
	d.approve()
	d.receive(Mail{From: marked, Subject: "Automatic reply: zqitis"})
	kept := d.open(Mail{Cc: marked, Text: "I live in Elm Row.\nAsk zq.marker@example.org."})
	d.approve()
	admin := d.Invite("Adam", "admin")
	require.Equal(t, "Olivia Owner", kept.Get("creator { name }").Get("creator.name").String())

	d.Owner.Do(`mutation($e: String!) { erasePerson(email: $e, confirmation: $e, names: ["Zq Marker"]) { id } }`, Vars{"e": "ZQ.marker@example.org"})
	d.Settle()

	require.NotRegexp(t, `(?i)\bzq(itis|\b)`, d.Dump())
	require.Equal(t, "CANCELLED CLOSED Lisa", standing(erased))
	admin.Refused("CONFLICT", reply, Vars{"in": Vars{"ticketId": erased.ID, "body": "Hello"}})
	require.Equal(t, "OPEN ANSWERED Lisa", standing(kept), "a ticket in which another customer only names them goes on")

	kept.SetStatus("DONE", "")
	d.Pass(25 * 31 * 24 * time.Hour)
	require.NotContains(t, d.Dump(), "Elm Row")
}
