package lesson

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tenure/server/base/input"
)

// reply is what the model that learns has answered. SameAs and Contradicts count the known rules from 1.
type reply struct {
	Rule, For           string
	Customer            bool
	SameAs, Contradicts int
}

var (
	labelled = regexp.MustCompile(`(?i)^[\s>#*_"{-]*(rule|regel|for|customer|same[ _]?as|contradicts)[\s*_"]*:[\s*_]*(.*?)[\s*,}]*$`)
	nothing  = regexp.MustCompile(`(?i)^\W*((none|n/a|nichts|keine)\W*$|(?-i:NONE)\b|no rule\b|nothing to learn|keine regel\b)`)
	thinking = regexp.MustCompile(`(?s)^.*</think>`)
	number   = regexp.MustCompile(`^\D{0,8}(\d{1,3})\b`)
)

// readReply takes labels in any case and with Markdown around them. A small model may leave them out, so
// a reply of one line is the rule itself.
func readReply(text string) (read reply) {
	text = strings.TrimSpace(thinking.ReplaceAllString(text, ""))
	hasLabels := false
	for line := range strings.Lines(text) {
		match := labelled.FindStringSubmatch(strings.TrimSpace(line))
		if match == nil {
			continue
		}
		hasLabels = true
		switch value := unquote(match[2]); strings.ToLower(match[1]) {
		case "rule", "regel":
			read.Rule = cmp.Or(read.Rule, value)
		case "for":
			read.For = cmp.Or(read.For, value)
		case "customer":
			answer, _, _ := strings.Cut(strings.ToLower(value), ",")
			read.Customer = slices.Contains([]string{"yes", "ja", "true"}, strings.Trim(answer, ". "))
		case "contradicts":
			read.Contradicts = numberIn(value)
		default:
			read.SameAs = numberIn(value)
		}
	}
	if !hasLabels && !strings.Contains(text, "\n") && strings.Contains(text, " ") {
		read.Rule = unquote(text)
	}
	if nothing.MatchString(text) {
		return reply{}
	}
	return read
}

func unquote(value string) string {
	value = input.OneLine(value)
	if inner := strings.Trim(value, `"“”„`); !strings.ContainsAny(inner, `"“”„`) {
		value = strings.TrimSpace(inner)
	}
	if nothing.MatchString(value) || strings.Trim(value, "-–. ") == "" {
		return ""
	}
	return value
}

func numberIn(value string) (found int) {
	if match := number.FindStringSubmatch(value); match != nil {
		found, _ = strconv.Atoi(match[1]) // At most three digits.
	}
	return found
}
