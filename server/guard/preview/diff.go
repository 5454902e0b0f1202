package preview

import (
	"fmt"
	"reflect"
)

// Change is one field that differs. From is nil for a new field, and To for a removed one.
type Change struct {
	Path, Label string
	From, To    *string
}

// Diff compares the true values and gives masked ones, so a changed secret is listed and not shown.
func Diff(before, after any) []Change {
	later := leavesOf(after)
	unmatched := make(map[string]leaf, len(later))
	for _, now := range later {
		unmatched[now.place()] = now
	}
	var changes []Change
	for _, old := range leavesOf(before) {
		now, stays := unmatched[old.place()]
		delete(unmatched, old.place())
		if stays && reflect.DeepEqual(old.plain, now.plain) {
			continue
		}
		field := old.field(false)
		change := Change{Path: field.Path, Label: field.Label, From: &field.Value}
		if stays {
			change.To = new(now.field(false).Value)
		}
		changes = append(changes, change)
	}
	for _, now := range later {
		if _, isNew := unmatched[now.place()]; isNew {
			field := now.field(false)
			changes = append(changes, Change{Path: field.Path, Label: field.Label, To: &field.Value})
		}
	}
	return changes
}

// place tells the key "a.b" from b within a, which a path does not.
func (l leaf) place() string { return fmt.Sprintf("%#v", l.steps) }
