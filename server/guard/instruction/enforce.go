package instruction

import (
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/instruction/ban"
)

// Bans are the enforced parts of a member's instructions.
type Bans struct {
	Phrases, Domains []string
	// Allowed has one list for each instruction that names one. A recipient must be on all of them.
	Allowed [][]string
}

// BansOf gathers the bans of all layers.
func BansOf(rows []*ent.Instruction) (bans Bans) {
	for _, row := range rows {
		bans.Phrases = append(bans.Phrases, row.ForbiddenPhrases...)
		bans.Domains = append(bans.Domains, row.ForbiddenDomains...)
		if len(row.AllowedDomains) > 0 {
			bans.Allowed = append(bans.Allowed, row.AllowedDomains)
		}
	}
	return bans
}

// CheckTexts refuses texts with a forbidden phrase.
func (b Bans) CheckTexts(texts ...string) error {
	if found, forbidden := ban.FirstPhrase(b.Phrases, texts...); forbidden {
		return fault.Forbidden("The instructions forbid the phrase “%s”. Say it another way.", found)
	}
	return nil
}

// The part before the @ can be spelt in many ways, and does not matter.
var atDomain = regexp.MustCompile(`@([\pL\pM\pN\p{Cf}_.。．｡-]*[\pL\pM\pN][.。．｡][\pL\pM\pN\p{Cf}_.。．｡-]*[\pL\pM\pN]|\[[^\]]*\])`)

// CheckRecipients refuses texts with a mail address at a forbidden domain, or outside the allowed ones.
func (b Bans) CheckRecipients(texts ...string) error {
	for _, at := range atDomain.FindAllString(strings.Join(texts, " "), -1) {
		covers := func(domain string) bool { return ban.Covers(domain, "anyone"+at) }
		excludes := func(allowed []string) bool { return !slices.ContainsFunc(allowed, covers) }
		if slices.ContainsFunc(b.Domains, covers) || slices.ContainsFunc(b.Allowed, excludes) {
			return fault.Forbidden("The instructions forbid writing to addresses at %s. Only a person can change that.", input.Clip(at[1:], 100))
		}
	}
	return nil
}
