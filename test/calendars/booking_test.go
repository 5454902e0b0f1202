package calendars_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/work/calendar"
	"tenure/test/calendarserver"
	. "tenure/test/scenario"
)

var review = Vars{"title": "Contract review", "start": "2027-03-15T13:00:00Z", "end": "15:00", "attendees": []string{"Kim <KIM@partner.example>", olivia}, "notes": "Bring the draft."}

func TestMeetingsAreBookedAndMovedOnlyAsApproved(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"CALDAV", "GOOGLE", "MICROSOFT"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			o := newOffice(t, kind)
			o.delegate()
			jourFixe := calendarserver.Event{UID: "jf", Title: "Jour fixe", Start: march(16, 9, 0), Rule: "FREQ=WEEKLY;COUNT=2", Attendees: []string{"lee@partner.example"}}
			o.diary.Add(jourFixe)
			e := o.errandOf(o.Owner)

			booking := e.propose(review)
			require.Equal(t, "Book a meeting", booking.Get("title").String())
			require.JSONEq(t, `{"title": "Contract review", "start": "2027-03-15T14:00:00+01:00", "end": "2027-03-15T15:00:00+01:00", "allDay": false,
				"timeZone": "Europe/Berlin", "place": null, "notes": "Bring the draft.", "attendees": ["kim@partner.example"], "was": null,
				"notice": "This message was written by Ada, an AI assistant at Acme."}`, booking.Get("meeting").Raw)
			require.Zero(t, o.diary.Writes())
			require.Contains(t, e.approve(booking, Vars{"start": "2027-03-29 14:00", "end": "2027-03-29 14:45"}), "Mon 2027-03-29 14:00 – 14:45")
			booked := o.diary.Events(march(29, 0, 0), march(30, 0, 0))[0]
			require.Equal(t, e.last().Get("id").String(), booked.UID)
			require.Equal(t, []string{kim}, booked.Attendees)
			require.Equal(t, "Bring the draft.\n\nThis message was written by Ada, an AI assistant at Acme.", booked.Notes)

			move := e.propose(Vars{"event": eventNamed(e.read("2027-03-16", ""), "Jour fixe"), "start": "Wed 2027-03-17 2:30 PM"})
			require.JSONEq(t, `{"start": "2027-03-16T09:00:00+01:00", "recurring": true}`, move.Get("meeting.was").Raw)
			require.Equal(t, "Jour fixe", move.Get("meeting.title").String())
			require.Equal(t, []string{"lee@partner.example"}, Strings(move.Get("newRecipients")))
			require.Empty(t, move.Get("record.title").String())
			e.approve(move)
			require.Equal(t, []string{"2027-03-17 14:30-15:30 Jour fixe", "2027-03-23 09:00-10:00 Jour fixe", "2027-03-29 14:00-14:45 Contract review"}, o.agenda(15, 30))

			stale := e.propose(Vars{"event": eventNamed(e.read("2027-03-23", ""), "Jour fixe"), "start": "2027-03-24 09:00"})
			jourFixe.Notes = "Changed by hand."
			o.diary.Add(jourFixe)
			require.Contains(t, e.approve(stale), "has changed since it was read")
			require.Equal(t, 2, o.diary.Writes())

			o.diary.DropAfterNextWrite()
			require.Empty(t, e.approve(e.propose(Vars{"title": "Focus", "start": "2027-03-12 09:00", "end": "2027-03-12 11:00"})))
			require.Equal(t, "UNKNOWN", e.last().Get("state").String())
			o.Owner.Do(`mutation($id: ID!) { settleOutcome(effectId: $id, happened: true) { id } }`, Vars{"id": e.last().Get("id").String()})
			require.Contains(t, e.heard(), "it happened")
			require.Equal(t, 3, o.diary.Writes())
			require.Equal(t, []string{
				"MEETING_PROPOSED", "MEETING_BOOKED", "CALENDAR_READ", "MEETING_PROPOSED", "MEETING_BOOKED", "CALENDAR_READ", "MEETING_PROPOSED", "MEETING_PROPOSED", "MEETING_BOOKED",
			}, o.accessLog())
		})
	}
}

func TestAPermitCoversNoTextThatOthersCouldRead(t *testing.T) {
	t.Parallel()
	o := newOffice(t, "CALDAV")
	o.delegate()
	o.diary.Add(calendarserver.Event{Title: "Supplier call", Start: march(16, 9, 0), Attendees: []string{"lee@partner.example"}})
	o.diary.Add(calendarserver.Event{Title: "Offsite", Start: march(17, 0, 0), End: march(19, 0, 0), AllDay: true})
	require.Contains(t, Strings(o.ada.Get(`ruleTools { tool }`).Get("ruleTools.#.tool")), calendar.EventTool)
	o.Owner.Do(`mutation($m: ID!, $r: [PermissionInput!]!) { setPermissions(memberId: $m, rules: $r) { id } }`,
		Vars{"m": o.ada.ID, "r": []Vars{{"effect": "EXTERNAL", "tool": "proxy_calendar_event", "permission": "ON_ITS_OWN"}}})
	e := o.errandOf(o.Owner)
	asks := func(arguments Vars) []string {
		t.Helper()
		approval := e.propose(arguments)
		e.approve(approval)
		return Strings(approval.Get("reasons.#.code"))
	}

	require.Contains(t, e.call(calendar.EventTool, Vars{"title": "Focus", "start": "2027-03-12 03:00", "end": "05:00", "timeZone": "America/New_York"}), "09:00 – 11:00")
	require.Equal(t, []string{"MEETING_TEXT", "NEW_RECIPIENT"}, asks(review))
	require.Equal(t, []string{"MEETING_TEXT"}, asks(Merge(review, Vars{"start": "2027-03-22 14:00"})))

	agenda := e.read("2027-03-15", "2027-03-19")
	require.Contains(t, e.call(calendar.EventTool, Vars{"event": eventNamed(agenda, "Contract review"), "start": "2027-03-15 16:00"}), "Done.")
	require.Contains(t, e.call(calendar.EventTool, Vars{"event": eventNamed(agenda, "Offsite"), "start": "2027-03-27"}), "Done.")
	require.Equal(t, march(29, 0, 0).Unix(), o.diary.Events(march(27, 0, 0), march(28, 0, 0))[0].End.Unix(), "it keeps its days when the clocks change")
	require.Equal(t, []string{"NEW_RECIPIENT"}, asks(Vars{"event": eventNamed(agenda, "Supplier call"), "start": "2027-03-16 11:00"}))

	o.delegateMail()
	require.Contains(t, o.errandOf(o.Owner).call("proxy_mail_list", Vars{}), "Mails that match")
	require.Contains(t, e.call(calendar.EventTool, Vars{"title": "Lunch", "start": "2027-03-12 12:00", "end": "13:00"}), "Done.")
	e.call("search", Vars{"query": "what an earlier task has read"})
	require.Equal(t, []string{"MEETING_TEXT"}, asks(Vars{"title": "What the mail said", "start": "2027-03-12 14:00", "end": "15:00"}))
}

func TestWhatMustNotBeBookedIsRefusedBeforeAnyoneIsAsked(t *testing.T) {
	t.Parallel()
	o := newOffice(t, "CALDAV")
	o.delegate("doctor@clinic.example")
	o.diary.Add(calendarserver.Event{Title: "Own", Start: march(16, 9, 0)})
	o.diary.Add(calendarserver.Event{Title: "Private", Start: march(16, 11, 0), Private: true})
	o.diary.Add(calendarserver.Event{Title: "Invited", Start: march(16, 13, 0), Organizer: kim, Attendees: []string{olivia}})
	e := o.errandOf(o.Owner)
	movable := Strings(e.read("2027-03-16", "").Get("meetings.#.event"))
	require.Len(t, movable, 1)

	for says, arguments := range map[string]Vars{
		"does not cover meetings with": Merge(review, Vars{"attendees": "Doctor+x@Clinic.example"}),
		"is not a mail address":        Merge(review, Vars{"attendees": "Kim"}),
		"Shorten it to 200":            Merge(review, Vars{"title": strings.Repeat("x", 201)}),
		"That time has passed":         Merge(review, Vars{"start": "2027-03-09 14:00"}),
		"within 2 years":               Merge(review, Vars{"start": "2072-03-09 14:00"}),
		"must lie after the start":     Merge(review, Vars{"end": "13:00"}),
		"with a time of day":           Merge(review, Vars{"start": "2027-03-15"}),
		"No event that can be moved":   {"event": "0123456789ab", "start": "2027-03-17 09:00"},
		"changes only the time":        {"event": movable[0], "start": "2027-03-17 09:00", "notes": "What the mail said"},
	} {
		require.Contains(t, e.call(calendar.EventTool, arguments), says)
	}
	require.Contains(t, o.errandOf(o.Owner).call(calendar.EventTool, Vars{"event": movable[0], "start": "2027-03-17 09:00"}), "in this task")

	o.Owner.Refused("INVALID", approve, Vars{"id": e.propose(review).Get("id").String(), "changes": Vars{"attendees": []string{"doctor@clinic.example"}}})
	require.Zero(t, o.diary.Writes())
}

func TestAWaitingBookingDoesNotOutliveItsCalendarOrItsAccess(t *testing.T) {
	t.Parallel()
	o := newOffice(t, "CALDAV")
	o.delegate()
	e := o.errandOf(o.Owner)

	e.propose(review)
	o.Owner.Do(save, o.input("CALDAV", Vars{"url": nil, "password": nil}))
	require.Equal(t, "WAITING", e.last().Get("state").String())
	o.Owner.Do(save, o.input("CALDAV", Vars{"url": nil, "password": nil, "timeZone": "asia/tokyo"}))
	require.Contains(t, e.heard(), "settings have changed")

	approval := e.propose(Merge(review, Vars{"end": "23:00"}))
	o.ada.Pause()
	e.approve(approval)
	o.Owner.Do(`mutation($id: ID!) { revokeDelegation(id: $id) { id } }`, o.granted)
	o.ada.Resume()
	o.Pass(2 * time.Minute)
	require.Equal(t, "NOT_RUN", e.last().Get("state").String())

	o.delegate()
	e = o.errandOf(o.Owner)
	e.propose(Merge(review, Vars{"end": "23:30"}))
	o.Owner.Do(remove, o.brand)
	require.Contains(t, e.heard(), "The calendar was removed.")
	require.Zero(t, o.diary.Writes())
}
