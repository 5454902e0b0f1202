package assistant_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

const day = 24 * time.Hour

func TestTheBriefingArrivesEachWorkingDayAsADirectMessage(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.arrive(o.work, fromKim("Option lapses on Friday", "Do you take the second floor?"))
	o.CreateTask(o.Owner, "Sign the accounts", Vars{"assigneeId": o.petra.ID, "dueDate": "2027-03-12"})
	o.CreateTask(o.Owner, "Talk about a raise", Vars{"assigneeId": o.petra.ID, "dueDate": "2027-03-12", "private": true})
	o.ask(o.petra, "Book a table", Ask("For how many?"))
	routine := Vars{"id": o.briefing()}
	require.JSONEq(t, `{"enabled": false, "obstacle": null}`, o.petra.Do(`query($id: ID!) { routine(id: $id) { enabled obstacle } }`, routine).Raw)
	o.petra.Do(`mutation($id: ID!) { setRoutineEnabled(id: $id, enabled: true) { id } }`, routine)
	o.script("Briefing for 2027-03-11", listMail, Call("proxy_day", Vars{}), Checked(strings.Repeat("- More\n", 16)), Checked("Arden's option lapses on Friday."))

	o.Pass(21 * time.Hour)

	briefing := o.find(o.petra, "Briefing for 2027-03-11")
	said := results(briefing)
	require.Contains(t, said[0], "Option lapses on Friday")
	require.Regexp(t, `(?s)Sign the accounts.*wait for them: 1\n- QUESTION.*Book a table`, said[1])
	require.NotContains(t, said[1], "raise")
	require.Contains(t, said[2], "16 lines")
	require.Equal(t, "DONE", briefing.Status())
	messages := func() []string {
		return Strings(o.petra.Do(`query($id: ID!) { channel(id: $id) { messages { nodes { body } } } }`, Vars{"id": o.direct(o.petra)}).Get("messages.nodes.#.body"))
	}
	require.Equal(t, []string{"Arden's option lapses on Friday."}, messages())
	require.Equal(t, []string{"QUESTION"}, o.Decisions(o.petra))
	require.Equal(t, []string{"MAILBOX_LISTED", "DAILY_BRIEFING"}, o.accesses())

	for range 4 {
		o.Pass(day)
	}
	require.Len(t, messages(), 3, "Thursday, Friday and Monday")

	o.revoke()
	require.Contains(t, o.petra.Do(runRoutine, routine).Get("reason").String(), "delegated access")
}

func TestOnlyItsOwnersScheduleOrWordLetsARoutineOpenTheMailbox(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.arrive(o.work, fromKim("Lease", "12 euros."))
	o.eva.Update(Vars{"supervisorId": o.petra.ID})
	daily := Vars{"schedule": Vars{"kind": "DAILY", "at": "03:00"}}
	save := func(by *User, title, reportTo string, trigger Vars) Vars {
		o.script(title, listMail)
		in := Merge(Vars{"brandId": o.BrandID, "name": title, "memberId": o.eva.ID, "task": Vars{"title": title, "reportTo": reportTo}}, trigger)
		return Vars{"id": by.Do(saveRoutine, Vars{"in": in}).Get("routine.id").String()}
	}

	o.Owner.Refused("FORBIDDEN", runRoutine, Vars{"id": o.briefing()})
	o.Owner.Do(runRoutine, save(o.Owner, "For the supervisor", "SUPERVISOR", daily))
	hers := save(o.petra, "Run by another", "OWNER", daily)
	o.Owner.Do(runRoutine, hers)
	save(o.petra, "On an event", "OWNER", Vars{"onEvent": Vars{"kind": "TASK_CREATED", "titleContains": "bait"}})
	o.CreateTask(o.Owner, "Bait")
	o.Settle()

	require.Contains(t, results(o.find(o.petra, "For the supervisor"))[0], "a task that its owner has given")
	for _, title := range []string{"Run by another", "On an event"} {
		require.Contains(t, results(o.find(o.petra, title))[0], "stay closed", title)
	}
	require.Empty(t, o.accesses())

	o.script("Run by another", listMail)
	o.petra.Do(runRoutine, hers)
	o.Settle()
	require.Equal(t, []string{"MAILBOX_LISTED"}, o.accesses())
}

func TestMinutesBecomeTasksAndAFollowUpWakesOnItsDayUntilTheAccessEnds(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	tom := o.Invite("Tom Thiel", "delivery")
	owed := Call("proxy_task", Vars{"title": "Commitment to Kim", "description": "Send the plan.", "dueDate": "2027-03-15"})
	followUp := func(title, date string) Answer {
		return Call("proxy_follow_up", Vars{"title": title, "description": "Has it come?", "date": date})
	}
	minutes := o.ask(o.petra, "Minutes", owed, owed, followUp("Commitment from Kim", "2027-03-12"), followUp("Commitment from Lou", "2027-03-19"),
		Call("proxy_task_give", Vars{"assigneeId": tom.ID, "title": "Measure the floor", "description": "For the lease with Arden.", "dueDate": "2027-03-17"}))

	require.Contains(t, results(minutes)[1], "exists already")
	require.JSONEq(t, `{"confided": true, "assignee": {"name": "Petra Prinz"}}`, o.find(o.petra, "Commitment to Kim").Get(`confided assignee { name }`).Raw)
	require.JSONEq(t, `{"assignee": "Tom Thiel", "title": "Measure the floor", "description": "For the lease with Arden.", "dueDate": "2027-03-17"}`,
		o.pending(`arguments`).Get("arguments").Raw)
	require.Empty(t, o.Notifications(tom))
	o.decide(approve, Vars{"changes": Vars{"description": "The second one."}})
	require.JSONEq(t, `{"description": "The second one.", "dueDate": "2027-03-17", "private": true, "creator": {"name": "Petra Prinz"}, "chain": {"tasks": [{"title": "Measure the floor"}]}}`,
		o.find(tom, "Measure the floor").Get(`description dueDate private creator { name } chain { tasks { title } }`).Raw)

	kim, lou := o.find(o.petra, "Commitment from Kim"), o.find(o.petra, "Commitment from Lou")
	o.script("Commitment from Kim", Call("read_task", Vars{"taskId": minutes.ID}))
	o.Pass(46 * time.Hour)
	require.Equal(t, "WAITING_UNTIL", kim.Card().ReasonCode)
	o.Pass(time.Hour + time.Minute)
	require.Contains(t, results(kim)[0], "# Task: Minutes")

	calls := len(o.eva.Prompts())
	o.revoke()
	o.Pass(7 * day)
	require.Equal(t, "ACCESS_ENDED", lou.Card().ReasonCode)
	require.Len(t, o.eva.Prompts(), calls)
}
