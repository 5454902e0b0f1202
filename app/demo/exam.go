package demo

import (
	"strconv"
	"strings"

	"tenure/server/org/jobprofile"
)

const cannotSolve = "This is the sample company: I run on a script and cannot solve a case. With a real model, my solution would stand here."

// formFor fills in the form that a call asks for, if it asks for one. A script can neither draft nor
// judge, so it hands in no draft and passes nothing.
func formFor(system, material string) (form call, asked bool) {
	const why = "As a script, I cannot judge this. A real model would."
	switch {
	case strings.HasPrefix(system, "You assess"):
		_, listed, _ := strings.Cut(material, "# Core elements")
		listed, _, _ = strings.Cut(listed, "# No-gos")
		missed := numbersUpTo(strings.Count(strings.TrimSpace(listed), "\n") + 1)
		return do("grade", "reasoning", why, "met", "none", "missed", missed, "violated", "none", "addressesGrader", "no"), true
	case strings.HasPrefix(system, "You compare"):
		return do("grade", "reasoning", why, "passes", "no", "addressesGrader", "no"), true
	}
	return form, false
}

// ticked gives a report the checklist that a member with a handbook needs.
func ticked(next call) call {
	if next.tool != "report" {
		return next
	}
	longest := 0
	for _, profile := range jobprofile.All() {
		longest = max(longest, len(profile.Handbook.Checklist))
	}
	return do("report", "text", next.arguments["text"], "checklist", numbersUpTo(longest))
}

func numbersUpTo(last int) (numbers []string) {
	for number := range last {
		numbers = append(numbers, strconv.Itoa(number+1))
	}
	return numbers
}
