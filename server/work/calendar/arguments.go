package calendar

import (
	"fmt"
	"strings"
	"time"

	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/wire/operation"
)

const (
	maxWindowDays = 62
	// maxYears is how far from today a calendar is read or changed.
	maxYears = 2
)

// text takes an argument whatever its type, since an approver's change can have any.
func text(arguments operation.Arguments, name string) string {
	if arguments[name] == nil {
		return ""
	}
	return strings.TrimSpace(fmt.Sprint(arguments[name]))
}

func texts(arguments operation.Arguments, name string) []string {
	switch list := arguments[name].(type) {
	case []string:
		return list
	case []any:
		return db.Map(list, func(entry any) string { return fmt.Sprint(entry) })
	}
	return []string{text(arguments, name)}
}

// window is a stretch of time in the calendar's zone. Its end is exclusive.
type window struct{ from, to time.Time }

// readWindow takes a day as `to` for the whole of it. Without a `to`, the window has a number of days.
func readWindow(arguments operation.Arguments, now time.Time, days int) (w window, err error) {
	read := func(field string, onDay *time.Time) (moment, error) {
		switch typed := text(arguments, field); strings.ToLower(typed) {
		case "", "today":
			return moment{daysAfter(now, 0), true}, nil
		case "tomorrow":
			return moment{daysAfter(now, 1), true}, nil
		case "now":
			return moment{Time: now.Truncate(time.Minute)}, nil
		default:
			return readMoment(field, typed, now.Location(), onDay)
		}
	}
	from, err := read("from", nil)
	if err != nil {
		return w, err
	}
	w = window{from.Time, daysAfter(from.Time, days)}
	if text(arguments, "to") != "" {
		to, err := read("to", &from.Time)
		if err != nil {
			return w, err
		}
		if w.to = to.Time; to.wholeDay {
			w.to = daysAfter(to.Time, 1)
		}
	}
	switch {
	case !w.to.After(w.from):
		return w, fault.Invalid("to", "The end must lie after the start.")
	case w.to.After(daysAfter(w.from, maxWindowDays)):
		return w, fault.Invalid("to", "Look at no more than %d days at a time.", maxWindowDays)
	}
	return w, checkNear("from", w.from, now)
}

func checkNear(field string, at, now time.Time) error {
	if at.Before(now.AddDate(-maxYears, 0, 0)) || at.After(now.AddDate(maxYears, 0, 0)) {
		return fault.Invalid(field, "Stay within %d years of today, which is %s.", maxYears, now.Format(time.DateOnly))
	}
	return nil
}

func (w window) arguments() operation.Arguments {
	return operation.Arguments{"from": plain(w.from), "to": plain(w.to)}
}

// days are the first and the last that the window touches.
func (w window) days() (first, last string) {
	return w.from.Format(time.DateOnly), w.to.Add(-time.Second).Format(time.DateOnly)
}

func (w window) String() string { return spoken(w.from) + " – " + spoken(w.to) }

// brief names the day once, where both ends lie on it.
func (w window) brief() string {
	return spoken(w.from) + " – " + strings.TrimPrefix(spoken(w.to), w.from.Format(dayLayout+" "))
}

func errPast(field string, now time.Time) error {
	return fault.Invalid(field, "That time has passed. It is now %s in the calendar's time zone.", plain(now))
}
