package shield

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"tenure/server/guard/preview/words"
)

var (
	// proseKey holds a text that is written down, and selects nothing.
	proseKey = words.NewSet("body text message note notes comment description content subject title summary nachricht kommentar")
	queryKey = words.NewSet("q query filter filters search where sort order orderby sortby term terms keyword keywords suche")

	payWord = regexp.MustCompile(`salar(?:y|ies)|compensation|\b(?:wages?|pay|bonus)\b|(?:cost|hourly) ?rate|gehalt|gehaelter|lohn\b|verguetung|(?:kosten|stunden)satz`)
	// typeFilterWords are all the words of a name such as filter[time_off_type_id].
	typeFilterWords = words.NewSet(typeWordList + "absence absences leave time off timeoff " +
		"id ids name names code filter filters sort order group by asc desc in not eq ne")
)

// Blocks names an argument that filters, searches or sorts by what the member may not see, since
// the order or the mere number of the results would tell it. It is meant for calls that read.
func (p Policy) Blocks(arguments map[string]any) (argument string, blocked bool) {
	r := p.compile()
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if r.probes(map[string]any{name: arguments[name]}, false, false) {
			return name, true
		}
	}
	return "", false
}

func (r *rules) probes(value any, inQuery, inProse bool) bool {
	switch value := value.(type) {
	case string:
		return (inQuery || !inProse) && r.forbids(value)
	case []any:
		return slices.ContainsFunc(value, func(entry any) bool { return r.probes(entry, inQuery, inProse) })
	case map[string]any:
		for key, entry := range value {
			list := words.Of(key)
			if entry != nil && r.forbids(key) || r.probes(entry, inQuery || queryKey.Any(list), proseKey.All(list)) {
				return true
			}
		}
	}
	return false
}

func (r *rules) forbids(text string) bool {
	if mentions(text, r.terms) {
		return true
	}
	text = unescape(text)
	list := words.Of(text)
	guardsTypes := r.OnlyConfirmed || slices.ContainsFunc(r.restrictions, func(rule restriction) bool { return rule.absence })
	return guardsTypes && (namesSickness(text) || typeFilterWords.All(list) && typeWords.Any(list)) ||
		r.OnlyConfirmed && !r.PayOpen && payWord.MatchString(words.Line(strings.ToLower(text))+"\n"+strings.Join(list, " "))
}
