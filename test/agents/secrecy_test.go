package agents_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/graph"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/effect"
	. "tenure/test/scenario"
)

const marker = "zqmarker"

// leaves selects the plain fields of a type, and those of the types this many levels below it.
func leaves(of *ast.Definition, depth int) string {
	if of.IsLeafType() {
		return ""
	}
	selected := []string{"__typename"}
	for _, field := range of.Fields {
		inner := graph.Schema().Types[field.Type.Name()]
		isPlain := !strings.HasPrefix(field.Name, "__") && (len(field.Arguments) == 0 || inner.IsLeafType() && !field.Arguments[0].Type.NonNull)
		if isPlain && (inner.IsLeafType() || depth > 0) {
			selected = append(selected, field.Name+leaves(inner, depth-1))
		}
	}
	return " { " + strings.Join(selected, " ") + " }"
}

// sweep asks every query that takes only ids, with each of these in all of its required places.
func sweep(t *testing.T, person *User, brandID string, ids ...string) (answers map[string]string) {
	answers = map[string]string{}
	for _, field := range graph.Schema().Query.Fields {
		for _, id := range ids {
			var arguments []string
			for _, argument := range field.Arguments {
				switch {
				case argument.Name == "brandId":
					arguments = append(arguments, fmt.Sprintf("brandId: %q", brandID))
				case argument.Type.String() == "ID!":
					arguments = append(arguments, fmt.Sprintf("%s: %q", argument.Name, id))
				case argument.Type.String() == "String!":
					arguments = append(arguments, argument.Name+`: "zq"`)
				}
			}
			call := strings.TrimSuffix(field.Name+"("+strings.Join(arguments, ", ")+")", "()")
			if _, asked := answers[call]; asked || strings.HasPrefix(field.Name, "__") {
				continue
			}
			depth := 1
			if strings.HasSuffix(field.Type.Name(), "Connection") {
				depth = 2
			}
			response, err := person.Post(t.Context(), "{ "+call+leaves(graph.Schema().Types[field.Type.Name()], depth)+" }", nil)
			require.NoError(t, err)
			if refusal := response.Refusal(); refusal != nil && !strings.Contains(refusal.Message, "is required") {
				require.Contains(t, []string{"NOT_FOUND", "FORBIDDEN", "INVALID", "CONFLICT"}, refusal.Code, "%s: %s", call, refusal)
				require.NotEqual(t, "query", refusal.Field, "%s: %s", call, refusal)
			}
			answers[call] = string(response.Body)
		}
	}
	return answers
}

func TestNobodyElseFindsAnAgentOrItsConversationsAnywhere(t *testing.T) {
	t.Parallel()
	co := New(t)
	sam, lisa := co.Invite("Sam Ortiz", "delivery"), co.Hire("Lisa", nil)
	ada := co.AddAgent(sam, marker, Vars{"instructions": marker})
	done := ada.Ask(marker, Call("find_tasks", Vars{"query": marker}), create("In the open", Vars{"rationale": marker}), Says(marker))
	done.Approve()
	chat := ada.Ask(marker, create(marker, Vars{"assignee": lisa.AccountID, "rationale": marker}))
	run, action, position := chat.Run().Get("id").String(), actionOf(chat), "agents:"+co.BrandID+":"+sam.ID
	ids := []string{ada.ID, chat.ID, done.ID, run, action["id"].(string), position}

	own := sweep(t, sam, co.BrandID, ids...)
	require.Contains(t, own[`agentChat(id: "`+chat.ID+`")`], marker, "the sweep can find what is there")
	for call, answer := range own {
		if !strings.HasPrefix(call, "agent") {
			require.NotContains(t, answer, marker, "an agent is no colleague, even to its person: %s", call)
		}
	}
	answers := sweep(t, co.Owner, co.BrandID, ids...)
	for call, answer := range answers {
		for _, secret := range append(ids, marker) {
			require.NotContains(t, answer, secret, call)
		}
	}
	for field, holds := range map[string]string{"members": "Lisa", "directory": "Sam Ortiz", "auditLog": "agent.action_done", "costReport": `"ofAgents":true`, "work": `"totalCount":0`} {
		require.Contains(t, answers[field+`(brandId: "`+co.BrandID+`")`], holds)
	}

	for operation, id := range map[string]any{
		approve: action["id"], reject: action["id"], settle: action["id"], start: ada.ID, goOn: done.ID, stop: chat.ID, discard: chat.ID,
		`mutation($id: ID!) { deleteAgent(id: $id) }`:                                          ada.ID,
		`mutation($id: ID!) { approve(id: $id) { id } }`:                                       action["id"],
		`mutation($id: ID!) { revealApproval(id: $id) { id } }`:                                action["id"],
		`mutation($id: ID!) { settleOutcome(effectId: $id, happened: true) { id } }`:           action["id"],
		`mutation($id: ID!) { stopWork(entryId: $id) { id } }`:                                 run,
		`mutation($id: ID!) { requeueWork(entryId: $id) { id } }`:                              run,
		`mutation($id: ID!) { rateResult(entryId: $id, rating: GOOD) { id } }`:                 run,
		`mutation($id: ID!) { pauseMember(id: $id) { id } }`:                                   position,
		`query($id: ID) { costReport(brandId: "` + co.BrandID + `", memberId: $id) { from } }`: position,
	} {
		co.Owner.Refused("NOT_FOUND", operation, Vars{"id": id})
	}
	sam.Refused("INVALID", `mutation($in: CreateTaskInput!) { createTask(input: $in) { id } }`, Vars{"in": Vars{"brandId": co.BrandID, "title": "Do", "assigneeId": ada.ID}})
	require.Equal(t, "WAITING", chat.Action().Get("state").String())
	require.NotContains(t, co.Log(), marker)
}

func TestConversationsEndWithTheirPersonAndGoByDeletionErasureOrAge(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Owner.Header.Set("Authorization", "Bearer "+co.Owner.Do(`mutation { createApiToken(name: "Years") { secret } }`).Get("secret").String())
	held := func(word string) bool { return strings.Contains(co.Dump(), word) }
	erase := func(email string) {
		id := co.Owner.Do(`mutation($e: String!) { erasePerson(email: $e, confirmation: $e) { id } }`, Vars{"e": email}).Get("id").String()
		co.Await("the erasure", func() bool {
			return co.Owner.Do(`query($id: ID!) { privacyRequest(id: $id) { finishedAt } }`, Vars{"id": id}).Get("finishedAt").String() != ""
		})
	}
	chatOn := func(agent *Agent, word string) AgentChat {
		chat := agent.Ask(word, Call("find_tasks", Vars{"query": word}), Says(word))
		chat.Ask(word, create(word, Vars{"rationale": word}))
		return chat
	}

	ada := co.AddAgent(co.Owner, "Ada")
	deleted := chatOn(ada, "zqdeleted")
	gone := deleted.Action().Get("id").String()
	co.Owner.Do(discard, Vars{"id": deleted.ID})
	// The job of an approval can come after the deletion. Nothing settles until it has been taken.
	require.NoError(t, co.DB.Write(t.Context(), func(tx *db.Tx) error { return outbox.Add(t.Context(), tx, effect.Job, gone) }))
	co.Settle()
	bo := co.AddAgent(co.Owner, "zqdeleted agent", Vars{"instructions": "zqdeleted"})
	gate := NewGate(t)
	bo.Becomes(gate.Holding(1, Plays(Says("zqdeleted"))))
	bo.Begin("zqdeleted")
	gate.Reached()
	co.Owner.Do(`mutation($id: ID!) { deleteAgent(id: $id) }`, Vars{"id": bo.ID})
	gate.Open()
	co.Settle()
	require.False(t, held("zqdeleted"), "not even a reply that was under way")
	require.Empty(t, waiting(co, co.Owner).Array())

	sam, kim := co.Invite("Sam Ortiz", "delivery"), co.Invite("Kim Lee", "delivery")
	cy := co.AddAgent(sam, "zqleaver agent", Vars{"instructions": "zqleaver"})
	left := chatOn(cy, "zqleaver")
	connectShop(co)
	co.AllowAgents("delivery", "5", "shop:tag")
	co.AllowAgents("admin", "5", "shop:tag")
	tag := invoke("tag", Vars{"text": "unclear"})
	cy.Ask("zqleaver", tag).Approve()
	unsettled := ada.Ask("Tag it.", tag)
	unsettled.Approve()
	co.Owner.Do(stop, Vars{"id": unsettled.ID})
	chatOn(co.AddAgent(kim, "zqerased agent", Vars{"instructions": "zqerased"}), "zqerased")
	action := actionOf(left)
	co.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, Vars{"b": co.BrandID, "a": sam.ID})
	sam.Refused("NOT_FOUND", approve, action)
	sam.Refused("NOT_FOUND", readChat, Vars{"id": left.ID})
	require.Equal(t, []string{co.Owner.ID, sam.ID}, Strings(logged(co, "agent.action_unknown").Get("#.actor.id")))
	erase(kim.Email)
	require.False(t, held("zqerased"))

	about := ada.Ask("Write to zora@example.net.\nBe kind.", create("Write to zora@example.net"))
	erase("zora@example.net")
	require.False(t, held("zora@example.net"))
	require.JSONEq(t, `["STOPPED", "NOT_RUN"]`, about.Run().Get("[state,steps.0.action.state]").Raw)

	kept, open := ada.Ask("zqkept", Says("zqkept")), chatOn(ada, "zqopen")
	ada.Ask("zqquiet", Says("zqquiet"))
	co.Pass(11 * 31 * 24 * time.Hour)
	kept.Ask("Still there?", fine)
	co.Pass(2 * 31 * 24 * time.Hour)
	co.Await("the retention run", func() bool { return co.Owner.Do(`{ retention { lastRunCount } }`).Get("lastRunCount").Int() > 0 })
	require.False(t, held("zqquiet"))
	require.Equal(t, 2, strings.Count(co.Dump(), "zqleaver"), "of the leaver's, only the agent's name and instructions stay")
	require.Equal(t, []string{"zqkept", "Fine."}, Strings(co.Owner.Do(`query($id: ID!) { agentChat(id: $id) { runs { answer } } }`, Vars{"id": kept.ID}).Get("runs.#.answer")))
	require.Equal(t, "WAITING", open.Action().Get("state").String())
	require.Equal(t, "UNKNOWN", unsettled.Action().Get("state").String(), "someone who has stayed can still settle it")
}
