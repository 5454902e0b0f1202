package permit

import (
	"slices"

	"tenure/server/base/input"
	"tenure/server/base/phrase"
)

var typeNames = map[Type]phrase.Text{
	Internal:          phrase.New("Internal changes"),
	External:          phrase.New("Messages to the outside"),
	Money:             phrase.New("Money"),
	PermanentDeletion: phrase.New("Permanent deletion"),
	Shipping:          phrase.New("Shipping"),
	Completion:        phrase.New("Completing tasks"),
	BulkMessage:       phrase.New("Bulk messages"),
	AccessChange:      phrase.New("Changes to access"),
}

var closedScopes = map[Scope]phrase.Text{
	Search:     phrase.New("It cannot search other tasks, because a manager has switched that off."),
	Files:      phrase.New("It cannot write files, because a manager has switched that off."),
	Colleagues: phrase.New("It cannot hand tasks over, because a manager has switched that off."),
	Notes:      phrase.New("It cannot keep notes, because a manager has switched that off."),
	Knowledge:  phrase.New("It cannot use the knowledge, because a manager has switched that off."),
	Web:        phrase.New("It cannot use the web, because a manager has switched that off."),
	Mail:       phrase.New("It cannot write mail, because a manager has switched that off."),
}

// Name is the type in words.
func (t Type) Name() phrase.Text { return typeNames[t] }

// Subject names what a rule covers.
func (r Rule) Subject() phrase.Text {
	if r.Tool == nil {
		return typeNames[r.Effect]
	}
	return phrase.New("%s, with %s", typeNames[r.Effect], *r.Tool)
}

// Explain says in plain sentences what a member may do, and why.
func (t Terms) Explain(name, currency string) []phrase.Text {
	sentences := []phrase.Text{phrase.New("%s works on its tasks and reads what its workspace opens, without asking.", name)}
	if t.Level() == Onboarding {
		sentences = append(sentences, phrase.New("It is still onboarding: it has no freedom beyond internal changes."))
	}
	for _, scope := range t.Closed {
		sentences = append(sentences, closedScopes[scope])
	}
	for _, rule := range t.AllRules() {
		byRecord := t.MarkOf(rule.Effect, input.Or(rule.Tool, "")).ByRecord
		isDefault := rule.Tool == nil && rule == (Terms{}).RuleFor(rule.Effect, "") && !byRecord
		if !isDefault {
			sentences = append(sentences, rule.sentence(currency, byRecord))
		}
	}
	if !slices.ContainsFunc(t.Rules, func(r Rule) bool { return r.Effect == Completion && r.Permission == OnItsOwn }) {
		sentences = append(sentences, phrase.New("Every result goes to a person for review."))
	}
	sentences = append(sentences,
		phrase.New("Whatever else reaches beyond internal changes needs an approval, as it does by default."),
		phrase.New("Whatever the rules say, it asks before it writes to a new recipient, repeats a step or uses an unclassified operation."))
	if t.Level() == Onboarding {
		return sentences
	}
	if t.DailyCount != nil {
		sentences = append(sentences, phrase.New("After %d steps on its own in one day, it asks again.", *t.DailyCount))
	}
	if t.DailySum != nil {
		sentences = append(sentences, phrase.New("It moves at most %s on its own in one day.", t.DailySum.Display(currency)))
	}
	return sentences
}

func (r Rule) sentence(currency string, byRecord bool) phrase.Text {
	switch {
	case r.Permission == Never:
		return phrase.New("%s: never, because its job profile or a manager has ruled that out.", r.Subject())
	case r.Permission == WithApproval && byRecord:
		return phrase.New("%s: only with an approval, because objections have taken that freedom away.", r.Subject())
	case r.Permission == WithApproval:
		return phrase.New("%s: only with an approval, because a manager has set it so.", r.Subject())
	case r.AskAbove != nil:
		return phrase.New("%s: on its own up to %s a task, because a manager has allowed that.", r.Subject(), r.AskAbove.Display(currency))
	case byRecord:
		return phrase.New("%s: on its own, because its track record has earned that.", r.Subject())
	default:
		return phrase.New("%s: on its own, because a manager has allowed that.", r.Subject())
	}
}
