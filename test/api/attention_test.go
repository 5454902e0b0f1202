package api_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAMentionReachesExactlyWhomItNames(t *testing.T) {
	t.Parallel()
	co := New(t)
	kim, lisa := co.Invite("Kim Lee", "hr"), co.Hire("Lisa Lang", Plays(Report("It is 42.")))
	co.Hire("Lisa Kurz", nil)
	task := co.CreateTask(co.Owner, "Figures")

	require.Contains(t, co.Owner.Refused("INVALID", comment, Vars{"id": task.ID, "body": "@Lisa?"}).Message, "Lisa Kurz, Lisa Lang")
	require.Empty(t, co.Owner.Do(comment, Vars{"id": task.ID, "body": "Write to max@kim.org, not `@Kim`."}).Get("mentions").Array())
	mentioned := co.Owner.Do(comment, Vars{"id": task.ID, "body": "@kim and @LISA LANG, how many?"})
	co.Settle()

	require.ElementsMatch(t, []string{"Kim Lee", "Lisa Lang"}, Strings(mentioned.Get("mentions.#.name")))
	require.Equal(t, []string{"MENTIONED"}, co.Notifications(kim))
	require.Contains(t, lisa.LastPrompt(), "how many?")
	require.Equal(t, "OPEN", task.Status(), "a member who only lends a hand does not move the task")
}

func TestWatchersHearOfOthersChangesAndMarkThemRead(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim, rita := co.Invite("Kim Lee", "hr"), inviteAs(co, "Rita Reader", "TASKS_VIEW")
	task := co.CreateTask(co.Owner, "Offer", Vars{"assigneeId": kim.ID})
	rita.Do(watch, Vars{"id": task.ID, "who": rita.ID, "on": true})
	rita.Refused("FORBIDDEN", watch, Vars{"id": task.ID, "who": co.Owner.ID, "on": false})

	task.As(kim).Comment("On it.")
	task.SetStatus("CANCELLED", "")
	rita.Do(watch, Vars{"id": task.ID, "who": rita.ID, "on": false})
	task.Comment("Sorry.")

	require.Equal(t, []string{"COMMENTED"}, co.Notifications(co.Owner))
	require.Equal(t, []string{"STATUS_CHANGED", "COMMENTED"}, co.Notifications(rita))
	require.Equal(t, []string{"COMMENTED", "STATUS_CHANGED", "ASSIGNED"}, co.Notifications(kim))

	markRead := func(reader *User, ids any) int64 {
		return reader.Do(`mutation($brand: ID!, $ids: [ID!]) { markNotificationsRead(brandId: $brand, ids: $ids) }`, Vars{"brand": co.BrandID, "ids": ids}).Int()
	}
	newest := Strings(list(co, kim, "notifications", "first: 1", "nodes { id }").Get("nodes.#.id"))
	require.Zero(t, markRead(rita, newest))
	require.Zero(t, markRead(kim, []string{}))
	require.EqualValues(t, 1, markRead(kim, newest))
	require.EqualValues(t, 2, list(co, kim, "notifications", "unreadOnly: true", "totalCount").Get("totalCount").Int())
	require.EqualValues(t, 2, markRead(kim, nil))
}

func TestDecisionsWaitForWhoeverAskedUntilTheyAreSettled(t *testing.T) {
	t.Parallel()
	co := New(t)
	sam, lisa := co.Invite("Sam Sales", "sales"), co.Hire("Lisa", Plays(Ask("Net or gross?"), Report("41"), Report("42")))
	task := co.CreateTask(sam, "Add up", Vars{"assigneeId": lisa.AccountID})
	co.Settle()

	waiting := list(co, sam, "decisions", "", "nodes { kind task { title } member { account { name isAI } } comment { kind } }")
	require.JSONEq(t, `[{"kind": "QUESTION", "task": {"title": "Add up"}, "member": {"account": {"name": "Lisa", "isAI": true}},
		"comment": {"kind": "QUESTION"}}]`, waiting.Get("nodes").Raw)
	require.Empty(t, co.Decisions(co.Owner))

	task.Comment("Net.")
	co.Settle()
	task.SetStatus("IN_PROGRESS", "Count again.")
	co.Settle()
	require.Equal(t, []string{"REVIEW"}, co.Decisions(sam))

	task.SetStatus("DONE", "Thanks, @Lisa")
	co.Settle()
	require.Empty(t, co.Decisions(sam))
	require.Equal(t, []string{"REPORT", "REPORT", "QUESTION"}, co.Notifications(sam))
}

func TestAQuestionAlwaysWaitsForSomeoneWhoseAnswerCounts(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Models.Cast(Summariser, Always(Answer{Text: "I asked."})) // A new supervisor starts a new conversation.
	sam, kim, mia := inviteAs(co, "Sam", "TASKS_VIEW", "TASKS_EDIT", "TEAM_ASSIGN"), co.Invite("Kim Lee", "hr"), co.Invite("Mia Mann", "hr")
	lisa := co.Hire("Lisa", Plays(Ask("Net or gross?"), Done), Vars{"supervisorId": kim.ID})
	task := co.CreateTask(sam, "Add up", Vars{"assigneeId": lisa.AccountID}).As(co.Owner)
	co.Settle()
	waitsFor := func(person *User) {
		t.Helper()
		require.Equal(t, []string{"QUESTION"}, co.Decisions(person))
		require.Contains(t, task.Card().Reason, person.Name)
	}

	co.Owner.Do(saveRole, role(co, co.RoleID("Role of Sam"), "Role of Sam", "TASKS_VIEW"))
	waitsFor(kim)
	require.Empty(t, co.Decisions(sam))

	lisa.Update(Vars{"supervisorId": mia.ID})
	waitsFor(mia)

	co.Owner.Do(place, placing(co, mia, "Role of Sam"))
	waitsFor(co.Owner)

	co.Owner.Do(place, placing(co, kim, "admin"))
	kim.Do(place, placing(co, co.Owner, "hr"))
	waitsFor(kim)

	task.As(kim).Comment("Net.")
	co.Settle()
	require.Equal(t, []string{"REVIEW"}, co.Decisions(kim))
}
