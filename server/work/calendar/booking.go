package calendar

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/access"
	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	wire "tenure/server/wire/calendar"
	"tenure/server/wire/operation"
	"tenure/server/work/delegation"
	"tenure/server/work/mail"
)

// EventTitle is EventTool in words.
var EventTitle = phrase.New("Book or move a meeting")

var (
	errReadOnly = fault.Conflict("This calendar is connected by a link, which can only be read. Its owner has to make the change, or connect the calendar itself.")

	staleProblem = phrase.New("The event has changed since it was read, so it was not moved. Read the calendar again.")
)

func (p proxy) planMeeting(ctx context.Context, conn db.Conn, arguments operation.Arguments) (*effect.Plan, error) {
	if Kind(p.row.Kind) == Link {
		return nil, errReadOnly
	}
	m, err := readMeeting(ctx, conn, p.by.Task.ID, arguments, p.zone)
	if err != nil {
		return nil, err
	}
	m.Attendees = p.others(m.Attendees)
	if err := p.check(m, conn.Now.In(p.zone)); err != nil {
		return nil, err
	}
	plan := &effect.Plan{
		Tool: EventTool, Type: permit.External, Title: phrase.New("Move a meeting").String(), Arguments: m.arguments(), Recipients: m.Attendees,
		Summary: input.Clip(preview.Show(m.Title, false), 120) + ", " + strings.TrimPrefix(m.when(), m.Start.Format("Mon ")),
		Send: func(ctx context.Context, row *ent.Effect) operation.Result {
			if m.Was != nil {
				return p.conclude(ctx, m, p.move(ctx, m))
			}
			booking := p.bookingOf(m, row.ID)
			return p.conclude(ctx, m, p.write(ctx, func(source wire.Source) operation.Result { return wire.Book(ctx, source, booking) }))
		},
	}
	if p.by.Terms.RuleFor(plan.Type, EventTool).Tool == nil { // A freedom for all messages was not meant for people's calendars.
		plan.Asks = []permit.Ask{permit.ByRule}
	}
	if m.Was != nil {
		return plan, nil
	}
	if err := p.bookingOf(m, "draft").Check(); err != nil {
		return nil, fault.Invalid("attendees", "This event cannot be booked: %s", err.Error())
	}
	plan.Title = phrase.New("Book a meeting").String()
	exposed, err := p.mayExpose(ctx, conn, m)
	if exposed {
		plan.Asks = append(plan.Asks, permit.MeetingText)
	}
	return plan, err
}

func (p proxy) check(m *Meeting, now time.Time) error {
	if i := slices.IndexFunc(m.Attendees, p.isPrivateSender); i >= 0 {
		return fault.Forbidden("The delegated access does not cover meetings with %s. Leave this one to the person represented.", m.Attendees[i])
	}
	if len(m.Attendees) > 0 { // The calendar's server writes to them.
		if err := mail.MayPropose(p.by); err != nil {
			return err
		}
	}
	switch {
	case !m.End.After(now):
		return errPast("start", now)
	case m.Was != nil && m.Start.Equal(m.Was.Start) && m.End.Equal(m.Was.End):
		return fault.Invalid("start", "The event is already at that time.")
	}
	return checkNear("start", m.Start, now)
}

// Notice is what an invitation says of its writer, or "" for a meeting that invites nobody. It is added
// after every edit. The member comes with its brand.
func (m *Meeting) Notice(member *ent.Member, name string) string {
	if m.Was != nil || len(m.Attendees) == 0 {
		return ""
	}
	_, notice := mail.Disclosure(member, name)
	return notice
}

func (p proxy) bookingOf(m *Meeting, uid string) wire.Booking {
	return wire.Booking{
		UID: uid, Title: m.Title, Place: m.Place, Notes: strings.TrimSpace(m.Notes + "\n\n" + m.Notice(p.by.Member, p.by.Actor.Name)),
		Attendees: m.Attendees, Start: m.Start, End: m.End, Now: p.Vault.DB.Read().Now,
	}
}

// move looks the event up again. One that has changed in any way, or has become private, has another ref.
func (p proxy) move(ctx context.Context, m *Meeting) operation.Result {
	got := p.read(ctx, m.Was.Start.Add(-time.Minute), m.Was.Start.Add(time.Minute))
	if got.problem != nil {
		return failed(got.problem.String())
	}
	i := slices.IndexFunc(got.events, func(event wire.Event) bool { return p.entryOf(event).Ref == m.Was.ref })
	if i < 0 {
		return failed(staleProblem.String())
	}
	return p.write(ctx, func(source wire.Source) operation.Result {
		return wire.Move(ctx, source, got.events[i].ID, got.events[i].Version, m.Start, m.End, p.Vault.DB.Read().Now)
	})
}

func (p proxy) conclude(ctx context.Context, m *Meeting, result operation.Result) operation.Result {
	if result.Outcome != operation.Done {
		return result
	}
	lasting := context.WithoutCancel(ctx)
	// The calendar has been changed, whether or not this can be written.
	_ = p.Vault.DB.Write(lasting, func(tx *db.Tx) error {
		return delegation.Log(lasting, tx, p.granted, access.ActionMeetingBooked, p.by.Task.ID)
	})
	result.Body = fmt.Sprintf("It is in the calendar at %s (%s).", m.when(), p.zone)
	return result
}

// LogSettled notes a booking whose outcome was unknown, once a person has said that it happened.
func LogSettled(ctx context.Context, tx *db.Tx, ended *ent.Effect) error {
	if ended.Executor != effect.ByCalendar || ended.SettlerID == nil || ended.State != enteffect.StateDone {
		return nil
	}
	granted, err := db.OrNil(tx.Delegation.Get(ctx, ended.SystemID))
	if granted == nil {
		return err
	}
	return delegation.Log(ctx, tx, granted, access.ActionMeetingBooked, ended.TaskID)
}
