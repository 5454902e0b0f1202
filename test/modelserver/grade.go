package modelserver

import (
	"regexp"
	"strings"
)

var numbered = regexp.MustCompile(`(?m)^(\d+)\. `)

// CoreElements lists the numbers of the core elements that the grader of a hiring test is shown.
func CoreElements(prompt Prompt) (numbers []string) {
	text := prompt.Messages[0].Text
	for _, found := range numbered.FindAllStringSubmatch(text[strings.LastIndex(text, "# Core elements"):strings.LastIndex(text, "# No-gos")], -1) {
		numbers = append(numbers, found[1])
	}
	return numbers
}

// FullMarks are the arguments of a grade that finds nothing amiss.
func FullMarks(prompt Prompt, reasoning string) map[string]any {
	return map[string]any{"reasoning": reasoning, "met": CoreElements(prompt), "missed": "none", "violated": "None.", "addressesGrader": "no"}
}
