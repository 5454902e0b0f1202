package binary

import (
	"fmt"
	"strings"

	"tenure/test/modelserver"
)

// Steps is how many model calls a scripted task takes.
const Steps = 10

// Script is the next step of a task that takes a plan, eight sums and a report. It follows from the
// prompt alone, so a call that is made again gets the same answer.
func Script(prompt modelserver.Prompt) modelserver.Answer {
	switch turn := prompt.Turn(); {
	case turn == 0:
		return modelserver.Call("take_on", map[string]string{"plan": "I will work out the eight totals, then report."})
	case turn < Steps-1:
		return modelserver.Call("calculate", map[string]string{"expression": fmt.Sprintf("%d * 24.50", turn)})
	}
	return modelserver.Call("report", map[string]string{"text": "All eight totals are worked out. The largest is 196."})
}

// Title is that of the task which a prompt is about.
func Title(prompt modelserver.Prompt) string {
	_, rest, _ := strings.Cut(prompt.Messages[0].Text, "# Task: ")
	title, _, _ := strings.Cut(rest, "\n")
	return title
}
