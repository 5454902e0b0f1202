package routines_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestTheWeeklyReportArrivesEveryMondayAtEight(t *testing.T) {
	t.Parallel()
	co := New(t)
	sam := co.Invite("Sam Supervisor", "project_manager")
	require.Contains(t, Strings(co.Owner.Do(`{ routineTemplates { key } }`).Get("#.key")), "weekly_report")
	report := routine{co: co, ID: co.Owner.Do(`mutation($b: ID!) { addRoutineFromTemplate(brandId: $b, key: "weekly_report") { id } }`, Vars{"b": co.BrandID}).Get("id").String()}
	fresh := report.get(`enabled nextRunAt obstacle schedule { text }`)
	require.False(t, fresh.Get("enabled").Bool())
	require.Empty(t, fresh.Get("nextRunAt").String())
	require.Equal(t, "Every Monday at 08:00 (Europe/Berlin)", fresh.Get("schedule.text").String())
	require.Contains(t, fresh.Get("obstacle").String(), "job profile")

	leads := Vars{"profileKey": "core.team_lead", "supervisorId": sam.ID}
	co.OtherBrand("Rival", "Rita Rival").Hire("Rolf", Plays(), Vars{"profileKey": "core.team_lead"})
	co.Hire("Paula", Plays(), leads).Pause()
	co.Hire("Taylor", Always(Call("team_report", Vars{}), Checked("A quiet week.")), leads)
	pass(co, 7*day)
	require.Empty(t, report.history(), "it is off at first")

	co.Owner.Do(setEnabled, report.vars(), Vars{"on": true})
	require.Equal(t, "2027-03-22T07:00:00Z", report.get(`nextRunAt`).Get("nextRunAt").Time().UTC().Format(time.RFC3339))
	pass(co, 5*day-2*time.Hour-time.Minute)
	require.Empty(t, report.history())
	pass(co, time.Minute)
	given := report.task().Get(`title status dueDate assignee { name } routine { name }`)
	require.JSONEq(t, `{"title": "Weekly report of 2027-03-22", "status": "IN_REVIEW", "dueDate": "2027-03-22",
		"assignee": {"name": "Taylor"}, "routine": {"name": "Weekly report"}}`, given.Raw)
	require.Equal(t, []string{"REVIEW"}, co.Decisions(sam))

	pass(co, 7*day-time.Hour) // The clocks have gone forward, and nobody has read the first report.
	require.Equal(t, []string{"SCHEDULE GIVEN", "SCHEDULE GIVEN"}, report.history())
	require.Equal(t, []string{"REVIEW", "REVIEW"}, co.Decisions(sam))
	require.Empty(t, co.Decisions(co.Owner))
}

func TestQuietHoursDowntimeAndAnUnfinishedTask(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Always(Done))
	plan := Vars{"kind": "HOURLY", "everyHours": 12, "at": "23:00", "quietFrom": "10 pm", "quietTo": "7"}
	preview := co.Owner.Do(`query($b: ID!, $s: ScheduleInput!) { schedulePreview(brandId: $b, schedule: $s, count: 2) { runs { at slot } } }`, Vars{"b": co.BrandID, "s": plan})
	require.Equal(t, time.Hour, preview.Get("runs.0.at").Time().Sub(Start))
	require.Equal(t, 8*time.Hour, preview.Get("runs.1.at").Time().Sub(preview.Get("runs.1.slot").Time()))
	stock := add(co, co.Owner, lisa, Vars{"schedule": plan})

	pass(co, time.Hour)    // 11:00
	pass(co, 13*time.Hour) // Midnight
	co.Owner.Do(saveRoutine, draft(co, lisa, stock.vars(), Vars{"schedule": plan, "name": "Renamed while a start is put off"}))
	require.Equal(t, []string{"SCHEDULE GIVEN"}, stock.history())
	pass(co, 7*time.Hour)
	require.Equal(t, []string{"SCHEDULE GIVEN", "SCHEDULE GIVEN"}, stock.history())

	lisa.Becomes(Always(Ask("Which store?"), Done))
	pass(co, 3*day+20*time.Hour) // Back at 03:00, in the quiet hours.
	require.Len(t, stock.history(), 2)
	pass(co, 4*time.Hour)
	require.Equal(t, []string{"CATCH_UP GIVEN"}, stock.history()[2:])
	waiting := stock.task()

	pass(co, 4*time.Hour)
	require.NotContains(t, co.Notifications(co.Owner), "ROUTINE_HELD_UP")
	pass(co, 20*time.Hour)
	require.Equal(t, []string{"SCHEDULE SKIPPED", "SCHEDULE SKIPPED"}, stock.history()[3:])
	require.Contains(t, stock.reason(), "not finished")
	require.Equal(t, waiting.ID, stock.task().ID)
	require.Contains(t, co.Notifications(co.Owner), "ROUTINE_HELD_UP")

	waiting.Comment("The main one.")
	pass(co, 4*time.Hour)
	require.Equal(t, []string{"SCHEDULE GIVEN"}, stock.history()[5:])

	co.Owner.Do(setEnabled, stock.vars(), Vars{"on": false})
	require.Equal(t, "Olivia Owner", co.Owner.Do(runRoutine, stock.vars()).Get("person.name").String())
	pass(co, day)
	require.Equal(t, []string{"MANUAL GIVEN"}, stock.history()[6:])
	co.Owner.Do(`mutation($id: ID!) { removeRoutine(id: $id) }`, stock.vars())
	waiting.SetStatus("DONE", "")
	co.Settle()
	require.Equal(t, 5, taskCount(co))
}

func TestARoutinePausesAfterThreeFailuresInARow(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", givesUp)
	stock := add(co, co.Owner, lisa, daily("10:00"))
	pass(co, day)
	pass(co, day)
	require.Equal(t, []string{"SCHEDULE TASK_FAILED", "SCHEDULE TASK_FAILED"}, stock.history())
	lisa.Becomes(Always(Done))
	pass(co, day)
	require.Zero(t, stock.get(`failures`).Get("failures").Int())

	lisa.Becomes(givesUp)
	pass(co, day)
	co.UpdateSettings(Vars{"teamEnabled": false})
	require.Equal(t, "The AI team is switched off.", co.Owner.Do(runRoutine, stock.vars()).Get("reason").String())
	pass(co, day)
	require.True(t, stock.get(`enabled`).Get("enabled").Bool(), "a run by hand does not count")
	co.UpdateSettings(Vars{"teamEnabled": true})
	lisa.Archive()
	pass(co, day)
	pass(co, day)
	require.Equal(t, []string{"SCHEDULE TASK_FAILED", "MANUAL FAILED", "SCHEDULE FAILED", "SCHEDULE FAILED"}, stock.history()[3:])
	require.Equal(t, 4, taskCount(co))
	paused := stock.get(`enabled trouble { detail }`)
	require.False(t, paused.Get("enabled").Bool())
	require.Contains(t, paused.Get("trouble.detail").String(), "archived")
	require.Equal(t, stock.ID, co.Owner.Do(`query($b: ID!) { notifications(brandId: $b) { nodes { kind routineId } } }`,
		Vars{"b": co.BrandID}).Get(`nodes.#(kind=="ROUTINE_PAUSED").routineId`).String())

	co.Owner.Refused("INVALID", setEnabled, stock.vars(), Vars{"on": true})
	add(co, co.Owner, co.Hire("Max", Plays()), daily("10:00"), stock.vars(), Vars{"enabled": true})
	require.JSONEq(t, `{"enabled": true, "failures": 0, "trouble": null}`, stock.get(`enabled failures trouble { detail }`).Raw)
}

func TestARoutineHasItsOwnersPresentRightsInItsOwnBrand(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.AddRole("Lead", "TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN")
	co.AddRole("Reader", "TASKS_VIEW", "TEAM_VIEW")
	kim, reader := co.Invite("Kim Lead", "Lead"), co.Invite("Ray Reader", "Reader")
	lisa := co.Hire("Lisa", Always(Done))
	rival := co.OtherBrand("Rival", "Rita Rival")

	reader.Refused("FORBIDDEN", saveRoutine, draft(co, lisa, daily("10")))
	kim.Refused("FORBIDDEN", saveRoutine, draft(co, lisa, Vars{"onWebhook": Vars{"proof": "STANDARD"}}))
	kim.Refused("FORBIDDEN", saveRoutine, draft(co, lisa, daily("10"), Vars{"task": Vars{"title": "As if", "reportTo": "SUPERVISOR"}}))
	require.Equal(t, "memberId", kim.Refused("INVALID", saveRoutine, draft(co, rival.Hire("Rolf", Plays()), daily("10"))).Field)
	require.Equal(t, "schedule", kim.Refused("INVALID", saveRoutine, draft(co, lisa)).Field)
	owners := add(co, co.Owner, lisa, daily("10"), Vars{"enabled": false})
	kim.Refused("FORBIDDEN", runRoutine, owners.vars())
	kim.Refused("FORBIDDEN", saveRoutine, draft(co, lisa, daily("10"), owners.vars()))
	rival.Owner.Refused("NOT_FOUND", runRoutine, owners.vars())
	rival.Owner.Refused("NOT_FOUND", saveRoutine, draft(rival, lisa, daily("10"), owners.vars()))

	kims := add(co, kim, lisa, daily("10"))
	pass(co, day)
	require.Equal(t, []string{"REVIEW"}, co.Decisions(kim))
	lisa.Update(Vars{"allowedPeopleIds": []string{}})
	pass(co, day)
	require.Contains(t, kims.reason(), "no longer has the rights")
	lisa.Update(Vars{"allowedPeopleIds": nil})
	co.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, Vars{"b": co.BrandID, "a": kim.ID})
	pass(co, day)
	pass(co, day)
	require.Equal(t, []string{"SCHEDULE GIVEN", "SCHEDULE FAILED", "SCHEDULE FAILED", "SCHEDULE FAILED"}, kims.history())
	require.Contains(t, co.Notifications(co.Owner), "ROUTINE_PAUSED")

	co.Owner.Do(setEnabled, kims.vars(), Vars{"on": true})
	require.JSONEq(t, `{"owner": {"name": "Olivia Owner"}, "obstacle": null}`, kims.get(`owner { name } obstacle`).Raw)
}
