package toolbox

import (
	"context"

	"tenure/ent/access"
	"tenure/server/agent/tool"
	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
	"tenure/server/work/calendar"
	"tenure/server/work/delegation"
)

var calendarTools = Set{
	{Tool: tool.Outside(calendar.ReadTool, describe(calendar.ReadTool), readCalendar)},
	{Tool: tool.Outside(calendar.SlotsTool, describe(calendar.SlotsTool), findFreeSlots)},
	{Tool: tool.Outside(calendar.EventTool, describe(calendar.EventTool), proxyCalendarEvent)},
}

func readCalendar(ctx context.Context, env Env, args struct {
	From string `json:"from,omitempty" jsonschema:"The first day, as YYYY-MM-DD. Default: today."`
	To   string `json:"to,omitempty" jsonschema:"The last day. Default: the first."`
}) (effectID string, err error) {
	return openCalendar(ctx, env, effect.Proposal{Tool: calendar.ReadTool, Arguments: operation.Arguments{"from": args.From, "to": args.To}})
}

func findFreeSlots(ctx context.Context, env Env, args struct {
	Minutes       int    `json:"minutes"`
	From          string `json:"from,omitempty" jsonschema:"The first day, as YYYY-MM-DD. Default: today."`
	To            string `json:"to,omitempty" jsonschema:"The last day. Default: a week."`
	BufferMinutes int    `json:"bufferMinutes,omitempty" jsonschema:"Kept free around other events, such as 15."`
	DayStart      string `json:"dayStart,omitempty" jsonschema:"Default: 09:00."`
	DayEnd        string `json:"dayEnd,omitempty" jsonschema:"Default: 17:00."`
	Days          string `json:"days,omitempty" jsonschema:"WEEKDAYS (default) or ALL."`
}) (effectID string, err error) {
	return openCalendar(ctx, env, effect.Proposal{Tool: calendar.SlotsTool, Arguments: operation.Arguments{
		"minutes": args.Minutes, "from": args.From, "to": args.To, "bufferMinutes": args.BufferMinutes,
		"dayStart": args.DayStart, "dayEnd": args.DayEnd, "days": args.Days,
	}})
}

func proxyCalendarEvent(ctx context.Context, env Env, args struct {
	Start     string   `json:"start" jsonschema:"As YYYY-MM-DD HH:MM."`
	End       string   `json:"end,omitempty" jsonschema:"A moved event keeps its length without it."`
	TimeZone  string   `json:"timeZone,omitempty" jsonschema:"Only if the times are not in the person's zone."`
	Event     string   `json:"event,omitempty" jsonschema:"To move a meeting: its event value from proxy_calendar_read."`
	Title     string   `json:"title,omitempty"`
	Attendees []string `json:"attendees,omitempty" jsonschema:"Mail addresses."`
	Place     string   `json:"place,omitempty"`
	Notes     string   `json:"notes,omitempty"`
	Rationale string   `json:"rationale,omitempty"`
}) (effectID string, err error) {
	return openCalendar(ctx, env, effect.Proposal{Tool: calendar.EventTool, Rationale: args.Rationale, Arguments: operation.Arguments{
		"start": args.Start, "end": args.End, "timeZone": args.TimeZone, "event": args.Event,
		"title": args.Title, "attendees": args.Attendees, "place": args.Place, "notes": args.Notes,
	}})
}

// openCalendar leaves it to the executor to check that the delegation covers the calendar, since that
// happens again before anything is sent.
func openCalendar(ctx context.Context, env Env, proposal effect.Proposal) (effectID string, err error) {
	granted, err := env.delegated(ctx)
	if err != nil {
		return "", err
	}
	proposal.Executor = effect.ByCalendar
	if effectID, err = env.Turn.Propose(ctx, env.Gate, proposal); err != nil || proposal.Tool != calendar.EventTool {
		return effectID, err
	}
	return effectID, delegation.Log(ctx, env.Tx, granted, access.ActionMeetingProposed, env.Task.ID)
}
