package teams

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"

	"tenure/server/wire/chatapp"
)

const (
	threadMark = ";messageid="
	// Only an activity says that a channel is shared, so its place keeps that in front of its id.
	sharedMark    = "shared "
	meetingPrefix = "19:meeting_"
)

func (a *activity) place() chatapp.Place {
	conversation, thread, _ := strings.Cut(a.Conversation.ID, threadMark)
	if a.Conversation.ConversationType == "channel" {
		thread = cmp.Or(thread, a.ID)
	}
	if strings.EqualFold(a.ChannelData.Channel.Type, "shared") {
		conversation = sharedMark + conversation
	}
	return chatapp.Place{Conversation: conversation, Thread: thread, ServiceURL: a.ServiceURL}
}

// hasWholeRoster is false where people can read who are not listed as members.
func hasWholeRoster(at chatapp.Place) bool {
	return !strings.HasPrefix(at.Conversation, sharedMark) && !strings.HasPrefix(at.Conversation, meetingPrefix)
}

func conversationPath(at chatapp.Place) string {
	return "/" + url.PathEscape(strings.TrimPrefix(at.Conversation, sharedMark))
}

// activitiesPath names the thread in the conversation's id, without which a reply would start a new one.
func activitiesPath(at chatapp.Place) string {
	if at.Thread == "" {
		return conversationPath(at) + "/activities"
	}
	return conversationPath(at) + url.PathEscape(threadMark+at.Thread) + "/activities"
}

// Private implements chatapp.Provider. Teams gives the same conversation each time.
func (p *Provider) Private(ctx context.Context, app chatapp.App, met chatapp.Place, userID string) (chatapp.Place, error) {
	var opened struct{ ID string }
	err := p.call(ctx, app, met, http.MethodPost, "", object{
		"bot": object{"id": botPrefix + app.AppID}, "members": []object{{"id": userID}}, "isGroup": false,
		"tenantId": app.TenantID, "channelData": object{"tenant": object{"id": app.TenantID}},
	}, &opened)
	if err == nil && opened.ID == "" {
		err = &chatapp.Error{Failure: chatapp.Refused, Detail: "no conversation was opened"}
	}
	return chatapp.Place{Conversation: opened.ID, ServiceURL: met.ServiceURL}, chatapp.Repeatable(err)
}
