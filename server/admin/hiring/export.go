package hiring

import (
	"cmp"
	"context"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/jobprofile"
)

// Export writes a brand's members, templates and adjusted building blocks, or one template alone.
func Export(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, templateID *string) (string, error) {
	templates, err := Templates(ctx, conn, who, brandID)
	if err != nil {
		return "", err
	}
	if templateID != nil {
		template, err := getTemplate(ctx, conn, who, *templateID)
		if err != nil || template.BrandID != brandID {
			return "", cmp.Or(err, fault.NotFound())
		}
		return teamFile{Templates: []Position{template.Position}}.write()
	}
	file := teamFile{Templates: db.Map(templates, func(t *Template) Position { return t.Position })}
	if file.Blocks, err = jobprofile.Adjustments(ctx, conn, brandID); err != nil {
		return "", err
	}
	members, err := serving(conn, brandID).WithSupervisor().WithModel().Order(entmember.ByID()).All(ctx)
	if err != nil {
		return "", err
	}
	for _, row := range members {
		position, held, err := positionOf(ctx, conn, row)
		if err != nil {
			return "", err
		}
		listed := listedMember{
			Position: position, Team: input.Or(held.Edges.Team, ent.Team{}).Name, Language: string(input.Or(row.Language, "")),
			Model: input.Or(row.Edges.Model, ent.Model{}).Name, DailyBudget: sumOf(row.DailyBudget), WorkingHours: listHours(row.WorkingHours), Restricted: row.Restricted,
		}
		if row.Edges.Supervisor.IsAi {
			listed.ReportsTo = row.Edges.Supervisor.Name
		}
		if row.ParallelTasks > 1 {
			listed.ParallelTasks = row.ParallelTasks
		}
		file.Members = append(file.Members, listed)
	}
	return file.write()
}

func serving(conn db.Conn, brandID string) *ent.MemberQuery {
	return conn.Member.Query().Where(entmember.BrandID(brandID), entmember.StandingNEQ(entmember.StandingArchived)).WithAccount()
}
