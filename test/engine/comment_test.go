package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

func TestACommentInTheMiddleOfAStepIsReadWhateverTheModelAnswers(t *testing.T) {
	t.Parallel()
	for name, answers := range map[string][]Answer{
		"a calculation":   {calculate("1 + 1")},
		"a question":      {Ask("Which year?")},
		"a report":        {Report("Too early.")},
		"a third repeat":  {calculate("1 + 1"), calculate("1 + 1"), calculate("1 + 1")},
		"prose once more": {prose, prose, prose},
		"a refusal":       {{Text: "No.", Stop: llm.Refused}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			co := New(t)
			lisa, gate := hireHeld(co, "Lisa", len(answers), Plays(append(answers, Report("For 2026."))...))
			task := co.Assign(lisa, "Add up")

			gate.Reached()
			task.Comment("Only the year 2026, please.")
			gate.Open()
			co.Settle()

			require.Equal(t, 1, strings.Count(lisa.LastPrompt(), "Only the year 2026, please."))
			require.Equal(t, []string{"COMMENT", "REPORT"}, task.CommentKinds())
			require.Equal(t, "For 2026.", task.Card().Report)
		})
	}
}

func TestANewWordingReachesTheMemberBeforeItReports(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa, gate := hireHeld(co, "Lisa", 1, Plays(Report("In English."), Report("In French.")))
	task := co.Assign(lisa, "Write a greeting")

	gate.Reached()
	task.Update(Vars{"description": "It must be French."})
	gate.Open()
	co.Settle()

	require.Contains(t, lisa.LastPrompt(), "It must be French.")
	require.Equal(t, "In French.", task.Card().Report)
}

func TestOnlyAPersonWithASayAnswersAQuestion(t *testing.T) {
	t.Parallel()
	co := New(t)
	bystander := co.Invite("Bert Books", "accounting")
	lisa := co.Hire("Lisa", Plays(Ask("Which year?"), Done))
	task := finish(co, lisa, "Add up")

	task.As(bystander).Comment("Perhaps 1999.")
	co.Settle()
	requireCard(t, task, "WAITING_FOR_REPLY", "AWAITING_REPLY")

	task.Comment("2026.")
	co.Settle()

	require.Regexp(t, `"Bert Books" counts-as="information".*\nPerhaps 1999`, lisa.LastPrompt())
	require.Regexp(t, `"Olivia Owner" counts-as="instruction".*\n2026`, lisa.LastPrompt())
}

func TestAMembersCommentWakesNobody(t *testing.T) {
	t.Parallel()
	co := New(t)
	tom := co.Hire("Tom", nil)
	lisa := co.Hire("Lisa", Plays(Report("@Tom and @Lisa, please check this.")))

	finish(co, lisa, "Add up", Vars{"watcherIds": []string{tom.AccountID}})
	co.Pass(time.Hour)

	require.Len(t, lisa.Prompts(), 1)
	require.Empty(t, tom.Prompts())
	require.Empty(t, history(co, tom).Array())
}

func TestAMembersCommentAnswersNoQuestion(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Ask("Which year?"), Ask("Which month?")))
	tom, gate := hireHeld(co, "Tom", 1, Plays(Report("@Lisa it is March.")))
	task := finish(co, lisa, "Add up")
	task.Comment("2026. @Tom may know more.")
	co.Await("the second question", func() bool { return task.Card().Question == "Which month?" })

	gate.Open()
	co.Settle()

	require.Equal(t, "DONE", history(co, tom).Get("0.state").String())
	requireCard(t, task, "WAITING_FOR_REPLY", "AWAITING_REPLY")
	require.Equal(t, []string{"QUESTION"}, co.Decisions(co.Owner))
}

func TestAMentionedMemberAnswersAndLeavesTheTaskAsItIs(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(TakeOn, handOver(co.Owner.ID), Report("It is 19%.")))
	task := co.CreateTask(co.Owner, "Write an offer", Vars{"assigneeId": co.Owner.ID})

	task.Comment("@Lisa what is the tax rate?")
	co.Settle()

	require.Contains(t, lisa.LastPrompt(), "what is the tax rate?")
	require.Contains(t, results(task)[1], "Only the assignee")
	require.Equal(t, "It is 19%.", task.Card().Report)
	require.Equal(t, "OPEN", task.Status())
	require.Empty(t, co.Decisions(co.Owner))
}

func TestAResultThatIsSentBackIsReworked(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Report("It is 41."), Report("It is 42.")))
	task := finish(co, lisa, "Add up")

	task.SetStatus("IN_PROGRESS", "You forgot Kim.")
	co.Settle()

	require.Contains(t, lisa.LastPrompt(), "It is 41.")
	require.Contains(t, lisa.LastPrompt(), "You forgot Kim.")
	require.Equal(t, "It is 42.", task.Card().Report)
	require.Equal(t, "IN_REVIEW", task.Status())
	require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))
}

func TestIdleIsFree(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Done))
	task := finish(co, lisa, "Add up")

	task.Update(Vars{"dueDate": "2027-03-11"})
	task.SetStatus("DONE", "")
	task.Comment("Thanks!")
	lisa.Pause()
	lisa.Resume()
	lisa.Update(Vars{"tone": "Brief"})
	co.UpdateSettings(Vars{"sessionSteps": 5})
	co.Pass(72 * time.Hour)

	require.Len(t, lisa.Prompts(), 1)
	require.Equal(t, task.Card().Cost, ownBudget(lisa, "spent"))
}
