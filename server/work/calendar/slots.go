package calendar

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/access"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/org/hours"
	wire "tenure/server/wire/calendar"
	"tenure/server/wire/operation"
)

const (
	minSlotMinutes   = 5
	maxSlotMinutes   = 720
	maxBufferMinutes = 240
	listedSlots      = 50
	slotDays         = 7
	slotGrid         = 15 * time.Minute
)

func (p proxy) planSlots(conn db.Conn, arguments operation.Arguments) (*effect.Plan, error) {
	w, err := readWindow(arguments, conn.Now.In(p.zone), slotDays)
	if err != nil {
		return nil, err
	}
	wish, err := readWish(arguments)
	if err != nil {
		return nil, err
	}
	wish.Zone, wish.From, wish.To = p.zone, w.from, w.to
	if w.from.Before(conn.Now) {
		wish.From = conn.Now.Truncate(slotGrid).Add(slotGrid).In(p.zone)
	}
	if !wish.From.Before(wish.To) {
		return nil, errPast("to", conn.Now.In(p.zone))
	}
	planned := w.arguments()
	for _, name := range []string{"minutes", "bufferMinutes", "dayStart", "dayEnd", "days"} {
		planned[name] = text(arguments, name)
	}
	return &effect.Plan{
		Tool: SlotsTool, Type: permit.Read, Arguments: planned, Summary: w.String(),
		Send: func(ctx context.Context, _ *ent.Effect) operation.Result { return p.findSlots(ctx, wish) },
	}, nil
}

func readWish(arguments operation.Arguments) (wish wire.Wish, err error) {
	length, _ := strconv.Atoi(text(arguments, "minutes")) // None reads as 0.
	buffer, _ := strconv.Atoi(text(arguments, "bufferMinutes"))
	start, hasStart := hours.ParseClock(cmp.Or(text(arguments, "dayStart"), "09:00"))
	end, hasEnd := hours.ParseClock(cmp.Or(text(arguments, "dayEnd"), "17:00"))
	days := strings.ToUpper(cmp.Or(text(arguments, "days"), "WEEKDAYS"))
	switch {
	case length < minSlotMinutes || length > maxSlotMinutes:
		return wish, fault.Invalid("minutes", "A slot has %d to %d minutes.", minSlotMinutes, maxSlotMinutes)
	case buffer < 0 || buffer > maxBufferMinutes:
		return wish, fault.Invalid("bufferMinutes", "A buffer has 0 to %d minutes.", maxBufferMinutes)
	case !hasStart || !hasEnd || end != 0 && end <= start:
		return wish, fault.Invalid("dayEnd", "Give dayStart and a later dayEnd, such as 09:00 and 17:00.")
	case days != "WEEKDAYS" && days != "ALL":
		return wish, fault.Invalid("days", "Give WEEKDAYS or ALL as the days.")
	}
	minutes := func(count int) time.Duration { return time.Duration(count) * time.Minute }
	return wire.Wish{Length: minutes(length), Buffer: minutes(buffer), DayStart: minutes(start), DayEnd: minutes(end), Weekends: days == "ALL"}, nil
}

func (p proxy) findSlots(ctx context.Context, wish wire.Wish) operation.Result {
	got := p.read(ctx, wish.From.Add(-wish.Buffer), wish.To.Add(wish.Buffer))
	switch {
	case got.problem != nil:
		return unread(got.problem.String())
	case got.partial:
		return failed("Some events could not be read, so no time is known to be free. Try other days, or ask the person.")
	}
	return p.disclose(ctx, access.ActionSlotsSearched, func(conn db.Conn, p proxy) (string, error) {
		w, days := window{wish.From, wish.To}, "Monday to Friday"
		if wish.Weekends {
			days = "on all days"
		}
		lines := []string{fmt.Sprintf("Free for at least %.0f minutes, %.0f minutes away from other events, %s to %s, %s, in %s (%s):",
			wish.Length.Minutes(), wish.Buffer.Minutes(), hours.FormatClock(int(wish.DayStart.Minutes())), hours.FormatClock(int(wish.DayEnd.Minutes())), days, w, p.zone)}
		away, err := p.absence(ctx, conn, w)
		if away != nil {
			got.events = append(got.events, *away)
		}
		slots := wire.FreeSlots(got.events, wish)
		for _, slot := range slots[:min(len(slots), listedSlots)] {
			lines = append(lines, "- "+window{slot.Start, slot.End}.brief())
		}
		if len(slots) == 0 {
			lines = append(lines, "Nothing.")
		} else if len(slots) > listedSlots {
			lines = append(lines, "Later ones are left out.")
		}
		if away != nil {
			lines = append(lines, describeAbsence(*away)+".")
		}
		return strings.Join(lines, "\n"), err
	})
}
