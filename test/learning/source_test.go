package learning_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/verdict"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

func TestADraftIsCorrectedOnceAndTheNextTaskIsToldOfIt(t *testing.T) {
	t.Parallel()
	const rule = "Greet people by their surname."
	s := newSchool(t)
	s.learner.Becomes(says("RULE: " + rule + "\nFOR: mails"))
	first := s.does("Confirm the order", forKim, write(kim, "Hi Kim,\nit is on its way."))

	first.approve(Vars{"body": "Dear Ms Keller,\nit is on its way."})

	require.Contains(t, s.learner.LastPrompt(), `had "Hi Kim," and the person made it "Dear Ms Keller,"`)
	learned := s.lessons("text appliesTo state customerName origin { kind learned person { name } task { title } }")
	require.JSONEq(t, `[{"text": "`+rule+`", "appliesTo": "mails", "state": "PROVISIONAL", "customerName": null, "origin": {
		"kind": "CHANGED", "learned": "It became a lesson.", "person": {"name": "Olivia Owner"}, "task": {"title": "Confirm the order"}}}]`, learned.Raw)

	next := s.does("Lieferung verspätet", customer("Max Meier", "max@example.org"), write("max@example.org", "Dear Mr Meier"))
	require.Contains(t, s.lisa.LastPrompt(), rule+" (mails)", "though the task shares no word with it")
	require.Equal(t, []string{rule}, Strings(next.Get("appliedLessons { text }").Get("appliedLessons.#.text")))
	require.Empty(t, next.As(s.person("Cleo Clerk")).Get("appliedLessons { text }").Get("appliedLessons").Array())

	s.learner.Becomes(says("NONE"))
	next.approve(nil)
	next.rate("BAD", "Too late.")
	fared := s.lessons("confirmations lastUsedAt since { approving objections }").Get("0")
	require.JSONEq(t, `{"approving": 1, "objections": 1}`, fared.Get("since").Raw)
	require.EqualValues(t, 1, fared.Get("confirmations").Int())
	require.NotEmpty(t, fared.Get("lastUsedAt").String())
	require.Equal(t, "There was nothing new to learn.", s.learned())
}

func TestEachKindOfDecisionTeachesOnceUnderTwoWorkersAndRepeatedJobs(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.AddProcess(true)
	var calls atomic.Int64
	s.learner.Becomes(func(ctx context.Context, _ modelserver.Prompt) Answer {
		s.repeatJobs(ctx)
		return Answer{Text: fmt.Sprintf("RULE: Mind point %d.", calls.Add(1))}
	})
	var kinds []string
	taught := func(kind, material string) {
		t.Helper()
		s.repeatJobs(t.Context())
		s.quiet()
		kinds = append(kinds, kind)
		require.Equal(t, kinds, Strings(s.lessons("origin { kind }").Get("@reverse.#.origin.kind")))
		require.Len(t, s.learner.Prompts(), len(kinds))
		require.Contains(t, s.learner.LastPrompt(), material)
	}

	task := s.does("Send the offer", nil, Ask("Net or gross?"), write(kim, "Take it."), write(kim, "Here it is."), draft("Offers", "They hold a week."), Done, Done)
	task.answer("Always net.")
	taught("ANSWERED", `It wrote: "Net or gross?"`)
	task.reject("Too curt.")
	taught("REJECTED", `The person said: "Too curt."`)
	task.approve(nil)
	task.correct("The price was missing.")
	taught("CORRECTED", "The price was missing.")
	task.move("IN_PROGRESS", "Name the deadline.")
	taught("RETURNED", "Name the deadline.")
	task.move("DONE", "Good, keep it this short.")
	taught("ACCEPTED", "keep it this short")
	task.rate("GOOD", "Nice table.")
	taught("RATED_GOOD", "Nice table.")
	task.move("OPEN", "The total is wrong.")
	taught("REOPENED", "The total is wrong.")
	task.rate("BAD", "Still wrong.")
	taught("RATED_BAD", "Still wrong.")

	s.Owner.Do(saveArticle, s.article("Offers", "They hold a month.", Vars{"id": s.articles(s.Owner, "id").Get("0.id").String()}))
	taught("CORRECTED", `had "They hold a week." and the person made it "They hold a month."`)

	s.UpdateSettings(Vars{"spotCheckPercent": 100, "spotCheckMinPercent": 100})
	s.Owner.Do(`mutation($m: ID!) { setPermissions(memberId: $m, rules: [{effect: EXTERNAL, permission: ON_ITS_OWN}]) { id } }`, Vars{"m": s.lisa.ID})
	s.does("Send the invoice", forKim, write(kim, "Pay up."))
	s.Owner.Do(`mutation($id: ID!) { reviewSpotCheck(id: $id, fine: false, reason: "Say please.") { id } }`, s.waiting("SPOT_CHECK", "spotCheck"))
	taught("CHECK_OBJECTED", "Say please.")

	s.UpdateSettings(Vars{"retrospectives": true})
	s.does("Count the stock", nil, Call("calculate", Vars{"expression": "stock"}), Report("It is 12."))
	taught("RETROSPECTIVE", "calculate failed")

	s.does("Plan the party", private, Ask("Who comes?")).answer("All but Max.")
	require.Equal(t, "Nothing is learned from a private task.", s.learned())
	s.Pass(time.Hour)
	require.Len(t, s.learner.Prompts(), len(kinds))
	for text, state := range s.states() {
		require.Equal(t, provisional, state, text)
	}
}

func (s *school) repeatJobs(ctx context.Context) {
	for range 2 {
		if err := s.DB.Write(ctx, func(tx *db.Tx) error { return outbox.Add(ctx, tx, verdict.LearnJob, s.lisa.ID) }); err != nil {
			s.T.Error(err)
		}
	}
}

// waiting names the matter of the owner's oldest decision of a kind.
func (s *school) waiting(kind, field string) Vars {
	s.T.Helper()
	found := s.Owner.Do(`query($b: ID!, $k: DecisionKind) { decisions(brandId: $b, kind: $k) { nodes { matter: `+field+` { id } } } }`, Vars{"b": s.BrandID, "k": kind})
	require.NotEmpty(s.T, found.Get("nodes").Array(), "no %s waits", kind)
	return Vars{"id": found.Get("nodes.0.matter.id").String()}
}
