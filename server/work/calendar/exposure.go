package calendar

import (
	"context"

	"tenure/ent/access"
	entdelegation "tenure/ent/delegation"
	ententry "tenure/ent/entry"
	"tenure/ent/step"
	"tenure/server/base/db"
)

// mailless are the tools whose results cannot hold anything from a mailbox. Even a search can, through
// an earlier task of the same person. "" is a step without a call.
var mailless = []string{
	"", "take_on", "ask", "report", "wait", "calculate", "read_more", "look_up_expertise", "find_colleagues", ReadTool, SlotsTool, EventTool,
}

// mayExpose reports whether a new event's text could carry something private to others, which no
// permission covers. Attendees are sent it. Colleagues with whom the calendar is shared can read it too:
// they know its other events already, but not the person's mail.
func (p proxy) mayExpose(ctx context.Context, conn db.Conn, m *Meeting) (bool, error) {
	if len(m.Attendees) > 0 {
		return true, nil
	}
	if opened, err := p.mailWasEverOpened(ctx, conn); !opened {
		return false, err
	}
	if p.by.Task.CreatorID != p.granted.PersonID { // A member wrote it, perhaps from a mail.
		return true, nil
	}
	entries, err := conn.Entry.Query().Where(ententry.SubjectID(p.by.Task.ID)).IDs(ctx)
	if err != nil {
		return false, err
	}
	return conn.Step.Query().Where(step.EntryIDIn(entries...), step.ToolNotIn(mailless...)).Exist(ctx)
}

// mailWasEverOpened counts revoked delegations too, since their tasks remain.
func (p proxy) mailWasEverOpened(ctx context.Context, conn db.Conn) (bool, error) {
	granted, err := conn.Delegation.Query().Where(entdelegation.BrandID(p.granted.BrandID), entdelegation.PersonID(p.granted.PersonID)).IDs(ctx)
	if err != nil {
		return false, err
	}
	return conn.Access.Query().Where(
		access.DelegationIDIn(granted...),
		access.ActionNotIn(access.ActionCalendarRead, access.ActionSlotsSearched, access.ActionMeetingProposed, access.ActionMeetingBooked),
	).Exist(ctx)
}
