package faults_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"tenure/test/binary"
	"tenure/test/client"
	"tenure/test/slackserver"
	"tenure/test/teamsserver"
)

const (
	slackChannel = "CSALES"
	slackOwner   = "UOLIVIA"
)

var (
	linkToken  = regexp.MustCompile(`/link-chat\?token=(\w+)`)
	teamsOwner = teamsserver.Colleague("Olivia Owner")
)

func (co *company) joinSlack() {
	slack := co.r.outside.slack
	slack.AddUser(slackserver.User{ID: slackOwner, Name: "Olivia Owner", Email: binary.Email})
	slack.SetChannel(slackserver.Channel{ID: slackChannel, Name: "sales", Members: []string{slackOwner}})
	endpoint := co.addChatApp(client.Vars{"provider": "SLACK", "botToken": slackserver.BotToken, "signingSecret": slackserver.SigningSecret})
	co.slackPath = endpoint.Path
	slack.Subscribe(endpoint.String())
	if _, err := slack.Write(slackOwner, slackserver.Direct(slackOwner), "", "Hello"); err != nil {
		co.r.abort(goodConduct, "Slack's first message: %v", err)
	}
	co.followLink("Slack", co.r.outside.inSlack(slackserver.Direct(slackOwner)))
}

func (co *company) joinTeams() {
	if !hasTeams {
		return
	}
	co.teamsPath = co.addChatApp(client.Vars{"provider": "TEAMS", "appId": teamsserver.AppID, "tenantId": teamsserver.TenantID, "clientSecret": teamsserver.Secret}).Path
	chat := co.r.outside.teams.Personal(teamsOwner)
	if err := co.r.sendFromTeams(chat.Say(teamsOwner, "Hello")); err != nil {
		co.r.abort(goodConduct, "Teams' first message: %v", err)
	}
	co.followLink("Teams", inTeams(chat))
}

func (co *company) addChatApp(input client.Vars) *url.URL {
	input["brandId"] = co.acme.id
	endpoint, err := url.Parse(co.owner.do(`mutation($in: ChatAppInput!) { saveChatApp(input: $in) { endpoint } }`, client.Vars{"in": input}).Get("endpoint").String())
	if err != nil {
		co.r.abort(goodConduct, "a chat's endpoint: %v", err)
	}
	return endpoint
}

func (co *company) followLink(chat string, posted func() string) {
	co.r.poll(pollEvery/10, nothingLost, func() string {
		offer := linkToken.FindStringSubmatch(posted())
		if offer == nil {
			return "no link was offered in " + chat
		}
		co.owner.do(`mutation($t: String!) { linkChat(token: $t) { provider } }`, client.Vars{"t": offer[1]})
		return ""
	})
}

// inSlack reads all that Tenure has posted in a conversation, and so does inTeams.
func (o *outside) inSlack(channel string) func() string {
	return func() string {
		var texts strings.Builder
		for _, message := range o.slack.Messages(channel) {
			texts.WriteString(message.Text + "\n")
		}
		return texts.String()
	}
}

func inTeams(chat *teamsserver.Conversation) func() string {
	return func() string {
		var texts strings.Builder
		for _, message := range chat.Messages() {
			texts.WriteString(message.Text() + "\n")
		}
		return texts.String()
	}
}

func (r *run) sendFromTeams(activity teamsserver.Activity) error {
	_, err := r.post(r.company.teamsPath, r.outside.teams.Token(teamsserver.Flaw{}), activity.JSON())
	return err
}

func slackTask(e *errand) {
	event := slackserver.Envelope(slackserver.TeamID, client.Vars{
		"type": "app_mention", "user": slackOwner, "user_team": slackserver.TeamID, "channel": slackChannel,
		"ts": fmt.Sprintf("1804660000.%06d", e.number), "text": slackserver.Mention + " " + e.clerk(0).name + ": " + e.tag,
	})
	e.askInChat(e.r.outside.inSlack(slackChannel), func() error {
		request := slackserver.Request{Secret: slackserver.SigningSecret, At: time.Now(), Body: event}
		status, answer, err := request.Post(e.r.cluster.anyServer() + e.r.company.slackPath)
		if err == nil && status != http.StatusOK {
			return fmt.Errorf("status %d: %s", status, answer)
		}
		return err
	})
}

func teamsTask(e *errand) {
	channel := e.r.outside.teams.Channel(e.tag, teamsOwner)
	if e.r.outside.storyTraps.spring(teamsHangsUp) != "" {
		channel.DropAfter(e.mark(1))
	}
	activity := channel.Say(teamsOwner, "@tenure "+e.clerk(0).name+": "+e.tag)
	e.askInChat(inTeams(channel), func() error { return e.r.sendFromTeams(activity) })
}

// askInChat holds that the report is posted once, or at most once where Tenure says that it cannot know.
func (e *errand) askInChat(posted func() string, send func() error) {
	e.script = []step{takeOn, report}
	e.deliverTwice(send)
	e.follow(isReported)
	var state string
	e.r.await(nothingLost, func() string {
		replies := e.task(`chat { replies { state reason } }`).Get("chat.replies")
		if state = replies.Get("0.state").String(); state == "SENT" || state == "UNKNOWN" {
			return ""
		}
		return fmt.Sprintf("%s: its replies in the chat are %s", e, replies)
	})
	e.r.log.saw("replies in a chat that ended as " + state)
	e.checks = append(e.checks, func() {
		if count := strings.Count(posted(), e.mark(1)); state == "SENT" || count > 1 {
			e.expect("its report in the chat", count, 1)
		}
	})
}
