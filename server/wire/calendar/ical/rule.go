package ical

import (
	"slices"
	"strings"
	"time"

	"github.com/teambition/rrule-go"
)

const (
	maxRuleLength  = 500
	maxInterval    = 10_000
	maxTimesPerDay = 96
	maxRepeats     = 100_000
	// maxWork is for all rules that a Reader meets. A day looked at costs 1.
	maxWork     = 100_000_000
	repeatWork  = 30
	cycleYears  = 400
	secondsADay = 86_400
)

// expand gives visit the wall times of a rule, in order, up to the horizon. It fails if the rule is
// invalid or too much work, or if visit returns false.
func (r *Reader) expand(text string, start stamp, horizon time.Time, visit func(wall time.Time) bool) (err error) {
	// The library indexes past its tables for a rule such as the 53rd Monday of a month.
	defer func() {
		if recover() != nil {
			err = errUnreadable
		}
	}()
	options, until, err := parseRule(text, start)
	if err != nil || r.work > maxWork {
		return errUnreadable
	}
	if !until.IsZero() && until.Before(horizon) {
		horizon = until
	}
	if start.wall.After(horizon) {
		return nil
	}
	// The library cannot be stopped while it looks for a day that never comes, short of the year
	// 9999. The calendar repeats every 400 years, so the rule runs in the last cycle before that.
	shift := max(rrule.MAXYEAR-horizon.Year(), 0) / cycleYears * cycleYears
	end := time.Date(rrule.MAXYEAR+1, 1, 1, 0, 0, 0, 0, time.UTC)
	count := options.Count
	options.Dtstart, options.Until, options.Count = start.wall.AddDate(shift, 0, 0), end, 0
	rule, err := rrule.NewRRule(*options)
	if err != nil {
		return errUnreadable
	}
	next, previous := rule.Iterator(), options.Dtstart
	for repeats := 0; count == 0 || repeats < count; repeats++ {
		shifted, ok := next()
		if !ok {
			shifted = end
		}
		r.work += repeatWork + (shifted.Unix()-previous.Unix())/secondsADay*int64(1+len(options.Bysetpos)+len(text)/50)
		previous = shifted
		wall := shifted.AddDate(-shift, 0, 0)
		if !ok || wall.After(horizon) {
			break
		}
		if repeats >= maxRepeats || r.work > maxWork || !visit(wall) {
			return errUnreadable
		}
	}
	return nil
}

// parseRule also returns the last wall time that the rule allows, if it names one.
func parseRule(text string, start stamp) (options *rrule.ROption, until time.Time, err error) {
	if len(text) > maxRuleLength {
		return nil, until, errUnreadable
	}
	parts := slices.DeleteFunc(strings.Split(unspaced(text), ";"), func(part string) bool {
		return part == "" || part == "RSCALE=GREGORIAN" || strings.HasPrefix(part, "X-")
	})
	if options, err = rrule.StrToROption(strings.Join(parts, ";")); err != nil {
		return nil, until, errUnreadable
	}
	if start.isDate {
		options.Byhour, options.Byminute, options.Bysecond = nil, nil, nil
	}
	timesPerDay := max(len(options.Byhour), 1) * max(len(options.Byminute), 1) * max(len(options.Bysecond), 1)
	// With a filter, a rule of hours or less can keep the library in a loop for ever.
	mayHang := options.Freq > rrule.DAILY && (start.isDate || strings.Contains(strings.Join(parts, ";"), "BY"))
	if mayHang || timesPerDay > maxTimesPerDay || options.Interval > maxInterval || options.Count < 0 {
		return nil, until, errUnreadable
	}
	for _, part := range parts {
		if value, ok := strings.CutPrefix(part, "UNTIL="); ok {
			last, err := parseStamp(value, start.zone)
			if err != nil {
				return nil, until, err
			}
			until = lastWall(last, start)
		}
	}
	return options, until, nil
}

func lastWall(until, start stamp) time.Time {
	switch {
	case until.isDate:
		return until.wall.Add(day - time.Second)
	case !until.isUTC:
		return until.wall
	case !start.isDate:
		return start.zone.wall(until.wall)
	case until.wall.Second() == 59:
		// The last second of a day, and so not the midnight that follows it.
		return until.at(until.wall.Add(time.Second)).within(start).wall.Add(-time.Second)
	}
	return until.within(start).wall
}
