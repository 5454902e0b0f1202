package connections_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

func TestAMessageThroughAConnectionCarriesTheAINotice(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop")
	tom := hire(co, "Tom", "/messages")
	message := func(text string) Answer { return invoke("sendMessage", Vars{"text": text}) }
	sent := func() string { return gjson.Get(api.last().body, "text").String() }
	require.Equal(t, "text", shop.operation("sendMessage", "suggestion { messageArgument }").Get("suggestion.messageArgument").String())

	unclassified := tom.proposes(message("Hello"))
	notice := unclassified.get("notice").Get("notice").String()
	require.Contains(t, notice, "written by Tom, an AI assistant")
	co.Owner.Do(`mutation($id: ID!) { approve(id: $id, changes: {text: "Good day"}) { id } }`, Vars{"id": unclassified.Get("effects { id }").Get("effects.0.id").String()})
	settle(co)
	require.Equal(t, "Good day\n\n"+notice, sent())

	shop.classify("sendMessage", Vars{"effect": "EXTERNAL", "messageArgument": " text "})
	tom.proposes(message("<p>Hello</p>")).approve()
	require.Equal(t, "<p>Hello</p>\n<p>"+notice+"</p>", sent())

	tom.proposes(invoke("sendMessage", Vars{"text": " ", "html": "<p>Hello</p>"})).approve()
	require.Contains(t, gjson.Get(api.last().body, "html").String(), notice)
	blank := tom.proposes(message(" "))
	require.Empty(t, blank.get("notice").Get("notice").String())
	blank.approve()

	shop.classify("sendMessage", Vars{"effect": "INTERNAL"})
	tom.does(message("For the file"))
	require.Equal(t, "For the file", sent())
	co.Owner.Refused("INVALID", `mutation($id: ID!) { classifyOperation(id: $id, class: {effect: EXTERNAL, messageArgument: "txet"}) { id } }`, Vars{"id": shop.idOf("sendMessage")})
}
