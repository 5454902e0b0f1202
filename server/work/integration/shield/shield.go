// Package shield decides what a member may see of a connection's answer.
package shield

import (
	"maps"
	"slices"
	"strings"
)

// Treatment is what a manager decided about a field.
type Treatment string

// The treatments.
const (
	Shown  Treatment = "SHOWN"
	Hidden Treatment = "HIDDEN"
	// Pay is hidden unless pay is open in the task.
	Pay Treatment = "PAY"
	// Absence is the type of an absence. All but leave and working-time types read "absent".
	Absence Treatment = "ABSENCE"
)

// Policy is what applies to one call.
type Policy struct {
	// Fields has dotted paths, to which lists add nothing. A path that restricts matches in any
	// spelling, at every depth if it has no dot, and its * is any key. A path that confirms must be
	// exact, and its * is only a key that looks like data.
	Fields map[string]Treatment
	// OnlyConfirmed hides every leaf that Fields does not name.
	OnlyConfirmed bool
	PayOpen       bool
}

const (
	maxSeenPaths = 500
	maxPathBytes = 500
)

const (
	withheldCut     = "The answer is withheld: it was too long to be checked for hidden fields. Ask for less at a time."
	withheldNotJSON = "The answer is withheld: it is not a JSON record or list, so hidden fields cannot be removed from it."
	withheldDeep    = "The answer is withheld: it is nested too deeply to be checked for hidden fields."
	withheldText    = "This text is withheld: it may hold hidden fields."
)

// Apply gives what a member may see of an answer, and the sorted paths of the answer's leaves, the
// hidden ones too.
func (p Policy) Apply(body string, cut bool) (shown string, seenPaths []string) {
	answer, withheld := read(body, cut)
	if answer != nil {
		seen := map[string]bool{}
		answer.collectPaths("", seen)
		seenPaths = slices.Sorted(maps.Keys(seen))
	}
	rules := p.compile()
	switch {
	case !p.OnlyConfirmed && len(rules.restrictions) == 0, strings.TrimSpace(body) == "":
		return body, seenPaths
	case answer == nil:
		return withheld, nil
	}
	rules.filter(answer, rules.root(), true)
	return answer.String(), seenPaths
}

// read gives the answer, or else the sentence that takes its place.
func read(body string, cut bool) (*node, string) {
	if cut {
		return nil, withheldCut
	}
	answer, err := parse(strings.TrimPrefix(body, "\uFEFF"), 0)
	switch {
	case err != nil:
		return nil, withheldDeep
	case answer == nil || answer.kind == scalar:
		return nil, withheldNotJSON
	}
	return answer, ""
}

func (n *node) collectPaths(path string, seen map[string]bool) {
	if len(seen) == maxSeenPaths || len(path) > maxPathBytes {
		return
	}
	if n.kind == scalar && path != "" {
		seen[path] = true
	}
	for _, child := range n.children {
		if n.kind == object {
			child.collectPaths(join(path, fold(child.key)), seen)
		} else {
			child.collectPaths(path, seen)
		}
	}
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}
