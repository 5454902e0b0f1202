package jobprofile

import (
	"context"
	"slices"

	"tenure/ent"
	entblock "tenure/ent/block"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
)

// A building block is the core of a handbook. It is sent with every call, so a member has few, and a
// brand adds little.
const (
	MaxFurtherBlocks = 3
	adjustmentLimit  = 4000
)

// Named is Find for a key that a person gave in a field.
func Named(field, key string) (*Profile, error) {
	if profile := Find(key); profile != nil {
		return profile, nil
	}
	return nil, fault.Invalid(field, "There is no job profile “%s”.", input.Clip(key, 100))
}

// CleanBlockKeys spells the keys of further building blocks, and drops that of the member's own profile.
func CleanBlockKeys(form *input.Form, ownKey *string, keys *[]string) {
	const field = "blockKeys"
	form.Lines(field, keys, MaxFurtherBlocks, 100)
	var cleaned []string
	for _, key := range *keys {
		profile, err := Named(field, key)
		if form.Check(err); err == nil && profile.Key != input.Or(ownKey, "") && !slices.Contains(cleaned, profile.Key) {
			cleaned = append(cleaned, profile.Key)
		}
	}
	*keys = cleaned
}

// FurtherBlocks lists the profiles whose building blocks a member has beside that of its own.
func FurtherBlocks(member *ent.Member) []*Profile {
	return slices.DeleteFunc(db.Map(member.BlockKeys, Find), func(profile *Profile) bool { return profile == nil })
}

// Adjustments reads what a brand has added to building blocks, by profile key.
func Adjustments(ctx context.Context, conn db.Conn, brandID string) (map[string]string, error) {
	return db.Pairs[string](ctx, conn, `SELECT profile_key, text FROM blocks WHERE brand_id = $1`, brandID)
}

// Adjust replaces what a brand adds to a building block. It applies from each member's next step.
func Adjust(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, key string, text *string) (*Profile, error) {
	owner, err := brand.Lock(ctx, tx, who, brandID, actor.KnowledgeManage)
	if err != nil {
		return nil, err
	}
	var form input.Form
	profile, err := Named("profileKey", key)
	form.Check(err)
	if form.OptionalText("text", &text, adjustmentLimit); form.Err() != nil {
		return nil, form.Err()
	}
	before, err := Adjustments(ctx, tx.Conn, brandID)
	if err != nil {
		return nil, err
	}
	if _, err := tx.Block.Delete().Where(entblock.BrandID(brandID), entblock.ProfileKey(profile.Key)).Exec(ctx); err != nil {
		return nil, err
	}
	if text != nil {
		if err := tx.Block.Create().SetCreatedAt(tx.Now).SetBrandID(brandID).SetProfileKey(profile.Key).SetText(*text).Exec(ctx); err != nil {
			return nil, err
		}
	}
	return profile, audit.Record(ctx, tx, who, audit.Event{
		BrandID: brandID, Action: "block.adjusted", SubjectID: brandID, SubjectName: profile.Texts[owner.Language].Title,
		Before: audit.Fields{"text": before[profile.Key]}, After: audit.Fields{"text": input.Or(text, "")},
	})
}
