package learning_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

func (s *school) requireLearningWaits(count int, reason string) {
	s.T.Helper()
	learning := s.lisa.Get("learning { waiting since reason }").Get("learning")
	require.EqualValues(s.T, count, learning.Get("waiting").Int(), learning.Raw)
	require.Contains(s.T, learning.Get("reason").String(), reason)
	require.Equal(s.T, count > 0, learning.Get("since").String() != "")
}

func TestLearningWaitsWithItsReasonAndGoesOnByItself(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	setting := func(name string, on bool) func() { return func() { s.UpdateSettings(Vars{name: on}) } }
	budget := func(name string, amount any) func() { return func() { s.lisa.Update(Vars{name: amount}) } }
	for i, hold := range []struct {
		reason     string
		begin, end func()
	}{
		{"resumes", s.lisa.Pause, s.lisa.Resume},
		{"switches AI on", setting("aiEnabled", false), setting("aiEnabled", true)},
		{"AI team on", setting("teamEnabled", false), setting("teamEnabled", true)},
		{"monthly budget", budget("monthlyBudget", "0"), budget("monthlyBudget", "1000")},
		{"daily budget", budget("dailyBudget", "0"), budget("dailyBudget", "1000")},
	} {
		done := s.does(fmt.Sprint("Count shelf ", i), nil)
		s.learner.Becomes(says(fmt.Sprintf("RULE: Count shelf %d twice.", i)))
		hold.begin()
		done.rate("BAD", "Miscounted.")
		s.Pass(6 * time.Minute)
		s.requireLearningWaits(1, hold.reason)
		require.Len(t, s.learner.Prompts(), i)

		hold.end()
		s.Pass(6 * time.Minute)
		s.requireLearningWaits(0, "")
		require.Len(t, s.states(), i+1)
	}
}

func TestAnOutageOfLearningHoldsUpNoWorkAndLosesNoDecision(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.learner.Becomes(Always(Answer{Fail: llm.Unavailable}))
	s.does("Count the stock", nil).rate("BAD", "Miscounted.")
	for range 4 {
		s.Pass(6 * time.Minute)
	}
	later := s.does("Count again", nil)
	require.Equal(t, "IN_REVIEW", later.Status())
	later.rate("BAD", "Too slow.")
	s.requireLearningWaits(2, "not answering")

	s.learner.Becomes(Plays(Answer{Text: "RULE: Count twice."}, Answer{Text: "RULE: Count fast."}))
	s.Pass(6 * time.Minute)
	require.Equal(t, []string{"Too slow.", "Miscounted."}, Strings(s.lessons("origin { remark }").Get("#.origin.remark")))

	lost := Answer{Fail: llm.OutcomeUnknown}
	s.learner.Becomes(Plays(lost, lost, lost))
	s.does("Count once more", nil).rate("BAD", "Wrong.")
	for range 4 {
		s.Pass(6 * time.Minute)
	}
	s.requireLearningWaits(0, "")
	require.Contains(t, s.learned(), "no usable lesson", "a call that may cost money is not repeated for ever")
}

func TestLearningStopsShortOfTheBudget(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.AddProcess(true)
	var done []job
	for i := range 12 {
		done = append(done, s.does(fmt.Sprint("Count shelf ", i), nil))
	}
	spent := func() float64 { return s.lisa.Get("costThisMonth").Get("costThisMonth").Float() }
	before := spent()
	limit := before + 0.012
	s.lisa.Update(Vars{"monthlyBudget": fmt.Sprintf("%.6f", limit)})
	s.learner.Becomes(Always(Answer{Text: "NONE", Usage: &llm.Usage{Input: 500, Output: 500}}))

	for _, result := range done {
		s.Owner.Do(`mutation($id: ID!) { rateResult(entryId: $id, rating: BAD, reason: "Miscounted.") { id } }`, Vars{"id": result.Card().EntryID})
	}
	s.Pass(6 * time.Minute)

	require.Greater(t, spent(), before)
	require.LessOrEqual(t, spent(), limit)
	s.requireLearningWaits(len(done)-len(s.learner.Prompts()), "monthly budget")
	s.Pass(25 * 24 * time.Hour)
	require.Len(t, s.learner.Prompts(), len(done), "the new month pays for the rest")
}
