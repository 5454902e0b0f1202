package shield

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tenure/server/guard/preview/words"
)

// term is what a query would call a restricted field, without case and separators.
type term string

// A term of this length is no part of other words by chance.
const distinctiveTerm = 6

// partWords name a part of a value: salary.amount is asked for as salary.
var partWords = words.NewSet("amount cents currency name label title code id")

func termsOf(path string, treatment Treatment) []term {
	steps := slices.DeleteFunc(stepsOf(path), func(step string) bool { return step == "*" })
	if named := slices.DeleteFunc(slices.Clone(steps), func(step string) bool { return wrapperWords[step] }); len(named) > 0 {
		steps = named
	}
	if len(steps) == 0 {
		return nil
	}
	last := steps[len(steps)-1]
	if len(steps) == 1 || !partWords[last] {
		return []term{term(last)}
	}
	switch parent := steps[len(steps)-2]; {
	case last == "id":
		return []term{term(parent + last)} // Every lookup has some id.
	case treatment == Hidden:
		return []term{term(last)}
	case last == "amount":
		return []term{term(parent), term(last)}
	default:
		return []term{term(parent)}
	}
}

// mentions says whether a text names one of the terms, in any spelling.
func mentions(text string, terms []term) bool {
	if len(terms) == 0 {
		return false
	}
	list := words.Of(unescape(text))
	return slices.ContainsFunc(terms, func(t term) bool {
		for i := range list {
			if t.begins(list[i:]) {
				return true
			}
		}
		return false
	})
}

// begins says whether the first words spell the term or its plural.
func (t term) begins(list []string) bool {
	if len(t) >= distinctiveTerm && strings.Contains(list[0], string(t)) {
		return true
	}
	rest := string(t)
	for _, word := range list {
		if word == rest || word == rest+"s" || word == "min"+rest || word == "max"+rest || word == rest+"id" {
			return true
		}
		var fits bool
		if rest, fits = strings.CutPrefix(rest, word); !fits {
			break
		}
	}
	return false
}

var escape = regexp.MustCompile(`(?:%|\\+u[[:xdigit:]]{2})[[:xdigit:]]{2}`)

// unescape reads %73 and \u0073 as the other side may.
func unescape(text string) string {
	return escape.ReplaceAllStringFunc(text, func(match string) string {
		code, _ := strconv.ParseInt(strings.TrimLeft(match, `%\u`), 16, 32) // The pattern takes only hex digits.
		return string(rune(code))
	})
}
