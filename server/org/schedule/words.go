package schedule

import (
	"time"

	"tenure/server/base/phrase"
)

var dayNames = map[time.Weekday]phrase.Text{
	time.Monday: phrase.New("Monday"), time.Tuesday: phrase.New("Tuesday"), time.Wednesday: phrase.New("Wednesday"),
	time.Thursday: phrase.New("Thursday"), time.Friday: phrase.New("Friday"), time.Saturday: phrase.New("Saturday"), time.Sunday: phrase.New("Sunday"),
}

// Words is the schedule as a person would say it.
func (s Schedule) Words() phrase.Text {
	if s.QuietFrom == nil {
		return phrase.New("%s (%s)", s.rhythm(), *s.TimeZone)
	}
	return phrase.New("%s, but not from %s to %s (%s)", s.rhythm(), *s.QuietFrom, *s.QuietTo, *s.TimeZone)
}

func (s Schedule) rhythm() phrase.Text {
	switch {
	case s.Kind == Cron:
		return phrase.New("By the cron expression “%s”", *s.Cron)
	case s.Kind == Hourly && *s.EveryHours == 1:
		return phrase.New("Every hour at minute %d", minutesOf(s.At)%60)
	case s.Kind == Hourly:
		return phrase.New("Every %d hours, counted from %s", *s.EveryHours, *s.At)
	case s.Kind == Weekdays:
		return phrase.New("Monday to Friday at %s", *s.At)
	case s.Kind == Weekly:
		return phrase.New("Every %s at %s", listOf(s.Days), *s.At)
	case s.Kind == Monthly && *s.DayOfMonth == 31:
		return phrase.New("On the last day of each month at %s", *s.At)
	case s.Kind == Monthly:
		return phrase.New("On day %d of each month at %s", *s.DayOfMonth, *s.At)
	default:
		return phrase.New("Every day at %s", *s.At)
	}
}

func listOf(days []time.Weekday) phrase.Text {
	switch len(days) {
	case 1:
		return dayNames[days[0]]
	case 2:
		return phrase.New("%s and %s", dayNames[days[0]], dayNames[days[1]])
	default:
		return phrase.New("%s, %s", dayNames[days[0]], listOf(days[1:]))
	}
}
