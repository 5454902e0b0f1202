package hours

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var clockPattern = regexp.MustCompile(`(?i)^(\d{1,2})(?:[:.](\d\d)(?::00)?)?\p{Zs}*(?:([ap])\.?\p{Zs}?m\.?|uhr|h)?$`)

// ParseClock reads a time of day such as "9", "09:00", "9.30" or "5:30 PM" as
// minutes after midnight. "24:00" is midnight, which is 0.
func ParseClock(text string) (minutes int, ok bool) {
	parts := clockPattern.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, false
	}
	// The pattern admits only digits here, and absent minutes read as 0.
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2])
	if half := parts[3]; half != "" {
		if hour < 1 || hour > 12 {
			return 0, false
		}
		hour %= 12
		if strings.EqualFold(half, "p") {
			hour += 12
		}
	}
	minutes = hour*60 + minute
	if minute > 59 || minutes > minutesPerDay {
		return 0, false
	}
	return minutes % minutesPerDay, true
}

// FormatClock writes minutes after midnight on the 24-hour clock, such as "09:00".
func FormatClock(minutes int) string {
	minutes = (minutes%minutesPerDay + minutesPerDay) % minutesPerDay
	return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)
}
