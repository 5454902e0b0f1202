package growth_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

// withBothWaiting is an office in which one proposal and one spot check wait for the owner.
func withBothWaiting(t *testing.T) (o *office, proposal, check string) {
	t.Helper()
	o = newOffice(t, Vars{"promotionStreak": 1, "spotCheckPercent": 100})
	o.define("pack", Vars{"effect": "SHIPPING"})
	o.permit(o.lisa, onItsOwn("SHIPPING", Vars{"tool": "shop:pack"}))
	o.approved(1, "ship")
	o.alone("pack")
	return o, o.waiting(o.Owner, "proposal")[0], o.waiting(o.Owner, "spotCheck")[0]
}

func TestEachDecisionNeedsItsRight(t *testing.T) {
	t.Parallel()
	o, proposal, check := withBothWaiting(t)
	nobody, viewer := o.colleague("Nils Nobody"), o.colleague("Vera Viewer", "TEAM_VIEW")
	approver, manager := o.colleague("Anna Approver", "TEAM_VIEW", "APPROVALS_DECIDE"), o.colleague("Max Manager", "TEAM_VIEW", "TEAM_MANAGE")
	stranger := o.OtherBrand("Elsewhere", "Stan Stranger").Owner
	requested := o.CreateTask(nobody, "For Nils", Vars{"assigneeId": o.lisa.AccountID})
	done := o.give(o.lisa, nil, o.invoke("pack"))
	result, fine := Vars{"id": done.Card().EntryID, "rating": "GOOD"}, Vars{"id": check, "fine": true}

	requireFor := func(allowed, forbidden *User, mutation string, variables Vars) {
		t.Helper()
		stranger.Refused("NOT_FOUND", mutation, variables)
		forbidden.Refused("FORBIDDEN", mutation, variables)
		allowed.Do(mutation, variables)
	}
	approver.Refused("FORBIDDEN", notNow, Vars{"id": proposal})
	stranger.Refused("NOT_FOUND", notNow, Vars{"id": proposal})
	requireFor(manager, approver, grant, Vars{"id": proposal})
	manager.Refused("NOT_FOUND", revoke, Vars{"id": proposal})
	requireFor(manager, approver, revoke, Vars{"id": history(o.lisa, "id")[1]})
	requireFor(manager, approver, setAutomatic, Vars{"id": o.lisa.ID})

	require.Equal(t, "reason", approver.Refused("INVALID", review, fine, Vars{"fine": false, "reason": " "}).Field)
	requireFor(approver, manager, review, fine)
	o.Owner.Refused("CONFLICT", review, fine)

	viewer.Refused("INVALID", rate, result, Vars{"rating": "BAD"})
	viewer.Refused("INVALID", rate, result, Vars{"reason": strings.Repeat("x", 2001)})
	requireFor(viewer, nobody, rate, result)
	viewer.Refused("CONFLICT", rate, result)
	o.Owner.Do(rate, result)
	nobody.Do(rate, result, Vars{"id": requested.Card().EntryID})
	requireFields(t, done.Get("card { canRate ratings { kind } }"), Vars{"card.canRate": false, "card.ratings.#": 2})
	requireFor(viewer, nobody, correct, Vars{"id": latest(done)})
	viewer.Refused("CONFLICT", correct, Vars{"id": latest(done)})

	for _, field := range []string{"trackRecord { streak }", "performance { total { cost } }", "milestones { totalCount }", "verdicts { totalCount }", "promotionProposals { id }"} {
		requireFor(viewer, nobody, `query($id: ID!) { member(id: $id) { `+field+` } }`, Vars{"id": o.lisa.ID})
	}
	requireFor(viewer, nobody, `query($id: ID!) { teamWeek(brandId: $id) { figures { cost } } }`, Vars{"id": o.BrandID})
}

func TestMattersFollowTheSupervisorAndReachDeputies(t *testing.T) {
	t.Parallel()
	o, proposal, check := withBothWaiting(t)
	anna := o.colleague("Anna Approver", "TEAM_VIEW", "APPROVALS_DECIDE")
	dora := o.colleague("Dora Deputy", "TEAM_VIEW", "APPROVALS_DECIDE", "TEAM_MANAGE")

	o.lisa.Update(Vars{"supervisorId": anna.ID})
	require.Equal(t, []string{check}, o.waiting(anna, "spotCheck"))
	require.Empty(t, o.waiting(o.Owner, "spotCheck"))
	require.Equal(t, []string{proposal}, o.waiting(o.Owner, "proposal"), "Anna may not grant it")

	const away = `mutation($b: ID!, $d: ID!) { setAbsence(brandId: $b, absence: {until: "2027-03-20", deputyId: $d}) { hasMailServer } }`
	anna.Do(away, Vars{"b": o.BrandID, "d": dora.ID})
	o.Owner.Do(away, Vars{"b": o.BrandID, "d": dora.ID})
	o.does(notNow, proposal)
	o.approved(1, "ship")
	o.alone("pack")
	require.Len(t, o.waiting(dora, "spotCheck"), 2)
	require.Equal(t, proposals(o.lisa), o.waiting(dora, "proposal"))
	require.Equal(t, []int{1, 1, 1}, []int{o.told(dora, "SPOT_CHECK"), o.told(dora, "PROMOTION_PROPOSED"), o.told(anna, "PROMOTION_PROPOSED")})

	o.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, Vars{"b": o.BrandID, "a": anna.ID})
	require.Len(t, o.waiting(o.Owner, "spotCheck"), 2)

	o.lisa.Archive()
	require.Empty(t, o.waiting(o.Owner, "proposal"))
	o.does(review, check, Vars{"fine": false, "reason": "What she did still matters."})
}

func TestPrivateWorkCountsButStaysPrivate(t *testing.T) {
	t.Parallel()
	o := newOffice(t, Vars{"promotionStreak": 1, "spotCheckPercent": 50})
	anna, paul := o.colleague("Anna Approver", "TEAM_VIEW", "APPROVALS_DECIDE"), o.colleague("Paul Private")
	privately := func(by *User, title string) Task {
		o.scripts[title] = []Answer{o.invoke("ship")}
		given := o.CreateTask(by, title, Vars{"assigneeId": o.lisa.AccountID, "private": true})
		o.settle()
		return given
	}
	secret := privately(anna, "Secret")
	anna.Do(approve, Vars{"id": latest(secret)})
	o.settle()
	anna.Do(rate, Vars{"id": secret.Card().EntryID, "rating": "GOOD", "reason": "A secret reason"})
	o.settle()

	seen := o.lisa.Get(`promotionProposals { evidence { count deciders { person { name } } verdicts { subject task { title } person { name } } } }
		verdicts { nodes { remark subject learned task { title } person { name } } }`)
	requireFields(t, seen, Vars{"promotionProposals.0.evidence.count": 1, "verdicts.nodes.#": 2})
	week := o.Owner.Do(`query($b: ID!) { teamWeek(brandId: $b) { figures { completed } tasks { title } } }`, Vars{"b": o.BrandID})
	requireFields(t, week, Vars{"0.figures.completed": 1, "0.tasks": "[]"})
	require.NotRegexp(t, "(?i)secret|Anna|ship", seen.Raw)
	o.Owner.Refused("NOT_FOUND", rate, Vars{"id": secret.Card().EntryID, "rating": "GOOD"})
	o.Owner.Refused("NOT_FOUND", correct, Vars{"id": latest(secret)})

	o.does(grant, proposals(o.lisa)[0])
	o.alone("ship")
	privately(anna, "Drawn")
	require.Empty(t, o.waiting(o.Owner, "spotCheck"))
	o.Owner.Refused("NOT_FOUND", review, Vars{"id": o.waiting(anna, "spotCheck")[0], "fine": true})

	o.alone("ship")
	privately(paul, "Nobody may check this")
	require.Empty(t, o.waiting(paul, "spotCheck"))
	o.alone("ship")
	require.Len(t, o.waiting(o.Owner, "spotCheck"), 1, "the next action takes its turn")
}
