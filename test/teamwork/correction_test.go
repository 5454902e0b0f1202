package teamwork_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestRewordingATaskMadeFromAMessageCorrectsTheMemberUnlessItWasPrivate(t *testing.T) {
	t.Parallel()
	co := New(t)
	learner := co.Models.Cast(Learner, Always(Answer{Text: "NONE"}))
	lisa := co.Hire("Lisa", nil)
	madeIn := func(talk chat) Task {
		lisa.Becomes(Plays(makeTask("Count it"), reply("I will."), Done))
		talk.send("@Lisa please count the stock")
		co.Settle()
		return talk.task()
	}
	correctedAfter := func(task Task, changes Vars) []string {
		task.Update(changes)
		co.Settle()
		return Strings(lisa.Get("verdicts { nodes { kind task { id } } }").Get(`verdicts.nodes.#(kind=="CORRECTED")#.task.id`))
	}

	private := madeIn(direct(co, co.Owner, lisa.AccountID))
	require.Empty(t, correctedAfter(private, Vars{"description": "Before we sell the firm."}))

	open := madeIn(channel(co, "stock"))
	require.Empty(t, correctedAfter(open, Vars{"priority": "HIGH"}))
	require.Equal(t, []string{open.ID}, correctedAfter(open, Vars{"title": "Count the stock"}))
	require.Contains(t, learner.LastPrompt(), `the member had "Count it" and the person made it "Count the stock"`)
	require.Len(t, correctedAfter(open, Vars{"title": "Count the whole stock"}), 1, "those were the person's own words")
}
