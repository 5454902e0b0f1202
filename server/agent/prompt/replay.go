package prompt

import "regexp"

// Replay is a past conversation, for a model to take up where it stood.
type Replay struct {
	Learned Learned
	Record  string
}

// Rehearse writes the one message of a rehearsal.
func Rehearse(replay Replay) string { return render("replay.md", replay) }

// Lessons stand at the top of a message, after the time. A rule is one line, and Quote keeps an
// example from closing its own tag.
var learned = regexp.MustCompile(`\A(It is [^\n]*)?(?:\n*What you have learned [^\n]*(?:\n- [^\n]*)+)?(?:\n*Earlier results of yours [^\n]*(?:\n<example (?s:.*?)\n</example>)+)?`)

// Unlearn takes the lessons and examples out of a message that Brief or Remind wrote.
func Unlearn(message string) string { return learned.ReplaceAllString(message, "$1") }
