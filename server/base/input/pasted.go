package input

import (
	"slices"
	"strings"

	"tenure/server/base/fault"
)

var domainSeparators = strings.NewReplacer(",", "\n", ";", "\n", " ", "\n", "\t", "\n")

// Domains makes a list of distinct domains, as clean spells them. An entry may hold several.
func (f *Form) Domains(field string, typed []string, most int, clean func(string) (string, bool)) []string {
	entries := []string{domainSeparators.Replace(strings.Join(typed, "\n"))}
	f.Lines(field, &entries, most, 2000)
	domains := []string{}
	if f.Err() != nil {
		return domains
	}
	for _, entry := range entries {
		domain, ok := clean(entry)
		if !ok {
			f.Check(fault.Invalid(field, "“%s” is not a domain, such as example.org.", Clip(entry, 100)))
		}
		if !slices.Contains(domains, domain) {
			domains = append(domains, domain)
		}
	}
	return domains
}

// Key takes away what gets pasted around an API key, and reports whether one is left.
func (f *Form) Key(field string, key *string, limit int) bool {
	*key = strings.TrimPrefix(strings.Trim(OneLine(*key), `"'`), "Bearer ")
	if len(*key) > limit || strings.ContainsFunc(*key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		f.Check(fault.Invalid(field, "This does not look like a key. Copy it again, without anything around it."))
	}
	return *key != ""
}
