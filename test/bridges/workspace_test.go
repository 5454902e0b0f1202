package bridges_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/mailserver"
	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

const (
	atTenure = slackserver.Mention + " "
	sales    = "CSALES"

	saveSlack  = `mutation($in: ChatAppInput!) { saveChatApp(input: $in) { id } }`
	linkSlack  = `mutation($t: String!) { linkChat(token: $t) { code } }`
	retryReply = `mutation($id: ID!) { retryChatReply(id: $id) { id } }`
)

// workspace is a company in Slack, where the owner, Olivia, supervises Lisa, and Sam gives her tasks.
type workspace struct {
	*Company
	slack       Slack
	lisa        *Member
	seller      *User
	olivia, sam string
}

func newWorkspace(t *testing.T) *workspace {
	w := &workspace{Company: New(t)}
	w.slack, w.lisa, w.seller = w.ConnectSlack(), w.Hire("Lisa", nil), w.Invite("Sam Seller", "sales")
	w.olivia, w.sam = w.slack.Join(w.Owner), w.slack.Join(w.seller)
	w.seat()
	w.Models.Cast(Learner, Always(Answer{Text: "NONE"}))
	t.Cleanup(func() {
		require.Zero(t, w.slack.TooEarly())
		for _, message := range w.slack.Messages("") {
			require.False(t, message.Loud, message.Text)
		}
	})
	return w
}

// seat puts Olivia, Sam and some more in #sales.
func (w *workspace) seat(more ...string) {
	w.slack.SetChannel(slackserver.Channel{ID: sales, Name: "sales", Members: append([]string{w.olivia, w.sam}, more...)})
}

// ask has Sam give Lisa a task in #sales, and gives its thread.
func (w *workspace) ask(text string, answers ...Answer) string {
	w.T.Helper()
	w.lisa.Becomes(Plays(answers...))
	return w.slack.Say(w.sam, sales, "", atTenure+"Lisa: "+text)
}

// thread gives each message's text, after the name that it stands under if that is not the app's.
func (w *workspace) thread(ts string) (texts []string) {
	for _, message := range w.slack.Messages("") {
		if message.Thread == ts {
			texts = append(texts, strings.TrimPrefix(message.Username+": "+message.Text, ": "))
		}
	}
	return texts
}

func (w *workspace) private(userID string) slackserver.Message {
	w.T.Helper()
	return w.slack.Last(slackserver.Direct(userID))
}

// card is the latest approval that someone has been sent.
func (w *workspace) card(userID string) (card slackserver.Message) {
	for _, message := range w.slack.Messages(slackserver.Direct(userID)) {
		if message.Blocks != "" {
			card = message
		}
	}
	return card
}

// now is a message as it stands after its updates.
func (w *workspace) now(message slackserver.Message) slackserver.Message {
	for _, current := range w.slack.Messages(message.Channel) {
		if current.TS == message.TS {
			return current
		}
	}
	return slackserver.Message{}
}

func (w *workspace) click(userID string, card slackserver.Message, button, reason string) {
	w.T.Helper()
	require.NoError(w.T, w.slack.Click(userID, card, button, reason))
	w.Settle()
}

func (w *workspace) tasks(by *User) []gjson.Result {
	w.T.Helper()
	return by.Do(`query($b: ID!) { tasks(brandId: $b, first: 100) { nodes { id title } } }`, Vars{"b": w.BrandID}).Get("nodes").Array()
}

func (w *workspace) task(by *User, title string) Task {
	w.T.Helper()
	for _, task := range w.tasks(by) {
		if task.Get("title").String() == title {
			return by.Task(task.Get("id").String())
		}
	}
	require.Failf(w.T, "no such task", "%s cannot see %q", by.Name, title)
	return Task{}
}

func (w *workspace) app(fields string) gjson.Result {
	w.T.Helper()
	return w.Owner.Do(`query($b: ID!) { chatApps(brandId: $b) { `+fields+` } }`, Vars{"b": w.BrandID}).Get("0")
}

func (w *workspace) pending() Vars {
	w.T.Helper()
	return Vars{"id": w.Owner.Do(`query($b: ID!) { approvals(brandId: $b, state: PENDING) { nodes { id } } }`, Vars{"b": w.BrandID}).Get("nodes.0.id").String()}
}

func (w *workspace) connectMail() *mailserver.Server {
	post := mailserver.Start(mailserver.Options{Security: "NONE"})
	w.T.Cleanup(post.Close)
	w.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": w.BrandID, "host": post.Host, "port": post.Port, "security": "NONE", "fromAddress": "team@acme.test"}})
	return post
}

func mailsTo(post *mailserver.Server, address string) (count int) {
	for _, mail := range post.Sent() {
		if mail.Recipients[0] == address {
			count++
		}
	}
	return count
}

func lastReply(task Task) gjson.Result {
	return task.Get(`chat { replies { id state reason canRetry } }`).Get("chat.replies.@reverse.0")
}

func mailToKim(body string) Answer {
	return Call("send_email", Vars{"to": []string{"kim@example.org"}, "subject": "Your offer", "body": body})
}
