package permit

import (
	"cmp"
	"slices"

	"tenure/server/base/input"
	"tenure/server/base/phrase"
)

// Limits are the part of a member's terms that can pass to another member, since it only takes away.
type Limits struct {
	Rules  []Rule
	Closed []Scope
}

var strictness = map[Permission]int{OnItsOwn: 0, WithApproval: 1, Never: 2}

// Limits leaves out every freedom, and whatever a new member has anyway.
func (t Terms) Limits() Limits {
	var strict Terms
	strict.tighten(Limits{t.Rules, t.Closed})
	return Limits{strict.Rules, strict.Closed}
}

// Tighten takes over each limit that is stricter than what holds. It never loosens anything.
func (t *Terms) Tighten(limits Limits) error {
	t.tighten(limits)
	return t.SetRules(t.Rules)
}

func (t *Terms) tighten(limits Limits) {
	for _, scope := range allScopes {
		if slices.Contains(limits.Closed, scope) {
			t.SetScope(scope, false)
		}
	}
	// Whole types come first, so that a tool's rule cannot become an exception to a later ban.
	byTool := func(a, b Rule) int { return cmp.Compare(input.Or(a.Tool, ""), input.Or(b.Tool, "")) }
	for _, rule := range slices.SortedStableFunc(slices.Values(limits.Rules), byTool) {
		tool := input.Or(rule.Tool, "")
		holds := t.RuleFor(rule.Effect, tool).Permission
		// A caution about a tool is kept in any case, since it also holds once the tool is classified anew.
		if strictness[rule.Permission] <= strictness[holds] && (tool == "" || strictness[rule.Permission] == 0) {
			continue
		}
		if holds != Never {
			holds = rule.Permission
		}
		replaced := func(old Rule) bool { return old.Effect == rule.Effect && input.Or(old.Tool, "") == tool }
		t.Rules = append(slices.DeleteFunc(t.Rules, replaced), Rule{Effect: rule.Effect, Tool: rule.Tool, Permission: holds})
	}
}

// IsEmpty reports whether the limits take nothing away.
func (l Limits) IsEmpty() bool { return len(l.Rules)+len(l.Closed) == 0 }

// Explain names each limit in a few words.
func (l Limits) Explain() (sentences []phrase.Text) {
	for _, rule := range l.Rules {
		if rule.Permission == Never {
			sentences = append(sentences, phrase.New("%s: never", rule.Subject()))
		} else {
			sentences = append(sentences, phrase.New("%s: only with an approval", rule.Subject()))
		}
	}
	for _, scope := range l.Closed {
		sentences = append(sentences, closedScopes[scope])
	}
	return sentences
}

// IsKnown reports whether a rule from a file names a type and a permission that exist.
func (r Rule) IsKnown() bool {
	_, known := strictness[r.Permission]
	return known && slices.Contains(Types, r.Effect)
}

// IsKnown reports whether a scope from a file exists.
func (s Scope) IsKnown() bool { return slices.Contains(allScopes, s) }
