// Package staffing makes the changes to people and members that reach into their work, so that
// nothing is left waiting for someone who can no longer act.
package staffing

import (
	"context"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/budget"
	"tenure/server/org/brand"
	"tenure/server/org/member"
	"tenure/server/work/task"
)

// Resume switches a member on, and lets it try again if its budget had refused a call.
func Resume(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	resumed, err := member.Resume(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	return resumed, budget.ForgetRefusal(ctx, tx, id)
}

// Archive ends a member's position and its work. Its unfinished tasks go to the person above it.
func Archive(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	archived, err := member.Archive(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	supervisorID, err := member.HumanAbove(ctx, tx.Conn, archived)
	if err != nil {
		return nil, err
	}
	return archived, task.PassOn(ctx, tx, who, archived.BrandID, archived.AccountID, supervisorID)
}

// RemovePerson takes a person out of a brand. Their members and unfinished tasks go to the actor.
func RemovePerson(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID string) error {
	if err := brand.RemovePerson(ctx, tx, who, brandID, accountID); err != nil {
		return err
	}
	if err := member.ReplaceSupervisor(ctx, tx, who, brandID, accountID, who.ID); err != nil {
		return err
	}
	if err := task.PassOn(ctx, tx, who, brandID, accountID, who.ID); err != nil {
		return err
	}
	return task.RehomeDecisions(ctx, tx, who, brandID)
}

// UpdatePerson gives a person another role or team.
func UpdatePerson(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID, roleID string, teamID *string) (*ent.Membership, error) {
	updated, err := brand.UpdatePerson(ctx, tx, who, brandID, accountID, roleID, teamID)
	if err != nil {
		return nil, err
	}
	return updated, task.RehomeDecisions(ctx, tx, who, brandID)
}

// SaveRole adds or changes a custom role.
func SaveRole(ctx context.Context, tx *db.Tx, who *actor.Actor, in brand.RoleInput) (*ent.Role, error) {
	saved, err := brand.SaveRole(ctx, tx, who, in)
	if err != nil {
		return nil, err
	}
	return saved, task.RehomeDecisions(ctx, tx, who, in.BrandID)
}
