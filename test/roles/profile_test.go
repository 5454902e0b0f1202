package roles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAProfileNeedsItsModuleAndBringsItsBans(t *testing.T) {
	t.Parallel()
	co := New(t)
	offered := func(all bool) []string {
		return Strings(co.Owner.Do(`query($b: ID!, $all: Boolean) { jobProfiles(brandId: $b, includeUnavailable: $all) { key } }`, Vars{"b": co.BrandID, "all": all}).Get("#.key"))
	}
	require.Subset(t, offered(false), []string{"core.receptionist", "core.researcher"})
	require.NotContains(t, offered(false), "invoicing.receivables")
	require.Contains(t, offered(true), "invoicing.receivables")
	refusal := co.Owner.Refused("INVALID", hireMember, Vars{"in": Vars{"brandId": co.BrandID, "name": "Rita", "profileKey": "invoicing.receivables"}})
	require.Contains(t, refusal.Message, "INVOICING")

	changes := connect(co, "Books", []string{"INVOICING", "FINANCE"},
		"GET /invoices getInvoice", "POST /invoices createInvoice", "POST /invoices/cancel createInvoiceCancel", "DELETE /invoices/all deleteInvoices", "GET /users listUsers")
	connect(co, "Other", nil, "GET /invoices listInvoices")
	connect(co, "Staff", []string{"HR", "TIME_TRACKING"}, "GET /reviews listReviews")
	require.Equal(t, []string{"books:getInvoice$", "books:createInvoice$"}, proposed(co, "invoicing.receivables"))
	require.NotContains(t, proposed(co, "tickets.support"), "staff:listReviews$")

	unconfirmed := co.Hire("Ben", nil, as("finance.payables"))
	require.Empty(t, unconfirmed.Get("workspace").Get("workspace").Array())
	require.NotContains(t, Strings(unconfirmed.Get("permissions { scopes }").Get("permissions.scopes")), "WEB")

	rita := co.Hire("Rita", Always(invoke("books:createInvoiceCancel"), Checked("I could not.")), as("Invoicing.Receivables "), Vars{"workspace": proposed(co, "invoicing.receivables")})
	require.Equal(t, "accounting", rita.Get("role { key }").Get("role.key").String())
	require.Subset(t, rules(co, rita.ID), []string{"PERMANENT_DELETION NEVER", "MONEY WITH_APPROVAL", "MONEY books:createInvoiceCancel NEVER"})
	outside := co.Assign(rita, "Cancel it")
	co.Settle()
	require.Contains(t, outside.Steps().Get("0.result").String(), "workspace")

	rita.Update(Vars{"workspace": []string{"books:/invoices"}})
	banned := co.Assign(rita, "Cancel it anyway")
	co.Settle()
	require.Contains(t, banned.Steps().Get("0.result").String(), "never allowed")
	require.Zero(t, changes.Load())

	co.Owner.Do(`mutation($id: ID!, $r: [PermissionInput!]!) { setPermissions(memberId: $id, rules: $r) { id } }`,
		Vars{"id": unconfirmed.ID, "r": []Vars{{"effect": "MONEY", "permission": "NEVER"}, {"effect": "EXTERNAL", "permission": "ON_ITS_OWN"}}})
	twin := co.Owner.Do(`mutation($id: ID!) { copyMember(id: $id, name: "Bea") { id permissions { scopes } } }`, Vars{"id": unconfirmed.ID})
	require.Subset(t, rules(co, twin.Get("id").String()), []string{"MONEY NEVER", "EXTERNAL WITH_APPROVAL"})
	require.NotContains(t, Strings(twin.Get("permissions.scopes")), "WEB")
}

func TestAReportWithoutItsChecklistIsSentBack(t *testing.T) {
	t.Parallel()
	co := New(t)
	book := profile(co, "core.receptionist", "checklist core chapters { title text }")
	points := Strings(book.Get("checklist"))
	rosa := co.Hire("Rosa", Plays(
		Call("look_up_expertise", Vars{"chapter": "99"}), Call("look_up_expertise", Vars{"chapter": book.Get("chapters.1.title").String()}),
		Report("Unchecked."), Call("report", Vars{"text": "Half checked.", "checklist": points[1:]}), Call("report", Vars{"text": "We open at nine.", "checklist": points}),
	), as("core.receptionist"))

	task := co.Assign(rosa, "When do we open?")
	co.Settle()

	steps := task.Steps()
	require.Equal(t, []string{"true", "false", "true", "true", "false"}, Strings(steps.Get("#.failed")))
	require.Contains(t, steps.Get("1.result").String(), book.Get("chapters.1.text").String())
	require.Contains(t, steps.Get("3.result").String(), "1. "+points[0])
	require.NotContains(t, steps.Get("3.result").String(), points[1])
	require.Equal(t, []string{"REPORT"}, task.CommentKinds())
	posted := task.Comments().Get("0.body").String()
	require.Contains(t, posted, "Checked against the role's checklist")
	require.Len(t, nestedPoint.FindAllString(posted, -1), len(points))
	require.Contains(t, rosa.Prompts()[0].System, book.Get("core").String())
	require.NotContains(t, rosa.Prompts()[0].System, book.Get("chapters.1.text").String())
}

func TestABrandsAdjustmentReachesItsOwnMembersFromTheirNextStep(t *testing.T) {
	t.Parallel()
	co := New(t)
	rival := co.OtherBrand("Rival", "Rita Rival")
	const adjust, added = `mutation($b: ID!, $t: String) { adjustBuildingBlock(brandId: $b, profileKey: "core.researcher", text: $t) { adjustment } }`, "Cite in Harvard style."
	gate := NewGate(t)
	co.Models.Cast(Summariser, Always(Answer{Text: "Nothing yet."}))
	mia := co.Hire("Mia", gate.Holding(1, Plays(TakeOn, Done)), Vars{"blockKeys": []string{"CORE.researcher", "core.researcher"}})
	remy := rival.Hire("Remy", Always(Checked("Found.")), as("core.researcher"))
	co.Assign(mia, "Look it up")
	gate.Reached()

	co.Invite("Sam Seller", "sales").Refused("FORBIDDEN", adjust, Vars{"b": co.BrandID, "t": added})
	require.Equal(t, added, co.Owner.Do(adjust, Vars{"b": co.BrandID, "t": added}).Get("adjustment").String())
	gate.Open()
	rival.Assign(remy, "Look it up")
	co.Settle()

	require.Equal(t, []string{"core.researcher"}, Strings(mia.Get("blocks { key }").Get("blocks.#.key")))
	require.Contains(t, mia.LastPrompt(), profile(co, "core.researcher", "core").Get("core").String())
	require.Contains(t, mia.LastPrompt(), added)
	require.NotContains(t, remy.LastPrompt(), added)
	require.Empty(t, co.Owner.Do(adjust, Vars{"b": co.BrandID, "t": " \n"}).Get("adjustment").String())
}
