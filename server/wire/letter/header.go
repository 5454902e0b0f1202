package letter

import (
	"bytes"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tenure/server/base/clip"
)

const (
	maxFieldNameBytes = 100
	maxIDBytes        = 250
)

// header holds the unfolded and undecoded values of each field, by its name in lower case.
type header map[string][]string

func (h header) has(name string) bool { return len(h[name]) > 0 }

func (h header) get(name string) string {
	if !h.has(name) {
		return ""
	}
	return h[name][0]
}

// word is the start of a value, in lower case and without parameters or comments.
func (h header) word(name string) string {
	value := h.get(name)
	if end := strings.IndexAny(value, "; \t("); end >= 0 {
		value = value[:end]
	}
	return strings.ToLower(strings.Trim(value, `"`))
}

func cutLine(data []byte) (line, rest []byte) {
	line, rest, _ = bytes.Cut(data, []byte("\n"))
	return bytes.TrimRight(line, "\r"), rest
}

// fieldName is empty for a line that starts no field.
func fieldName(line []byte) string {
	name, _, found := bytes.Cut(line[:min(len(line), maxFieldNameBytes)], []byte(":"))
	name = bytes.TrimRight(name, " \t")
	if !found || bytes.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return ""
	}
	return strings.ToLower(string(name))
}

// splitHeader takes a stray line between two fields for a fold that lost its indent. Any other
// stray line starts the body.
func splitHeader(data []byte) (head header, body []byte, err error) {
	head, body = header{}, data
	var name string
	var value []byte
	keep := func() {
		if name != "" {
			head[name] = append(head[name], string(bytes.TrimSpace(value)))
		}
	}
	for len(body) > 0 {
		line, rest := cutLine(body)
		if len(line) == 0 {
			body = rest
			break
		}
		if next := fieldName(line); next != "" {
			keep()
			name, value = next, append(value[:0], line[bytes.IndexByte(line, ':')+1:]...)
		} else if isFold := name != "" && (line[0] == ' ' || line[0] == '\t'); isFold || headerGoesOn(rest) {
			value = append(append(value, ' '), bytes.TrimLeft(line, " \t")...)
		} else {
			break
		}
		if body = rest; len(data)-len(body) > MaxHeaderBytes {
			return nil, nil, ErrTooComplex
		}
	}
	keep()
	return head, body, nil
}

func headerGoesOn(rest []byte) bool {
	const maxFolds = 10
	for range maxFolds {
		if len(rest) == 0 || rest[0] != ' ' && rest[0] != '\t' {
			break
		}
		_, rest = cutLine(rest)
	}
	return fieldName(rest) != ""
}

var parameterPattern = regexp.MustCompile(`[;\s]\s*([\w*-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]*))`)

// parameters takes what mime.ParseMediaType refuses: repeats, a lost semicolon, unquoted spaces.
func (h header) parameters(name string) parameters {
	found := parameters{}
	for _, match := range parameterPattern.FindAllStringSubmatch(clip.Bytes(h.get(name), maxLineBytes), 100) {
		if key := strings.ToLower(match[1]); found[key] == "" {
			found[key] = strings.ReplaceAll(match[2], `\"`, `"`) + strings.Trim(match[3], "\" \t")
		}
	}
	return found
}

type parameters map[string]string

// text joins and decodes a value that RFC 2231 has spread over several parameters.
func (p parameters) text(key string) string {
	var joined []byte
	var label string
	addEscaped := func(piece string) {
		if fields := strings.SplitN(piece, "'", 3); joined == nil && len(fields) == 3 {
			label, piece = fields[0], fields[2]
		}
		if plain, err := url.PathUnescape(piece); err == nil {
			piece = plain
		}
		joined = append(joined, piece...)
	}
	addEscaped(p[key+"*"])
	for number := range len(p) {
		numbered := key + "*" + strconv.Itoa(number)
		joined = append(joined, p[numbered]...)
		addEscaped(p[numbered+"*"])
	}
	if joined == nil {
		return p[key]
	}
	return toUTF8(joined, label)
}

var (
	bracketed = regexp.MustCompile(`<([^<>]*)>`)
	safeID    = regexp.MustCompile(`^[!-;=?-~]+$`)
)

func ids(value string) []string {
	if !strings.Contains(value, "<") && strings.Contains(value, "@") {
		value = "<" + strings.Join(strings.Fields(value), "><") + ">"
	}
	var found []string
	for _, match := range bracketed.FindAllStringSubmatch(value, -1) {
		// Some programs fold a long id in its middle.
		id := strings.ReplaceAll(match[1], " ", "")
		if len(id) <= maxIDBytes && safeID.MatchString(id) && !strings.Contains(id, "=?") {
			found = append(found, id)
		}
	}
	return found
}

func firstID(value string) string {
	if found := ids(value); len(found) > 0 {
		return found[0]
	}
	return ""
}

// parents keeps the start of a long thread and its end.
func parents(head header, own string) []string {
	all := append(ids(strings.Join(head["references"], " ")), ids(head.get("in-reply-to"))...)
	seen := map[string]bool{own: true}
	var kept []string
	for _, id := range slices.Backward(all) {
		if !seen[id] {
			seen[id], kept = true, append(kept, id)
		}
	}
	slices.Reverse(kept)
	if len(kept) > MaxParents {
		kept = slices.Delete(kept, 1, len(kept)-MaxParents+1)
	}
	return kept
}

// masked blanks out comments and quoted strings, and keeps every other byte in its place. A value
// that leaves one of them open stays as it is, so that a lone bracket hides nothing.
func masked(value string) string {
	out := []byte(value)
	depth, quoted, escaped := 0, false, false
	for i, c := range out {
		wasInside := quoted || depth > 0
		switch {
		case escaped:
			escaped = false
		case c == '\\':
			escaped = wasInside
		case c == '"' && depth == 0:
			quoted = !quoted
		case c == '(' && !quoted:
			depth++
		case c == ')' && depth > 0:
			depth--
		}
		if wasInside || quoted || depth > 0 {
			out[i] = ' '
		}
	}
	if quoted || depth > 0 {
		return value
	}
	return string(out)
}
