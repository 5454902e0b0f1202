// Package permit keeps what each member may do without asking, and rules on single cases. Only a
// person, a promotion or a demotion changes it: no tool and no lesson leads here.
package permit

import (
	"slices"

	"tenure/server/base/money"
)

// Type is what an action does to the world.
type Type string

// The types, as the API spells them.
const (
	Internal          Type = "INTERNAL"
	External          Type = "EXTERNAL"
	Money             Type = "MONEY"
	PermanentDeletion Type = "PERMANENT_DELETION"
	Shipping          Type = "SHIPPING"
	Completion        Type = "COMPLETION"
	BulkMessage       Type = "BULK_MESSAGE"
	AccessChange      Type = "ACCESS_CHANGE"
)

// Read is the class of a call that changes nothing. It is no type of effect, and only a ban on its tool covers it.
const Read Type = "READ"

// Types lists the types of effect.
var Types = []Type{Internal, External, Money, PermanentDeletion, Shipping, Completion, BulkMessage, AccessChange}

// Permission says whether a member may do something.
type Permission string

// The permissions, as the API spells them.
const (
	OnItsOwn     Permission = "ON_ITS_OWN"
	WithApproval Permission = "WITH_APPROVAL"
	Never        Permission = "NEVER"
)

// Scope is a group of built-in tools.
type Scope string

// The scopes, as the API spells them.
const (
	Search     Scope = "SEARCH"
	Files      Scope = "FILES"
	Colleagues Scope = "COLLEAGUES"
	Notes      Scope = "NOTES"
	Mail       Scope = "MAIL"
	Knowledge  Scope = "KNOWLEDGE"
	Web        Scope = "WEB"
)

var allScopes = []Scope{Search, Files, Colleagues, Notes, Mail, Knowledge, Web}

// Rule covers a type of effect, or one tool within it.
type Rule struct {
	Effect     Type          `json:"effect"`
	Tool       *string       `json:"tool,omitempty"`
	Permission Permission    `json:"permission"`
	AskAbove   *money.Amount `json:"askAbove,omitempty"`
}

func (r Rule) names(tool string) bool { return r.Tool != nil && *r.Tool == tool }

// Terms are all that has been set for one member.
type Terms struct {
	Rules []Rule `json:"rules"`
	// Closed lists what has been taken away, so that a scope added later starts open.
	Closed     []Scope       `json:"closed"`
	DailyCount *int          `json:"dailyCount"`
	DailySum   *money.Amount `json:"dailySum"`
	// Marks date each permission, so that a streak starts over when a freedom is taken away.
	Marks map[string]Mark `json:"marks,omitempty"`
}

// Defaults are the terms of a new member.
func Defaults() Terms { return Terms{DailyCount: new(50), DailySum: new(500 * money.Unit)} }

// Opens reports whether a scope is open. The empty scope always is.
func (t Terms) Opens(scope Scope) bool { return !slices.Contains(t.Closed, scope) }

// Scopes lists the open scopes.
func (t Terms) Scopes() []Scope {
	return slices.DeleteFunc(slices.Clone(allScopes), func(scope Scope) bool { return !t.Opens(scope) })
}

// RuleFor is the rule that decides a tool's effect of one type. A manager's caution about a tool holds
// whatever type it is given later; a freedom holds only for the type that it was granted under.
func (t Terms) RuleFor(effect Type, tool string) Rule {
	if ban, banned := t.caution(tool, Never); banned {
		return ban
	}
	if own, found := t.find(func(r Rule) bool { return r.names(tool) && r.Effect == effect }); found {
		return own
	}
	general, found := t.find(func(r Rule) bool { return r.Tool == nil && r.Effect == effect })
	switch {
	case found:
	case effect == Internal:
		general = Rule{Effect: effect, Permission: OnItsOwn}
	default:
		general = Rule{Effect: effect, Permission: WithApproval}
	}
	if asks, found := t.caution(tool, WithApproval); found && general.Permission == OnItsOwn && effect != BulkMessage {
		return asks
	}
	return general
}

// caution is a tool's own rule with this permission. One for bulk says nothing about single messages.
func (t Terms) caution(tool string, permission Permission) (Rule, bool) {
	return t.find(func(r Rule) bool { return r.names(tool) && r.Permission == permission && r.Effect != BulkMessage })
}

func (t Terms) find(matches func(Rule) bool) (Rule, bool) {
	if i := slices.IndexFunc(t.Rules, matches); i >= 0 {
		return t.Rules[i], true
	}
	return Rule{}, false
}

// AllRules is a rule for each type, defaults included, and then the rules for single tools.
func (t Terms) AllRules() []Rule {
	var all []Rule
	for _, effect := range Types {
		all = append(all, t.RuleFor(effect, ""))
	}
	return append(all, slices.DeleteFunc(slices.Clone(t.Rules), func(r Rule) bool { return r.Tool == nil })...)
}

// Level is how far a member has come.
type Level string

// The levels, as the API spells them.
const (
	Onboarding            Level = "ONBOARDING"
	IndependentInternally Level = "INDEPENDENT_INTERNALLY"
	PartlyIndependent     Level = "PARTLY_INDEPENDENT"
	Independent           Level = "INDEPENDENT"
)

// Level follows from the rules: onboarding ends with the first freedom beyond Internal.
func (t Terms) Level() Level {
	level := Onboarding
	for _, rule := range t.Rules {
		switch {
		case rule.Permission != OnItsOwn || rule.Effect == Internal:
		case rule.Effect != Completion:
			level = PartlyIndependent
		case level == Onboarding:
			level = IndependentInternally
		}
	}
	if t.RuleFor(External, "").Permission == OnItsOwn && t.RuleFor(Completion, "").Permission == OnItsOwn {
		return Independent
	}
	return level
}
