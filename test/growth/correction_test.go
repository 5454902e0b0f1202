package growth_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestACorrectionCountsForSevenDays(t *testing.T) {
	t.Parallel()
	o := newOffice(t, nil)
	learner := o.Models.Cast(Learner, Always(Answer{Text: "NONE"}))
	tom := o.hire("Tom")
	o.permit(o.lisa, onItsOwn("SHIPPING"))
	corrections := func() int {
		return int(o.lisa.Get("verdicts { nodes { kind } }").Get(`verdicts.nodes.#(kind=="CORRECTED")#|#`).Int())
	}
	const removeFile = `mutation($id: ID!) { removeAttachment(id: $id) { id } }`
	work := func() (effect, file string) {
		done := o.give(o.lisa, nil, o.invoke("ship"), Call("write_file", Vars{"name": "list.md", "content": "A list"}))
		return latest(done), done.Get("attachments { id }").Get("attachments.0.id").String()
	}
	earlyEffect, earlyFile := work()
	o.pass(2 * time.Hour)
	effect, file := work()
	o.pass(7*day - time.Hour)

	require.Contains(t, o.Owner.Refused("CONFLICT", correct, Vars{"id": earlyEffect}).Message, "more than 7 days old")
	o.does(removeFile, earlyFile)
	require.Zero(t, corrections())
	o.does(correct, effect, Vars{"reason": "Ship on Mondays only."})
	require.Contains(t, learner.LastPrompt(), "Ship on Mondays only.")
	o.does(removeFile, file)
	require.Equal(t, 2, corrections())
	requireArea(t, o.lisa, "GENERAL", Vars{"corrected": 1})

	handOver := Call("hand_over", Vars{"colleagueId": tom.AccountID, "reason": "His field."})
	takeOver := func(given Task) {
		given.Update(Vars{"assigneeId": o.Owner.ID})
		o.settle()
	}
	takeOver(o.give(o.lisa, nil, handOver))
	require.Equal(t, 2, corrections(), "Tom had finished it")
	misplaced := o.give(o.lisa, nil, handOver, Ask("Why me?"))
	misplaced.Update(Vars{"title": "A title that she never wrote"})
	takeOver(misplaced)
	require.Equal(t, 3, corrections())
	require.Contains(t, learner.LastPrompt(), `the member had "Tom" and the person made it "Olivia Owner"`)
	o.give(o.lisa, nil, handOver, Ask("Why me?"))
	tom.Archive()
	o.settle()
	require.Equal(t, 3, corrections(), "that Tom has left is not her mistake")

	o.give(o.lisa, nil, Call("draft_article", Vars{"title": "Shipping", "body": "We ship on Fridays."}))
	draft := o.Owner.Do(`query($b: ID!) { articles(brandId: $b) { nodes { id } } }`, Vars{"b": o.BrandID}).Get("nodes.0.id").String()
	for _, body := range []string{"We ship on Fridays.", "We ship on Mondays.", "We ship on Mondays and Tuesdays."} {
		o.does(`mutation($id: ID!, $b: ID!, $body: String!) { saveArticle(input: {id: $id, brandId: $b, title: "Shipping", body: $body}) { id } }`, draft, Vars{"b": o.BrandID, "body": body})
	}
	require.Equal(t, 4, corrections(), "only the change to her own words")
	require.Contains(t, learner.LastPrompt(), "Fridays")

	whole := o.give(o.lisa, nil, Call("assign_subtask", Vars{"assigneeId": o.Owner.ID, "title": "Sign it", "description": "Soon."}))
	part := o.Owner.Task(whole.Get("subtasks { id }").Get("subtasks.0.id").String())
	part.Update(Vars{"priority": "HIGH"})
	o.settle()
	require.Equal(t, 4, corrections())
	part.Update(Vars{"title": "Sign the lease"})
	o.settle()
	require.Equal(t, 5, corrections())
	require.Contains(t, learner.LastPrompt(), `the member had "Sign it" and the person made it "Sign the lease"`)
}
