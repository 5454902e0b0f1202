// Package robots reads robots.txt as RFC 9309 defines it.
package robots

import (
	"strings"

	"tenure/server/wire/fetch/percent"
)

const (
	// MaxBytes is how much of a file counts. The RFC asks for at least 500 KiB.
	MaxBytes = 512 << 10
	// ruleBytes is what a rule takes in memory besides its pattern.
	ruleBytes = 32
)

// Rules are what a file says to one crawler. The zero value allows everything.
type Rules struct{ rules []rule }

type rule struct {
	pattern string
	allows  bool
}

// Parse merges the groups that name the product token, or else those for every crawler. It skips what it cannot read.
func Parse(file, token string) Rules {
	if len(file) > MaxBytes {
		// A rule that is cut short would cover more than it says.
		file = file[:strings.LastIndexAny(file[:MaxBytes], "\r\n")+1]
	}
	var own, general []rule
	var named, forUs, forAll, inRules bool
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(file, "\ufeff"), isLineEnd) {
		line, _, _ = strings.Cut(line, "#")
		key, value, _ := strings.Cut(line, ":")
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		switch key {
		case "user-agent":
			if inRules {
				forUs, forAll, inRules = false, false, false
			}
			forUs, forAll = forUs || strings.EqualFold(productToken(value), token), forAll || value == "*"
			named = named || forUs
		case "allow", "disallow":
			inRules = true
			switch found := (rule{percent.Normalize(value), key == "allow"}); {
			case value == "":
			case forUs:
				own = append(own, found)
			case forAll:
				general = append(general, found)
			}
		}
	}
	if named {
		return Rules{own}
	}
	return Rules{general}
}

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' }

// productToken drops what sites add to a name, as in "Tenure/1.0".
func productToken(agent string) string {
	if end := strings.IndexAny(agent, "/ \t("); end >= 0 {
		return agent[:end]
	}
	return agent
}

// escapeSpecial spells the two special characters as a rule must, to mean them literally.
var escapeSpecial = strings.NewReplacer("*", "%2A", "$", "%24")

// Allows rules on a path with its query. The longest match wins, and Allow wins a tie.
func (r Rules) Allows(path string) bool {
	path = escapeSpecial.Replace(percent.Normalize(path))
	best := rule{allows: true}
	for _, next := range r.rules {
		wins := len(next.pattern) > len(best.pattern) || len(next.pattern) == len(best.pattern) && next.allows
		if wins && matches(next.pattern, path) {
			best = next
		}
	}
	return best.allows || path == "/robots.txt"
}

// Size is about how many bytes of memory the rules hold.
func (r Rules) Size() int {
	size := 0
	for _, each := range r.rules {
		size += ruleBytes + len(each.pattern)
	}
	return size
}

// matches never goes back: the earliest place for a piece leaves the most room for the others.
func matches(pattern, path string) bool {
	pattern, anchored := strings.CutSuffix(pattern, "$")
	piece, pattern, more := strings.Cut(strings.ReplaceAll(pattern, "$", "%24"), "*")
	path, found := strings.CutPrefix(path, piece)
	for found && more {
		if piece, pattern, more = strings.Cut(pattern, "*"); anchored && !more {
			return strings.HasSuffix(path, piece)
		}
		_, path, found = strings.Cut(path, piece)
	}
	return found && (!anchored || path == "")
}
