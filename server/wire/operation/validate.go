package operation

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"github.com/shopspring/decimal"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"tenure/server/wire/operation/schema"
)

const (
	// stepFormat is a format that every tidied schema has. The validator has no bound on its work,
	// which references can make exponential, so checking this format counts the steps.
	stepFormat         = "step"
	maxValidationSteps = 300_000
	schemaAddress      = "urn:tenure:arguments"
)

func validate(doc *schema.Document, root any, args Arguments) error {
	steps := 0
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	compiler.UseLoader(jsonschema.SchemeURLLoader{})
	compiler.AssertFormat()
	compiler.RegisterFormat(&jsonschema.Format{Name: stepFormat, Validate: func(any) error {
		if steps++; steps > maxValidationSteps {
			return errTooIntricate
		}
		return nil
	}})
	if err := compiler.AddResource(schemaAddress, tidy(doc, root, args)); err != nil {
		return fmt.Errorf("read the operation's schema: %w", err)
	}
	compiled, err := compiler.Compile(schemaAddress)
	if err != nil {
		return fmt.Errorf("read the operation's schema: %w", err)
	}
	failure, failed := errors.AsType[*jsonschema.ValidationError](compiled.Validate(args))
	if steps > maxValidationSteps {
		return errTooIntricate
	}
	if !failed {
		return nil
	}
	if found := complaints(failure); len(found) > 0 {
		return errors.New(sentences(found, "; "))
	}
	return nil
}

type complaint struct {
	text string
	// progress grows with how far the value got before it failed.
	progress int
}

func complaints(failure *jsonschema.ValidationError) []complaint {
	path := slices.Clip(failure.InstanceLocation)
	var found []complaint
	switch problem := failure.ErrorKind.(type) {
	case *kind.RefCycle:
		// The schema's fault, not the arguments'.
	case *kind.AnyOf:
		return nearest(failure.Causes)
	case *kind.OneOf:
		if len(problem.Subschemas) == 0 {
			return nearest(failure.Causes)
		}
		return []complaint{{named(path) + " fits several forms that exclude each other: use only one", 2*len(path) + 1}}
	case *kind.Required:
		for _, name := range problem.Missing {
			found = append(found, complaint{named(append(path, name)) + " is required", 2*len(path) + 1})
		}
	case *kind.AdditionalProperties:
		for _, name := range problem.Properties {
			found = append(found, complaint{named(append(path, name)) + " is unknown", 2*len(path) + 1})
		}
	case *kind.Type:
		return []complaint{{named(path) + " must be of type " + strings.Join(problem.Want, " or "), 2 * len(path)}}
	case *kind.Schema, *kind.Group, *kind.AllOf, *kind.Reference:
		for _, cause := range failure.Causes {
			found = append(found, complaints(cause)...)
		}
	default:
		return []complaint{{named(path) + " " + demand(problem), 2*len(path) + 1}}
	}
	return found
}

// nearest explains the alternatives that the value came closest to.
func nearest(alternatives []*jsonschema.ValidationError) []complaint {
	var best []complaint
	for _, alternative := range alternatives {
		found := complaints(alternative)
		if len(found) == 0 {
			return nil
		}
		whole := slices.MinFunc(found, func(a, b complaint) int { return a.progress - b.progress })
		whole.text = sentences(found, " and ")
		if len(best) == 0 || whole.progress > best[0].progress {
			best = []complaint{whole}
		} else if whole.progress == best[0].progress {
			best = append(best, whole)
		}
	}
	if best == nil {
		return nil
	}
	return []complaint{{sentences(best, ", or else "), best[0].progress}}
}

func sentences(found []complaint, separator string) string {
	texts := make([]string, len(found))
	for i, each := range found {
		texts[i] = each.text
	}
	slices.Sort(texts)
	texts = slices.Compact(texts)
	return schema.Shorten(strings.Join(texts[:min(len(texts), 5)], separator), 1000)
}

func demand(problem jsonschema.ErrorKind) string {
	switch problem := problem.(type) {
	case *kind.Enum:
		return "must be one of " + listValues(problem.Want, 300)
	case *kind.Const:
		return "must be " + listValues([]any{problem.Want}, 300)
	case *kind.Pattern:
		return "must match the pattern " + schema.Shorten(problem.Want, 200)
	case *kind.Minimum:
		return "must be at least " + plain(problem.Want)
	case *kind.Maximum:
		return "must be at most " + plain(problem.Want)
	case *kind.ExclusiveMinimum:
		return "must be more than " + plain(problem.Want)
	case *kind.ExclusiveMaximum:
		return "must be less than " + plain(problem.Want)
	case *kind.MultipleOf:
		return "must be a multiple of " + plain(problem.Want)
	case *kind.MinLength:
		return fmt.Sprintf("must have a length of at least %d", problem.Want)
	case *kind.MaxLength:
		return fmt.Sprintf("must have a length of at most %d", problem.Want)
	case *kind.FalseSchema:
		return "cannot be set: leave it out"
	case *kind.Not:
		return "has a form that the operation rules out"
	}
	return "is not valid (" + problem.LocalizedString(message.NewPrinter(language.English)) + ")"
}

func plain(number *big.Rat) string { return decimal.NewFromBigRat(number, 20).String() }

func listValues(values []any, limit int) string {
	data, _ := encode(values[:min(len(values), limit)]) // They were read from JSON.
	return schema.Shorten(string(data[1:len(data)-1]), limit)
}
