package routine

import (
	"context"
	"slices"

	"tenure/ent"
	entmember "tenure/ent/member"
	entroutine "tenure/ent/routine"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/org/auth"
	"tenure/server/org/member"
)

// Crew is who would give and get a routine's task now.
type Crew struct {
	Owner *actor.Actor
	// Member is nil if nobody fits.
	Member *ent.Member
	// Obstacle is why a firing would fail, or nil.
	Obstacle *fault.Error
}

// Crews finds the crew of each routine.
func Crews(ctx context.Context, conn db.Conn, rows ...*ent.Routine) (map[string]Crew, error) {
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return nil, err
	}
	owners, err := auth.Actors(ctx, conn, db.Map(rows, func(row *ent.Routine) string { return row.OwnerID })...)
	if err != nil {
		return nil, err
	}
	granted, err := grantsFor(ctx, conn, rows)
	if err != nil {
		return nil, err
	}
	members, err := conn.Member.Query().Where(
		entmember.BrandIDIn(db.Map(rows, func(row *ent.Routine) string { return row.BrandID })...), entmember.StandingNEQ(entmember.StandingArchived),
	).Order(entmember.ByID()).All(ctx)
	crews := map[string]Crew{}
	for _, row := range rows {
		crew := Crew{Owner: owners[row.OwnerID]}
		if i := slices.IndexFunc(members, func(candidate *ent.Member) bool { return fits(row, candidate) && granted.admit(row, candidate) }); i >= 0 {
			crew.Member = members[i]
		}
		crew.Obstacle = fault.From(crew.obstacle(row, settings))
		crews[row.ID] = crew
	}
	return crews, err
}

// fits takes a chosen member even while it is paused. Its task then waits, and says why.
func fits(row *ent.Routine, candidate *ent.Member) bool {
	if row.MemberID != nil {
		return candidate.ID == *row.MemberID
	}
	return candidate.BrandID == row.BrandID && candidate.Standing == entmember.StandingActive && input.Or(candidate.ProfileKey, "") == *row.ProfileKey
}

func (c Crew) obstacle(row *ent.Routine, settings setting.Settings) error {
	switch {
	case !settings.AIEnabled || !settings.TeamEnabled:
		return fault.Conflict("The AI team is switched off.")
	case c.Member == nil && isBriefing(row):
		return errNoAssistant
	case c.Member == nil && row.MemberID != nil:
		return fault.Conflict("The routine's AI team member is archived. Choose another.")
	case c.Member == nil:
		return fault.Conflict("No active AI team member has the routine's job profile. Hire one, or choose a member.")
	case mayRun(c.Owner, row, c.Member) != nil:
		return fault.Conflict("The routine's owner no longer has the rights for it. Someone who has them must save it.")
	}
	return nil
}

// mayRun refuses an owner who lacks a right that the routine uses. The member may be nil.
func mayRun(owner *actor.Actor, row *ent.Routine, worker *ent.Member) error {
	rights := []actor.Right{actor.TasksView, actor.TasksEdit, actor.TeamAssign}
	if row.Trigger == entroutine.TriggerWebhook {
		rights = append(rights, actor.ConnectionsManage)
	}
	if AssignmentOf(row).ReportTo == ToSupervisor { // The member works as if the supervisor had asked.
		rights = append(rights, actor.TeamManage)
	}
	if isBriefing(row) {
		rights = append(rights, actor.AccessDelegate)
	}
	if err := owner.Require(row.BrandID, rights...); err != nil || worker == nil {
		return err
	}
	return member.MayAddress(owner, worker)
}

// mayOwn is mayRun at the time of saving, when a job profile need not have a member yet.
func mayOwn(ctx context.Context, conn db.Conn, who *actor.Actor, row *ent.Routine) error {
	if row.MemberID == nil {
		return mayRun(who, row, nil)
	}
	chosen, err := conn.Member.Query().
		Where(entmember.ID(*row.MemberID), entmember.BrandID(row.BrandID), entmember.StandingNEQ(entmember.StandingArchived)).Only(ctx)
	if ent.IsNotFound(err) {
		return fault.Invalid("memberId", "Choose an AI team member of this brand that is not archived.")
	}
	if err != nil {
		return err
	}
	return mayRun(who, row, chosen)
}
