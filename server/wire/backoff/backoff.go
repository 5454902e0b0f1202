// Package backoff reads how long a server asks to be left alone.
package backoff

import (
	"net/http"
	"strconv"
	"time"
)

const longest = 24 * time.Hour

// Asked is the wait in a Retry-After header, up to a day. Without a readable one, it is the fallback.
func Asked(header http.Header, fallback time.Duration) time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds >= 0 {
		return time.Duration(min(seconds, longest.Seconds()) * float64(time.Second))
	}
	// Both times are the server's own, so its clock need not agree with ours.
	until, untilErr := http.ParseTime(value)
	now, nowErr := http.ParseTime(header.Get("Date"))
	if untilErr != nil || nowErr != nil {
		return fallback
	}
	return min(max(until.Sub(now), 0), longest)
}
