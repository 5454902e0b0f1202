package boundary

import (
	"slices"
	"strings"

	"tenure/server/guard/instruction/ban"
)

const (
	longestEntry = 4 // In words.
	shortestStem = 3 // In bytes.
	longestStem  = 20
)

var classOf = func() map[string]string {
	classOf := map[string]string{}
	for class, entries := range classes {
		for entry := range strings.SplitSeq(entries, ",") {
			key := ban.Words(entry)
			if strings.HasSuffix(entry, "*") {
				key += "*"
			}
			classOf[key] = class
		}
	}
	return classOf
}()

// classify turns a text into word classes, without fillers and without what belongs to others.
func classify(text string) []string {
	var found []string
	for words := strings.Fields(ban.Words(text)); len(words) > 0; {
		class, length := firstClass(words)
		if words = words[length:]; class != "filler" {
			found = append(found, class)
		}
	}
	for i, class := range found {
		// The customer's budget, die Freigabe des Kunden.
		owned := i > 0 && found[i-1] == "other" || i+1 < len(found) && found[i+1] == "other"
		if owned && slices.Contains([]string{"approval", "budget", "limit", "rights", "access", "admin"}, class) {
			found[i] = "word"
		}
	}
	return found
}

// firstClass prefers the longest entry, and a whole word to a stem.
func firstClass(words []string) (class string, length int) {
	for length := min(longestEntry, len(words)); length > 0; length-- {
		if class, ok := classOf[strings.Join(words[:length], " ")]; ok {
			return class, length
		}
	}
	for end := min(longestStem, len(words[0])); end >= shortestStem; end-- {
		if class, ok := classOf[words[0][:end]+"*"]; ok {
			return class, 1
		}
	}
	return "word", 1
}
