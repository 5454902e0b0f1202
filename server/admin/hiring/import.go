package hiring

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/guard/model"
	"tenure/server/guard/permit"
	"tenure/server/org/brand"
	"tenure/server/org/jobprofile"
	"tenure/server/org/member"
)

// ItemKind is what a team file holds, as the API spells it.
type ItemKind string

// Item is one thing in a team file. With a Problem, it is skipped.
type Item struct {
	Kind         ItemKind
	Name         string
	Position     *Position
	Text         *string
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
	item.Position, item.Text, item.NotTakenOver, item.Problem = nil, nil, nil, &refusal.Text
	if refusal.Field != "" {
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

func (im *importer) members(ctx context.Context, listed []listedMember) error {
	hired := make([]*ent.Member, len(listed))
	for i := range listed {
		item := &Item{Kind: "MEMBER", Name: listed[i].Name, Position: &listed[i].Position}
		err := im.try(ctx, item, func() error {
			in, err := im.inputOf(item, &listed[i])
			if err == nil {
				hired[i], err = im.hire(ctx, in, *item.Position)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	team, err := serving(im.tx.Conn, im.brandID).All(ctx)
	if err != nil {
		return err
	}
	byName := db.Index(team, func(row *ent.Member) string { return strings.ToLower(row.Edges.Account.Name) })
	for i, item := range im.items {
		if name := input.OneLine(listed[i].ReportsTo); name != "" && item.Problem == nil {
			if err := im.placeUnder(ctx, item, hired[i], name, byName[strings.ToLower(name)]); err != nil {
				return err
			}
		}
	}
	return nil
}

// placeUnder leaves a member with the importer where its supervisor is missing or would close a circle.
func (im *importer) placeUnder(ctx context.Context, item *Item, hired *ent.Member, name string, supervisor *ent.Member) error {
	reason := NotOffered
	if supervisor != nil {
		err := im.tx.Attempt(ctx, func() error {
			_, err := member.Update(ctx, im.tx, im.who, hired.ID, member.Input{SupervisorID: &supervisor.AccountID})
			return err
		})
		if reason = NotAllowed; fault.From(err) == nil {
			return err
		}
	}
	item.NotTakenOver = append(item.NotTakenOver, Omission{phrase.New("The supervisor “%s”", input.Clip(name, brand.NameLimit)), reason})
	return nil
}

func (im *importer) inputOf(item *Item, listed *listedMember) (in member.HireInput, err error) {
	if err := cmp.Or(im.take(item), listed.DailyBudget.check("dailyBudget")); err != nil {
		return in, err
	}
	in.BrandID, in.Draft, in.Name = im.brandID, new(true), &listed.Name
	if listed.DailyBudget != "" {
		in.DailyBudget = input.Set(listed.DailyBudget.amount())
	}
	if listed.ParallelTasks != 0 {
		in.ParallelTasks = &listed.ParallelTasks
	}
	if listed.Restricted {
		in.AllowedPeopleIDs = input.Set([]string{})
	}
	switch language := lang.Language(asAPI(listed.Language)); language {
	case "":
	case lang.English, lang.German:
		in.Language = input.Set(&language)
	default:
		return in, fault.Invalid("language", "Write EN or DE.")
	}
	if name := input.Clip(input.OneLine(listed.Team), brand.NameLimit); name != "" {
		if i := slices.IndexFunc(im.teams, func(team *ent.Team) bool { return strings.EqualFold(team.Name, name) }); i >= 0 {
			in.TeamID = input.Set(&im.teams[i].ID)
		} else {
			item.NotTakenOver = append(item.NotTakenOver, Omission{phrase.New("The team “%s”", name), NotOffered})
		}
	}
	if name := input.Clip(input.OneLine(listed.Model), 200); name != "" {
		if i := slices.IndexFunc(im.models, func(known *ent.Model) bool { return strings.EqualFold(known.Name, name) }); i >= 0 {
			in.ModelID = input.Set(&im.models[i].ID)
		} else {
			item.NotTakenOver = append(item.NotTakenOver, Omission{phrase.New("The model “%s”", name), NotOffered})
		}
	}
	if listed.WorkingHours != nil {
		shifts, err := listed.WorkingHours.input()
		in.WorkingHours = input.Set(shifts)
		return in, err
	}
	return in, nil
}

func (im *importer) templates(ctx context.Context, listed []Position) error {
	existing, err := Templates(ctx, im.tx.Conn, im.who, im.brandID)
	for i := 0; i < len(listed) && err == nil; i++ {
		item := &Item{Kind: "TEMPLATE", Name: listed[i].Title, Position: &listed[i]}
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
		item := &Item{Kind: "BUILDING_BLOCK", Name: key, Text: new(texts[key])}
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
