package slack

import (
	"regexp"
	"strings"

	"tenure/server/wire/chatapp"
)

const (
	// Slack splits a message of more than 4,000 characters, and a part leaves room for its author and footer.
	partLimit = 3200
	// The people whose names are looked up for one message.
	maxNamed = 10
)

var (
	// Slack reads pings and links only between angle brackets.
	escape   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace
	unescape = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">").Replace

	bracketed = regexp.MustCompile(`<([^<>|]+)(?:\|([^<>]*))?>`)
	heading   = regexp.MustCompile(`^ {0,3}#{1,6}\s+(.*\S)`)
	bullet    = regexp.MustCompile(`^(\s*)[-*+]\s+`)
	inline    = regexp.MustCompile("`[^`]+`" + `|\\([[:punct:]])|!?\[([^\[\]]*)\]\(<?([^\s()<>]+)>?\)|\*\*([^*]+)\*\*|\B\*([^*\s](?:[^*]*[^*\s])?)\*\B|~~([^~]+)~~`)
)

// Fit implements chatapp.Provider.
func (Client) Fit(markdown string) []string { return fit(markdown, partLimit) }

// fit splits a part again that escaping has made too long.
func fit(markdown string, limit int) (parts []string) {
	for _, part := range chatapp.Split(markdown, limit) {
		if converted := escape(toMrkdwn(part)); len(converted) > partLimit {
			parts = append(parts, fit(part, limit/2)...)
		} else if strings.TrimSpace(converted) != "" {
			parts = append(parts, converted)
		}
	}
	return parts
}

func toMrkdwn(markdown string) string {
	lines, inCode := strings.Split(markdown, "\n"), false
	for i, line := range lines {
		switch title := heading.FindStringSubmatch(line); {
		case chatapp.IsFence(line):
			lines[i], inCode = "```", !inCode
		case inCode:
		case title != nil:
			lines[i] = "*" + strings.Trim(convertInline(title[1]), "*") + "*"
		default:
			lines[i] = convertInline(bullet.ReplaceAllString(line, "$1• "))
		}
	}
	return strings.Join(lines, "\n")
}

// convertInline writes a link's address out, so that no label can hide it.
func convertInline(line string) string {
	return inline.ReplaceAllStringFunc(line, func(found string) string {
		group := inline.FindStringSubmatch(found)
		switch escaped, label, address, bold, italic, struck := group[1], group[2], group[3], group[4], group[5], group[6]; {
		case escaped != "":
			return escaped
		case address != "" && (label == "" || label == address):
			return address
		case address != "":
			return convertInline(label) + " (" + address + ")"
		case bold != "":
			return "*" + convertInline(bold) + "*"
		case italic != "":
			return "_" + convertInline(italic) + "_"
		case struck != "":
			return "~" + convertInline(struck) + "~"
		}
		return found
	})
}

func withoutMention(text, botID string) (rest string, mentioned bool) {
	rest = bracketed.ReplaceAllStringFunc(text, func(found string) string {
		if bracketed.FindStringSubmatch(found)[1] != "@"+botID {
			return found
		}
		mentioned = true
		return ""
	})
	return strings.TrimSpace(rest), mentioned
}

// toMarkdown puts what Slack writes between angle brackets as the person saw it.
func toMarkdown(text string, nameOf func(userID string) string) string {
	named := 0
	return unescape(bracketed.ReplaceAllStringFunc(text, func(found string) string {
		group := bracketed.FindStringSubmatch(found)
		target, label := group[1], group[2]
		switch kind, id := target[0], target[1:]; {
		case kind == '@' && label == "" && named < maxNamed:
			named++
			return "@" + escape(nameOf(id))
		case kind == '!' && label == "":
			return "@" + id
		case label == "":
			return target
		case kind == '@' || kind == '#':
			return string(kind) + label
		case kind == '!' || target == "mailto:"+label || target == "tel:"+label:
			return label
		case strings.HasSuffix(target, "//"+label) || target == label:
			return target
		}
		return "[" + label + "](" + target + ")"
	}))
}
