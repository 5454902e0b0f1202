package brand

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/team"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
)

const (
	maxTeams      = 200
	teamNameLimit = 60
)

// Teams reads a brand's teams by name.
func Teams(ctx context.Context, conn db.Conn, brandID string) ([]*ent.Team, error) {
	return conn.Team.Query().Where(team.BrandID(brandID)).Order(team.ByName()).All(ctx)
}

// SaveTeam adds a team, or renames the one with the id.
func SaveTeam(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, id *string, name string) (*ent.Team, error) {
	if _, err := Lock(ctx, tx, who, brandID, actor.PeopleManage); err != nil {
		return nil, err
	}
	var form input.Form
	if form.Line("name", &name, teamNameLimit); form.Err() != nil {
		return nil, form.Err()
	}
	teams, err := Teams(ctx, tx.Conn, brandID)
	if err != nil {
		return nil, err
	}
	isEdited := func(t *ent.Team) bool { return id != nil && t.ID == *id }
	if slices.ContainsFunc(teams, func(t *ent.Team) bool { return !isEdited(t) && strings.EqualFold(t.Name, name) }) {
		return nil, fault.Invalid("name", "There is already a team with this name.")
	}

	var saved *ent.Team
	event := audit.Event{BrandID: brandID, Action: "team.created", SubjectName: name, After: audit.Fields{"name": name}}
	switch edited := slices.IndexFunc(teams, isEdited); {
	case edited >= 0:
		event.Action, event.Before = "team.updated", audit.Fields{"name": teams[edited].Name}
		saved, err = tx.Team.UpdateOneID(*id).SetName(name).Save(ctx)
	case id != nil:
		err = fault.NotFound()
	case len(teams) >= maxTeams:
		err = fault.Conflict("A brand has at most %d teams.", maxTeams)
	default:
		saved, err = tx.Team.Create().SetCreatedAt(tx.Now).SetBrandID(brandID).SetName(name).Save(ctx)
	}
	if err != nil {
		return nil, err
	}
	event.SubjectID = saved.ID
	return saved, audit.Record(ctx, tx, who, event)
}

// RemoveTeam removes a team. Its people and members stay in the brand.
func RemoveTeam(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	removed, err := db.Found(tx.Team.Get(ctx, id))
	if err != nil {
		return err
	}
	if _, err := Lock(ctx, tx, who, removed.BrandID, actor.PeopleManage); err != nil {
		return err
	}
	if _, err := tx.Team.Delete().Where(team.ID(id)).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{BrandID: removed.BrandID, Action: "team.removed", SubjectID: id, SubjectName: removed.Name})
}
