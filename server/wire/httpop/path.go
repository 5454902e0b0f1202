package httpop

import (
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tenure/server/wire/operation"
)

const (
	maxPathBytes = 1000
	maxDecodings = 4
)

var (
	placeholder = regexp.MustCompile(`\{[^{}/]+\}`)
	pathEscape  = regexp.MustCompile(`%[[:xdigit:]]{2}|%[uU][[:xdigit:]]{4}`)
)

// Template is a path with placeholders, and the fixed query that was written after it.
type Template struct {
	Path, Query string
	Names       []string
}

// ParseTemplate reads a path such as /orders/{id}, and refuses one that leads out of a base address.
func ParseTemplate(written string) (Template, error) {
	if len(written) > maxPathBytes {
		return Template{}, errors.New("the path is longer than 1,000 bytes")
	}
	// Documents use a fragment to list one path twice. It is never sent.
	written, _, _ = strings.Cut(strings.TrimSpace(written), "#")
	path, query, _ := strings.Cut(written, "?")
	if strings.Contains(path, "://") {
		return Template{}, errors.New("the path must be only the part after the system's address, such as /orders/{id}")
	}
	template := Template{Path: "/" + strings.TrimLeft(path, "/")}
	literal := placeholder.ReplaceAllString(path, "x")
	if strings.ContainsAny(literal, "{}") {
		return Template{}, errors.New("the path has a stray brace: write a placeholder as in /orders/{id}")
	}
	if _, err := url.PathUnescape(literal); err != nil || !plainSegments(literal) {
		return Template{}, errors.New("the path must not hold dots as a folder, a backslash, a semicolon or odd percent signs")
	}
	if _, err := url.ParseQuery(query); err != nil || strings.ContainsAny(query, "{}") || strings.ContainsFunc(query, unicode.IsControl) {
		return Template{}, errors.New("the path may end only in a fixed query: add what varies as a query parameter")
	}
	template.Query = strings.ReplaceAll(query, " ", "%20")
	for _, match := range placeholder.FindAllString(path, -1) {
		if name := match[1 : len(match)-1]; !slices.Contains(template.Names, name) {
			template.Names = append(template.Names, name)
		}
	}
	return template, nil
}

func plainSegments(path string) bool {
	return !slices.ContainsFunc(strings.Split(path, "/"), func(segment string) bool { return segment != "" && !staysInSegment(segment) })
}

// staysInSegment reports whether a text is one ordinary segment of a path, however often the
// proxies and frameworks on the way decode, normalise or trim it.
func staysInSegment(text string) bool {
	for range maxDecodings {
		if !utf8.ValidString(text) || strings.ContainsAny(text, `/\;?#`) || strings.ContainsFunc(text, unicode.IsControl) ||
			strings.TrimFunc(text, isPadding) == "" {
			return false
		}
		next := decodeOnce(text)
		if next == text {
			return true
		}
		text = next
	}
	return false
}

func isPadding(r rune) bool { return r == '.' || unicode.IsSpace(r) }

func decodeOnce(text string) string {
	return norm.NFKC.String(pathEscape.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(strings.TrimLeft(escape, "%uU"), 16, 16) // The pattern admits only hex digits.
		if len(escape) == len("%00") {
			return string([]byte{byte(code)})
		}
		return string(rune(code))
	}))
}

// rival finds an operation that the path fits only because of its values. The method does not
// matter, since many systems route by the path alone.
func rival(template, path string, siblings []operation.Definition) (operation.Definition, bool) {
	concrete, blank := segmentsOf(path), segmentsOf(placeholder.ReplaceAllString(template, "\x00"))
	for _, sibling := range siblings {
		pattern := strings.FieldsFunc(sibling.Path, isSlash)
		if len(pattern) == len(concrete) && fits(pattern, concrete) && !fits(pattern, blank) {
			return sibling, true
		}
	}
	return operation.Definition{}, false
}

func isSlash(r rune) bool { return r == '/' }

func segmentsOf(path string) []string {
	segments := strings.FieldsFunc(path, isSlash)
	for i, segment := range segments {
		segments[i] = asRouted(segment)
	}
	return segments
}

// asRouted is a segment as the most forgiving router sees it.
func asRouted(segment string) string {
	for range maxDecodings + 1 {
		segment = decodeOnce(segment)
	}
	return strings.TrimSpace(strings.TrimRightFunc(strings.ToLower(strings.ToUpper(segment)), isPadding))
}

func fits(pattern, segments []string) bool {
	for i, segment := range segments {
		literals := strings.Split(asRouted(placeholder.ReplaceAllString(pattern[i], "\x01")), "\x01")
		// Some routers read an ending on the last segment as the format of the answer.
		dot := strings.LastIndexByte(segment, '.')
		if !fitsSegment(literals, segment) && (i < len(segments)-1 || dot < 0 || !fitsSegment(literals, segment[:dot])) {
			return false
		}
	}
	return true
}

// fitsSegment reports whether the segment is the literals with anything between them.
func fitsSegment(literals []string, segment string) bool {
	rest, ok := strings.CutPrefix(segment, literals[0])
	if len(literals) == 1 {
		return ok && rest == ""
	}
	for _, literal := range literals[1 : len(literals)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, literal)
		}
	}
	return ok && strings.HasSuffix(rest, literals[len(literals)-1])
}
