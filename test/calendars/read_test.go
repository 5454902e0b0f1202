package calendars_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/work/calendar"
	"tenure/test/calendarserver"
	. "tenure/test/scenario"
)

func TestAnAssistantReadsTheCalendarAndFindsSlotsWithoutSeeingWhatIsPrivate(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"CALDAV", "MICROSOFT", "LINK"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			o := newOffice(t, kind)
			o.delegate("@family.example")
			o.diary.Add(calendarserver.Event{Title: "Stand-up", Start: march(4, 9, 0), End: march(4, 9, 30), Rule: "FREQ=WEEKLY", Attendees: []string{kim}})
			o.diary.Add(calendarserver.Event{Title: "hush therapy", Notes: "hush", Start: march(11, 12, 0), Private: true})
			o.diary.Add(calendarserver.Event{Title: "hush party", Start: march(11, 15, 0), Attendees: []string{"hush@mail.family.example"}})
			o.diary.Add(calendarserver.Event{Title: "Trade fair", Start: march(11, 0, 0), AllDay: true, Free: true})
			o.diary.Add(calendarserver.Event{Title: "Breakfast", Start: march(15, 8, 0), End: march(15, 8, 55)})
			o.CreateTask(o.Owner, "Sign the lease", Vars{"assigneeId": o.Owner.ID, "dueDate": "2027-03-11"})
			o.CreateTask(o.Owner, "hush raise", Vars{"assigneeId": o.Owner.ID, "dueDate": "2027-03-11", "private": true})
			o.Owner.Do(`mutation($b: ID!, $a: ID!, $in: AbsenceInput) { setAbsence(brandId: $b, accountId: $a, absence: $in) { __typename } }`, o.brand,
				Vars{"a": o.Owner.ID, "in": Vars{"from": "2027-03-12", "until": "2027-03-12", "deputyId": o.Invite("Dana Deputy", "admin").ID}})
			e := o.errandOf(o.Owner)

			agenda := e.read("tomorrow", "12.03.2027")
			require.Equal(t, []string{"Trade fair", "Stand-up", "Busy (private)", "Busy (private)"}, Strings(agenda.Get("meetings.#.title")))
			require.Equal(t, []string{"Thu 2027-03-11", "Thu 2027-03-11 09:00", "Thu 2027-03-11 12:00", "Thu 2027-03-11 15:00"}, Strings(agenda.Get("meetings.#.start")))
			require.Equal(t, []string{"Sign the lease"}, Strings(agenda.Get("tasksDue.#.title")))
			require.Equal(t, "Absent from Fri 2027-03-12 through Fri 2027-03-12", agenda.Get("absence").String())

			slots := e.call(calendar.SlotsTool, Vars{"minutes": "60", "bufferMinutes": 15, "to": "2027-03-15"})
			require.Contains(t, slots, `(Europe/Berlin):
- Wed 2027-03-10 10:15 – 17:00
- Thu 2027-03-11 09:45 – 11:45
- Thu 2027-03-11 13:15 – 14:45
- Mon 2027-03-15 09:10 – 17:00
Absent from`)
			require.Contains(t, e.call(calendar.SlotsTool, Vars{"minutes": 30, "bufferMinutes": 15, "from": "2027-03-15 09:00", "to": "10:00"}),
				"- Mon 2027-03-15 09:10 – 10:00", "the buffer of an event before the window counts")
			require.NotContains(t, o.ada.LastPrompt(), "hush")
			require.NotContains(t, o.Dump(), "hush therapy")
			require.Equal(t, []string{"CALENDAR_READ", "SLOTS_SEARCHED", "SLOTS_SEARCHED"}, o.accessLog())
			require.True(t, e.task.Get("private").Get("private").Bool())

			if kind == "LINK" {
				require.Contains(t, e.call(calendar.EventTool, Vars{"title": "Lunch", "start": "2027-03-15 12:00", "end": "13:00"}), "can only be read")
				require.NotContains(t, o.Dump()+o.Log()+o.Owner.Do(mine, o.brand).Raw, "private-7c1f9e")
			}
		})
	}
}

func TestWhatCouldNotBeReadNeverLooksFree(t *testing.T) {
	t.Parallel()
	o := newOffice(t, "CALDAV")
	o.delegate()
	e := o.errandOf(o.Owner)
	require.Contains(t, e.call(calendar.ReadTool, Vars{"from": "2027-03-01", "to": "2027-06-01"}), "no more than 62 days")
	require.Contains(t, e.call(calendar.SlotsTool, Vars{"minutes": 30, "from": "2027-03-01", "to": "2027-03-09"}), "It is now 2027-03-10 10:00")

	o.diary.AddICS("BEGIN:VEVENT\r\nUID:odd\r\nDTSTART:sometime\r\nEND:VEVENT")
	require.Contains(t, e.read("", "").Get("warnings.0").String(), "INCOMPLETE")
	require.Contains(t, e.call(calendar.SlotsTool, Vars{"minutes": 30}), "no time is known to be free")
	require.True(t, o.Owner.Do(try, o.brand).Get("partial").Bool())

	o.diary.Refuse(http.StatusUnauthorized)
	require.Contains(t, e.call(calendar.ReadTool, nil), "take no time for free")
	require.Contains(t, e.call(calendar.SlotsTool, Vars{"minutes": 45}), "take no time for free")
	require.Contains(t, o.Owner.Do(mine, o.brand).Get("trouble.detail").String(), "Check the user name and the password.")
	told := o.Owner.Do(`query($b: ID!) { notifications(brandId: $b, first: 100) { nodes { kind } } }`, o.brand)
	require.Len(t, told.Get(`nodes.#(kind=="CALENDAR_BROKEN")#`).Array(), 1)

	o.diary.Refuse(0)
	e.read("2027-03-11", "")
	require.Empty(t, o.Owner.Do(mine, o.brand).Get("trouble.detail").String())
}

func TestOnlyTheOwnersOwnTaskOpensTheCalendar(t *testing.T) {
	t.Parallel()
	o := newOffice(t, "CALDAV")
	o.diary.Add(calendarserver.Event{Title: "Merger talks", Start: march(10, 14, 0)})
	requireClosed := func(e *errand) {
		t.Helper()
		for _, tool := range []string{calendar.ReadTool, calendar.SlotsTool, calendar.EventTool} {
			require.NotEmpty(t, e.call(tool, Vars{"minutes": 30, "title": "Lunch", "start": "2027-03-15 12:00", "end": "13:00"}))
			require.True(t, o.result.Failed, o.result.Text)
		}
		require.NotContains(t, o.ada.LastPrompt(), "Merger")
	}
	requireClosed(o.errandOf(o.Owner))

	o.delegate()
	requireClosed(o.errandOf(o.Invite("Ben Boss", "admin")))

	o.Owner.Do(remove, o.brand)
	o.connect("CALDAV")
	requireClosed(o.errandOf(o.Owner))
	require.Contains(t, o.result.Text, "does not cover the calendar")
	require.Empty(t, o.accessLog())
}
