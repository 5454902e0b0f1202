package engine_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

func TestAnOutageBacksOffCostsNothingAndIsToldOnce(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Always(fails(llm.Unavailable)))
	task := finish(co, lisa, "Add up")

	for tries, seconds := range []int{5, 10, 20, 40, 80, 160, 320, 600, 600} {
		co.Pass(time.Duration(seconds-1) * time.Second)
		require.Len(t, lisa.Prompts(), tries+1)
		co.Pass(time.Second)
		require.Len(t, lisa.Prompts(), tries+2)
	}
	requireCard(t, task, "QUEUED", "PROVIDER_OUTAGE")
	require.Equal(t, "0.00", task.Card().Cost)
	require.Equal(t, []string{"PROVIDER_OUTAGE"}, co.Notifications(co.Owner))

	lisa.Becomes(Plays(Done))
	co.Pass(10 * time.Minute)
	requireCard(t, task, "DONE", "")
}

func TestARateLimitIsWaitedOut(t *testing.T) {
	t.Parallel()
	co := New(t)
	task := finish(co, co.Hire("Lisa", Plays(Answer{Fail: llm.Unavailable, RetryAfter: 2 * time.Minute}, Done)), "Add up")

	co.Pass(119 * time.Second)
	requireCard(t, task, "QUEUED", "PROVIDER_OUTAGE")

	co.Pass(time.Second)
	requireCard(t, task, "DONE", "")
}

func TestSavingTheModelEndsABackOff(t *testing.T) {
	t.Parallel()
	co := New(t)
	task := finish(co, co.Hire("Lisa", Plays(fails(llm.Unavailable), Done)), "Add up")

	co.SaveModel(Vars{"id": co.ModelID})
	co.Settle()

	requireCard(t, task, "DONE", "")
}

func TestLostCallsAreBookedInFullAndNotTriedForEver(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	lisa := co.Hire("Lisa", Always(fails(llm.OutcomeUnknown)), Vars{"monthlyBudget": "100"})
	task := finish(co, lisa, "Add up")
	require.Equal(t, "8.192", task.Card().Cost)

	for range 6 {
		co.Pass(10 * time.Minute)
	}

	requireCard(t, task, "FAILED", "PROVIDER_FAILED")
	require.Len(t, lisa.Prompts(), 5)
	require.Equal(t, "40.96", task.Card().Cost)
}

func TestARejectedHistoryIsLeftBehindAndARejectedTaskFails(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Models.Cast(Summariser, Plays(summary))
	lisa := co.Hire("Lisa", Plays(TakeOn, fails(llm.Rejected), fails(llm.Rejected)))

	task := finish(co, lisa, "Add up")

	require.Zero(t, lisa.Prompts()[2].Turn())
	requireCard(t, task, "FAILED", "PROVIDER_FAILED")
	require.Contains(t, task.Card().Reason, "The request was rejected.")
}

func TestABadKeyIsToldOnceAndWorkWaitsForANewOne(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	modelID := co.SaveModel(Vars{"apiKey": "sk-wrong"})
	paul := co.Invite("Paul Planner", "admin")
	first, second := co.Assign(co.Hire("Lisa", Plays(Done)), "First"), co.Assign(co.Hire("Tom", Plays(Done)), "Second")
	co.Pass(time.Hour)

	requireCard(t, first, "QUEUED", "MODEL_TROUBLE")
	requireCard(t, second, "QUEUED", "MODEL_TROUBLE")
	require.Contains(t, models(co, "trouble { text }").Get("0.trouble.text").String(), "refuses the key")
	require.Equal(t, []string{"MODEL_TROUBLE"}, co.Notifications(co.Owner))
	require.Empty(t, co.Notifications(paul))

	co.SaveModel(Vars{"id": modelID})
	co.Settle()

	requireCard(t, first, "DONE", "")
	requireCard(t, second, "DONE", "")
}

func TestWorkGoesOnByItselfOnceTheProvidersAccountIsToppedUp(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(fails(llm.AccountExhausted), fails(llm.AccountExhausted), Done))
	task := finish(co, lisa, "Add up")

	co.Pass(14 * time.Minute)
	require.Len(t, lisa.Prompts(), 1)
	co.Pass(time.Minute)
	requireCard(t, task, "QUEUED", "MODEL_TROUBLE")
	co.Pass(15 * time.Minute)

	requireCard(t, task, "DONE", "")
	require.Equal(t, 1, told(co, co.Owner, "MODEL_TROUBLE"))
	require.Nil(t, models(co, "trouble { text }").Get("0.trouble").Value())
}

func TestTheModelForWorkStandsInForASummaryModelInTrouble(t *testing.T) {
	t.Parallel()
	co := New(t)
	broken := co.SaveModel(Vars{"name": "cheap", "apiKey": "sk-wrong"})
	co.Owner.Do(`mutation($id: ID) { assignModel(useCase: SUMMARY, modelId: $id) { id } }`, Vars{"id": broken})
	summariser := co.Models.Cast(Summariser, Plays(summary))

	task := finish(co, co.Hire("Lisa", Plays(filling(TakeOn), Done)), "Add up")

	requireCard(t, task, "DONE", "")
	require.Equal(t, "stand-in", summariser.Prompts()[0].Model)
	require.Equal(t, 1, told(co, co.Owner, "MODEL_TROUBLE"))
}
