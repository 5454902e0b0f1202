package api_test

import (
	"maps"
	"strconv"
	"strings"

	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"Mutation.testChatApp.id": "chat app", "Mutation.removeChatApp.id": "chat app", "Mutation.unlinkChat.id": "chat link", "Mutation.retryChatReply.id": "chat reply",
		"Query.chatChannels.id": "chat app", "Mutation.setProjectChannels.id": "chat app",
	})
}

// bridge connects Slack, with a link, an open offer and a reply that has failed.
func (f *furnished) bridge(word string) {
	slack, writer := f.ConnectSlack(), f.Invite(word+"writer "+word, "delivery")
	userID, channel := slack.Join(writer), "C"+word
	f.Hire(word+"chat", Always(Report(word)))
	slack.SetChannel(slackserver.Channel{ID: channel, Name: word, Members: []string{userID}, Archived: true})
	slack.Say(userID, channel, "", slackserver.Mention+" "+word+"chat: "+word)
	f.ids["chat app"] = slack.ID
	f.ids["chat link"] = list(f.Company, f.Owner, "chatApps", "", "links { id }").Get("0.links.0.id").String()
	f.ids["chat reply"] = list(f.Company, f.Owner, "tasks", "", "nodes { chat { replies { id } } }").Get("nodes.#.chat.replies.0.id|0").String()
	f.ids["chat offer"] = slack.Offer(slack.AddUser(slackserver.User{ID: "U" + strings.ToUpper(word), Name: word}))
}

func (f *furnished) chatSamples() map[string]string {
	token := strconv.Quote(f.ids["chat offer"])
	return map[string]string{"Query.chatOffer.token": token, "Mutation.linkChat.token": token, "Mutation.setProjectChannels.channelIds": "[]"}
}
