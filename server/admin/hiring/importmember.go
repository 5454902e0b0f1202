package hiring

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/org/brand"
	"tenure/server/org/member"
)

func (im *importer) members(ctx context.Context, listed []listedMember) error {
	before, err := im.membersByName(ctx)
	if err != nil {
		return err
	}
	hired := make([]*ent.Member, len(listed))
	for i := range listed {
		item := &Item{Kind: MemberItem, Name: listed[i].Name, Position: &listed[i].Position}
		err := im.try(ctx, item, func() error {
			if before[strings.ToLower(item.Name)] != nil {
				return fault.Conflict("The brand has a member of this name, and keeps it.")
			}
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
	byName, err := im.membersByName(ctx)
	if err != nil {
		return err
	}
	for i, item := range im.items {
		if name := input.OneLine(listed[i].ReportsTo); name != "" && item.Problem == nil {
			if err := im.placeUnder(ctx, item, hired[i], name, byName[strings.ToLower(name)]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (im *importer) membersByName(ctx context.Context) (map[string]*ent.Member, error) {
	team, err := serving(im.tx.Conn, im.brandID).All(ctx)
	return db.Index(team, func(row *ent.Member) string { return strings.ToLower(row.Edges.Account.Name) }), err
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
			item.Settings = append(item.Settings, phrase.New("Reports to %s", supervisor.Edges.Account.Name))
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
		item.Settings = append(item.Settings, phrase.New("Daily budget: %s", string(listed.DailyBudget)))
	}
	if listed.ParallelTasks != 0 {
		in.ParallelTasks = &listed.ParallelTasks
		item.Settings = append(item.Settings, phrase.New("Tasks at once: %d", listed.ParallelTasks))
	}
	if listed.Restricted {
		in.AllowedPeopleIDs = input.Set([]string{})
		item.Settings = append(item.Settings, phrase.New("Only its supervisor and managers can address it"))
	}
	switch language := lang.Language(asAPI(listed.Language)); language {
	case "":
	case lang.English, lang.German:
		in.Language = input.Set(&language)
		item.Settings = append(item.Settings, phrase.New("Language: %s", string(language)))
	default:
		return in, fault.Invalid("language", "Write EN or DE.")
	}
	if name := input.Clip(input.OneLine(listed.Team), brand.NameLimit); name != "" {
		if i := slices.IndexFunc(im.teams, func(team *ent.Team) bool { return strings.EqualFold(team.Name, name) }); i >= 0 {
			in.TeamID = input.Set(&im.teams[i].ID)
			item.Settings = append(item.Settings, phrase.New("The team “%s”", im.teams[i].Name))
		} else {
			item.NotTakenOver = append(item.NotTakenOver, Omission{phrase.New("The team “%s”", name), NotOffered})
		}
	}
	if name := input.Clip(input.OneLine(listed.Model), 200); name != "" {
		if i := slices.IndexFunc(im.models, func(known *ent.Model) bool { return strings.EqualFold(known.Name, name) }); i >= 0 {
			in.ModelID = input.Set(&im.models[i].ID)
			item.Settings = append(item.Settings, phrase.New("The model “%s”", im.models[i].Name))
		} else {
			item.NotTakenOver = append(item.NotTakenOver, Omission{phrase.New("The model “%s”", name), NotOffered})
		}
	}
	if listed.WorkingHours != nil {
		shifts, err := listed.WorkingHours.input()
		in.WorkingHours = input.Set(shifts)
		item.Settings = append(item.Settings, phrase.New("Works from %s to %s", listed.WorkingHours.From, listed.WorkingHours.To))
		return in, err
	}
	return in, nil
}
