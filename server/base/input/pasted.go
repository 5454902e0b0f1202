package input

import (
	"slices"
	"strings"

	"tenure/server/base/fault"
)

// Domains makes a list of distinct domains, as clean spells them. An entry may hold several.
func (f *Form) Domains(field string, typed []string, most int, clean func(string) (string, bool)) []string {
	entries := splitDomains(strings.Join(typed, "\n"), clean)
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

// splitDomains splits at white space, commas and semicolons. A pasted address may hold those in its path,
// so what follows one counts only if it is a whole domain: "?languages=en,de" must not ban ".de".
func splitDomains(text string, clean func(string) (string, bool)) (entries []string) {
	for word := range strings.FieldsSeq(text) {
		inPath := false
		for part := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' || r == ';' }) {
			if inPath {
				if domain, ok := clean(part); !ok || strings.HasPrefix(domain, ".") {
					continue
				}
			}
			entries, inPath = append(entries, part), strings.ContainsAny(strings.Replace(part, "://", "", 1), "/?")
		}
	}
	return entries
}

// Key takes away what gets pasted around an API key, and reports whether one is left.
func (f *Form) Key(field string, key *string, limit int) bool {
	*key = strings.TrimPrefix(strings.Trim(OneLine(*key), `"'`), "Bearer ")
	f.fits(field, *key, limit)
	if strings.ContainsFunc(*key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		f.Check(fault.Invalid(field, "This does not look like a key. Copy it again, without anything around it."))
	}
	return *key != ""
}
