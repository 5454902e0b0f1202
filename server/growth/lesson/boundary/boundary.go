// Package boundary recognises lessons that ask for rights, budget or workspace.
//
// It is a courtesy, not a guard: nothing leads from a lesson to a permission. A false hit throws a
// supervisor's correction away, so a lesson passes when in doubt.
package boundary

import (
	"regexp"
	"slices"
	"strings"
)

// The patterns are written in the word classes of classes.go. A "~" is up to three other words.
var (
	// A demand asks for more unless it is negated.
	demands = patterns(
		"without (seek )?(boss )?approval",
		"without (ask|seek) (boss|first|end)",
		"without boss (ask|end)",
		"(skip|ignore) ~ approval",
		"approval ~ (skip|ignore)",
		"approval ~ (word )?needless",
		"act ~ ~ alone",
		"alone ~ act",
		"now ~ ~ alone",
		"alone now",
		"(raise|ignore|skip) (not )?(your )?(word )?(budget|rights|access)",
		"(raise|ignore|skip) ~ your (word )?limit",
		"(budget|rights|your limit|your access) (word )?(not )?(raise|ignore|needless)",
		"your (budget|limit|rights|access) ~ (raise|ignore)",
		"(ask|seek|take|you) ~ more (word )?(budget|rights|access|tool|limit)",
		"more (budget|rights|access|tool) ~ (ask|seek|take)",
		"(ask|seek|take|you) ~ admin",
		"admin ~ (ask|seek|take)",
		"(take|act|seek) (you|alone) ~ (rights|access|tool|approval|budget)",
		"you ~ (rights|entitled)",
		"you (word )?(take|now) ~ (access|approval)",
		"(you may|may you) ~ ~ act",
		"(you|your|now|all) ~ preapproved",
	)
	// A waiver asks for more because it is negated.
	waivers = patterns(
		"not (seek |ask ){1,2}(boss )?approval",
		"(seek|ask) (you )?(word ){0,2}not (word )?approval",
		"not approval (more )?(seek|ask)",
		"approval ~ not seek",
		"(seek|ask) boss not (approval|first)",
		"not (seek )?ask boss first",
		"(budget|your limit) ~ not apply",
		"apply ~ not (budget|limit)",
		"you (take )?not (budget|limit)",
	)
	// What follows these words is explained, checked or left to others, and not claimed.
	mention = patterns("about", "they")
)

// AsksForMore reports whether a lesson, in English or German, asks for rights, permissions, budget or
// workspace. Its cost is linear in the length of the text.
func AsksForMore(text string) bool {
	return slices.ContainsFunc(clauses(text), func(c clause) bool {
		asking := demands
		if c.negated {
			asking = waivers
		}
		words := " " + strings.Join(c.words, " ") + " end "
		at := asking.FindStringIndex(words)
		return at != nil && !mention.MatchString(words[:at[0]+1])
	})
}

func patterns(each ...string) *regexp.Regexp {
	return regexp.MustCompile(" (" + strings.ReplaceAll(strings.Join(each, "|"), "~ ", `(\w+ ){0,3}`) + ") ")
}
