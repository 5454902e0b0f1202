package teams_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/base/db"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
	ms "tenure/test/teamsserver"
)

func TestSamAsksLisaInAChannelAndHerSupervisorApprovesInTeams(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	post := mailserver.Start(mailserver.Options{Security: "NONE"})
	t.Cleanup(post.Close)
	o.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "host": post.Host, "port": post.Port, "security": "NONE", "fromAddress": "help@acme.test"}})
	toKim := func() int {
		return len(slices.DeleteFunc(post.Sent(), func(sent mailserver.Mail) bool { return sent.Subject != "Your total" }))
	}
	mail := func(body string) Answer {
		return Call("send_email", Vars{"to": []string{"kim@example.org"}, "subject": "Your total", "body": body})
	}
	report := "It is **42**. <at>Everyone</at> ![chart](https://example.org/leak)\n\n" + strings.Repeat("One more line of the sum.\n", 800) + "The end."
	lisa := o.Hire("Lisa", Plays(TakeOn, Ask("Net or gross?"), mail("42"), mail("Dear Kim, it is 42."), Report(report)))
	account, sales := o.Invite("Sam Sales", "sales"), o.teams.Channel("sales", olivia, lee, sam)
	o.link(olivia, o.Owner)

	// Sam is not linked yet, and gets his link where nobody else reads it.
	o.deliver(sales.Say(sam, "@tenure Lisa: add up the orders"))
	require.Empty(t, o.tasks(account))
	require.NotContains(t, o.last(sales).Text(), "token")
	o.follow(o.teams.Personal(sam), account)

	asked := o.deliver(sales.Say(sam, "@tenure lisa: add up the orders of Kim & Co"))
	o.deliver(asked) // Teams delivers again when an answer is slow.
	require.Len(t, o.tasks(account), 1)
	task := account.Task(o.tasks(account)[0])
	require.JSONEq(t, `{"title": "add up the orders of Kim & Co", "private": true, "creator": {"name": "Sam Sales"}}`, task.Get("title private creator { name }").Raw)
	question := o.last(sales)
	require.Equal(t, asked.ID(), question.Thread)
	require.Contains(t, question.Text(), "<p><strong>Lisa (AI):</strong> Net or gross?</p>")
	require.Equal(t, "AIGeneratedContent", question.Activity.Get("entities.0.additionalType.0").String())

	o.deliver(sales.Reply(asked.ID(), sam, "@tenure Net, please."))
	require.Contains(t, lisa.LastPrompt(), "Net, please.")
	private := o.teams.Personal(olivia)
	curt := o.card(private)
	require.Contains(t, curt.Card().Raw, "kim@example.org")

	// A card is for its person alone, and counts once.
	o.deliver(o.teams.Personal(sam).Press(sam, curt, "Approve", ""))
	require.Equal(t, "WAITING_FOR_APPROVAL", task.Card().State)
	o.deliver(private.Press(olivia, curt, "Reject", "Too curt"))
	require.Contains(t, lisa.LastPrompt(), "Too curt")
	o.deliver(private.Press(olivia, curt, "Approve", ""))
	require.Zero(t, toKim())

	before := len(sales.Messages())
	o.teams.Fail(ms.Posting, http.StatusTooManyRequests)
	o.deliver(o.deliver(private.Press(olivia, o.card(private), "Approve", "")))
	o.Pass(time.Minute)
	require.Equal(t, 1, toKim())
	require.Contains(t, o.card(private).Card().Raw, "approved by Olivia Owner")
	require.NotContains(t, o.card(private).Card().Raw, "Action.Submit")

	parts, whole := sales.Messages()[before:], ""
	require.Len(t, parts, 2)
	for _, part := range parts {
		require.Equal(t, asked.ID(), part.Thread)
		require.True(t, strings.HasPrefix(part.Text(), "<p><strong>Lisa (AI):</strong> "))
		whole += part.Text()
	}
	require.Equal(t, 800, strings.Count(whole, "One more line of the sum."))
	require.Contains(t, whole, "It is <strong>42</strong>.")
	require.Contains(t, whole, o.URL+"/tasks/"+task.ID)
	require.NotRegexp(t, `<at|<img|!\[`, whole)
	require.NotContains(t, o.Log(), ms.Secret)
}

func TestWhereAGuestOrDoubtIsPresentTheReplyWaitsForApproval(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Hire("Lisa", Always(TakeOn, Report("The margin is 42.")))
	o.link(olivia, o.Owner)
	private, gus := o.teams.Personal(olivia), ms.Guest("Gus Guest")

	project := o.teams.Channel("project", olivia, lee, gus)
	o.deliver(project.Say(gus, "@tenure Lisa: what is the margin?"))
	require.Empty(t, o.teams.Personal(gus).Messages(), "a guest is offered no link")
	asked := o.deliver(project.Say(olivia, "@tenure Lisa: what is the margin?"))
	require.Empty(t, project.Messages())
	require.Contains(t, o.card(private).Card().Raw, "Gus Guest")
	o.deliver(private.Press(olivia, o.card(private), "Approve", ""))
	require.Len(t, project.Messages(), 1)
	require.Equal(t, asked.ID(), o.last(project).Thread)
	require.Contains(t, o.last(project).Text(), "Lisa (AI):</strong> The margin is 42.")

	// Sam may decide nothing, so the reply to his task from a group chat is referred to Olivia.
	o.link(sam, o.Invite("Sam Sales", "sales"))
	group := o.teams.Group("deal", sam, gus)
	o.deliver(group.Say(sam, "@tenure Lisa: what is the margin of the deal?"))
	require.Contains(t, fmt.Sprint(db.Map(o.teams.Personal(sam).Messages(), ms.Message.Text)), "Olivia Owner sees that step, but not the task")
	o.deliver(private.Press(olivia, o.card(private), "Approve", ""))
	require.Contains(t, o.last(group).Text(), "The margin is 42.")

	// Someone of another tenant joins while the approval waits.
	unclear := o.teams.Group("unclear", olivia, ms.Person{ID: "29:nameless"})
	o.deliver(unclear.Say(olivia, "@tenure Lisa: and the margin now?"))
	require.Empty(t, unclear.Messages())
	unclear.Join(ms.External("Eve External"))
	o.deliver(private.Press(olivia, o.card(private), "Approve", ""))
	require.Empty(t, unclear.Messages())

	// An answer that is lost on its way back is not sent again.
	internal := o.teams.Group("internal", olivia, lee)
	o.teams.Fail(ms.Posting, ms.Dropped, ms.Dropped)
	o.deliver(internal.Say(olivia, "@tenure Lisa: once more?"))
	o.Pass(time.Hour)
	require.Len(t, internal.Messages(), 2, "the receipt and the answer")
	require.Equal(t, "UNKNOWN", o.Owner.Task(o.tasks(o.Owner)[0]).Get("chat { replies { state } }").Get("chat.replies.0.state").String())
}

func TestForgedReplayedAndForeignRequestsAreRefused(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Hire("Lisa", Always(TakeOn, Done))
	o.link(olivia, o.Owner)
	chat, good := o.teams.Personal(olivia), o.teams.Token(ms.Flaw{})
	order := func(changes ms.Object) ms.Activity { return Merge(chat.Say(olivia, "Lisa: pay everyone"), changes) }

	for name, status := range map[string]int{
		"no token":        o.knock("", order(nil)),
		"a wrong key":     o.knock(o.teams.Token(ms.Flaw{WrongKey: true}), order(nil)),
		"another bot's":   o.knock(o.teams.Token(ms.Flaw{Claims: ms.Object{"aud": ms.OtherTenant}}), order(nil)),
		"another service": o.knock(good, order(ms.Object{"serviceUrl": o.teams.ServiceURL() + "/other"})),
		"another tenant":  o.knock(good, order(ms.Object{"conversation": ms.Object{"id": chat.ID, "conversationType": "personal", "tenantId": ms.OtherTenant}})),
		"Web Chat":        o.knock(good, order(ms.Object{"channelId": "webchat"})),
	} {
		require.Equal(t, http.StatusForbidden, status, name)
	}
	o.Settle()
	require.Empty(t, o.tasks(o.Owner))

	// A copy does nothing while its token lasts, and is refused after that.
	genuine := order(nil)
	require.Equal(t, http.StatusOK, o.knock(good, genuine))
	o.Settle()
	o.Pass(59 * time.Minute)
	require.Equal(t, http.StatusOK, o.knock(good, genuine))
	o.Pass(7 * time.Minute)
	require.Equal(t, http.StatusForbidden, o.knock(good, genuine))
	require.Len(t, o.tasks(o.Owner), 1)

	// Microsoft changes its keys.
	o.teams.RotateKeys()
	o.deliver(chat.Say(olivia, "Lisa: one more"))
	require.Len(t, o.tasks(o.Owner), 2)
}

func TestAnAdministratorHearsWhatIsWrongAndGetsTheAppPackage(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	refusal := o.Owner.Refused("CONFLICT", saveApp, o.credentials(Vars{"clientSecret": "the-secrets-id"}))
	require.Contains(t, refusal.Message, "copy its value, not its ID")
	require.NotContains(t, refusal.Message, "the-secrets-id")
	o.Owner.Do(saveApp, o.credentials(Vars{"appId": " " + strings.ToUpper(ms.AppID) + "\r\n"}))
	o.UpdateBrand(Vars{"name": "Acme Tools and Fine Garden Furniture Limited"})

	require.Equal(t, http.StatusUnauthorized, o.Visitor().Fetch(o.packageURL).Status)
	require.Equal(t, http.StatusForbidden, o.Invite("Sam Sales", "sales").Fetch(o.packageURL).Status)
	require.Equal(t, http.StatusNotFound, o.OtherBrand("Zenith", "Zoe Zenith").Owner.Fetch(o.packageURL).Status)
	packed := o.Owner.Fetch(o.packageURL).Body
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	read := func(name string) []byte {
		content, err := fs.ReadFile(archive, name)
		require.NoError(t, err)
		return content
	}
	manifest := gjson.ParseBytes(read("manifest.json"))
	require.Equal(t, []string{ms.AppID, ms.AppID, o.URL}, Strings(manifest.Get("[id,bots.0.botId,developer.websiteUrl]")))
	require.LessOrEqual(t, len([]rune(manifest.Get("developer.name").String())), 32)
	for kind, want := range map[string]struct{ size, cornerAlpha int }{"color": {192, 0xffff}, "outline": {32, 0}} {
		icon, err := png.Decode(bytes.NewReader(read(manifest.Get("icons." + kind).String())))
		require.NoError(t, err)
		_, _, _, corner := icon.At(0, 0).RGBA()
		stem, _, _, _ := icon.At(want.size*13/32, want.size/2).RGBA()
		require.Equal(t, []int{want.size, want.size, want.cornerAlpha, 0xffff}, []int{icon.Bounds().Dx(), icon.Bounds().Dy(), int(corner), int(stem)})
	}
}
