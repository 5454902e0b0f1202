package letter

import (
	"regexp"
	"strings"
)

const (
	maxAttributionBytes = 400
	maxAttributionLines = 3
	maxHeaderBlockLines = 12
)

var (
	subjectMarks = regexp.MustCompile(`(?i)^(\s*(re|aw|antw|antwort|fwd?|wg|wtr)\s*(\[\d+\]|\(\d+\)|\^\d+|-\d+)?\s*[:：])+`)
	forwardMark  = regexp.MustCompile(`(?i)^(\[[^\]]*\]\s*)*(fwd?|wg|wtr)\s*:`)

	forwardLine = regexp.MustCompile(`(?i)^(-+ ?(forwarded message|weitergeleitete nachricht) ?-+|` +
		`begin forwarded message:|anfang der weitergeleiteten (nachricht|e-mail):)$`)
	originalLine = regexp.MustCompile(`(?i)^[-_]{2,} ?(original[ -]?(message|nachricht)|ursprüngliche (nachricht|mitteilung)|reply message) ?[-_]{2,}$`)
	attribution  = regexp.MustCompile(`(?i)(\b(wrote|writes|geschrieben)|\bschrieb\b.*|\bwrote on\b.*|^(quoting|zitat von) .*) ?:$`)
	datedOpening = regexp.MustCompile(`^(On|Am) .*\d`)
	clockTime    = regexp.MustCompile(`\d:\d\d`)

	fieldRoles = map[string]string{
		"from": "from", "von": "from", "subject": "subject", "betreff": "subject",
		"sent": "date", "date": "date", "gesendet": "date", "datum": "date",
	}
)

// Topic is a subject without the marks of replies and forwards.
func Topic(subject string) string {
	return strings.TrimSpace(subjectMarks.ReplaceAllString(subject, ""))
}

// newText drops only what is clearly history. A mail that answers none may hold pasted mail or lines
// that start with ">", so there a quotation goes only if a line such as "Kim wrote:" announces it.
func (l *Letter) newText() string {
	if forwardMark.MatchString(l.Subject) {
		return l.FullText
	}
	isReply := len(l.Parents) > 0 || subjectMarks.MatchString(l.Subject)
	lines := strings.Split(l.FullText, "\n")
	var kept []string
	for at, inQuote, announced := 0, false, false; at < len(lines); at++ {
		line, rest := lines[at], lines[at:]
		words := strings.TrimLeft(line, "> ")
		if !inQuote && len(words) < maxAttributionBytes && forwardLine.MatchString(words) {
			return tidy(strings.Join(append(kept, rest...), "\n"))
		}
		if isQuoted(line) {
			// Apple Mail puts the announcement inside the quotation.
			if announced = announced || !inQuote && isAttribution(words); isReply || announced {
				kept, inQuote = append(kept, ""), inQuote || words != ""
				continue
			}
		}
		length := attributionLength(rest)
		if length > 0 && startsQuoted(rest[length:]) {
			at, inQuote, announced = at+length-1, true, true
			continue
		}
		if isReply && (startsHeaderBlock(rest) || isOriginalLine(line) || isFromProgram(strings.Join(rest[:length], " "))) {
			break
		}
		kept, inQuote = append(kept, line), inQuote && line == ""
	}
	// Outlook draws a line above the history.
	for len(kept) > 0 && strings.Trim(kept[len(kept)-1], "_- ") == "" {
		kept = kept[:len(kept)-1]
	}
	return tidy(strings.Join(kept, "\n"))
}

// isQuoted knows that a mailbox file writes ">From " for a line that starts with "From ".
func isQuoted(line string) bool {
	return strings.HasPrefix(line, ">") && !strings.HasPrefix(line, ">From ")
}

func startsQuoted(lines []string) bool {
	if len(lines) > 1 && lines[0] == "" {
		lines = lines[1:]
	}
	return len(lines) > 0 && isQuoted(lines[0])
}

func isAttribution(line string) bool {
	return len(line) <= maxAttributionBytes && strings.HasSuffix(line, ":") && attribution.MatchString(line)
}

func isOriginalLine(line string) bool {
	return len(line) <= maxAttributionBytes && originalLine.MatchString(strings.TrimSpace(line))
}

// isFromProgram tells the attribution above unmarked history from a person's "your colleague wrote:".
func isFromProgram(line string) bool {
	return strings.Contains(line, "@") && clockTime.MatchString(line)
}

// attributionLength counts the lines of an "On Monday, Kim wrote:" at the start, or gives zero.
func attributionLength(lines []string) int {
	joined := strings.TrimSpace(lines[0])
	if isAttribution(joined) || isOriginalLine(joined) {
		return 1
	}
	if len(joined) > maxAttributionBytes || !datedOpening.MatchString(joined) && !isFromProgram(joined) {
		return 0
	}
	for count := 2; count <= min(len(lines), maxAttributionLines); count++ {
		next := lines[count-1]
		// A line that is an attribution in full continues none.
		if next == "" || len(next) > maxAttributionBytes || isQuoted(next) || datedOpening.MatchString(next) {
			return 0
		}
		if joined += " " + next; isAttribution(joined) {
			return count
		}
	}
	return 0
}

// startsHeaderBlock finds Outlook's copy of a header. It asks for a subject and a date, since a
// customer's "From: Berlin" is none.
func startsHeaderBlock(lines []string) bool {
	if roleOf(lines[0]) != "from" {
		return false
	}
	var hasSubject, hasDate bool
	for _, line := range lines[1:min(len(lines), maxHeaderBlockLines)] {
		role := roleOf(line)
		if role == "from" {
			break
		}
		hasSubject, hasDate = hasSubject || role == "subject", hasDate || role == "date"
	}
	return hasSubject && hasDate
}

func roleOf(line string) string {
	label, _, found := strings.Cut(line[:min(len(line), 20)], ":")
	if !found {
		return ""
	}
	return fieldRoles[strings.ToLower(strings.Trim(label, "* \t"))]
}
