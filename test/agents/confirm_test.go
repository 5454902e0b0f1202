package agents_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

func TestAnAgentReadsByItselfAndEachChangeWaitsForItsPersonAndRunsOnce(t *testing.T) {
	t.Parallel()
	co := New(t)
	sam, lisa := co.Invite("Sam Ortiz", "delivery"), co.Hire("Lisa", Always(Done))
	co.Owner.Do(`mutation($in: ArticleInput!) { saveArticle(input: $in) { id } }`, Vars{"in": Vars{"brandId": co.BrandID, "title": "Returns", "body": "Within thirty days."}})
	prices := co.CreateTask(co.Owner, "Update the prices", Vars{"assigneeId": sam.ID, "description": "By Friday."})
	prices.Comment("Mind the kettle.")
	secret := co.CreateTask(co.Owner, "Secret prices", Vars{"private": true})
	ada := co.AddAgent(sam, "Ada", Vars{"instructions": "Call me Sam."})

	chat := ada.Ask("What is on my plate?",
		Together(Call("find_tasks", Vars{"query": "prices"}), on(prices, "read_task", nil), on(secret, "read_task", nil)),
		Together(Call("search_knowledge", Vars{"query": "returns"}), Call("find_colleagues", Vars{})), Says("The prices."))
	for _, read := range []string{"Call me Sam.", "By Friday.", "Mind the kettle.", "Within thirty days.", "Lisa (id"} {
		require.Contains(t, ada.LastPrompt(), read)
	}
	require.NotContains(t, ada.LastPrompt(), "Secret prices")
	require.Equal(t, "The prices.", chat.Run().Get("answer").String())
	require.JSONEq(t, `[false, false, true, false, false]`, chat.Run().Get("steps.#.failed").Raw)

	chat.Ask("Have Lisa check them.", create("", nil), create("Check the prices", Vars{"assignee": "lisa", "priority": "high", "rationale": "You asked."}), fine)
	require.Contains(t, ada.LastPrompt(), "The prices.", "it is shown the conversation so far")
	require.JSONEq(t, `{"title": "Create a task", "state": "WAITING", "rationale": "You asked."}`, chat.Action().Get("{title,state,rationale}").Raw)
	require.ElementsMatch(t, []string{"Check the prices", "Lisa", "HIGH", "false"}, Strings(chat.Action().Get("fields.#.value")))
	sam.Refused("CONFLICT", goOn, Vars{"id": chat.ID})
	other := co.AddAgent(sam, "Bo").Ask("Close it.", on(prices, "move_task", Vars{"status": "done"}))

	co.Restart(func(*db.DB, *app.Config) {})
	sam.URL = co.URL
	co.Pass(5 * 24 * time.Hour)
	require.JSONEq(t, `[{"title": "What is on my plate?", "agent": {"name": "Ada"}}, {"title": "Close it.", "agent": {"name": "Bo"}}]`, waiting(co, sam).Get("#.chat").Raw)
	require.Empty(t, co.Notifications(co.Owner), "nothing is passed on to anyone")
	require.Len(t, titles(co), 2)
	slack := co.ConnectSlack()
	inSlack := slackserver.Direct(slack.Join(sam))
	require.NoError(t, co.DB.Write(t.Context(), func(tx *db.Tx) error { return effect.AskAgain(t.Context(), tx) }))
	co.Settle()
	require.Contains(t, reasons(chat), "RESTORED")
	require.Len(t, slack.Messages(inSlack), 2, "after the link and the welcome, neither linking nor a restore sends an action")

	var windows sync.WaitGroup
	var approvals atomic.Int32
	action := actionOf(chat)
	for range 4 {
		windows.Go(func() {
			if _, err := sam.Call(t.Context(), approve, action); err == nil {
				approvals.Add(1)
			}
		})
	}
	windows.Wait()
	co.Settle()
	require.EqualValues(t, 1, approvals.Load())
	require.Contains(t, sam.Refused("CONFLICT", reject, action).Message, "already been decided")
	require.Len(t, titles(co), 3)
	made := sam.Task(chat.Action().Get("task.id").String())
	require.Equal(t, "IN_REVIEW", made.Status())
	require.Len(t, lisa.Prompts(), 1)
	require.Contains(t, ada.LastPrompt(), "/tasks/"+made.ID)
	for _, action := range []string{"task.created", "agent.action_done"} {
		require.JSONEq(t, `{"byAI": true, "id": "`+sam.ID+`"}`, logged(co, action).Get("0.{byAI,actor.id}").Raw, action)
	}

	sam.Do(reject, actionOf(other))
	co.Settle()
	require.JSONEq(t, `["STOPPED", "ACTION_REJECTED", "REJECTED"]`, other.Run().Get("[state,reason.code,steps.0.action.approval]").Raw)
	require.Equal(t, "OPEN", prices.Status())
	require.Empty(t, waiting(co, sam).Array())

	// What its person would be refused, or must do in person, is not even proposed.
	chat.Ask("Accept it, and tell Olivia.", on(made, "move_task", Vars{"status": "DONE"}), on(made, "move_task", Vars{"status": "OPEN"}),
		on(made, "comment_on_task", Vars{"comment": "@Lisa redo this."}),
		on(made, "assign_task", Vars{"assignee": "Lisa"}), on(prices, "comment_on_task", Vars{"comment": "@Olivia Lisa is on it."}), fine)
	require.Contains(t, ada.LastPrompt(), "cannot judge the result")
	require.Contains(t, ada.LastPrompt(), "Create a task (Check the prices): done, approved by Sam Ortiz")
	require.JSONEq(t, `[true, true, true, false]`, chat.Run().Get("steps.#.failed").Raw)
	require.Equal(t, "assign_task", chat.Run().Get("steps.3.tool").String())
	chat.Approve()
	chat.Approve()
	require.Equal(t, "IN_REVIEW", made.Status())
	require.JSONEq(t, `{"byAgent": true, "name": "Sam Ortiz"}`, prices.Get(`comments { nodes { byAgent author { name } } }`).Get("comments.nodes.1.{byAgent,author.name}").Raw)

	// The click checks again: the task, the agent's tools, and its person's rights.
	chat.Ask("Give it to Olivia.", on(prices, "assign_task", Vars{"assignee": "Olivia Owner"}), fine)
	action = actionOf(chat)
	refusal := func() string { return sam.Refused("CONFLICT", approve, action).Message }
	prices.Update(Vars{"assigneeId": nil})
	require.Contains(t, refusal(), "has changed")
	prices.Update(Vars{"assigneeId": sam.ID})
	ada.Update(Vars{"abilities": []string{"READ_TASKS"}})
	require.Contains(t, refusal(), "no longer has this tool")
	ada.Update(Vars{"abilities": []string{"CHANGE_TASKS"}, "level": "ADVISORY"})
	require.Contains(t, refusal(), "no longer has this tool")
	ada.Update(Vars{"level": "WITH_CONFIRMATION"})
	co.AddRole("Reader", "TASKS_VIEW", "TEAM_ASSIGN")
	giveRole(co, sam, "Reader")
	require.Contains(t, refusal(), "no longer have the right")

	// So does the moment at which it runs, for which it waits while AI is off.
	giveRole(co, sam, "delivery")
	co.UpdateSettings(Vars{"aiEnabled": false})
	chat.Approve()
	require.JSONEq(t, `["AI_OFF", "READY"]`, chat.Run().Get("[reason.code,steps.0.action.state]").Raw)
	giveRole(co, sam, "Reader")
	co.Models.Cast(Summariser, Always(fine)) // Its tools have changed.
	co.UpdateSettings(Vars{"aiEnabled": true})
	co.Settle()
	require.JSONEq(t, `["DONE", "NOT_RUN"]`, chat.Run().Get("[state,steps.0.action.state]").Raw)
	require.Equal(t, sam.ID, prices.Get("assignee { id }").Get("assignee.id").String())
}

func TestAnAgentNeitherTeachesAMemberNorLetsItsChainGoOn(t *testing.T) {
	t.Parallel()
	co := New(t)
	learner := co.Models.Cast(Learner, Always(Says("NONE")))
	ada := co.AddAgent(co.Owner, "Ada", unconfirmed)
	asked := co.Assign(co.Hire("Lisa", Plays(Ask("Net or gross?"), Done)), "Add up")
	co.Settle()
	ada.Ask("Answer Lisa.", on(asked, "comment_on_task", Vars{"comment": "Net."}), fine)
	co.Pass(time.Hour)
	require.Equal(t, "IN_REVIEW", asked.Status())
	require.Empty(t, learner.Prompts())

	connectShop(co)
	refund := invoke("shop:refund", Vars{"text": "Order 7"})
	refused := co.Assign(co.Hire("Max", Plays(refund, Ask("Really not?"), refund, Ask("Sure?"), refund), Vars{"workspace": []string{"shop:refund"}}), "Refund")
	pending := func() []string {
		co.Settle()
		return Strings(co.Owner.Do(`query($b: ID!) { approvals(brandId: $b, state: PENDING) { nodes { id } } }`, Vars{"b": co.BrandID}).Get("nodes.#.id"))
	}
	co.Owner.Do(`mutation($id: ID!) { reject(id: $id, reason: "No refunds.") { id } }`, Vars{"id": pending()[0]})
	co.Settle()
	ada.Ask("Answer Max.", on(refused, "comment_on_task", Vars{"comment": "Try again."}), fine)
	require.Contains(t, refused.Comments().Raw, "Sure?")
	require.Empty(t, pending(), "only a person lifts a rejection")
	refused.Comment("Try again.")
	require.Len(t, pending(), 1)

	co.UpdateSettings(Vars{"chainBrake": "0.000001"})
	braked := co.Assign(co.Hire("Tom", Plays(TakeOn)), "Go far")
	co.Settle()
	require.Equal(t, "BRAKE", braked.Card().ReasonCode)
	chat := ada.Ask("Let Tom go on.", on(braked, "comment_on_task", Vars{"comment": "Go on."}))
	require.Equal(t, "DONE", chat.Action().Get("state").String())
	require.Equal(t, "BRAKE", braked.Card().ReasonCode)
	require.Equal(t, "TOO_COSTLY", chat.Run().Get("reason.code").String(), "its own run has a brake too")
}
