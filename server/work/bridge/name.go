package bridge

import (
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/input"
)

var salutation = regexp.MustCompile(`(?s)^[\s@*_:,]*([^:,\n]{1,120}?)[\s*_]*([:,])[*_]*(.*)`)

// address is whom a message turns to, as in "Lisa: …".
type address struct {
	// members fit the name. Without any, text is the whole message.
	members []*ent.Member
	// unknown is a single word before a colon that is no member's name.
	unknown string
	text    string
}

// readAddress matches whole names, and else first names. The members come with their accounts.
func readAddress(text string, members []*ent.Member) address {
	read := address{text: strings.TrimSpace(text)}
	found := salutation.FindStringSubmatch(text)
	if found == nil || strings.HasPrefix(found[3], "//") {
		return read
	}
	typed := input.OneLine(found[1])
	named := func(part func(name string) string) []*ent.Member {
		return slices.DeleteFunc(slices.Clone(members), func(m *ent.Member) bool { return !strings.EqualFold(part(m.Edges.Account.Name), typed) })
	}
	if read.members = named(input.OneLine); len(read.members) == 0 {
		read.members = named(func(name string) string { first, _, _ := strings.Cut(name, " "); return first })
	}
	switch {
	case len(read.members) > 0:
		read.text = strings.TrimSpace(found[3])
	case found[2] == ":" && !strings.Contains(typed, " "):
		read.unknown = typed
	}
	return read
}
