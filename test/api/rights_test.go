package api_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
	. "tenure/test/scenario"
)

func role(co *Company, id any, name string, rights ...string) Vars {
	return Vars{"in": Vars{"brandId": co.BrandID, "id": id, "name": name, "rights": append([]string{}, rights...)}}
}

func TestNobodyHandsOutOrTakesAwayARightThatTheyLack(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	petra := inviteAs(co, "Petra", "PEOPLE_MANAGE", "TEAM_MANAGE", "TEAM_ASSIGN", "TASKS_VIEW", "TASKS_EDIT", "MAIL_PROPOSE", "PAY_VIEW")
	kim, auditors := co.Invite("Kim Lee", "hr"), co.AddRole("Auditors", "AUDIT_VIEW")
	clerk, lead := co.Hire("Clerk", nil, Vars{"roleId": co.RoleID("hr")}), co.Hire("Lead", nil, Vars{"roleId": auditors})

	require.Contains(t, petra.Refused("FORBIDDEN", invite, invitation(co, "max@example.org", "Auditors")).Message, "Read the audit log")
	petra.Refused("FORBIDDEN", place, placing(co, kim, "Auditors"))
	petra.Refused("FORBIDDEN", place, placing(co, petra, "admin"))
	petra.Refused("FORBIDDEN", place, placing(co, co.Owner, "hr"))
	petra.Refused("FORBIDDEN", remove, leaving(co, co.Owner))
	petra.Refused("FORBIDDEN", saveRole, role(co, nil, "More", "BRAND_MANAGE"))
	petra.Refused("FORBIDDEN", saveRole, role(co, co.RoleID("Role of Petra"), "Mine", "PEOPLE_MANAGE", "AUDIT_VIEW"))
	petra.Refused("FORBIDDEN", saveRole, role(co, auditors, "Auditors"))
	petra.Refused("FORBIDDEN", removeRole, Vars{"id": auditors})
	petra.Refused("FORBIDDEN", hire, hiring(co, Vars{"roleId": co.RoleID("sales")}))
	petra.Refused("FORBIDDEN", updateMember, Vars{"id": clerk.ID, "in": Vars{"roleId": co.RoleID("sales")}})
	petra.Refused("FORBIDDEN", `mutation($id: ID!) { copyMember(id: $id, name: "Copy") { id } }`, Vars{"id": lead.ID})

	petra.Do(place, placing(co, kim, "accounting"))
	petra.Do(hire, hiring(co, Vars{"roleId": co.RoleID("hr")}))
}

func TestSomeoneWithoutRightsSeesOnlyTheBrandAndItsColleagues(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	nina, lisa := inviteAs(co, "Nina None"), co.Hire("Lisa", nil, Vars{"jobDescription": "Confidential"})
	task, brand := co.Assign(lisa, "Plan"), Vars{"brand": co.BrandID}

	for _, field := range []string{"tasks", "members", "work", "workCounts", "people", "invitations", "auditLog", "modelChoices", "approvals", "integrations", "mailServer"} {
		nina.Refused("FORBIDDEN", `query($brand: ID!) { `+field+`(brandId: $brand) { __typename } }`, brand)
	}
	for _, fields := range []string{"budget { spent }", "hiringDefaults { tone }", "colleagues { nodes { member { jobDescription } } }"} {
		nina.Refused("FORBIDDEN", `{ brands { `+fields+` } }`)
	}
	nina.Refused("NOT_FOUND", readTask, Vars{"id": task.ID})
	nina.Refused("FORBIDDEN", createTask, newTask(co, nil))
	nina.Refused("FORBIDDEN", saveTeam, brand, Vars{"name": "Mine"})
	nina.Refused("FORBIDDEN", `mutation($brand: ID!) { updateBrand(id: $brand, input: {name: "Mine"}) { id } }`, brand)
	nina.Refused("FORBIDDEN", `mutation($brand: ID!) { setHiringDefaults(brandId: $brand, input: {}) { id } }`, brand)
	nina.Refused("FORBIDDEN", `mutation($id: ID!) { stopWork(entryId: $id) { id } }`, Vars{"id": task.Card().EntryID})
	for _, change := range []string{"pauseMember", "resumeMember", "archiveMember"} {
		nina.Refused("FORBIDDEN", `mutation($id: ID!) { `+change+`(id: $id) { id } }`, Vars{"id": lisa.ID})
	}

	colleagues := nina.Do(`{ brands { colleagues { nodes { account { name } } } } }`).Get("0.colleagues.nodes.#.account.name")
	require.Equal(t, []string{"Lisa", "Nina None", "Olivia Owner"}, Strings(colleagues))
}

func TestAnAIHoldsNoAdministrativeRightAndHasNoWayIn(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)

	lisa := co.Hire("Lisa", nil, Vars{"roleId": co.RoleID("admin")})

	require.Equal(t, []string{"TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "MAIL_PROPOSE"}, Strings(lisa.Get("rights").Get("rights")))
	require.Contains(t, co.Owner.Refused("FORBIDDEN", resetLink, Vars{"id": lisa.AccountID}).Message, "cannot sign in")
	co.Visitor().Refused("UNAUTHENTICATED", signIn, credentials("", ""))
	co.Owner.Refused("NOT_FOUND", place, placing(co, &User{ID: lisa.AccountID}, "hr"))

	token := co.Owner.Do(newToken).Get("secret").String()
	_, err := co.DB.SQL.ExecContext(t.Context(), `UPDATE credentials SET account_id = $1 WHERE kind = 'TOKEN'`, lisa.AccountID)
	require.NoError(t, err)
	script(co, token).Refused("UNAUTHENTICATED", whoAmI)
}

func TestABrandKeepsAPersonWithEveryRight(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.Hire("Lisa", nil, Vars{"roleId": co.RoleID("admin")})

	co.Owner.Refused("CONFLICT", place, placing(co, co.Owner, "sales"))
	co.Owner.Refused("CONFLICT", remove, leaving(co, co.Owner))

	everything := co.AddRole("Everything", Strings(co.Brand("myRights").Get("myRights"))...)
	co.Owner.Do(place, placing(co, co.Owner, "Everything"))
	co.Owner.Refused("CONFLICT", saveRole, role(co, everything, "Everything", "PEOPLE_MANAGE"))

	adam := co.Invite("Adam Admin", "admin")
	both := []*User{co.Owner, adam}
	stepDown := []Vars{placing(co, co.Owner, "sales"), placing(co, adam, "sales")}
	require.Equal(t, 1, successes(race(2, func(i int) client.Response { return post(both[i], place, stepDown[i]) })))
}

func TestSomeoneWhoIsRemovedWhileTheirChangeWaitsChangesNothing(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	adam, kim := co.Invite("Adam Admin", "admin"), co.Invite("Kim Lee", "hr")
	removal := `UPDATE brands SET name = name; DELETE FROM memberships WHERE account_id = '` + adam.ID + `'`

	answer := behind(co, removal, func() client.Response { return post(adam, remove, leaving(co, kim)) })

	require.Equal(t, "NOT_FOUND", answer.Get("errors.0.extensions.code").String())
}

func TestARemovedPersonLosesAllAndLeavesNothingWaiting(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Models.Cast(Summariser, Always(Answer{Text: "I asked."})) // A new supervisor starts a new conversation.
	kim := co.Invite("Kim Lee", "sales")
	nightly := script(co, kim.Do(newToken).Get("secret").String())
	lisa := co.Hire("Lisa", Plays(Ask("Which one?"), Done), Vars{"supervisorId": kim.ID})
	asked := co.CreateTask(kim, "Find the offer", Vars{"assigneeId": lisa.AccountID}).As(co.Owner)
	hers := co.CreateTask(co.Owner, "Call Max", Vars{"assigneeId": kim.ID, "watcherIds": []string{kim.ID}})
	co.Settle()

	co.Owner.Do(remove, leaving(co, kim))

	require.Empty(t, kim.Do(`{ brands { id } }`).Array())
	nightly.Refused("NOT_FOUND", readTask, Vars{"id": asked.ID})
	require.Equal(t, "Olivia Owner", lisa.Get("supervisor { name }").Get("supervisor.name").String())
	require.JSONEq(t, `{"assignee": {"name": "Olivia Owner"}, "watchers": [{"name": "Olivia Owner"}]}`, hers.Get("assignee { name } watchers { name }").Raw)
	require.Equal(t, []string{"QUESTION"}, co.Decisions(co.Owner))
	require.Contains(t, asked.Card().Reason, "Olivia Owner")

	asked.Comment("The March one.")
	co.Settle()
	require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))
}

func TestARoleStaysWhileSomeoneHasIt(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	interns, bots := Vars{"id": co.AddRole("Interns", "TASKS_VIEW")}, Vars{"id": co.AddRole("Bots")}
	kim := co.Invite("Kim Lee", "Interns")
	co.Hire("Lisa", nil, Vars{"roleId": bots["id"]}).Archive()

	require.Equal(t, "name", co.Owner.Refused("INVALID", saveRole, role(co, nil, " SALES ")).Field)
	require.Equal(t, "rights", co.Owner.Refused("INVALID", saveRole, role(co, nil, "Blind", "TASKS_EDIT")).Field)
	co.Owner.Refused("CONFLICT", saveRole, role(co, co.RoleID("hr"), "People"))
	co.Owner.Refused("CONFLICT", removeRole, Vars{"id": co.RoleID("hr")})
	require.Contains(t, co.Owner.Refused("CONFLICT", removeRole, bots).Message, "archived")
	co.Owner.Refused("CONFLICT", removeRole, interns)

	co.Owner.Do(place, placing(co, kim, "hr"))
	co.Owner.Do(removeRole, interns)
}
