package scenario

import (
	"regexp"
	"strings"

	"github.com/stretchr/testify/require"

	"tenure/test/slackserver"
)

var offeredToken = regexp.MustCompile(`/link-chat\?token=(\w+)`)

// Slack is a brand's app in the installation's stand-in workspace.
type Slack struct {
	*slackserver.Server
	ID, Endpoint string

	co *Company
}

// ConnectSlack has the owner save the app, by the Events API unless a change says otherwise.
func (co *Company) ConnectSlack(changes ...Vars) Slack {
	co.T.Helper()
	saved := co.Owner.Do(`mutation($in: ChatAppInput!) { saveChatApp(input: $in) { id endpoint socketMode } }`, Vars{"in": Merge(Vars{
		"brandId": co.BrandID, "provider": "SLACK", "botToken": slackserver.BotToken, "signingSecret": slackserver.SigningSecret, "appToken": slackserver.AppToken,
	}, Merge(changes...))})
	slack := Slack{co.Workspace, saved.Get("id").String(), saved.Get("endpoint").String(), co}
	if !saved.Get("socketMode").Bool() {
		slack.Subscribe(slack.Endpoint)
	}
	return slack
}

// Say has someone write a message, waits for all that follows, and gives the message's ts.
func (s Slack) Say(userID, channel, thread, text string) string {
	s.co.T.Helper()
	ts, err := s.Write(userID, channel, thread, text)
	require.NoError(s.co.T, err)
	s.co.Settle()
	return ts
}

// Last is the app's latest message in a conversation.
func (s Slack) Last(channel string) slackserver.Message {
	s.co.T.Helper()
	messages := s.Messages(channel)
	require.NotEmpty(s.co.T, messages, "the app has written nothing in %s", channel)
	return messages[len(messages)-1]
}

// Offer has someone who is not linked write to the app, and gives the token that they are sent.
func (s Slack) Offer(userID string) string {
	s.co.T.Helper()
	s.Say(userID, slackserver.Direct(userID), "", "Hello")
	found := offeredToken.FindStringSubmatch(s.Last(slackserver.Direct(userID)).Text)
	require.NotNil(s.co.T, found)
	return found[1]
}

// Join adds a person to the workspace, has them link their account, and gives their id there.
func (s Slack) Join(person *User) string {
	s.co.T.Helper()
	userID := s.AddUser(slackserver.User{ID: "U" + strings.ToUpper(strings.Fields(person.Name)[0]), Name: person.Name, Email: person.Email})
	person.Do(`mutation($t: String!) { linkChat(token: $t) { provider } }`, Vars{"t": s.Offer(userID)})
	s.co.Settle()
	return userID
}
