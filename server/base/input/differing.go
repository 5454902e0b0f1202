package input

import (
	"slices"
	"strings"
)

// Differing is the lines that only the first text has, and those that only the second has. If lines were
// only moved, it is both texts whole.
func Differing(before, after string) (removed, added string) {
	if removed, added = onlyIn(before, after), onlyIn(after, before); removed == added && before != after {
		return before, after
	}
	return removed, added
}

func onlyIn(text, other string) string {
	known := map[string]bool{"": true}
	for line := range strings.SplitSeq(other, "\n") {
		known[line] = true
	}
	return strings.Join(slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return known[line] }), "\n")
}
