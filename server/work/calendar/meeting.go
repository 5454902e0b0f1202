package calendar

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
)

const (
	titleLimit     = 200
	notesLimit     = 5000
	maxAttendees   = 50
	maxMeetingDays = 31
)

var errNotRead = fault.Invalid("event", "No event that can be moved has been read under this name in this task. Read the calendar, and use the value of “event” from there.")

// Meeting is an event to book, or one to move.
type Meeting struct {
	Title, Place, Notes string
	Attendees           []string
	// End is exclusive.
	Start, End time.Time
	AllDay     bool
	// Was is set for a move.
	Was *Was
}

// Was is an event as the member read it.
type Was struct {
	Start, End time.Time
	Recurring  bool

	ref string
}

// Proposed is the meeting that an effect books or moves. It is nil for any other effect, and once the
// texts are gone.
func Proposed(ctx context.Context, conn db.Conn, row *ent.Effect) (*Meeting, error) {
	if row.Executor != effect.ByCalendar || row.Tool != EventTool {
		return nil, nil
	}
	arguments := effect.Arguments(row.Arguments)
	var meeting *Meeting
	zone, err := readZone(text(arguments, "timeZone"))
	if err == nil {
		meeting, err = readMeeting(ctx, conn, row.TaskID, arguments, zone)
	}
	if fault.From(err) != nil {
		return nil, nil //nolint:nilerr // Erased arguments are no meeting any more.
	}
	return meeting, err
}

// readMeeting gives its times in zone, whichever one the arguments are written in.
func readMeeting(ctx context.Context, conn db.Conn, taskID string, arguments operation.Arguments, zone *time.Location) (m *Meeting, err error) {
	written, err := readZone(cmp.Or(text(arguments, "timeZone"), zone.String()))
	if err != nil {
		return nil, err
	}
	if ref := strings.ToLower(text(arguments, "event")); ref != "" {
		m, err = readMove(ctx, conn, taskID, ref, arguments, zone)
	} else {
		m, err = readBooking(arguments)
	}
	if err != nil {
		return nil, err
	}
	if m.AllDay {
		return m, m.placeDays(arguments, zone)
	}
	if err := m.placeTimes(arguments, written); err != nil {
		return nil, err
	}
	m.Start, m.End = m.Start.In(zone), m.End.In(zone)
	return m, nil
}

func readBooking(arguments operation.Arguments) (*Meeting, error) {
	title, place, notes, attendees := text(arguments, "title"), new(text(arguments, "place")), new(text(arguments, "notes")), texts(arguments, "attendees")
	if title == "" {
		return nil, fault.Invalid("title", "A new event needs a title.")
	}
	var form input.Form
	form.Line("title", &title, titleLimit)
	form.OptionalLine("place", &place, titleLimit)
	form.OptionalText("notes", &notes, notesLimit)
	form.Emails("attendees", &attendees, maxAttendees)
	if refusal := fault.From(form.Err()); refusal != nil { // A model sees no field beside the sentence.
		return nil, fault.Invalid(refusal.Field, "%s: %s", refusal.Field, refusal.Text)
	}
	return &Meeting{Title: title, Place: input.Or(place, ""), Notes: input.Or(notes, ""), Attendees: attendees}, nil
}

func readMove(ctx context.Context, conn db.Conn, taskID, ref string, arguments operation.Arguments, zone *time.Location) (*Meeting, error) {
	seen, err := findRead(ctx, conn, taskID, ref)
	if err != nil {
		return nil, err
	}
	// Repeating what the event already says is no change.
	var form input.Form
	attendees := texts(arguments, "attendees")
	form.Emails("attendees", &attendees, maxAttendees)
	changes := func(typed, read string) bool { return typed != "" && typed != read }
	if form.Err() != nil || changes(strings.Join(attendees, ","), strings.Join(seen.Attendees, ",")) || changes(text(arguments, "title"), seen.Title) ||
		changes(text(arguments, "place"), seen.Place) || changes(text(arguments, "notes"), seen.Notes) {
		return nil, fault.Invalid("event", "A move changes only the time. Leave out the title, the place, the notes and the attendees.")
	}
	start, startErr := readMoment("event", seen.Start, zone, nil)
	end, endErr := readMoment("event", seen.End, zone, nil)
	if seen.AllDay {
		end.Time = daysAfter(end.Time, 1)
	}
	return &Meeting{
		Title: seen.Title, Place: seen.Place, Attendees: seen.Attendees, AllDay: seen.AllDay,
		Was: &Was{Start: start.Time, End: end.Time, Recurring: seen.Recurring, ref: ref},
	}, cmp.Or(startErr, endErr)
}

// findRead takes an event from the task's own reads, so that an approval shows the calendar's words and
// not the member's.
func findRead(ctx context.Context, conn db.Conn, taskID, ref string) (entry, error) {
	read, err := db.OrNil(conn.Effect.Query().Where(
		enteffect.TaskID(taskID), enteffect.Executor(effect.ByCalendar), enteffect.Tool(ReadTool), enteffect.StateEQ(enteffect.StateDone),
		enteffect.ResultContains(`{"event":"`+input.Storable(input.Clip(ref, whenLimit))+`"`),
	).Order(ent.Desc(enteffect.FieldID)).First(ctx))
	var shown agenda
	if read != nil && json.Unmarshal([]byte(read.Result), &shown) == nil {
		for _, seen := range shown.Meetings {
			if seen.Ref == ref {
				return seen, nil
			}
		}
	}
	return entry{}, cmp.Or(err, errNotRead)
}

func (m *Meeting) placeTimes(arguments operation.Arguments, zone *time.Location) error {
	start, err := readMoment("start", text(arguments, "start"), zone, nil)
	if err != nil {
		return err
	}
	var end moment
	switch typed := text(arguments, "end"); {
	case typed != "":
		if end, err = readMoment("end", typed, zone, &start.Time); err != nil {
			return err
		}
	case m.Was != nil:
		end.Time = start.Add(m.Was.End.Sub(m.Was.Start))
	default:
		end.wholeDay = true
	}
	m.Start, m.End = start.Time, end.Time
	switch {
	case start.wholeDay || end.wholeDay:
		return fault.Invalid("start", "Give the start and the end with a time of day, such as 2027-03-15 14:30.")
	case !m.End.After(m.Start):
		return fault.Invalid("end", "The end must lie after the start.")
	case m.End.Sub(m.Start) > maxMeetingDays*day:
		return fault.Invalid("end", "An event can take at most %d days.", maxMeetingDays)
	}
	return nil
}

func (m *Meeting) placeDays(arguments operation.Arguments, zone *time.Location) error {
	start, err := readMoment("start", text(arguments, "start"), zone, nil)
	if err == nil && (!start.wholeDay || text(arguments, "end") != "") {
		err = fault.Invalid("start", "This event takes whole days, and keeps their number. Give only its new first day as the start.")
	}
	m.Start, m.End = start.Time, daysAfter(start.Time, int(dateOf(m.Was.End).Sub(dateOf(m.Was.Start))/day))
	return err
}

// arguments are the meeting in the one form that reads the same again.
func (m *Meeting) arguments() operation.Arguments {
	arguments := operation.Arguments{"start": plain(m.Start), "end": plain(m.End), "timeZone": m.Start.Location().String()}
	if m.AllDay {
		arguments["start"] = m.Start.Format(time.DateOnly)
		delete(arguments, "end")
	}
	if m.Was != nil {
		arguments["event"] = m.Was.ref
		return arguments
	}
	for name, value := range map[string]string{"title": m.Title, "place": m.Place, "notes": m.Notes} {
		if value != "" {
			arguments[name] = value
		}
	}
	if len(m.Attendees) > 0 {
		arguments["attendees"] = m.Attendees
	}
	return arguments
}

func (m *Meeting) when() string {
	if m.AllDay {
		return m.Start.Format(dayLayout)
	}
	return window{m.Start, m.End}.brief()
}
