package instruction

import (
	"cmp"
	"context"
	"maps"
	"unicode/utf8"

	"tenure/ent"
	entinstruction "tenure/ent/instruction"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/revision"
)

// All guidance is sent with every call, so a layer that many share is kept short.
const (
	maxInLayer       = 50
	layerLengthLimit = 40_000
)

var lessonsTitle = phrase.New("Lessons for everyone")

// Input adds or replaces an instruction.
type Input struct {
	Content
	ID, BrandID *string
	Layer       entinstruction.Layer
	// Version is the one that was edited.
	Version *int
}

// Save adds an instruction, or a version of one. It applies from each member's next step.
func Save(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Instruction, error) {
	row := &ent.Instruction{Layer: in.Layer, BrandID: in.BrandID}
	switch {
	case in.ID != nil:
		var err error
		if row, err = db.Found(tx.Instruction.Get(ctx, *in.ID)); err != nil {
			return nil, err
		}
		if row.BrandID != nil && in.BrandID != nil && *row.BrandID != *in.BrandID {
			return nil, fault.NotFound()
		}
	case in.Layer == entinstruction.LayerPlatform:
		row.BrandID = nil
	case in.BrandID == nil:
		return nil, fault.Invalid("brandId", "This cannot be empty.")
	}
	if err := EditRefusal(who, row); err != nil {
		return nil, err
	}
	if err := in.clean(row.Layer); err != nil {
		return nil, err
	}
	if row.ID != "" && row.Layer == entinstruction.LayerMember && in.MemberIDs[0] != row.MemberIds[0] {
		return nil, fault.Invalid("memberIds", "Name the one AI team member whose own instruction this is.")
	}
	row, err := place(ctx, tx, row, in.Content)
	if err != nil {
		return nil, err
	}
	return write(ctx, tx, who, row, in.Content, in.Version)
}

// Restore makes an earlier version the newest.
func Restore(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, version int) (*ent.Instruction, error) {
	if _, err := editable(ctx, tx, who, id); err != nil {
		return nil, err
	}
	earlier, err := revision.Get[Content](ctx, tx.Conn, id, version)
	if err != nil {
		return nil, err
	}
	return Save(ctx, tx, who, Input{Content: earlier, ID: &id})
}

// Delete deletes an instruction with its versions.
func Delete(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, err := editable(ctx, tx, who, id)
	if err != nil {
		return err
	}
	if err := tx.Instruction.DeleteOneID(id).Exec(ctx); err != nil {
		return err
	}
	if err := revision.Remove(ctx, tx, id); err != nil {
		return err
	}
	return record(ctx, tx, who, "instruction.deleted", row, new(ContentOf(row)), nil)
}

// AddLine adds one rule to the brand's instructions for everyone.
func AddLine(ctx context.Context, tx *db.Tx, who *actor.Actor, owner *ent.Brand, rule string) error {
	if err := tx.Serialize(ctx, lockKey(&owner.ID)); err != nil {
		return err
	}
	in := Input{BrandID: &owner.ID, Layer: entinstruction.LayerTeam, Content: Content{Enabled: true, Title: lessonsTitle.In(owner.Language)}}
	rows, err := tx.Instruction.Query().Where(entinstruction.BrandID(owner.ID), entinstruction.Title(in.Title), entinstruction.Enabled(true)).All(ctx)
	if err != nil {
		return err
	}
	line := "\n- " + rule
	for _, row := range rows {
		if len(row.MemberIds) == 0 && utf8.RuneCountInString(row.Text+line) <= TextLimit {
			in.ID, in.Content = &row.ID, ContentOf(row)
		}
	}
	in.Text += line
	_, err = Save(ctx, tx, who, in)
	return err
}

// CopyOwn gives a member the own instruction of the one that it was copied from.
func CopyOwn(ctx context.Context, tx *db.Tx, who *actor.Actor, originalID string, copied *ent.Member) error {
	own, err := db.OrNil(tx.Instruction.Query().Where(entinstruction.LayerEQ(entinstruction.LayerMember), names(originalID)).First(ctx))
	if own == nil {
		return err
	}
	in := Input{Content: ContentOf(own), BrandID: own.BrandID, Layer: own.Layer}
	in.MemberIDs = []string{copied.ID}
	_, err = Save(ctx, tx, who, in)
	return err
}

func lockKey(brandID *string) string { return "instructions " + input.Or(brandID, "") }

func editable(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Instruction, error) {
	row, err := db.Found(tx.Instruction.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	if err := EditRefusal(who, row); err != nil {
		return nil, err
	}
	if err := tx.Serialize(ctx, lockKey(row.BrandID)); err != nil {
		return nil, err
	}
	return db.Found(tx.Instruction.Get(ctx, id))
}

// place finds the row that the content replaces, if any, and holds its layer to the limits.
func place(ctx context.Context, tx *db.Tx, wanted *ent.Instruction, content Content) (*ent.Instruction, error) {
	if err := tx.Serialize(ctx, lockKey(wanted.BrandID)); err != nil {
		return nil, err
	}
	query := tx.Instruction.Query().Where(entinstruction.LayerEQ(wanted.Layer))
	if wanted.BrandID != nil {
		query.Where(entinstruction.BrandID(*wanted.BrandID))
		known, err := tx.Member.Query().Where(entmember.BrandID(*wanted.BrandID), entmember.IDIn(content.MemberIDs...)).Count(ctx)
		if err != nil || known < len(content.MemberIDs) {
			return nil, cmp.Or(err, fault.Invalid("memberIds", "Choose AI team members of this brand."))
		}
	}
	if wanted.Layer == entinstruction.LayerMember {
		query.Where(names(content.MemberIDs[0]))
	}
	rows, err := query.All(ctx)
	if err != nil {
		return nil, err
	}
	var replaced *ent.Instruction
	length := content.length()
	for _, row := range rows {
		if row.ID == wanted.ID || wanted.Layer == entinstruction.LayerCharter || wanted.Layer == entinstruction.LayerMember {
			replaced = row
		} else {
			length += new(ContentOf(row)).length()
		}
	}
	switch {
	case replaced == nil && wanted.ID != "":
		return nil, fault.NotFound()
	case replaced == nil && len(rows) >= maxInLayer:
		return nil, fault.Conflict("A layer has at most %d instructions. Merge or delete some first.", maxInLayer)
	case length > layerLengthLimit:
		return nil, fault.Invalid("text", "The instructions of one layer can have %d characters in all. Move background into the knowledge.", layerLengthLimit)
	}
	return cmp.Or(replaced, wanted), nil
}

func write(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Instruction, content Content, edited *int) (*ent.Instruction, error) {
	version, err := revision.Next(row.Version, edited)
	if err != nil {
		return nil, err
	}
	create := tx.Instruction.Create()
	action, before := "instruction.created", (*Content)(nil)
	if row.ID != "" {
		if action, before = "instruction.updated", new(ContentOf(row)); maps.Equal(before.fields(), content.fields()) {
			return row, nil
		}
		create.SetID(row.ID)
	}
	id, err := create.SetCreatedAt(tx.Now).SetUpdatedAt(tx.Now).SetNillableBrandID(row.BrandID).SetLayer(row.Layer).SetVersion(version).
		SetEnabled(content.Enabled).SetMemberIds(content.MemberIDs).SetTitle(content.Title).
		SetText(content.Text).SetVision(content.Vision).SetPersonality(content.Personality).SetHardNos(content.HardNos).
		SetForbiddenPhrases(content.ForbiddenPhrases).SetForbiddenDomains(content.ForbiddenDomains).SetAllowedDomains(content.AllowedDomains).
		OnConflictColumns(entinstruction.FieldID).UpdateNewValues().ID(ctx)
	if err != nil {
		return nil, err
	}
	if err := revision.Add(ctx, tx, who, id, version, content); err != nil {
		return nil, err
	}
	if row, err = tx.Instruction.Get(ctx, id); err != nil {
		return nil, err
	}
	return row, record(ctx, tx, who, action, row, before, &content)
}
