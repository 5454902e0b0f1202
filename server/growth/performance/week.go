package performance

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	entmember "tenure/ent/member"
	entmilestone "tenure/ent/milestone"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/audience"
	"tenure/server/org/brand"
)

const tasksShown = 5

// Week is what one member did in the last seven days.
type Week struct {
	Member     *ent.Member
	Figures    *Figures
	Tasks      []*ent.Task
	Milestones []*ent.Milestone
}

// More results are read than are shown, since the actor may not see some of them.
const resultsQuery = `
SELECT m.id, latest.subject_id FROM unnest($1::text[]) m(id), LATERAL (
	SELECT subject_id, since FROM entries WHERE member_id = m.id AND subject_kind = 'TASK' AND state = 'DONE' AND since >= $2 ORDER BY since DESC LIMIT $3
) latest ORDER BY latest.since DESC`

// TeamWeek reads the last seven days, today included, of each member who is not archived.
func TeamWeek(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*Week, error) {
	if err := who.Require(brandID, actor.TeamView); err != nil {
		return nil, err
	}
	members, err := conn.Member.Query().
		Where(entmember.BrandID(brandID), entmember.StandingNEQ(entmember.StandingArchived)).WithBrand().Order(entmember.ByID()).All(ctx)
	if len(members) == 0 {
		return nil, err
	}
	ids, today := db.Map(members, func(row *ent.Member) string { return row.ID }), brand.Local(members[0].Edges.Brand, conn.Now)
	begins := period{first: today}.midnight(-6)
	figures, err := read(ctx, conn, ids, []period{{begins, 7}})
	if err != nil {
		return nil, err
	}
	results, err := resultsOf(ctx, conn, who, ids, begins)
	if err != nil {
		return nil, err
	}
	milestones, err := conn.Milestone.Query().
		Where(entmilestone.MemberIDIn(ids...), entmilestone.CreatedAtGTE(begins)).Order(ent.Desc(entmilestone.FieldID)).All(ctx)
	milestonesOf := db.Group(milestones, func(row *ent.Milestone) string { return row.MemberID })
	all := make([]*Week, len(members))
	for i, row := range members {
		all[i] = &Week{row, figures[i], results[row.ID], milestonesOf[row.ID]}
	}
	return all, err
}

func resultsOf(ctx context.Context, conn db.Conn, who *actor.Actor, memberIDs []string, since time.Time) (map[string][]*ent.Task, error) {
	var doerIDs, taskIDs []string
	err := conn.Each(ctx, resultsQuery, []any{pq.Array(memberIDs), since, 4 * tasksShown}, func(rows *sql.Rows) error {
		var doerID, taskID string
		err := rows.Scan(&doerID, &taskID)
		doerIDs, taskIDs = append(doerIDs, doerID), append(taskIDs, taskID)
		return err
	})
	if err != nil {
		return nil, err
	}
	tasks, err := conn.Task.Query().Where(enttask.IDIn(taskIDs...), audience.Visible(who)).All(ctx)
	byID, results := db.Index(tasks, func(row *ent.Task) string { return row.ID }), map[string][]*ent.Task{}
	for i, doerID := range doerIDs {
		if done := byID[taskIDs[i]]; done != nil && len(results[doerID]) < tasksShown && !slices.Contains(results[doerID], done) {
			results[doerID] = append(results[doerID], done)
		}
	}
	return results, err
}
