package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

func TestTheNextSessionGoesOnInTheSameConversationAfterMoreUrgentWork(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.UpdateSettings(Vars{"sessionSteps": 2})
	lisa, gate := hireHeld(co, "Lisa", 1, Plays(TakeOn, calculate("1200 + 34"), Done, Done))
	co.Assign(lisa, "Long")

	gate.Reached()
	co.Assign(lisa, "Urgent", Vars{"priority": "URGENT"})
	gate.Open()
	co.Settle()

	require.Equal(t, []string{"Long", "Long", "Urgent", "Long"}, titles(lisa))
	require.Equal(t, "1234", lisa.Prompts()[3].LastResult().Text)
	require.Equal(t, "[1,2]", history(co, lisa).Get("#.sessions").Raw)
}

func TestWorkEndsAtTheSessionLimitAndCanGoBackInTheQueue(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.UpdateSettings(Vars{"sessionSteps": 3, "maxSessions": 2})
	lisa := co.Hire("Lisa", endless())

	task := finish(co, lisa, "Count for ever")

	require.Len(t, lisa.Prompts(), 6)
	requireCard(t, task, "FAILED", "SESSION_LIMIT")
	require.Contains(t, task.Comments().Get("0.body").String(), "could not complete")
	require.Equal(t, []string{"FAILURE"}, co.Decisions(co.Owner))
	require.Equal(t, 1, told(co, co.Owner, "FAILURE"))

	lisa.Becomes(Plays(TakeOn, calculate("2 * 2"), calculate("3 * 3"), Done))
	task.Requeue()
	co.Settle()

	require.Contains(t, lisa.Prompts()[6].Text(), `"6 + 1"} → 7`)
	requireCard(t, task, "DONE", "")
	require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))
}

func TestProseIsNoResult(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(prose, Answer{}, prose))
	tom := co.Hire("Tom", Plays(prose, prose, TakeOn, prose, Done))

	failed, mended := finish(co, lisa, "Add up"), finish(co, tom, "Add up")

	requireCard(t, failed, "FAILED", "NO_REPORT")
	require.Equal(t, []string{"FAILURE"}, failed.CommentKinds())
	require.Equal(t, "OPEN", failed.Status())
	require.Contains(t, tom.LastPrompt(), "Nobody has seen that answer")
	requireCard(t, mended, "DONE", "")
}

func TestTheSameCallWithTheSameResultThreeTimesEndsTheWork(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.UpdateSettings(Vars{"sessionSteps": 2})
	search := func(why string) Answer { return Call("search", Vars{"query": "unicorns", "rationale": why}) }
	lisa := co.Hire("Lisa", Plays(search("First."), calculate("1"), search("Again."), calculate("2"), search("Surely now.")))

	task := finish(co, lisa, "Find them")

	requireCard(t, task, "FAILED", "NO_PROGRESS")
	require.Equal(t, []string{"FAILURE"}, co.Decisions(co.Owner))
}

func TestAnAnswerFromAPersonRenewsTheAllowance(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.UpdateSettings(Vars{"sessionSteps": 3, "maxSessions": 1})
	same := calculate("1 + 1")
	task := finish(co, co.Hire("Lisa", Plays(same, same, Ask("Is it 2?"), same, same, Done)), "Add up")

	task.Comment("Check again.")
	co.Settle()

	requireCard(t, task, "DONE", "")
}

func TestAModelThatDeclinesEndsTheWorkAndFreesTheMember(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Answer{Text: "No.", Stop: llm.Refused}, Done))

	declined, next := co.Assign(lisa, "Something doubtful"), finish(co, lisa, "Something else")

	requireCard(t, declined, "FAILED", "MODEL_REFUSED")
	requireCard(t, next, "DONE", "")
}
