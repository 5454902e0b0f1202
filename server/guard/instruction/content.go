package instruction

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	entinstruction "tenure/ent/instruction"
	"tenure/server/base/audit"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/instruction/ban"
)

// TextLimit is the longest text of an instruction, in characters.
const TextLimit = 8000

const (
	titleLimit   = 120
	portrayLimit = 2000
	maxBans      = 200
	maxMembers   = 500
)

// CleanOwn makes the content what would be saved as a member's own instruction, or refuses it.
func (c *Content) CleanOwn() error { return c.clean(entinstruction.LayerMember) }

func (c *Content) clean(layer entinstruction.Layer) error {
	var form input.Form
	optional := func(field string, value *string, limit int) {
		cleaned := value
		form.OptionalText(field, &cleaned, limit)
		*value = input.Or(cleaned, "")
	}
	if layer == entinstruction.LayerPlatform || layer == entinstruction.LayerTeam {
		form.Line("title", &c.Title, titleLimit)
	} else {
		c.Title = ""
	}
	optional("text", &c.Text, TextLimit)
	optional("vision", &c.Vision, portrayLimit)
	optional("personality", &c.Personality, portrayLimit)
	form.Lines("hardNos", &c.HardNos, 50, 300)
	form.Lines("forbiddenPhrases", &c.ForbiddenPhrases, maxBans, 200)
	for _, forbidden := range c.ForbiddenPhrases {
		if ban.Words(forbidden) == "" {
			form.Check(fault.Invalid("forbiddenPhrases", "“%s” has no word in it, so it would forbid nothing.", forbidden))
		}
	}
	c.ForbiddenDomains = form.Domains("forbiddenDomains", c.ForbiddenDomains, maxBans, ban.CleanDomain)
	c.AllowedDomains = form.Domains("allowedDomains", c.AllowedDomains, maxBans, ban.CleanDomain)

	c.MemberIDs = append([]string{}, slices.Compact(slices.Sorted(slices.Values(c.MemberIDs)))...)
	switch {
	case layer == entinstruction.LayerMember && len(c.MemberIDs) != 1:
		form.Check(fault.Invalid("memberIds", "Name the one AI team member whose own instruction this is."))
	case layer != entinstruction.LayerMember && layer != entinstruction.LayerTeam && len(c.MemberIDs) > 0:
		form.Check(fault.Invalid("memberIds", "This layer is for everyone. Add an instruction for the team to choose members."))
	case len(c.MemberIDs) > maxMembers:
		form.Check(fault.Invalid("memberIds", "Keep this to %d entries.", maxMembers))
	}
	return form.Err()
}

// length is how many characters of guidance the content adds to a prompt.
func (c *Content) length() int {
	return utf8.RuneCountInString(c.Title + c.Text + c.Vision + c.Personality + strings.Join(c.HardNos, ""))
}

func (c *Content) fields() audit.Fields {
	return audit.Fields{
		"enabled": strconv.FormatBool(c.Enabled), "members": strings.Join(c.MemberIDs, ", "),
		"title": c.Title, "text": c.Text, "vision": c.Vision, "personality": c.Personality,
		"hardNos": strings.Join(c.HardNos, "\n"), "forbiddenPhrases": strings.Join(c.ForbiddenPhrases, "\n"),
		"forbiddenDomains": strings.Join(c.ForbiddenDomains, ", "), "allowedDomains": strings.Join(c.AllowedDomains, ", "),
	}
}
