package tool

import (
	"context"

	"tenure/server/wire/llm"
)

// Form is a tool that a model calls to hand in a structured answer. Since only a call counts, no text
// that the model repeats can pass for one.
type Form[Answer any] struct {
	llm.Tool
	parse func(context.Context, struct{}, string) (Answer, error)
}

// NewForm makes a form whose fields are those of a struct, as with New.
func NewForm[Answer any](name, description string) Form[Answer] {
	described, parse := bind(name, description, func(_ context.Context, _ struct{}, answer Answer) (Answer, error) { return answer, nil })
	return Form[Answer]{described, parse}
}

// Read takes the answer from a reply that has filled the form in exactly once.
func (f Form[Answer]) Read(reply llm.Reply) (answer Answer, readable bool) {
	if len(reply.Calls) != 1 || reply.Calls[0].Name != f.Name {
		return answer, false
	}
	answer, err := f.parse(context.Background(), struct{}{}, reply.Calls[0].Arguments)
	return answer, err == nil
}
