package schema

import (
	"encoding/json"
	"regexp"
	"strings"
)

const maxPatternLength = 1000

var countPattern = regexp.MustCompile(`^\d{1,9}$`)

// Limits gives, in the words of draft 2020-12, the well-formed keywords that limit a value's size
// or range. The lookup gives a schema's keywords.
func Limits(get func(keyword string) any) Object {
	limits := Object{}
	for _, keyword := range []string{"minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"} {
		if count, ok := get(keyword).(json.Number); ok && countPattern.MatchString(count.String()) {
			limits[keyword] = count
		}
	}
	for _, keyword := range []string{"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"} {
		if bound, ok := get(keyword).(json.Number); ok && IsNumber(bound.String()) {
			limits[keyword] = bound
		}
	}
	for _, pair := range [][2]string{{"minimum", "exclusiveMinimum"}, {"maximum", "exclusiveMaximum"}} {
		if bound := limits[pair[0]]; bound != nil && get(pair[1]) == true {
			limits[pair[1]] = bound
			delete(limits, pair[0])
		}
	}
	if step, ok := limits["multipleOf"].(json.Number); ok {
		if value, _ := step.Float64(); value <= 0 {
			delete(limits, "multipleOf")
		}
	}
	if get("uniqueItems") == true {
		limits["uniqueItems"] = true
	}
	return limits
}

// Pattern gives nil for a pattern that Go cannot compile, such as one that looks ahead, and for
// one written as /literal/, which as it stands matches nothing.
func Pattern(source string) *regexp.Regexp {
	if len(source) > maxPatternLength || strings.HasPrefix(source, "/^") {
		return nil
	}
	pattern, _ := regexp.Compile(source)
	return pattern
}
