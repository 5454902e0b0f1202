package api_test

import (
	"maps"

	. "tenure/test/scenario"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"channelId": "channel", "threadId": "message", "upTo": "message", "accountIds": "person", "allowedPeopleIds": "person", "parentId": "open task",
		"Query.channel.id": "direct", "Subscription.channel.id": "direct", "Query.message.id": "answer", "ChannelInput.id": "channel",
		"Mutation.markChannelRead.id": "channel", "Mutation.deleteMessage.id": "message",
	})
}

// talk adds a channel with a thread, and a direct conversation that has led to a split task and a quick question.
func (f *furnished) talk(word string) {
	send := func(in Vars) string {
		return f.Owner.Do(`mutation($in: MessageInput!) { sendMessage(input: $in) { id } }`, Vars{"in": Merge(in, Vars{"body": word})}).Get("id").String()
	}
	f.ids["open task"] = f.CreateTask(f.Owner, word+" whole").ID
	f.ids["channel"] = f.Owner.Do(`mutation($in: ChannelInput!) { saveChannel(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": f.BrandID, "name": word, "topic": word}}).Get("id").String()
	f.ids["message"] = send(Vars{"channelId": f.ids["channel"]})
	send(Vars{"channelId": f.ids["channel"], "threadId": f.ids["message"]})

	expert := f.Hire(word+" expert", Always(Answer{Text: word}))
	lead := f.Hire(word+" lead", Plays(
		Call("create_task", Vars{"title": word, "description": word}), Answer{Text: word},
		Call("ask_colleague", Vars{"colleagueId": expert.AccountID, "question": word}),
		Call("assign_subtask", Vars{"assigneeId": f.Owner.ID, "title": word, "description": word}), Call("wait", Vars{}),
	), Vars{"profileKey": "core.team_lead", "allowedPeopleIds": []string{f.ids["person"]}})
	f.ids["direct"] = f.Owner.Do(`mutation($b: ID!, $a: [ID!]!) { openDirect(brandId: $b, accountIds: $a) { id } }`,
		Vars{"b": f.BrandID, "a": []string{lead.AccountID}}).Get("id").String()
	send(Vars{"channelId": f.ids["direct"]})
	f.Settle()
	f.ids["answer"] = f.Owner.Do(`query($id: ID!) { channel(id: $id) { lastMessage { id } } }`, Vars{"id": f.ids["direct"]}).Get("lastMessage.id").String()
}
