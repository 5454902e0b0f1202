package growth_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

var quickly = Vars{"promotionStreak": 2, "promotionWindow": 1}

// This story runs on a real worker, so it also shows that each kind of job reaches its pool.
func TestNotNowThenAutomaticallyThenRevoked(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Merge(quickly, Vars{"spotCheckPercent": 100}))
	o.polled = true
	o.approved(2, "ship")
	first := proposals(o.lisa)[0]
	o.does(notNow, first)
	o.Owner.Refused("CONFLICT", grant, Vars{"id": first})
	requireArea(t, o.lisa, "shop:ship", Vars{"title": "Shop: Do ship", "streak": 0, "permission": "WITH_APPROVAL"})

	o.approved(3, "ship")
	require.Len(t, proposals(o.lisa), 1, "a longer streak makes no second proposal")
	o.does(reject, latest(o.give(o.lisa, nil, o.invoke("ship"))))
	require.Empty(t, o.waiting(o.Owner, "proposal"), "an objection withdraws it")

	o.does(setAutomatic, o.lisa.ID)
	o.approved(2, "ship")
	require.Equal(t, 1, o.told(o.Owner, "PROMOTED"))
	o.alone("ship")
	require.Len(t, o.waiting(o.Owner, "spotCheck"), 1)

	promotion := history(o.lisa, "id")[3]
	o.does(revoke, promotion)
	o.Owner.Refused("CONFLICT", revoke, Vars{"id": promotion})
	o.approved(1, "ship")
	requireArea(t, o.lisa, "shop:ship", Vars{"streak": 1, "permission": "WITH_APPROVAL"})
	require.Equal(t, []string{"PROPOSED", "DEFERRED", "PROPOSED", "PROMOTED", "REVOKED"}, history(o.lisa, "kind"))
	require.Contains(t, history(o.lisa, "text")[3], "Promoted automatically")

	o.does(setAutomatic, o.lisa.ID, Vars{"on": false})
	o.approved(1, "ship")
	require.Len(t, proposals(o.lisa), 1)
	o.permit(o.lisa, Vars{"effect": "SHIPPING", "permission": "NEVER"})
	require.Empty(t, proposals(o.lisa), "a ban withdraws it")
}

func TestWhatIsGraveIsNeverUnlockedAutomatically(t *testing.T) {
	t.Parallel()
	o := newOffice(t, Vars{"promotionStreak": 1})
	o.does(setAutomatic, o.lisa.ID)
	for name, class := range map[string]Vars{"refund": {"effect": "MONEY"}, "erase": {"effect": "PERMANENT_DELETION"}, "admit": {"effect": "ACCESS_CHANGE"}, "unclassified": nil} {
		o.define(name, class)
		o.approved(1, name)
		requireArea(t, o.lisa, "shop:"+name, Vars{"streak": 1, "permission": "WITH_APPROVAL"})
	}
	require.Equal(t, []string{"PROPOSED", "PROPOSED", "PROPOSED"}, history(o.lisa, "kind"))

	o.Owner.Do(`mutation($id: ID!) { removeIntegration(id: $id) { __typename } }`, Vars{"id": o.shopID})
	o.settle()
	require.Empty(t, proposals(o.lisa), "a later connection of that name inherits nothing")
}

func TestCompletionIsEarnedForOneTypeOfTask(t *testing.T) {
	t.Parallel()
	o := newOffice(t, Merge(quickly, Vars{"spotCheckPercent": 50}))
	research := Vars{"type": "RESEARCH"}
	returned := o.give(o.lisa, research)
	returned.SetStatus("IN_PROGRESS", "Name your sources.")
	o.settle()
	for _, result := range []Task{returned, o.give(o.lisa, Vars{"type": "WRITING"}), o.give(o.lisa, research)} {
		require.Empty(t, proposals(o.lisa))
		result.SetStatus("DONE", "")
		o.settle()
	}
	requireArea(t, o.lisa, "RESEARCH", Vars{"effect": "COMPLETION", "accepted": 2, "returned": 1, "streak": 2})
	require.Contains(t, o.lisa.Get("promotionProposals { question }").Raw, "complete tasks of the type “Research” without a review")
	o.does(grant, proposals(o.lisa)[0])
	requireFields(t, o.lisa.Get("permissions { level }"), Vars{"permissions.level": "INDEPENDENT_INTERNALLY"})

	require.Equal(t, "IN_REVIEW", o.give(o.lisa, Vars{"type": "WRITING"}).Status())
	first, second := o.give(o.lisa, research), o.give(o.lisa, research, Report("The second result."))
	require.Equal(t, "DONE", first.Status())
	check := o.Owner.Do(`query($b: ID!) { decisions(brandId: $b, kind: SPOT_CHECK) { nodes { spotCheck { id report } } } }`, Vars{"b": o.BrandID})
	requireFields(t, check, Vars{"nodes.#.spotCheck.report": `["The second result."]`})

	o.does(review, check.Get("nodes.0.spotCheck.id").String(), Vars{"fine": false, "reason": "Thin."})
	o.does(rate, second.Card().EntryID, Vars{"rating": "BAD", "reason": "Thin."})
	requireArea(t, o.lisa, "RESEARCH", Vars{"permission": "ON_ITS_OWN", "cases": 1})
	o.pass(20 * day)
	first.SetStatus("OPEN", "This is wrong.")
	o.settle()
	requireArea(t, o.lisa, "RESEARCH", Vars{"permission": "WITH_APPROVAL", "returned": 2})
}

func TestADemotionKeepsTheAmountToAskAbove(t *testing.T) {
	t.Parallel()
	o := newOffice(t, quickly)
	o.define("refund", Vars{"effect": "MONEY", "amountArgument": "amount"})
	o.permit(o.lisa, onItsOwn("MONEY", Vars{"askAbove": "40"}), onItsOwn("SHIPPING"))
	small := Vars{"amount": 10}

	// One incident is one case, however it is reported.
	incident := o.give(o.lisa, nil, o.invoke("refund", small), o.invoke("refund", small), o.invoke("ship"))
	o.does(rate, incident.Card().EntryID, Vars{"rating": "BAD", "reason": "The first refund was not due."})
	o.does(correct, effectsOf(incident)[0])
	requireArea(t, o.lisa, "shop:refund", Vars{"permission": "ON_ITS_OWN", "cases": 1, "ratedBad": 1, "corrected": 1})
	requireArea(t, o.lisa, "shop:ship", Vars{"cases": 1})

	o.does(correct, o.alone("refund", small))
	require.Contains(t, history(o.lisa, "text")[0], "all of “Money” needs an approval again")
	requireArea(t, o.lisa, "shop:ship", Vars{"permission": "ON_ITS_OWN"})

	o.approved(2, "refund", small)
	require.Regexp(t, `still asks above \D*40`, o.lisa.Get("promotionProposals { safeguards }").Raw)
	o.does(grant, proposals(o.lisa)[0])
	o.alone("refund", Vars{"amount": 40})
	large := o.give(o.lisa, nil, o.invoke("refund", Vars{"amount": 41}))
	requireFields(t, large.Get("effects { approval { reasons { code } } }"), Vars{"effects.0.approval.reasons.#.code": `["ABOVE_AMOUNT"]`})
}

func TestARecordBelongsToTheModelThatEarnedIt(t *testing.T) {
	t.Parallel()
	o := newOffice(t, Vars{"promotionStreak": 1, "spotCheckPercent": 40})
	o.define("pack", Vars{"effect": "SHIPPING"})
	o.approved(2, "ship")
	o.does(grant, proposals(o.lisa)[0])
	o.approved(1, "pack")
	unjudged := o.give(o.lisa, nil, o.invoke("pack"))
	requireArea(t, o.lisa, "shop:ship", Vars{"spotCheckPercent": 20})

	second := o.SaveModel(Vars{"name": "second"})
	tom := o.hire("Tom", Vars{"modelId": second})
	o.SaveModel(Vars{"id": o.ModelID, "inputPrice": "3"})
	o.lisa.Update(Vars{"modelId": o.ModelID})
	o.lisa.Update(Vars{"modelId": nil})
	const assign = `mutation($id: ID!, $for: UseCase! = WORK) { assignModel(useCase: $for, modelId: $id) { id } }`
	o.does(assign, second, Vars{"for": "SUMMARY"})
	require.Zero(t, o.told(o.Owner, "MODEL_CHANGED"), "she still works on the same model")

	o.Models.Cast(Summariser, Always(Answer{Text: "She has asked to pack an order."}))
	o.lisa.Update(Vars{"modelId": second})
	require.Empty(t, proposals(o.lisa))
	requireArea(t, o.lisa, "shop:ship", Vars{"permission": "ON_ITS_OWN", "streak": 0, "spotCheckPercent": 40})
	o.does(approve, latest(unjudged))
	requireArea(t, o.lisa, "shop:pack", Vars{"approved": 2, "streak": 0})

	changes := 1
	for route, change := range []func(){
		func() { o.lisa.Update(Vars{"modelId": nil}) },
		func() { o.SaveModel(Vars{"id": o.ModelID, "name": "renamed"}) },
		func() { o.does(assign, second) },
	} {
		change()
		changes++
		require.Equal(t, changes, o.told(o.Owner, "MODEL_CHANGED"), "route %d", route)
	}
	require.Empty(t, history(tom, "kind"), "his own model has stayed")

	tom.Archive()
	for _, id := range []string{o.ModelID, second} {
		o.does(`mutation($id: ID!) { removeModel(id: $id) }`, id)
	}
	o.SaveModel(Vars{"name": "third"})
	require.Equal(t, changes+1, o.told(o.Owner, "MODEL_CHANGED"))
	texts := history(o.lisa, "text")
	require.Contains(t, texts[len(texts)-1], "Works on third now")
}

func TestProposalsKeepToTheTargetsOfAJobProfile(t *testing.T) {
	t.Parallel()
	o := newOffice(t, Vars{"promotionStreak": 2, "promotionWindow": 2})
	o.define("announce", Vars{"effect": "EXTERNAL"})
	lead := o.hire("Taylor", Vars{"profileKey": "core.team_lead"})

	for range 2 {
		task := o.give(lead, nil, o.invoke("announce"), Checked("Announced."))
		o.does(approve, latest(task))
		task.SetStatus("DONE", "")
		o.settle()
	}

	require.Equal(t, []string{"COMPLETION"}, Strings(lead.Get("promotionProposals { effect }").Get("promotionProposals.#.effect")))
}
