package mail

import (
	"strings"

	"tenure/ent"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/org/brand"
)

// Disclosure is the sender's name and the footer of a member's mail, in the member's language. Both
// are added after every edit, so nothing that a model or an approver writes can remove them.
func Disclosure(member *ent.Member, name string) (from, notice string) {
	owner := member.Edges.Brand
	language := input.Or(member.Language, owner.Language)
	own := map[lang.Language]*string{lang.English: owner.NoticeEnglish, lang.German: owner.NoticeGerman}[language]
	notice = strings.NewReplacer("{name}", name, "{company}", owner.Name).Replace(input.Or(own, brand.DefaultNotice.In(language)))
	return phrase.New("%s (AI assistant) · %s", name, owner.Name).In(language), notice
}
