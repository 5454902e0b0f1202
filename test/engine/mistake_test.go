package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

func TestMalformedAndHostileCallsAreResultsThatTheModelCanMend(t *testing.T) {
	t.Parallel()
	mistakes := []struct {
		call Answer
		says string
	}{
		{Call("delete_everything", nil), "no such tool"},
		{Call("take_on", `{"plan": "unfinished`), "not a JSON object"},
		{Call("take_on", `[1, 2]`), "not a JSON object"},
		{Call("take_on", strings.Repeat("[", 11_000)), "not a JSON object"},
		{Call("take_on", Vars{"plan": "  "}), `"plan" is missing`},
		{Call("read_more", Vars{"page": "next"}), "whole number"},
		{Call("read_more", Vars{"page": 1, "stepId": "' OR 1=1 --"}), "no such result"},
		{Call("read_task", `"{\"taskId\": \"a\\u0000b\"}"`), "no task with this id"},
		{Call("search", Vars{"query": strings.Repeat("word ", 20)}), "at most"},
		{calculate("1 / 0"), "zero"},
		{read("../../secret.key"), "no attached files"},
		{note(strings.Repeat("x", 1001)), "1000"},
	}
	var calls []Answer
	for _, mistake := range mistakes {
		calls = append(calls, mistake.call)
	}
	co := WithoutModel(t)
	co.SaveModel(Vars{"protocol": "OPENAI_CHAT"})

	task := finish(co, co.Hire("Lisa", Plays(Together(calls...), Done)), "Misbehave")

	steps := task.Steps().Array()
	for i, mistake := range mistakes {
		require.True(t, steps[i].Get("failed").Bool(), mistake.says)
		require.Contains(t, steps[i].Get("result").String(), mistake.says)
	}
	require.Equal(t, []string{"REPORT"}, task.CommentKinds())
}

func TestCallsAfterOneThatEndsTheTurnAreNotRun(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Together(Ask("Which year?"), TakeOn, Done), Done))

	task := finish(co, lisa, "Add up")

	requireCard(t, task, "WAITING_FOR_REPLY", "AWAITING_REPLY")
	require.Equal(t, []string{"QUESTION"}, task.CommentKinds())

	task.Comment("2026")
	co.Settle()

	require.Equal(t, 2, strings.Count(lisa.LastPrompt(), "Not run: an earlier call ended your turn."))
}

func TestAReportThatCountedOnAFailedCallIsNotPosted(t *testing.T) {
	t.Parallel()
	co := New(t)
	write := Call("write_file", Vars{"name": "sums.pdf", "content": "42"})
	lisa := co.Hire("Lisa", Plays(Together(write, Report("See the file.")), Report("It is 42.")))

	task := finish(co, lisa, "Add up")

	require.Equal(t, "It is 42.", task.Card().Report)
	require.Equal(t, []string{"REPORT"}, task.CommentKinds())
}

func TestOneReplyMakesAtMostTwentyCalls(t *testing.T) {
	t.Parallel()
	co := New(t)
	var flood []Answer
	for i := range 21 {
		flood = append(flood, calculate(fmt.Sprint(i, " * 2")))
	}

	got := results(finish(co, co.Hire("Lisa", Plays(Together(flood...), Done)), "Double"))

	require.Equal(t, "38", got[19])
	require.Contains(t, got[20], "at most 20 calls")
}

func TestAReplyThatIsCutOffDoesNothingAndGetsMoreRoom(t *testing.T) {
	t.Parallel()
	co := New(t)
	half := Report("The first half")
	half.Stop = llm.Truncated
	lisa := co.Hire("Lisa", Plays(half, Report("The whole.")))

	task := finish(co, lisa, "Write")

	require.Equal(t, "The whole.", task.Card().Report)
	require.Contains(t, lisa.LastPrompt(), "cut off")
	require.Greater(t, lisa.Prompts()[1].MaxOutputTokens, lisa.Prompts()[0].MaxOutputTokens)
}
