package permit

import (
	"maps"
	"slices"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/server/base/input"
)

// Mark says when a permission last changed. Its values are ULIDs, which sort against verdicts' ids.
type Mark struct {
	// Freed is when it last came to be ON_ITS_OWN, and Held when it last became anything else.
	Freed string `json:"freed,omitempty"`
	Held  string `json:"held,omitempty"`
	// ByRecord is set if that was a promotion or a demotion.
	ByRecord bool `json:"byRecord,omitempty"`
}

// MarkOf says when the permission that decides a tool's effect last changed.
func (t Terms) MarkOf(effect Type, tool string) Mark {
	mark := t.Marks[markKey(effect, tool)]
	if t.RuleFor(effect, tool).Tool == nil {
		mark = mark.join(t.Marks[markKey(effect, "")])
	}
	if system, _, isOperation := strings.Cut(tool, ":"); isOperation {
		mark = mark.join(t.Marks[system+":"])
	}
	return mark
}

func markKey(effect Type, tool string) string { return string(effect) + " " + tool }

func (m Mark) join(other Mark) Mark {
	if max(other.Freed, other.Held) > max(m.Freed, m.Held) {
		m.ByRecord = other.ByRecord
	}
	return Mark{max(m.Freed, other.Freed), max(m.Held, other.Held), m.ByRecord}
}

// mark notes each permission that differs from the former terms. Saving the same ones again marks nothing.
func (t *Terms) mark(former Terms, byRecord bool) {
	now, marks := ulid.Make().String(), map[string]Mark{}
	maps.Copy(marks, t.Marks)
	for _, rule := range slices.Concat(former.AllRules(), t.AllRules()) {
		tool := input.Or(rule.Tool, "")
		mark := former.MarkOf(rule.Effect, tool)
		switch present := t.RuleFor(rule.Effect, tool).Permission; present {
		case former.RuleFor(rule.Effect, tool).Permission:
		case OnItsOwn:
			mark.Freed, mark.ByRecord = now, byRecord
		default:
			mark.Held, mark.ByRecord = now, byRecord
		}
		if mark != (Mark{}) {
			marks[markKey(rule.Effect, tool)] = mark
		}
	}
	t.Marks = marks
}
