package brand

import (
	"context"
	"regexp"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
)

const noticeLimit = 500

// DefaultNotice is the footer of members' mail, unless the brand has its own.
var DefaultNotice = phrase.New("This message was written by {name}, an AI assistant at {company}.")

var saysAI = regexp.MustCompile(`\b(AI|KI)\b|(?i)artificial intelligence|künstlichen? intelligenz`)

// SetNotice words the footer of members' mail. It can be reworded, but not emptied of its point.
func SetNotice(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, english, german *string) (*ent.Brand, error) {
	before, err := Lock(ctx, tx, who, id, actor.TeamManage)
	if err != nil {
		return nil, err
	}
	var form input.Form
	check := func(field string, text **string) {
		if form.OptionalText(field, text, noticeLimit); *text != nil && !saysAI.MatchString(**text) {
			form.Check(fault.Invalid(field, "The notice has to say that an AI wrote the message. Use the word “AI” or “KI”."))
		}
	}
	check("english", &english)
	check("german", &german)
	if form.Err() != nil {
		return nil, form.Err()
	}
	update := tx.Brand.UpdateOneID(id)
	db.Put(english, update.SetNoticeEnglish, update.ClearNoticeEnglish)
	db.Put(german, update.SetNoticeGerman, update.ClearNoticeGerman)
	after, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	fields := func(brand *ent.Brand) audit.Fields {
		return audit.Fields{"english": audit.Show(brand.NoticeEnglish), "german": audit.Show(brand.NoticeGerman)}
	}
	return after, audit.Record(ctx, tx, who, audit.Event{
		BrandID: id, Action: "brand.ai_notice_set", SubjectID: id, SubjectName: after.Name, Before: fields(before), After: fields(after),
	})
}
