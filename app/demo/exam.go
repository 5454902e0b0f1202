package demo

import (
	"context"
	"strconv"
	"strings"

	"tenure/server/admin/exam"
	"tenure/server/admin/hiring"
	"tenure/server/org/jobprofile"
)

const cannotSolve = "This is the sample company: I run on a script and cannot solve a case. With a real model, my solution would stand here."

// examine makes a template of Lisa, rehearses a new instruction on her past, and gives Taylor the hiring test.
func (c company) examine(ctx context.Context) error {
	if _, err := hiring.SaveMember(ctx, c.tx, c.owner, c.members["Lisa"]); err != nil {
		return err
	}
	_, err := exam.StartRehearsal(ctx, c.tx, c.owner, exam.Change{MemberID: c.members["Lisa"], Instruction: new("Keep each mail to three sentences."), Cases: new(3)})
	if err == nil {
		_, err = exam.StartTest(ctx, c.tx, c.owner, c.members[teamLead])
	}
	return err
}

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
