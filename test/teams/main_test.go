// Package teams_test tells the stories of people who reach members from Microsoft Teams.
package teams_test

import (
	"net/http"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/wire/chatapp"
	"tenure/server/work/bridge"
	"tenure/test/client"
	. "tenure/test/scenario"
	ms "tenure/test/teamsserver"
)

func TestMain(m *testing.M) { Main(m) }

const saveApp = `mutation($in: ChatAppInput!) { saveChatApp(input: $in) { endpoint packageUrl } }`

var olivia, sam, lee = ms.Colleague("Olivia Owner"), ms.Colleague("Sam Sales"), ms.Colleague("Lee Novak")

// office is a company whose bot is set up.
type office struct {
	*Company
	teams                *ms.Server
	endpoint, packageURL string
}

func newOffice(t *testing.T) *office {
	t.Helper()
	o := &office{teams: ms.Start()}
	t.Cleanup(o.teams.Close)
	o.Company = New(t, func(config *app.Config) {
		config.ChatProviders = map[bridge.Provider]chatapp.Provider{bridge.Teams: o.teams.Provider()}
	})
	o.teams.Now = o.Clock.Now
	saved := o.Owner.Do(saveApp, o.credentials(nil))
	o.endpoint, o.packageURL = saved.Get("endpoint").String(), saved.Get("packageUrl").String()
	return o
}

func (o *office) credentials(changes Vars) Vars {
	return Vars{"in": Merge(Vars{"brandId": o.BrandID, "provider": "TEAMS", "appId": ms.AppID, "tenantId": ms.TenantID, "clientSecret": ms.Secret}, changes)}
}

// knock sends an activity with any token, and gives the status.
func (o *office) knock(token string, activity ms.Activity) int {
	o.T.Helper()
	caller := client.New(o.endpoint)
	caller.Header.Set("Authorization", "Bearer "+token)
	response, err := caller.Send(o.T.Context(), http.MethodPost, "", "application/json", activity.JSON())
	require.NoError(o.T, err)
	return response.Status
}

// deliver sends an activity as Teams does, and waits for all that follows.
func (o *office) deliver(activity ms.Activity) ms.Activity {
	o.T.Helper()
	o.Clock.Pass(time.Second)
	require.Equal(o.T, http.StatusOK, o.knock(o.teams.Token(ms.Flaw{}), activity))
	o.Settle()
	return activity
}

var linkToken = regexp.MustCompile(`/link-chat\?token=(\w+)`)

// link has someone write to the bot, and follow the link that comes.
func (o *office) link(person ms.Person, account *User) {
	o.T.Helper()
	chat := o.teams.Personal(person)
	o.deliver(chat.Say(person, "Hello"))
	o.follow(chat, account)
}

func (o *office) follow(chat *ms.Conversation, account *User) {
	o.T.Helper()
	found := linkToken.FindStringSubmatch(o.last(chat).Text())
	require.NotNil(o.T, found, o.last(chat).Text())
	account.Do(`mutation($t: String!) { linkChat(token: $t) { provider } }`, Vars{"t": found[1]})
	o.Settle()
}

func (o *office) last(in *ms.Conversation) ms.Message {
	o.T.Helper()
	messages := in.Messages()
	require.NotEmpty(o.T, messages)
	return messages[len(messages)-1]
}

// card is the newest card in a conversation.
func (o *office) card(in *ms.Conversation) (card ms.Message) {
	o.T.Helper()
	for _, message := range in.Messages() {
		if message.Card().Exists() {
			card = message
		}
	}
	require.NotEmpty(o.T, card.ID, "no card has come")
	return card
}

// tasks lists the ids of the tasks that a person sees, newest first.
func (o *office) tasks(person *User) []string {
	o.T.Helper()
	return Strings(person.Do(`query($b: ID!) { tasks(brandId: $b) { nodes { id } } }`, Vars{"b": o.BrandID}).Get("nodes.#.id"))
}
