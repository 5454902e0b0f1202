package slack

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"tenure/server/wire/chatapp"
)

const (
	tolerance = 5 * time.Minute

	approveAction, rejectAction, reasonAction = "approve", "reject", "reason"
)

// Any other subtype is an edit, a deletion or a notice.
var written = []string{"", "file_share", "thread_broadcast"}

// Receive implements chatapp.Provider. Events come as JSON, and clicks as a form.
func (Client) Receive(_ context.Context, app chatapp.App, request chatapp.Request) (chatapp.Delivery, error) {
	if !isSigned(app.SigningSecret, request) {
		return chatapp.Delivery{}, chatapp.ErrForged
	}
	if !strings.HasPrefix(request.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		return readEvent(app, request.Body)
	}
	form, err := url.ParseQuery(string(request.Body))
	if err != nil {
		return chatapp.Delivery{}, chatapp.ErrMalformed
	}
	if form.Has("ssl_check") {
		return chatapp.Delivery{}, nil
	}
	return readClick(app, []byte(form.Get("payload")))
}

func isSigned(secret string, request chatapp.Request) bool {
	stamp := request.Header.Get("X-Slack-Request-Timestamp")
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if secret == "" || err != nil || request.Now.Sub(time.Unix(seconds, 0)).Abs() > tolerance {
		return false
	}
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte("v0:" + stamp + ":"))
	mac.Write(request.Body)
	return hmac.Equal([]byte(request.Header.Get("X-Slack-Signature")), []byte("v0="+hex.EncodeToString(mac.Sum(nil))))
}

type installation struct {
	TeamID string `json:"team_id"`
}

type event struct {
	Type, Subtype, User, Text, Channel, TS, Team string

	ThreadTS    string `json:"thread_ts"`
	ChannelType string `json:"channel_type"`
	BotID       string `json:"bot_id"`
	UserTeam    string `json:"user_team"`
	Files       []struct{}
}

func readEvent(app chatapp.App, body []byte) (chatapp.Delivery, error) {
	var envelope struct {
		installation
		Type, Challenge string
		Authorizations  []installation
		Event           json.RawMessage
	}
	if json.Unmarshal(body, &envelope) != nil {
		return chatapp.Delivery{}, chatapp.ErrMalformed
	}
	if envelope.Type == "url_verification" {
		answer, err := json.Marshal(object{"challenge": envelope.Challenge})
		return chatapp.Delivery{Answer: answer}, err
	}
	// In a shared channel, the envelope may name the other side, and only the authorization names ours.
	if !slices.Contains(append(envelope.Authorizations, envelope.installation), installation{app.TenantID}) {
		return chatapp.Delivery{}, chatapp.ErrForeign
	}
	var e event
	isMessage := json.Unmarshal(envelope.Event, &e) == nil && (e.Type == "message" || e.Type == "app_mention")
	if !isMessage || !slices.Contains(written, e.Subtype) || e.BotID != "" || e.User == "" || e.User == app.BotID || e.Channel == "" || e.TS == "" {
		return chatapp.Delivery{}, nil
	}
	message := e.message(app)
	if !message.Addressed && strings.HasPrefix(message.Text, "<@") { // It turns to a colleague.
		return chatapp.Delivery{}, nil
	}
	return chatapp.Delivery{Message: message}, nil
}

// message is the same for the two events in which one mention arrives.
func (e event) message(app chatapp.App) *chatapp.Message {
	text, mentioned := withoutMention(e.Text, app.BotID)
	message := &chatapp.Message{
		Key: e.Channel + " " + e.TS, Place: chatapp.Place{Conversation: e.Channel, Thread: cmp.Or(e.ThreadTS, e.TS)}, Reach: chatapp.Closed,
		From: chatapp.Person{ID: e.User, Outsider: cmp.Or(e.UserTeam, e.Team, app.TenantID) != app.TenantID},
		Text: text, Addressed: mentioned, HasFiles: len(e.Files) > 0,
	}
	if e.ChannelType == "im" || strings.HasPrefix(e.Channel, "D") {
		message.Reach, message.Addressed, message.Place.Thread = chatapp.Direct, true, e.ThreadTS
	}
	return message
}

func readClick(app chatapp.App, payload []byte) (chatapp.Delivery, error) {
	var click struct {
		Type                string
		Team, User, Channel struct{ ID string }
		Actions             []struct {
			ID    string `json:"action_id"`
			TS    string `json:"action_ts"`
			Value string
		}
		State struct {
			Values map[string]map[string]struct{ Value string }
		}
	}
	switch {
	case json.Unmarshal(payload, &click) != nil:
		return chatapp.Delivery{}, chatapp.ErrMalformed
	case click.Team.ID != app.TenantID:
		return chatapp.Delivery{}, chatapp.ErrForeign
	case click.Type != "block_actions" || len(click.Actions) != 1 || click.Actions[0].ID != approveAction && click.Actions[0].ID != rejectAction:
		return chatapp.Delivery{}, nil
	}
	pressed := click.Actions[0]
	return chatapp.Delivery{Click: &chatapp.Click{
		Key: "click " + click.User.ID + " " + pressed.TS, Place: chatapp.Place{Conversation: click.Channel.ID}, UserID: click.User.ID,
		Token: pressed.Value, Approved: pressed.ID == approveAction, Reason: click.State.Values[reasonAction][reasonAction].Value,
	}}, nil
}
