package owner

import (
	"fmt"
	"regexp"
	"strings"
)

var namesRecord = regexp.MustCompile(`(?i)(ids?|numbers?|nummer|nr|no|ref|reference|skus?|orders?|e?mail|customers?|users?)$`)

// NamesUnread reports whether a step's arguments hold an id that none of the answers has. So a step
// cannot reach another customer's record by skipping the read that would have shown whose it is.
func NamesUnread(arguments map[string]any, answers []any) bool {
	seen := map[string]bool{}
	eachLeaf("", answers, func(name, value string) { seen[value] = seen[value] || namesRecord.MatchString(name) })
	unread := false
	eachLeaf("", arguments, func(name, value string) { unread = unread || namesRecord.MatchString(name) && !seen[value] })
	return unread
}

func eachLeaf(name string, value any, visit func(name, value string)) {
	switch value := value.(type) {
	case nil, bool:
	case []any:
		for _, entry := range value {
			eachLeaf(name, entry, visit)
		}
	case map[string]any:
		for key, entry := range value {
			eachLeaf(key, entry, visit)
		}
	default:
		visit(name, strings.TrimSpace(fmt.Sprint(value)))
	}
}
