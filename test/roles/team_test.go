package roles_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

const (
	itemFields    = `{ kind name problem settings bans text notTakenOver { subject reason } position { workspace role { key } } }`
	previewImport = `query($b: ID!, $y: String!) { previewTeamImport(brandId: $b, yaml: $y) ` + itemFields + ` }`
	importTeam    = `mutation($b: ID!, $y: String!) { importTeam(brandId: $b, yaml: $y) ` + itemFields + ` }`
	copyTemplate  = `mutation($id: ID!, $b: ID) { copyTemplate(id: $id, brandId: $b) { id } }`
)

func export(co *Company) string {
	co.T.Helper()
	return co.Owner.Do(`query($b: ID!) { exportTeam(brandId: $b) }`, Vars{"b": co.BrandID}).String()
}

func team(co *Company) gjson.Result {
	co.T.Helper()
	return co.Owner.Do(`query($b: ID!) { members(brandId: $b) { nodes { id status permissions { level } supervisor { name } role { key } workingHours { days } } } }`, Vars{"b": co.BrandID}).Get("nodes")
}

// seasoned is a member with an own instruction, a ban and a freedom.
func seasoned(co *Company, fields ...Vars) *Member {
	co.T.Helper()
	rosa := co.Hire("Rosa", nil, as("core.receptionist"), Vars{"tone": "Warm: always", "monthlyBudget": "12.5"}, Merge(fields...))
	co.Owner.Do(`mutation($in: InstructionInput!) { saveInstruction(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "layer": "MEMBER", "memberIds": []string{rosa.ID}, "text": "Say hello.\nThen help.", "forbiddenPhrases": []string{"guarantee"}}})
	co.Owner.Do(`mutation($id: ID!, $r: [PermissionInput!]!) { setPermissions(memberId: $id, rules: $r) { id } }`, Vars{"id": rosa.ID, "r": []Vars{
		{"effect": "INTERNAL", "permission": "WITH_APPROVAL"}, {"effect": "EXTERNAL", "permission": "ON_ITS_OWN"}, {"effect": "MONEY", "permission": "NEVER"},
		{"effect": "PERMANENT_DELETION", "permission": "NEVER"}, {"effect": "ACCESS_CHANGE", "permission": "NEVER"},
		{"effect": "SHIPPING", "permission": "NEVER"}, {"effect": "BULK_MESSAGE", "permission": "NEVER"},
	}})
	return rosa
}

func TestATemplateCarriesBansAndNoFreedom(t *testing.T) {
	t.Parallel()
	co := New(t)
	rival := co.OtherBrand("Rival", "Rita Rival")
	saved := Vars{"id": co.Owner.Do(`mutation($id: ID!) { saveMemberAsTemplate(memberId: $id) { id } }`, Vars{"id": seasoned(co).ID}).Get("id").String()}
	co.Owner.Do(`mutation($in: TemplateInput!) { saveTemplate(input: $in) { id } }`,
		Vars{"in": Merge(saved, Vars{"brandId": co.BrandID, "jobTitle": "Night desk", "profileKey": "core.receptionist", "monthlyBudget": "7"})})

	nina := co.Hire("Nina", Always(Checked("Hello.")), Vars{"templateId": saved["id"], "roleId": nil, "tone": "Quiet"})
	co.Assign(nina, "Greet")
	co.Settle()

	hired := nina.Get("jobTitle tone monthlyBudget profile { key }")
	require.Equal(t, []string{"Night desk", "Quiet", "core.receptionist"}, Strings(hired.Get("[jobTitle,tone,profile.key]")))
	require.InDelta(t, 7, hired.Get("monthlyBudget").Float(), 0)
	require.Subset(t, rules(co, nina.ID), []string{"INTERNAL WITH_APPROVAL", "EXTERNAL WITH_APPROVAL", "MONEY NEVER"})
	require.Contains(t, nina.LastPrompt(), "Say hello.")

	co.Owner.Refused("NOT_FOUND", copyTemplate, saved, Vars{"b": rival.BrandID})
	rival.Owner.Refused("NOT_FOUND", copyTemplate, saved, Vars{"b": rival.BrandID})
	second := co.Owner.Do(`mutation { createBrand(name: "Second") { id } }`).Get("id").String()
	co.Owner.Do(copyTemplate, saved, Vars{"b": second})
	co.Owner.Refused("NOT_FOUND", hireMember, Vars{"in": Vars{"brandId": second, "name": "Nina", "templateId": saved["id"]}})
	co.Owner.Do(`mutation($id: ID!) { deleteTemplate(id: $id) }`, saved)
	require.Equal(t, "Night desk", co.Owner.Do(`query($b: ID!) { templates(brandId: $b) { position { jobTitle } } }`, Vars{"b": second}).Get("0.position.jobTitle").String())
	require.Equal(t, "Night desk", nina.Get("jobTitle").Get("jobTitle").String())
}

func TestATemplateNeverSwapsItsRoleForAWiderOne(t *testing.T) {
	t.Parallel()
	co := New(t)
	narrow := co.AddRole("Admin", "TASKS_VIEW", "TASKS_EDIT")
	saved := co.Owner.Do(`mutation($in: TemplateInput!) { saveTemplate(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "jobTitle": "Clerk", "profileKey": "core.receptionist", "roleId": narrow}}).Get("id").String()
	require.Equal(t, narrow, co.Hire("Nina", nil, Vars{"templateId": saved, "roleId": nil}).Get("role { id }").Get("role.id").String())

	second := co.Owner.Do(`mutation { createBrand(name: "Second") { id } }`).Get("id").String()
	shared := co.Owner.Do(copyTemplate, Vars{"id": saved, "b": second}).Get("id").String()
	require.Equal(t, "roleId", co.Owner.Refused("INVALID", hireMember, Vars{"in": Vars{"brandId": second, "name": "Nina", "templateId": shared}}).Field)
}

func TestATeamMovesToAnotherBrandAsDraftsAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	co := New(t)
	rival := co.OtherBrand("Rival", "Rita Rival")
	rosa := seasoned(co, Vars{"language": "DE", "dailyBudget": "2", "parallelTasks": 2, "modelId": co.ModelID, "allowedPeopleIds": []string{},
		"workingHours": Vars{"days": []string{"MONDAY"}, "from": "08:00", "to": "16:30"}})
	rosa.Update(Vars{"supervisorId": co.Hire("Taylor", nil, as("core.team_lead")).AccountID})
	co.Owner.Do(`mutation($id: ID!) { saveMemberAsTemplate(memberId: $id) { id } }`, Vars{"id": rosa.ID})
	co.Owner.Do(`mutation($b: ID!) { adjustBuildingBlock(brandId: $b, profileKey: "crm.sales", text: "No discounts.") { key } }`, Vars{"b": co.BrandID})
	file := Vars{"b": rival.BrandID, "y": export(co)}
	for _, secret := range []string{ModelKey, "Olivia", "ON_ITS_OWN", co.BrandID} {
		require.NotContains(t, file["y"], secret)
	}

	preview := rival.Owner.Do(previewImport, file)
	require.Equal(t, []string{"MEMBER", "MEMBER", "TEMPLATE", "BUILDING_BLOCK"}, Strings(preview.Get("#.kind")))
	require.Subset(t, Strings(preview.Get("0.settings")), []string{"The model “stand-in”", "Reports to Taylor", "Tasks at once: 2"})
	require.Empty(t, team(rival).Array())
	require.JSONEq(t, preview.Raw, rival.Owner.Do(importTeam, file).Raw)

	require.Equal(t, []string{"DRAFT", "DRAFT"}, Strings(team(rival).Get("#.status")))
	require.Equal(t, []string{"Taylor", "Rita Rival"}, Strings(team(rival).Get("#.supervisor.name")))
	require.ElementsMatch(t, strings.Split(export(co), "\n"), strings.Split(export(rival), "\n"))

	before := export(rival)
	again := rival.Owner.Do(importTeam, file, Vars{"y": strings.ReplaceAll(before, "No discounts.", "Any discount.")})
	require.NotContains(t, Strings(again.Get("#.problem")), "")
	require.Equal(t, before, export(rival))
}

func TestAHandWrittenFileGrantsNothingAndItsFaultsAreNamed(t *testing.T) {
	t.Parallel()
	co := New(t)
	brand := Vars{"b": co.BrandID}
	written := "\uFEFF" + strings.ReplaceAll(`---
tenureTeam: 1

members:
  - name: Eve
    profile: Core.Receptionist
    role: Emperor
    monthlyBudget: 12.5
    reportsTo: eve
    workingHours: {days: [mon, FRIDAY], from: "9:00", to: "17:00"}
    rules:
      - {effect: money, permission: on its own}
      - {effect: money, tool: "shop:refund", permission: with-approval}
      - {effect: external, tool: Send_Email, permission: never}
  - {name: Sam, profile: crm.sales}
  - {name: Tom, role: sales, rules: [{effect: monee, permission: never}]}
  - {name: Una, role: sales, monthlyBudget: lots}
templates:
  - {title: Odd, instruction: {text: "a\0"}}
`, "\n", "\r\n")

	items := co.Owner.Do(importTeam, brand, Vars{"y": written})

	require.Equal(t, []string{"Money FREEDOM", "The role “Emperor” NOT_OFFERED", "The supervisor “eve” NOT_ALLOWED"}, omissions(items.Get("0")))
	for i, cause := range []string{"CRM", "monee", "lots"} {
		require.Contains(t, items.Array()[i+1].Get("problem").String(), cause)
	}
	eve := team(co).Array()
	require.Len(t, eve, 1)
	require.Equal(t, []string{"ONBOARDING", "support", "MONDAY", "FRIDAY"}, Strings(eve[0].Get("[permissions.level,role.key,workingHours.days]|@flatten")))
	require.Subset(t, rules(co, eve[0].Get("id").String()), []string{"MONEY NEVER", "EXTERNAL send_email NEVER"})
	require.NotContains(t, rules(co, eve[0].Get("id").String()), "MONEY shop:refund WITH_APPROVAL")

	bomb := "tenureTeam: 1\nmembers: [{job: &a " + strings.Repeat("x", 200_000) + ", skills: [" + strings.Repeat("*a,", 80_000) + "]}]"
	for text, cause := range map[string]string{
		"": "no team file", "openapi: 3.0.0": "no team file", "tenureTeam: 2\nfuture: 1": "newer version", "tenureTeam: 1\nmembers: [{name: A, nevr: []}]": "line 2: field nevr",
		"tenureTeam: 1\n\tmembers: x": "line 2", "tenureTeam: 1\n---\ntenureTeam: 1": "several documents", strings.Repeat("#", 500_001): "500 kB",
		bomb: "aliases", "tenureTeam: 1\nmembers: &a [*a]": "aliases",
	} {
		require.Contains(t, co.Owner.Refused("INVALID", previewImport, brand, Vars{"y": text}).Message, cause)
	}
}
