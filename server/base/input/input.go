// Package input cleans and checks what people and models type. Each function takes the field's name
// in the API, so that a refusal lands on it.
package input

import (
	"net/mail"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/99designs/gqlgen/graphql"
	"golang.org/x/text/currency"
	"golang.org/x/text/unicode/norm"

	"tenure/server/base/fault"
)

const emailLimit = 254

// Change is a field of an update that tells "left out" from null.
type Change[T any] = graphql.Omittable[T]

// Set makes a Change that holds a value.
func Set[T any](value T) Change[T] { return graphql.OmittableOf(value) }

// Apply overwrites a value with a Change that is set, null included.
func Apply[T any](value *T, change Change[T]) {
	if change.IsSet() {
		*value = change.Value()
	}
}

// Replace overwrites a value that cannot be null, if there is a new one.
func Replace[T any](value, replacement *T) {
	if replacement != nil {
		*value = *replacement
	}
}

// Or is the value, or the fallback if there is none.
func Or[T any](value *T, fallback T) T {
	Replace(&fallback, value)
	return fallback
}

// OrNull is nil for an empty text.
func OrNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// Storable removes what PostgreSQL refuses in text.
func Storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "")
}

// Clip cuts a text to at most this many characters, the ellipsis included.
func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// OneLine joins lines, and drops control characters and the marks that reverse a text's direction.
func OneLine(text string) string {
	gap := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u200B' || r == '\uFEFF'
	}
	return norm.NFC.String(strings.Join(strings.FieldsFunc(Storable(text), gap), " "))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// paragraphs composes accents as OneLine does, so that a search finds what it looks like.
func paragraphs(text string) string {
	return norm.NFC.String(strings.TrimSpace(lineEnds.Replace(strings.TrimPrefix(Storable(text), "\uFEFF"))))
}

// Form cleans fields in place and keeps the first refusal.
type Form struct{ err error }

// Err is the first refusal, or nil.
func (f *Form) Err() error { return f.err }

// Check keeps a refusal from elsewhere.
func (f *Form) Check(err error) {
	if f.err == nil {
		f.err = err
	}
}

// Line requires one line of at most limit characters.
func (f *Form) Line(field string, value *string, limit int) {
	f.required(field, value, OneLine, limit)
}

// Text requires a text of at most limit characters.
func (f *Form) Text(field string, value *string, limit int) {
	f.required(field, value, paragraphs, limit)
}

// OptionalLine is Line, where an empty value becomes null.
func (f *Form) OptionalLine(field string, value **string, limit int) {
	f.optional(field, value, OneLine, limit)
}

// OptionalText is Text, where an empty value becomes null.
func (f *Form) OptionalText(field string, value **string, limit int) {
	f.optional(field, value, paragraphs, limit)
}

// Lines makes a list of distinct, non-empty lines. An entry with line breaks counts as several.
func (f *Form) Lines(field string, values *[]string, maxEntries, limit int) {
	cleaned := []string{}
	for line := range strings.Lines(strings.Join(*values, "\n")) {
		line = OneLine(line)
		if line == "" || slices.ContainsFunc(cleaned, func(seen string) bool { return strings.EqualFold(seen, line) }) {
			continue
		}
		if len(cleaned) == maxEntries {
			f.Check(fault.Invalid(field, "Keep this to %d entries.", maxEntries))
			return
		}
		f.fits(field, line, limit)
		cleaned = append(cleaned, line)
	}
	*values = cleaned
}

// Between requires a number in a range.
func (f *Form) Between(field string, value, least, most int) {
	if value < least || value > most {
		f.Check(fault.Invalid(field, "Enter a number from %d to %d.", least, most))
	}
}

// Currency requires an ISO 4217 code, and puts it in upper case.
func (f *Form) Currency(field string, value *string) {
	unit, err := currency.ParseISO(OneLine(*value))
	if err != nil {
		f.Check(fault.Invalid(field, "Enter a currency code, such as EUR or USD."))
	}
	*value = unit.String()
}

// Email requires a mail address, and puts it in lower case.
func (f *Form) Email(field string, value *string) {
	address, ok := Email(*value)
	if !ok {
		f.fits(field, OneLine(*value), emailLimit)
		f.Check(fault.Invalid(field, "Enter a mail address, such as kim@example.org."))
	}
	*value = address
}

// Emails makes a list of distinct mail addresses in lower case. An entry may hold several, separated
// by commas, semicolons or line ends.
func (f *Form) Emails(field string, values *[]string, most int) {
	addresses := []string{}
	separators := strings.NewReplacer(";", ",", "\n", ",", "mailto:", "")
	for _, entry := range *values {
		if entry = strings.Trim(OneLine(separators.Replace(entry)), ", "); entry == "" {
			continue
		}
		list, err := mail.ParseAddressList(entry)
		if err != nil {
			f.Check(fault.Invalid(field, "“%s” is not a mail address, such as kim@example.org.", Clip(entry, 100)))
			return
		}
		for _, parsed := range list {
			address, ok := Email(parsed.Address)
			switch {
			case !ok || address != strings.ToLower(parsed.Address):
				f.Check(fault.Invalid(field, "“%s” is not a mail address, such as kim@example.org.", Clip(entry, 100)))
				return
			case slices.Contains(addresses, address):
			case len(addresses) == most:
				f.Check(fault.Invalid(field, "Keep this to %d entries.", most))
				return
			default:
				addresses = append(addresses, address)
			}
		}
	}
	*values = addresses
}

// Email reads an address as people type or paste it, with a display name too.
func Email(text string) (address string, ok bool) {
	parsed, err := mail.ParseAddress(strings.TrimPrefix(OneLine(text), "mailto:"))
	if err != nil || len(parsed.Address) > emailLimit {
		return "", false
	}
	return strings.ToLower(parsed.Address), true
}

func (f *Form) required(field string, value *string, clean func(string) string, limit int) {
	if *value = clean(*value); *value == "" {
		f.Check(fault.Invalid(field, "This cannot be empty."))
	}
	f.fits(field, *value, limit)
}

func (f *Form) optional(field string, value **string, clean func(string) string, limit int) {
	cleaned := clean(Or(*value, ""))
	*value = OrNull(cleaned)
	f.fits(field, cleaned, limit)
}

func (f *Form) fits(field, value string, limit int) {
	if length := utf8.RuneCountInString(value); length > limit {
		f.Check(fault.Invalid(field, "This has %d characters. Shorten it to %d.", length, limit))
	}
}
