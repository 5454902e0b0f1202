package gate_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestANewMemberAsksForAllButReadsAndInternalChanges(t *testing.T) {
	t.Parallel()
	o := newOffice(t)

	o.lisaDoes(invoke("shop:getOrder", Vars{"orderId": "1"}), invoke("shop:tag", nil)).requireEffects("DONE")
	for _, call := range []Answer{
		write(kim, "Hello"), refund(1), invoke("shop:notify", Vars{"to": kim}), invoke("shop:erase", nil), invoke("shop:ship", nil), invoke("shop:grant", nil),
	} {
		o.lisaDoes(call).requireAsks("RULE")
	}
	o.lisaDoes(invoke("shop:rework", nil)).requireAsks("UNCLASSIFIED")

	require.Len(t, o.shop.got(), 1)
	require.Empty(t, o.letters())
}

func TestARuleForOneToolOverridesItsType(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	notify := invoke("shop:notify", Vars{"to": kim})

	o.permit(o.lisa, never("EXTERNAL"), onItsOwn("EXTERNAL", Vars{"tool": " Send_Email "}))
	task := o.lisaDoes(notify, write(kim, "Hello"))

	task.requireEffects("DONE")
	require.Contains(t, task.results()[0], "never allowed")
	require.Equal(t, []string{"REVIEW"}, o.Decisions(o.Owner), "nobody is asked about what is ruled out")

	o.permit(o.lisa, onItsOwn("EXTERNAL"), withApproval("EXTERNAL", Vars{"tool": "send_email"}), onItsOwn("EXTERNAL", Vars{"tool": "shop:rework"}))
	task = o.lisaDoes(notify, write(kim, "Hello"))

	task.requireEffects("DONE", "WAITING")
	o.lisaDoes(invoke("shop:rework", nil)).requireAsks("UNCLASSIFIED")
}

func TestANewClassKeepsAManagersCautionButNoFreedom(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, never("PERMANENT_DELETION", Vars{"tool": "shop:erase"}), never("EXTERNAL", Vars{"tool": "shop:getOrder"}),
		withApproval("ACCESS_CHANGE", Vars{"tool": "shop:grant"}), onItsOwn("SHIPPING", Vars{"tool": "shop:ship"}))

	o.shop.classify("erase", Vars{})
	o.shop.classify("grant", Vars{"effect": "INTERNAL"})
	o.shop.classify("ship", Vars{"effect": "MONEY"})

	banned := o.lisaDoes(invoke("shop:erase", nil), invoke("shop:getOrder", Vars{"orderId": "1"}))
	require.Contains(t, banned.results()[0], "never allowed")
	require.Contains(t, banned.results()[1], "never allowed")
	o.lisaDoes(invoke("shop:grant", nil)).requireAsks("RULE")
	o.lisaDoes(invoke("shop:ship", nil)).requireAsks("RULE")
	require.Empty(t, o.shop.got())
}

func TestOnlyAManagerSetsRulesAndOnlySoundOnes(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, never("SHIPPING"))

	o.approver("Sam Lead").Refused("FORBIDDEN", setPermissions, Vars{"m": o.lisa.ID, "r": []Vars{}})
	for cause, rules := range map[string][]Vars{
		"is not one tool":       {never("MONEY", Vars{"tool": "shop:refnud"})},
		"two rules":             {never("MONEY", Vars{"tool": "shop:refund"}), onItsOwn("MONEY", Vars{"tool": "REFUND"})},
		"cannot have an amount": {withApproval("MONEY", Vars{"askAbove": "5"})},
		"no type of task":       {onItsOwn("COMPLETION", Vars{"tool": "gardening"})},
		"Choose that type":      {onItsOwn("INTERNAL", Vars{"tool": "send_email"})},
	} {
		require.Contains(t, o.Owner.Refused("INVALID", setPermissions, Vars{"m": o.lisa.ID, "r": rules}).Message, cause)
	}

	require.Equal(t, "NEVER", o.lisa.Get("permissions { rules { effect permission } }").Get(`permissions.rules.#(effect=="SHIPPING").permission`).String())
}

func TestScopesTakeBuiltInToolsAway(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	proposed := o.lisaDoes(write(kim, "Before"))

	o.setScopes(o.lisa, "FILES")
	task := o.lisaDoes(write(kim, "After"), Call("note", Vars{"text": "Remember."}), Call("write_file", Vars{"name": "a.txt", "content": "A"}))

	require.Equal(t, []string{"true", "true", "false", "false"}, Strings(task.Steps().Get("#.failed")), task.results())
	for _, offered := range o.lisa.Prompts()[1].Tools {
		require.NotContains(t, []string{"send_email", "note", "search", "hand_over"}, offered.Name)
	}
	require.Contains(t, o.Owner.Refused("CONFLICT", approve, proposed.id()).Message, "may not propose mail")
}

func TestCompletionDecidesBetweenReviewAndDone(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	research := Vars{"type": "RESEARCH"}
	o.permit(o.lisa, onItsOwn("COMPLETION", Vars{"tool": "research"}))

	require.Equal(t, "IN_REVIEW", o.lisaDoes().Status())
	completed := o.does(o.lisa, research)
	require.Equal(t, "DONE", completed.Status())
	require.Equal(t, []string{"REVIEW"}, o.Decisions(o.Owner))

	completed.SetStatus("OPEN", "That is not enough.")
	o.quiet()
	require.Equal(t, "IN_REVIEW", completed.Status(), "what a person sent back goes to a person")

	o.setCeiling(o.lisa, 1, nil)
	require.Equal(t, "IN_REVIEW", o.does(o.lisa, research).Status())
}

func TestTheProfileExplainsWhatAMemberMayDoAndWhy(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	explained := func(level string) []string {
		permissions := o.lisa.Get("permissions { level explanation }").Get("permissions")
		require.Equal(t, level, permissions.Get("level").String())
		return Strings(permissions.Get("explanation"))
	}
	require.Contains(t, explained("ONBOARDING"), "Every result goes to a person for review.")

	o.permit(o.lisa, onItsOwn("MONEY", Vars{"tool": "shop:refund", "askAbove": "50"}), never("SHIPPING"))
	o.setScopes(o.lisa, "FILES", "SEARCH", "NOTES", "COLLEAGUES")
	require.Subset(t, explained("PARTLY_INDEPENDENT"), []string{
		"Money, with shop:refund: on its own up to 50.00 USD a task, because a manager has allowed that.",
		"Shipping: never, because its job profile or a manager has ruled that out.",
		"It cannot write mail, because a manager has switched that off.",
		"After 50 steps on its own in one day, it asks again.",
		"It moves at most 500.00 USD on its own in one day.",
	})

	o.permit(o.lisa, onItsOwn("COMPLETION"))
	require.NotContains(t, explained("INDEPENDENT_INTERNALLY"), "Every result goes to a person for review.")

	o.permit(o.lisa, onItsOwn("COMPLETION"), onItsOwn("EXTERNAL"))
	o.Owner.Do(`mutation { updateProfile(language: DE) { id } }`)
	require.Contains(t, explained("INDEPENDENT"), "Das Teammitglied kann keine E-Mails schreiben, weil eine Führungskraft das ausgeschaltet hat.")
}
