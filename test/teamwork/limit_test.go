package teamwork_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

func TestNoMemberAssignsBelowTheThirdLevel(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Hire("Tom", Always(assign("Lisa", "Deeper"), Done))
	lisa := co.Hire("Lisa", Always(assign("Tom", "Deeper"), Done))

	whole := settled(co, lisa, "Launch")

	require.Equal(t, []string{"IN_REVIEW", "IN_REVIEW", "IN_REVIEW", "IN_REVIEW"}, statuses(whole))
	deepest := Task{ID: whole.Get("chain { tasks { id } }").Get("chain.tasks.3.id").String()}.As(co.Owner)
	require.Contains(t, results(deepest)[0], "3 levels deep")
	require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))
}

func TestTenSubtasksAreOpenAtMostWhenMembersAssignAtTheSameMoment(t *testing.T) {
	t.Parallel()
	co := New(t)
	var many, split []Answer
	for i := range 6 {
		many = append(many, assign(co.Owner.ID, fmt.Sprint("Errand ", i)))
	}
	var together sync.WaitGroup
	together.Add(3)
	for _, name := range []string{"Lisa", "Tom", "Nora"} {
		split = append(split, assign(name, name+"'s"))
		co.Hire(name, func(_ context.Context, prompt modelserver.Prompt) Answer {
			if prompt.Turn() > 0 {
				return Ask("What now?")
			}
			together.Done()
			together.Wait()
			return Together(many...)
		})
	}

	whole := settled(co, co.Hire("Taylor", Always(Together(append(split, wait)...), wait)), "Launch")

	require.Len(t, statuses(whole), 1+10)
}

func TestQuestionsAndAnswersCountTowardPingPong(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Ask("Why?"), Ask("But why?")))
	lead := co.Hire("Taylor", leads(Together(assign("Lisa", "Poster"), wait), Together(answer("Poster", "Because."), wait), Together(answer("Poster", "Just so."), wait)))

	whole := settled(co, lead, "Launch")

	poster := part(co, whole, "Poster")
	require.Equal(t, "Olivia Owner", assignee(poster))
	require.Equal(t, "PING_PONG", poster.Card().ReasonCode)
	require.Contains(t, co.Notifications(co.Owner), "PING_PONG")
	require.Equal(t, "Waiting for the subtasks of Olivia Owner.", whole.Card().Reason)
	require.Len(t, lisa.Prompts(), 2)
}

// pricedByOutput has a model whose prompts are free and whose replies cost 1.00 for 1000 tokens.
func pricedByOutput(t *testing.T) *Company {
	t.Helper()
	co := WithoutModel(t)
	co.ModelID = co.SaveModel(Vars{"inputPrice": "0", "outputPrice": "1000"})
	return co
}

func costing(units int, answer Answer) Answer {
	answer.Usage = &llm.Usage{Input: 1000, Output: 1000 * units}
	return answer
}

// rest lets those go on who have waited for another's call to be booked.
func rest(co *Company) {
	co.T.Helper()
	co.Await("the chain to rest", func() bool {
		co.Pass(2 * time.Second)
		var queued bool
		require.NoError(co.T, co.DB.SQL.QueryRowContext(co.T.Context(), `SELECT EXISTS (SELECT FROM entries WHERE state IN ('QUEUED', 'WORKING'))`).Scan(&queued))
		return !queued
	})
}

func TestTheBrakeStopsAWholeChainAndAsksOnceUntilAPersonLetsItGoOn(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	sam := co.Invite("Sam Sales", "sales")
	rich := Vars{"monthlyBudget": "100"}
	for _, name := range []string{"Lisa", "Tom", "Nora"} {
		co.Hire(name, Always(costing(2, TakeOn), costing(0, Done)), rich)
	}
	lead := co.Hire("Taylor", Plays(
		costing(1, makeTask("Launch")), costing(0, reply("On it.")),
		costing(3, Together(assign("Lisa", "A"), assign("Tom", "B"), assign("Nora", "C"), wait)), costing(0, Done),
	), rich)
	general := channel(co, "general")
	general.send("@Taylor launch it")
	rest(co)
	whole := general.task()
	chain := func() string { return whole.Get("chain { cost brakeAt braked }").Get("chain").Raw }
	require.JSONEq(t, `{"cost": "6.00", "brakeAt": "5.00", "braked": true}`, chain(), "the message counts, and one call passes the brake")
	require.Equal(t, []string{"QUESTION"}, co.Decisions(co.Owner))

	require.True(t, whole.Get("canReleaseBrake").Get("canReleaseBrake").Bool())
	require.False(t, whole.As(sam).Get("canReleaseBrake").Get("canReleaseBrake").Bool())
	whole.As(sam).Comment("Go on.")
	rest(co)
	require.JSONEq(t, `{"cost": "6.00", "brakeAt": "5.00", "braked": true}`, chain(), "it is not his to say")

	// Whoever asked is stopped, so another asks.
	asking := co.Owner.Do(`query($b: ID!) { decisions(brandId: $b) { nodes { task { id } } } }`, Vars{"b": co.BrandID}).Get("nodes.0.task.id").String()
	Task{ID: asking}.As(co.Owner).Stop()
	rest(co)
	require.Equal(t, []string{"QUESTION"}, co.Decisions(co.Owner))

	wakes := co.Owner.Do(`query($id: ID!) { commentReach(taskId: $id, body: "") { wakes { name } } }`, Vars{"id": whole.ID}).Get("wakes")
	require.Len(t, wakes.Array(), 3, "the lead and both parts")
	lead.Becomes(Always(costing(0, Done)))
	whole.Comment("Go on.")
	rest(co)
	require.Equal(t, "11.00", whole.Get("chain { brakeAt }").Get("chain.brakeAt").String())
	require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))
}
