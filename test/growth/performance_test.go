package growth_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

const figures = `{ from completed leadTimeSeconds cost costPerTask questions questionRate ratedGood ratedBad approving objections approvalRate asked askedPerTask onItsOwn lessons }`

// Berlin's clocks go forward on Sunday, 28 March 2027, so that week ends at 22:00 UTC.
func TestFiguresFollowTheBrandsWeeksAcrossAClockChange(t *testing.T) {
	t.Parallel()
	o := newOffice(t, nil)
	o.Models.Cast(Learner, Plays(Answer{Text: "NONE"}, Answer{Text: "RULE: Pack twice."}, Answer{Text: "NONE"}))
	at := func(day, hour, minute int) {
		o.pass(time.Date(2027, time.March, day, hour, minute, 0, 0, time.UTC).Sub(o.Clock.Now()))
	}
	cost := func(given ...Task) (sum float64) {
		for _, each := range given {
			sum += each.Get("card { cost }").Get("card.cost").Float()
		}
		return sum
	}

	at(21, 22, 30) // Sunday, 23:30.
	before := o.give(o.lisa, nil)
	before.SetStatus("DONE", "")

	at(21, 23, 30) // Monday, 00:30.
	asking := o.give(o.lisa, nil, Ask("Which carrier?"))
	at(22, 0, 30)
	asking.Comment("The usual one.")
	o.settle()
	asking.SetStatus("DONE", "")
	o.does(rate, asking.Card().EntryID, Vars{"rating": "GOOD"})
	at(28, 21, 10)
	rejected := o.give(o.lisa, nil, o.invoke("ship"))
	at(28, 21, 30) // Sunday, 23:30.
	o.does(reject, latest(rejected))

	at(28, 22, 30) // Monday, 00:30.
	o.permit(o.lisa, onItsOwn("SHIPPING"))
	after := o.give(o.lisa, nil, o.invoke("ship"), o.invoke("ship"))
	o.does(rate, after.Card().EntryID, Vars{"rating": "BAD", "reason": "Too late."})

	got := o.lisa.Get("performance { total " + figures + " weeks " + figures + " }").Get("performance")
	requireFields(t, got, Vars{"weeks.#": 12})
	requireFields(t, got.Get("weeks.0"), Vars{"from": "2027-01-11", "completed": 0, "leadTimeSeconds": nil, "costPerTask": nil, "questionRate": nil, "approvalRate": nil})
	requireFields(t, got.Get("weeks.9"), Vars{"from": "2027-03-15", "completed": 1, "leadTimeSeconds": 0, "approvalRate": 1, "asked": 1})
	requireFields(t, got.Get("weeks.10"), Vars{
		"from": "2027-03-22", "completed": 2, "leadTimeSeconds": (60 + 20) * 60 / 2, "questions": 1, "questionRate": 1.0 / 3,
		"ratedGood": 1, "approving": 2, "objections": 1, "approvalRate": 2.0 / 3, "asked": 4, "askedPerTask": 2, "lessons": 1, "onItsOwn": 0,
	})
	requireFields(t, got.Get("weeks.11"), Vars{"from": "2027-03-29", "completed": 1, "ratedBad": 1, "objections": 1, "approvalRate": 0, "onItsOwn": 2})
	requireFields(t, got.Get("total"), Vars{"from": "2026-12-30", "completed": 4, "leadTimeSeconds": 600, "questionRate": 0.2, "approvalRate": 0.6, "askedPerTask": 1.5})
	require.InDelta(t, cost(before), got.Get("weeks.9.cost").Float(), 1e-9)
	require.Greater(t, got.Get("total.cost").Float(), cost(before, asking, rejected, after), "learning costs too")
	require.InDelta(t, got.Get("total.cost").Float()/4, got.Get("total.costPerTask").Float(), 1e-6)

	o.hire("Tom")
	o.hire("Gone").Archive()
	o.lisa.Update(Vars{"modelId": o.SaveModel(Vars{"name": "second"})})
	const thisWeek = `query($b: ID!) { teamWeek(brandId: $b) { member { account { name } } figures { from completed } tasks { id } milestones { kind } } }`
	requireFields(t, o.Owner.Do(thisWeek, Vars{"b": o.BrandID}), Vars{
		"#.member.account.name": `["Lisa","Tom"]`, "#.figures.completed": "[2,0]", "0.figures.from": "2027-03-23",
		"0.tasks.#.id": fmt.Sprintf("[%q,%q]", after.ID, rejected.ID), "0.milestones.#.kind": `["MODEL_CHANGED"]`,
	})

	// Browsers still send this name, which PostgreSQL knows only where the legacy zones are installed.
	o.UpdateBrand(Vars{"timeZone": "Asia/Calcutta"})
	requireFields(t, o.lisa.Get("performance { weeks { completed } }"), Vars{"performance.weeks.10.completed": 2, "performance.weeks.11.completed": 2})
}
