package lesson

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"tenure/server/base/input"
)

// reply is what the model that learns has answered. SameAs and Contradicts count the known rules from 1.
type reply struct {
	Rule, For           string
	Customer            bool
	SameAs, Contradicts int
	// Cues has one a line.
	Cues string
}

const labels = `rule|regel|for|cues|customer|same[ _]?as|contradicts`

var (
	labelled = regexp.MustCompile(`(?i)^[\s\d.)>#*_"{•-]*(` + labels + `)[\s*_"]*:[\s*_]*(.*?)[\s*,;|}]*$`)
	// Within a line, only capitals or JSON's quotation marks tell a label from a word of the rule.
	inline   = regexp.MustCompile(`[\s,](\**(?:FOR|CUES|CUSTOMER|SAME[ _]AS|CONTRADICTS)\**:|"(?i:` + labels + `)"\s*:)`)
	nothing  = regexp.MustCompile(`(?i)^\W*((none|n/a|null|nichts|keine|the rule)\W*$|(?-i:NONE)\b|no rule\b|nothing to learn|keine regel\b|the kind of task that|four short situations)`)
	chatter  = regexp.MustCompile(`(?i)(?-i:\bNONE\b)|\bnothing\b.*\blearn|\bnichts\b.*\blernen|\bno (new )?(rule|lesson)|\bkeine (neue )?regel|^(i|ich|sorry|there is)\b|[:?]$`)
	thinking = regexp.MustCompile(`(?s)^.*</think>`)
	bullet   = regexp.MustCompile(`^([*•-]|\d[.)])\s+`)
	between  = regexp.MustCompile(`\||"\s*,\s*"`)
	yes      = regexp.MustCompile(`(?i)^(yes|ja|true)\b`)
	number   = regexp.MustCompile(`(?i)^\W*(?:known |rule |regel |number |n[or]\. ?|#)*(\d{1,3})\b`)
)

// readReply takes labels in any case and with Markdown around them. A small model may leave them out, so
// a reply of one line is the rule itself, unless it only talks about the matter.
func readReply(text string) (read reply) {
	text = strings.TrimSpace(thinking.ReplaceAllString(text, ""))
	if nothing.MatchString(text) {
		return reply{}
	}
	// A label that stands alone is open, and takes the next line as its value. Cues may go on as a list.
	hasLabels, open, last := false, "", ""
	for line := range strings.Lines(inline.ReplaceAllString(text, "\n$1")) {
		label, value := open, strings.TrimSpace(line)
		if match := labelled.FindStringSubmatch(value); match != nil {
			hasLabels, label, value = true, strings.ToLower(match[1]), match[2]
		} else if label == "" && last == "cues" && bullet.MatchString(value) {
			label = last
		}
		if open = label; value != "" {
			open, last = "", label
			read.set(label, unquote(value))
		}
	}
	if !hasLabels && !strings.Contains(text, "\n") && strings.Contains(text, " ") && !chatter.MatchString(text) {
		read.Rule = unquote(text)
	}
	return read
}

func (r *reply) set(label, value string) {
	switch label {
	case "":
	case "rule", "regel":
		r.Rule = cmp.Or(r.Rule, value)
	case "for":
		r.For = cmp.Or(r.For, value)
	case "cues":
		for _, cue := range between.Split(value, -1) {
			r.Cues = strings.TrimSpace(r.Cues + "\n" + unquote(strings.Trim(bullet.ReplaceAllString(cue, ""), "[] ")))
		}
	case "customer":
		r.Customer = yes.MatchString(value)
	case "contradicts":
		r.Contradicts = numberIn(value)
	default:
		r.SameAs = numberIn(value)
	}
}

func unquote(value string) string {
	value = input.OneLine(value)
	if inner := strings.Trim(value, `"“”„`); !strings.ContainsAny(inner, `"“”„`) {
		value = strings.TrimSpace(inner)
	}
	if nothing.MatchString(value) || strings.Trim(value, "-–.` ") == "" {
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
