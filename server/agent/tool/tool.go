// Package tool turns typed functions into tools that a model can call.
package tool

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/jsonschema-go/jsonschema"

	"tenure/server/wire/llm"
)

// Rationale is the argument with which any call may say why it is made.
const Rationale = "rationale"

// Tool is something that a member can do at a place of type Env. A Mistake or a fault from Run
// becomes the call's result.
type Tool[Env any] struct {
	llm.Tool
	// EndsTurn is set for a tool that parks or ends the entry.
	EndsTurn bool
	// A tool either runs, or proposes an effect to the gate.
	Run     func(ctx context.Context, env Env, arguments string) (llm.Result, error)
	Propose func(ctx context.Context, env Env, arguments string) (effectID string, err error)
}

// New makes a tool that runs within its step. Its schema comes from the struct of its arguments, whose
// fields are strings, ints, lists of strings and objects.
func New[Env, Args any](name, description string, run func(context.Context, Env, Args) (llm.Result, error)) Tool[Env] {
	described, call := bind(name, description, run)
	return Tool[Env]{Tool: described, Run: call}
}

// Outside is New for a tool that proposes an effect.
func Outside[Env, Args any](name, description string, propose func(context.Context, Env, Args) (string, error)) Tool[Env] {
	described, call := bind(name, description, propose)
	return Tool[Env]{Tool: described, Propose: call}
}

func bind[Env, Args, Out any](
	name, description string, run func(context.Context, Env, Args) (Out, error),
) (llm.Tool, func(context.Context, Env, string) (Out, error)) {
	schema, err := jsonschema.For[Args](nil)
	if err != nil {
		panic(fmt.Errorf("the arguments of %s: %w", name, err))
	}
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{}
	}
	schema.Properties[Rationale] = &jsonschema.Schema{Type: "string"}
	schema.AdditionalProperties = nil
	for _, property := range schema.Properties {
		if property.Items != nil {
			property.Type, property.Types = "array", nil // Not every provider takes "null or array".
		}
	}
	encoded, err := json.Marshal(schema)
	if err != nil {
		panic(fmt.Errorf("the schema of %s: %w", name, err))
	}
	return llm.Tool{Name: name, Description: description, Schema: encoded}, func(ctx context.Context, env Env, arguments string) (none Out, err error) {
		var args Args
		if err := decode(arguments, schema, &args); err != nil {
			return none, err
		}
		return run(ctx, env, args)
	}
}

// Ending marks a tool as one that ends the turn.
func (t Tool[Env]) Ending() Tool[Env] {
	t.EndsTurn = true
	return t
}

// Say is a result in words.
func Say(format string, args ...any) llm.Result {
	return llm.Result{Text: fmt.Sprintf(format, args...)}
}

// Mistake is a call that the model can mend. Only models read it, so it is always in English.
type Mistake string //nolint:errname // The name tells it from an error of ours, which ends the step.

func (m Mistake) Error() string { return string(m) }

// Mistaken makes a Mistake.
func Mistaken(format string, args ...any) error { return Mistake(fmt.Sprintf(format, args...)) }
