package engine_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

func TestADraftWaitsAndThenWorksByPriorityDueDateAndAge(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Always(Done), Vars{"draft": true})
	co.Assign(lisa, "Low", Vars{"priority": "LOW", "dueDate": "2027-03-10"})
	old := co.Assign(lisa, "Old")
	co.Assign(lisa, "Young")
	co.Assign(lisa, "Due later", Vars{"dueDate": "2027-04-01"})
	co.Assign(lisa, "Due soon", Vars{"dueDate": "2027-03-11"})
	co.Assign(lisa, "High", Vars{"priority": "HIGH"})
	co.Assign(lisa, "Raised").Update(Vars{"priority": "URGENT"})
	co.Pass(time.Hour)
	requireCard(t, old, "QUEUED", "MEMBER_DRAFT")
	require.Empty(t, lisa.Prompts())

	lisa.Resume()
	co.Settle()

	require.Equal(t, []string{"Raised", "High", "Due soon", "Due later", "Old", "Young", "Low"}, titles(lisa))
}

func TestAMemberWorksOnAsManyTasksAtOnceAsItMay(t *testing.T) {
	t.Parallel()
	co := New(t)
	release, open := context.WithCancel(t.Context())
	defer open()
	lisa := co.Hire("Lisa", func(context.Context, modelserver.Prompt) Answer {
		<-release.Done()
		return Done
	})
	co.Assign(lisa, "First")
	second, third := co.Assign(lisa, "Second"), co.Assign(lisa, "Third")
	co.Await("the first call", func() bool { return len(lisa.Prompts()) == 1 })
	requireCard(t, second, "QUEUED", "MEMBER_BUSY")

	lisa.Update(Vars{"parallelTasks": 2})
	co.Await("the second call", func() bool { return len(lisa.Prompts()) == 2 })
	requireCard(t, third, "QUEUED", "MEMBER_BUSY")

	open()
	co.Settle()
	require.Equal(t, []string{"First", "Second", "Third"}, titles(lisa))
}

func TestAQuestionFreesTheMemberForItsNextTask(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Ask("Which year?"), Done))

	first, second := co.Assign(lisa, "First"), finish(co, lisa, "Second")

	requireCard(t, first, "WAITING_FOR_REPLY", "AWAITING_REPLY")
	require.Contains(t, first.Card().Reason, "Olivia Owner")
	requireCard(t, second, "DONE", "")
}

func TestWorkWaitsForTheWorkingHoursOfTheMembersZone(t *testing.T) {
	t.Parallel()
	co := New(t)
	hours := Vars{"days": []string{"WEDNESDAY"}, "from": "09:00", "to": "17:00", "timeZone": "America/New_York"}
	lisa := co.Hire("Lisa", Plays(Done), Vars{"workingHours": hours})

	task := finish(co, lisa, "Add up")
	co.Pass(4*time.Hour + 58*time.Minute)

	requireCard(t, task, "QUEUED", "OUTSIDE_HOURS")
	require.Contains(t, task.Card().Reason, "2027-03-10 15:00 CET")

	co.Pass(2 * time.Minute)
	requireCard(t, task, "DONE", "")
}

func TestANightShiftGoesOnPastMidnightAndEndsAtTheNextStep(t *testing.T) {
	t.Parallel()
	co := New(t)
	hours := Vars{"days": []string{"WEDNESDAY"}, "from": "22:00", "to": "06:00"}
	lisa, gate := hireHeld(co, "Lisa", 1, Plays(TakeOn, Done), Vars{"workingHours": hours})
	task := finish(co, lisa, "Add up")
	requireCard(t, task, "QUEUED", "OUTSIDE_HOURS")

	co.Jump(20*time.Hour - 3*time.Second)
	gate.Reached()
	co.Jump(4 * time.Second)
	gate.Open()
	co.Settle()

	requireCard(t, task, "QUEUED", "OUTSIDE_HOURS")
	require.Equal(t, []string{"PLAN"}, task.CommentKinds())

	co.Pass(6*24*time.Hour + 16*time.Hour)
	requireCard(t, task, "DONE", "")
}
