// Package calc does arithmetic for language models, which cannot be trusted with sums.
package calc

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxLength = 10_000
	maxDepth  = 50
)

// mistake is an error in the form of a sentence that tells the model what to change.
type mistake string

func (m mistake) Error() string { return string(m) }

func mistakef(format string, args ...any) error { return mistake(fmt.Sprintf(format, args...)) }

var operatorSpellings = strings.NewReplacer("×", "*", "·", "*", "⋅", "*", "÷", "/", "−", "-", "–", "-", "**", "^")

// Evaluate computes an expression of numbers, + - * / ^, parentheses, percentages
// and the functions sum, avg, min, max, round, floor, ceil, abs and sqrt.
// Currency signs are ignored.
//
// It works with exact fractions, so 0.1+0.2 is 0.3 and 1/3*3 is 1. A result whose
// decimals do not end is given to 20 digits, and one that involves a fractional
// exponent to 13. Errors are short sentences that a model can act on.
func Evaluate(expression string) (string, error) {
	if utf8.RuneCountInString(expression) > maxLength {
		return "", mistakef("The expression is longer than %d characters. Split it into parts.", maxLength)
	}
	p := parser{rest: tidy(expression)}
	result, err := p.sum()
	if err != nil {
		return "", err
	}
	if p.rest != "" {
		return "", p.unexpected("an operator (+ - * / ^)")
	}
	return p.format(result), nil
}

func tidy(expression string) string {
	expression = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Sc, r) {
			return ' '
		}
		return unicode.ToLower(r)
	}, operatorSpellings.Replace(expression))
	return strings.Trim(expression, " =")
}
