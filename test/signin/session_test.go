package signin_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAPersonSeesAndEndsTheirSessions(t *testing.T) {
	t.Parallel()
	const sessions, revoke = `{ sessions { id device networkAddress isCurrent createdAt lastUsedAt } }`, `mutation($id: ID!) { revokeSession(id: $id) }`
	co := WithoutModel(t)
	kim, phone, laptop := co.Invite("Kim", "sales"), co.Visitor(), co.Visitor()
	phone.Header.Set("User-Agent", "Mozilla/5.0 (iPhone; CPU iPhone OS 19_0 like Mac OS X) AppleWebKit/605.1.15 Version/19.0 Mobile/15E148 Safari/604.1")
	laptop.Header.Set("User-Agent", "Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0")
	phone.Do(signIn, passwordOf(kim))
	laptop.Do(signIn, passwordOf(kim))
	co.Clock.Pass(2 * time.Hour)
	feed := follow(co, phone)

	listed := kim.Do(sessions)
	require.JSONEq(t, `[["Edge, Windows", "Safari, iPhone", ""], [false, false, true], "127.0.0.1"]`, listed.Get("[#.device,#.isCurrent,0.networkAddress]").Raw)
	require.Equal(t, listed.Get("0.createdAt").String(), listed.Get("0.lastUsedAt").String())
	require.True(t, listed.Get("1.lastUsedAt").Time().After(Start.Add(time.Hour)))

	lost := Vars{"id": listed.Get("1.id").String()}
	co.Owner.Refused("NOT_FOUND", revoke, lost)
	kim.Do(revoke, lost)
	requireEnds(t, feed)
	require.Equal(t, []string{"", kim.ID}, []string{viewerOf(phone), viewerOf(laptop)})
	kim.Do(`mutation { revokeOtherSessions }`)
	require.Equal(t, []string{"", kim.ID}, []string{viewerOf(laptop), viewerOf(kim)})
}

func TestDeactivatingEndsAccessAtOnceAndHandsOver(t *testing.T) {
	t.Parallel()
	co := New(t)
	kim, sam, clerk, admin := co.Invite("Kim", "project_manager"), co.Invite("Sam", "sales"), co.Invite("Clara", "accounting"), co.Invite("Adam", "admin")
	lisa := co.Hire("Lisa", Plays(TakeOn, Ask("Net or gross?")), Vars{"supervisorId": kim.ID})
	co.CreateTask(kim, "Add up the orders", Vars{"assigneeId": lisa.AccountID})
	own := co.CreateTask(co.Owner, "Call the bank", Vars{"assigneeId": kim.ID})
	co.Settle()
	script := co.Visitor()
	script.URL = co.AddProcess(false)
	script.Header.Set("Authorization", "Bearer "+kim.Do(newToken).Get("secret").String())
	feeds, oldLink := []Feed{follow(co, kim), follow(co, script)}, tokenOf(admin.Do(resetLink, Vars{"id": kim.ID}))
	leaver := Vars{"id": kim.ID}
	to := func(successorID string) Vars {
		return Vars{"successors": []Vars{{"brandId": co.BrandID, "successorId": successorID}}}
	}

	require.JSONEq(t, `[{"members": ["Lisa"], "tasks": 1, "needsSuccessor": true, "candidates": [{"name": "Adam"}, {"name": "Olivia Owner"}, {"name": "Sam"}]}]`,
		admin.Do(`query($id: ID!) { departures(accountId: $id) { members tasks needsSuccessor candidates { name } } }`, leaver).Raw)
	for _, successors := range []Vars{nil, to(clerk.ID), to(kim.ID), to(lisa.AccountID)} {
		require.Equal(t, "successors", admin.Refused("INVALID", deactivate, leaver, successors).Field)
	}
	sam.Refused("FORBIDDEN", deactivate, leaver, to(sam.ID))
	for _, id := range []string{admin.ID, co.Owner.ID, lisa.AccountID} {
		admin.Refused("CONFLICT", deactivate, Vars{"id": id})
	}
	require.Equal(t, kim.ID, viewerOf(script))

	admin.Do(deactivate, leaver, to(sam.ID))
	for _, feed := range feeds {
		requireEnds(t, feed)
	}
	require.Empty(t, viewerOf(kim)+viewerOf(script))
	require.Contains(t, kim.Refused("FORBIDDEN", signIn, passwordOf(kim)).Message, "deactivated")
	kim.Refused("CONFLICT", reset, oldLink)
	co.Owner.Refused("FORBIDDEN", resetLink, leaver)
	require.Contains(t, admin.Refused("INVALID", invite, invitationTo(co, kim.Email, "hr")).Message, "Reactivate")
	other := co.OtherBrand("Other", "Otto")
	kim.Refused("FORBIDDEN", accept, tokenOf(other.Owner.Do(invite, invitationTo(other, kim.Email, "hr"))))
	require.Equal(t, sam.ID, lisa.Get("supervisor { id }").Get("supervisor.id").String())
	require.Equal(t, sam.ID, own.Get("assignee { id }").Get("assignee.id").String())
	require.Equal(t, []string{"QUESTION"}, co.Decisions(sam))
	require.Equal(t, []string{"Kim"}, Strings(admin.Do(`query($b: ID!) { deactivatedPeople(brandId: $b) { nodes { name } } }`, Vars{"b": co.BrandID}).Get("nodes.#.name")))

	other.Owner.Refused("NOT_FOUND", reactivate, leaver)
	sam.Refused("FORBIDDEN", reactivate, leaver)
	admin.Do(reactivate, leaver)
	require.Empty(t, viewerOf(kim)+viewerOf(script), "what has ended stays so")
	kim.Do(signIn, passwordOf(kim))
	require.Equal(t, "project_manager", roleOf(co, kim))
	require.Subset(t, logOf(co), []string{"person.deactivated", "person.reactivated"})

	// Someone in two brands is for whoever can manage them in both, or for the operator.
	kim.Do(accept, tokenOf(other.Owner.Do(invite, invitationTo(other, kim.Email, "hr"))))
	theirs := other.CreateTask(other.Owner, "Count the stock", Vars{"assigneeId": kim.ID})
	admin.Refused("FORBIDDEN", deactivate, leaver)
	require.Contains(t, co.Owner.Refused("CONFLICT", deactivate, Vars{"id": other.Owner.ID}).Message, "only person with every right")
	co.Owner.Do(deactivate, leaver, Vars{"successors": []Vars{{"brandId": other.BrandID, "successorId": other.Owner.ID}}})
	require.Equal(t, other.Owner.ID, theirs.Get("assignee { id }").Get("assignee.id").String())
	admin.Refused("FORBIDDEN", reactivate, leaver)
	co.Owner.Do(reactivate, leaver)
	require.Equal(t, []string{"project_manager", "hr"}, []string{roleOf(co, kim), roleOf(other, kim)})
	require.JSONEq(t, `[["person.reactivated", "Olivia Owner"], ["person.deactivated", "Olivia Owner"]]`, installationLogOf(co, kim))

	// A leaver's webhooks stop, and nobody else's.
	erin := co.Invite("Erin", "admin")
	for name, owner := range map[string]*User{"Adam's": admin, "Erin's": erin, "Olivia's": co.Owner} {
		owner.Do(`mutation($in: WebhookInput!) { saveWebhook(input: $in) { secret } }`,
			Vars{"in": Vars{"brandId": co.BrandID, "name": name, "url": "https://receiver.test/hook", "events": []string{"APPROVAL_DECIDED"}}})
	}
	co.Owner.Do(remove, Vars{"b": co.BrandID, "a": admin.ID})
	co.Owner.Do(`mutation($e: String!) { erasePerson(email: $e, confirmation: $e) { id } }`, Vars{"e": erin.Email})
	co.Settle()
	webhooks := co.Owner.Do(`query($b: ID!) { webhooks(brandId: $b) { enabled trouble { detail } } }`, Vars{"b": co.BrandID})
	require.JSONEq(t, `[false, false, true]`, webhooks.Get("#.enabled").Raw)
	require.Contains(t, webhooks.Get("0.trouble.detail").String(), "has left")
	require.Contains(t, co.Owner.Do(`query($b: ID!) { notifications(brandId: $b) { nodes { text } } }`, Vars{"b": co.BrandID}).Raw, "“Adam's” was switched off")
}
