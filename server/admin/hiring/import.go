package hiring

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/model"
	"tenure/server/guard/permit"
	"tenure/server/org/brand"
	"tenure/server/org/jobprofile"
)

// ItemKind is what a team file holds.
type ItemKind string

// The kinds, as the API spells them.
const (
	MemberItem   ItemKind = "MEMBER"
	TemplateItem ItemKind = "TEMPLATE"
	BlockItem    ItemKind = "BUILDING_BLOCK"
)

// Item is one thing in a team file. With a Problem, it is skipped.
type Item struct {
	Kind     ItemKind
	Name     string
	Position *Position
	Text     *string
	// Settings says what a member gets beyond its position.
	Settings     []phrase.Text
	Problem      *phrase.Text
	NotTakenOver []Omission
}

// Omission is something that was asked for and left out.
type Omission struct {
	Subject phrase.Text
	Reason  OmissionReason
}

// OmissionReason says why.
type OmissionReason string

// The reasons, as the API spells them.
const (
	NotOffered OmissionReason = "NOT_OFFERED"
	NotAllowed OmissionReason = "NOT_ALLOWED"
	ModuleOff  OmissionReason = "MODULE_OFF"
	Freedom    OmissionReason = "FREEDOM"
)

func omitted(subject string, reason OmissionReason) Omission {
	return Omission{phrase.Verbatim(input.Clip(input.OneLine(subject), 300)), reason}
}

var errOnlyPreview = errors.New("a preview keeps nothing")

// Preview is an import that is rolled back, so that the two cannot disagree.
func Preview(ctx context.Context, database *db.DB, who *actor.Actor, brandID, text string) (items []*Item, err error) {
	err = database.Write(ctx, func(tx *db.Tx) (err error) {
		items, err = Import(ctx, tx, who, brandID, text)
		return cmp.Or(err, errOnlyPreview)
	})
	if errors.Is(err, errOnlyPreview) {
		err = nil
	}
	return items, err
}

type importer struct {
	recruiter
	roles  Roles
	teams  []*ent.Team
	models []*ent.Model
	items  []*Item
}

// Import adds what a team file holds, and overwrites nothing. Members arrive as drafts without any freedom.
func Import(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, text string) ([]*Item, error) {
	if err := who.Require(brandID, actor.TeamManage); err != nil {
		return nil, err
	}
	file, err := readTeamFile(text)
	if err != nil {
		return nil, err
	}
	im := &importer{recruiter: newRecruiter(ctx, tx, who, brandID)}
	err = db.Steps(
		func() (err error) { _, err = brand.Lock(ctx, tx, who, brandID); return err },
		func() (err error) { im.roles, err = rolesOf(ctx, tx.Conn, who, brandID); return err },
		func() (err error) { im.teams, err = brand.Teams(ctx, tx.Conn, brandID); return err },
		func() (err error) { im.models, err = model.Choices(ctx, tx.Conn); return err },
		func() error { return im.members(ctx, file.Members) },
		func() error { return im.templates(ctx, file.Templates) },
		func() error { return im.blocks(ctx, file.Blocks) },
	)
	return im.items, err
}

// try adds one item. A refusal skips that item alone.
func (im *importer) try(ctx context.Context, item *Item, add func() error) error {
	item.Name = input.Clip(input.OneLine(item.Name), brand.NameLimit)
	im.items = append(im.items, item)
	err := im.tx.Attempt(ctx, add)
	refusal := fault.From(err)
	if refusal == nil {
		return err
	}
	*item = Item{Kind: item.Kind, Name: item.Name, Problem: &refusal.Text}
	if refusal.Field != "" && refusal.Field != "profileKey" { // That one speaks for itself.
		item.Problem = new(phrase.New("%s (%s)", refusal.Text, refusal.Field))
	}
	return nil
}

// take cleans an item's position, and notes what it asks for in vain.
func (im *importer) take(item *Item) error {
	position := item.Position
	for _, rule := range position.Rules {
		if asked := rule.permit(); asked.IsKnown() && asked.Permission == permit.OnItsOwn && asked.Effect != permit.Internal {
			item.NotTakenOver = append(item.NotTakenOver, Omission{asked.Subject(), Freedom})
		}
	}
	if err := position.clean(); err != nil {
		return err
	}
	if position.Role != "" && im.roles.Named(position.Role) == nil {
		item.NotTakenOver, position.Role = append(item.NotTakenOver, Omission{phrase.New("The role “%s”", position.Role), NotOffered}), ""
	}
	item.Text = position.Instruction.Wording()
	return nil
}

func (im *importer) templates(ctx context.Context, listed []Position) error {
	existing, err := Templates(ctx, im.tx.Conn, im.who, im.brandID)
	for i := 0; i < len(listed) && err == nil; i++ {
		item := &Item{Kind: TemplateItem, Name: listed[i].Title, Position: &listed[i]}
		err = im.try(ctx, item, func() error {
			if err := im.take(item); err != nil || hasTitle(existing, item.Position.Title) {
				return cmp.Or(err, fault.Conflict("The brand has a template with this title, and keeps it."))
			}
			_, err := store(ctx, im.tx, im.who, im.brandID, nil, *item.Position)
			return err
		})
	}
	return err
}

func (im *importer) blocks(ctx context.Context, texts map[string]string) error {
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		item := &Item{Kind: BlockItem, Name: key, Text: new(texts[key])}
		err := im.try(ctx, item, func() error {
			profile, err := jobprofile.Named("", key)
			if err != nil {
				return err
			}
			item.Name = profile.Texts[im.who.Language].Title
			if adjusted, err := jobprofile.Adjustments(ctx, im.tx.Conn, im.brandID); err != nil || adjusted[profile.Key] != "" {
				return cmp.Or(err, fault.Conflict("The brand has adjusted this building block, and keeps its own text."))
			}
			_, err = jobprofile.Adjust(ctx, im.tx, im.who, im.brandID, key, item.Text)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
