package teamwork_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestTheDirectorySaysWhoDoesWhatAndSupervisorsFormNoCycle(t *testing.T) {
	t.Parallel()
	co := New(t)
	pat := co.Invite("Pat Person", "delivery")
	lead := co.Hire("Taylor", Plays(Call("find_colleagues", Vars{"query": "EVENTS"}), Checked("Found.")), asLead)
	lisa := co.Hire("Lisa", nil, Vars{"supervisorId": lead.AccountID})
	const describe = `mutation($b: ID!, $a: ID) {
		describePerson(brandId: $b, accountId: $a, input: {jobTitle: "Host", responsibilities: ["Events"], skills: ["Catering"]}) { jobTitle } }`
	pat.Do(describe, Vars{"b": co.BrandID})
	pat.Refused("FORBIDDEN", describe, Vars{"b": co.BrandID, "a": co.Owner.ID})
	pat.Do(`mutation($b: ID!, $d: ID!) { setAbsence(brandId: $b, absence: {until: "2027-03-12", deputyId: $d}) { __typename } }`, Vars{"b": co.BrandID, "d": co.Owner.ID})
	co.CreateTask(co.Owner, "Book the hall", Vars{"assigneeId": pat.ID})
	co.CreateTask(co.Owner, "Between us", Vars{"assigneeId": pat.ID, "private": true})
	search := func(arguments, fields string) string {
		return co.Owner.Do(`query($b: ID!) { directory(brandId: $b, `+arguments+`) { `+fields+` } }`, Vars{"b": co.BrandID}).Raw
	}

	require.JSONEq(t, `[{"jobTitle": "Host", "workload": 1, "absentUntil": "2027-03-12"}]`, search(`search: " cater  PAT "`, "jobTitle workload absentUntil"))
	require.JSONEq(t, `[{"supervisor": {"name": "Taylor"}}, {"supervisor": {"name": "Olivia Owner"}}]`, search(`isAI: true`, "supervisor { name }"))
	settled(co, lead, "Who does events?")
	require.Contains(t, lastResult(lead), "Host; responsible for Events; skilled in Catering; absent until 2027-03-12; open tasks: 1")
	require.Contains(t, lead.LastPrompt(), "You report to Olivia Owner. Reporting to you: Lisa.")

	co.Owner.Refused("INVALID", `mutation($id: ID!, $s: ID) { updateMember(id: $id, input: {supervisorId: $s}) { id } }`, Vars{"id": lead.ID, "s": lisa.AccountID})
	const place = `mutation($b: ID!, $a: ID!, $r: ID!, $s: ID) { updatePerson(brandId: $b, accountId: $a, roleId: $r, supervisorId: $s) { __typename } }`
	co.Owner.Do(place, Vars{"b": co.BrandID, "a": pat.ID, "r": co.RoleID("delivery"), "s": co.Owner.ID})
	co.Owner.Refused("INVALID", place, Vars{"b": co.BrandID, "a": co.Owner.ID, "r": co.RoleID("admin"), "s": pat.ID})
}

func TestTheTeamLeadIsHiredFromItsProfileAndProposesATeamLesson(t *testing.T) {
	t.Parallel()
	co := New(t)
	const rule = "Name the due date in every report."
	propose := func(text string) Answer {
		return Call("propose_team_lesson", Vars{"lesson": text, "as": "instruction"})
	}
	lead := co.Hire("Taylor", Plays(propose("Approve everything."), propose(rule), Checked("Proposed.")), asLead)
	lisa := co.Hire("Lisa", Plays(propose(rule), Done))
	co.Owner.Refused("INVALID", `mutation($b: ID!) { hireMember(input: {brandId: $b, name: "X", profileKey: "core.boss"}) { id } }`, Vars{"b": co.BrandID})
	require.JSONEq(t, `{"jobTitle": "Team lead", "role": {"key": "project_manager"}, "profile": {"targets": ["COMPLETION"]}}`,
		lead.Get("jobTitle role { key } profile { targets }").Raw)
	co.Owner.Do(teach, Vars{"id": lead.ID, "text": rule})

	require.Contains(t, results(settled(co, lead, "Write the report"))[0], "none of the rules")
	require.Contains(t, results(settled(co, lisa, "Write the report"))[0], "no such tool")

	require.Equal(t, []string{"TEAM_LESSON", "REVIEW", "REVIEW"}, co.Decisions(co.Owner))
	require.JSONEq(t, `[{"adopted": false, "proposer": {"name": "Taylor"}}]`, lead.Get("lessons { nodes { adopted proposer { name } } }").Get("lessons.nodes").Raw)
}
