package schedule

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"tenure/server/base/db"
	"tenure/server/base/fault"
)

const (
	// ShortestInterval lies between any two slots of a schedule.
	ShortestInterval = 5 * time.Minute
	cronLimit        = 200
)

var (
	errCron = fault.Invalid("cron", "Enter five fields: minute, hour, day, month and weekday, such as “0 8 * * MON”.")

	named = map[string]string{
		"@HOURLY": "0 * * * *", "@DAILY": "0 0 * * *", "@MIDNIGHT": "0 0 * * *", "@WEEKLY": "0 0 * * 0",
		"@MONTHLY": "0 0 1 * *", "@YEARLY": "0 0 1 1 *", "@ANNUALLY": "0 0 1 1 *",
	}
	fiveFields = regexp.MustCompile(`^([\w*?/-]+(,[\w*?/-]+)*( |$)){5}$`)
	// Other crons also count Sunday as 7, alone or at the end of a range.
	toSunday = regexp.MustCompile(`^(?:([1-6]|MON|TUE|WED|THU|FRI|SAT)-(?:7|SUN)|7)$`)
)

func cleanCron(expression string) (string, error) {
	if len(expression) > cronLimit {
		return "", fault.Invalid("cron", "This has %d characters. Shorten it to %d.", len(expression), cronLimit)
	}
	expression = strings.ReplaceAll(strings.ToUpper(strings.Trim(expression, "\"'` ")), ", ", ",")
	if spelled, isName := named[expression]; isName {
		expression = spelled
	}
	spec, err := parse(expression)
	switch {
	case err != nil:
		return "", err
	case spec.Next(time.Unix(0, 0)).IsZero():
		return "", fault.Invalid("cron", "No month has this day, so it would never fire.")
	case shortestGap(spec) < ShortestInterval:
		return "", fault.Invalid("cron", "Leave at least %d minutes between two starts.", int(ShortestInterval.Minutes()))
	}
	return expression, nil
}

// parse gives a schedule over the readings of a clock, which are held in UTC and so know no clock change.
func parse(expression string) (*cron.SpecSchedule, error) {
	if !fiveFields.MatchString(expression) {
		return nil, errCron
	}
	fields := strings.Fields(expression)
	fields[4] = strings.Join(db.Map(strings.Split(fields[4], ","), func(days string) string {
		switch match := toSunday.FindStringSubmatch(days); {
		case match == nil:
			return strings.Replace(days, "0-7", "0-6", 1)
		case match[1] == "":
			return "0"
		default:
			return match[1] + "-6,0"
		}
	}), ",")
	parsed, err := cron.ParseStandard(strings.Join(fields, " "))
	spec, isSpec := parsed.(*cron.SpecSchedule)
	if err != nil || !isSpec {
		return nil, errCron
	}
	spec.Location = time.UTC
	return spec, nil
}

// shortestGap looks at two days in a row, as if both were chosen.
func shortestGap(spec *cron.SpecSchedule) time.Duration {
	const day = 24 * 60
	shortest, last := day, -day
	for minute := range 2 * day {
		if spec.Hour>>(minute/60%24)&1 == 1 && spec.Minute>>(minute%60)&1 == 1 {
			shortest, last = min(shortest, minute-last), minute
		}
	}
	return time.Duration(shortest) * time.Minute
}

// expression is the schedule in cron's notation. A late day of the month stands for all that it may fall on.
func (s Schedule) expression() string {
	hour, minute := minutesOf(s.At)/60, minutesOf(s.At)%60
	switch s.Kind {
	case Cron:
		return *s.Cron
	case Hourly:
		return fmt.Sprintf("%d %d/%d * * *", minute, hour%*s.EveryHours, *s.EveryHours)
	case Weekdays:
		return fmt.Sprintf("%d %d * * 1-5", minute, hour)
	case Weekly:
		return fmt.Sprintf("%d %d * * %s", minute, hour, strings.Join(db.Map(s.Days, func(day time.Weekday) string { return strconv.Itoa(int(day)) }), ","))
	case Monthly:
		return fmt.Sprintf("%d %d %d-%d * *", minute, hour, min(*s.DayOfMonth, 28), *s.DayOfMonth)
	default:
		return fmt.Sprintf("%d %d * * *", minute, hour)
	}
}
