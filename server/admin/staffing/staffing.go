// Package staffing makes the changes to people and members that reach into their work, so that
// nothing is left waiting for someone who can no longer act.
package staffing

import (
	"cmp"
	"context"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/admin/hiring"
	"tenure/server/agent/outside"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/growth/trackrecord"
	"tenure/server/guard/budget"
	"tenure/server/guard/effect"
	"tenure/server/guard/instruction"
	"tenure/server/guard/permit"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/decision"
	"tenure/server/org/member"
	"tenure/server/org/presence"
	"tenure/server/work/agentchat"
	"tenure/server/work/bridge"
	"tenure/server/work/calendar"
	"tenure/server/work/chat"
	"tenure/server/work/delegation"
	"tenure/server/work/task"
	"tenure/server/work/watch"
	"tenure/server/work/webhook"
)

// UpdateMember changes a member. What waited for its former supervisor alone goes to the new one.
func UpdateMember(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, in member.Input) (*ent.Member, error) {
	updated, err := trackrecord.FollowModels(ctx, tx, who, func() (*ent.Member, error) { return member.Update(ctx, tx, who, id, in) }, entmember.ID(id))
	if err == nil && in.RoleID != nil {
		err = outside.FollowRights(ctx, tx, who, updated.BrandID)
	}
	if err != nil || in.SupervisorID == nil {
		return updated, err
	}
	return updated, task.RehomeDecisions(ctx, tx, who, updated.BrandID)
}

// Copy hires a member with another's settings, bans and own instruction. Freedoms have to be earned.
func Copy(ctx context.Context, tx *db.Tx, who *actor.Actor, id, name string) (*ent.Member, error) {
	copied, err := member.Copy(ctx, tx, who, id, name)
	if err != nil {
		return nil, err
	}
	terms, err := permit.Load(ctx, tx.Conn, id)
	if err != nil {
		return nil, err
	}
	if err := hiring.Restrict(ctx, tx, who, copied, terms.Limits()); err != nil {
		return nil, err
	}
	return copied, instruction.CopyOwn(ctx, tx, who, id, copied)
}

// Resume switches a member on, and lets it try again if its budget had refused a call.
func Resume(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	resumed, err := member.Resume(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if err := effect.OfferApproved(ctx, tx); err != nil {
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
	if err := cmp.Or(trackrecord.Review(ctx, tx, id), decision.CloseMattersOf(ctx, tx, id), effect.WithdrawReplies(ctx, tx, id)); err != nil {
		return nil, err
	}
	if err := delegation.EndOfMember(ctx, tx, who, id); err != nil {
		return nil, err
	}
	if err := chat.Leave(ctx, tx, archived.BrandID, archived.AccountID); err != nil {
		return nil, err
	}
	return archived, task.PassOn(ctx, tx, who, archived.BrandID, archived.AccountID, supervisorID)
}

// StopWork ends a member's open work, on a task or in a conversation.
func StopWork(ctx context.Context, tx *db.Tx, who *actor.Actor, entryID string) (*ent.Entry, error) {
	work, err := db.Found(tx.Entry.Get(ctx, entryID))
	if err != nil {
		return nil, err
	}
	if work.ChannelID != nil {
		return chat.Stop(ctx, tx, who, entryID)
	}
	return task.Stop(ctx, tx, who, entryID)
}

// RemovePerson takes a person out of a brand. Their members and unfinished tasks go to the actor.
func RemovePerson(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID string) error {
	held, err := brand.RemovePerson(ctx, tx, who, brandID, accountID)
	if err != nil {
		return err
	}
	if err := refuseIfRuled(ctx, tx.Conn, held); err != nil {
		return err
	}
	return handOver(ctx, tx, who, brandID, accountID, who.ID)
}

// handOver gives a successor what someone who has left a brand had there.
func handOver(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID, successorID string) error {
	if err := cmp.Or(presence.Forget(ctx, tx, brandID, accountID), chat.Leave(ctx, tx, brandID, accountID), bridge.Forget(ctx, tx, brandID, accountID)); err != nil {
		return err
	}
	if err := agentchat.Leave(ctx, tx, brandID, accountID); err != nil {
		return err
	}
	if err := calendar.Forget(ctx, tx, who, brandID, accountID); err != nil {
		return err
	}
	if err := watch.PassOn(ctx, tx, brandID, accountID, successorID); err != nil {
		return err
	}
	if err := webhook.StopOwnedBy(ctx, tx, brandID, accountID, successorID); err != nil {
		return err
	}
	if err := member.ReplaceSupervisor(ctx, tx, who, brandID, accountID, successorID); err != nil {
		return err
	}
	if err := task.PassOn(ctx, tx, who, brandID, accountID, successorID); err != nil {
		return err
	}
	return followRights(ctx, tx, who, brandID)
}

// UpdatePerson gives a person another role, team or supervisor.
func UpdatePerson(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID, roleID string, teamID, supervisorID *string) (*ent.Membership, error) {
	updated, err := brand.UpdatePerson(ctx, tx, who, brandID, accountID, roleID, teamID, supervisorID)
	if err != nil {
		return nil, err
	}
	return updated, followRights(ctx, tx, who, brandID)
}

// SaveRole adds or changes a custom role.
func SaveRole(ctx context.Context, tx *db.Tx, who *actor.Actor, in brand.RoleInput) (*ent.Role, error) {
	saved, err := brand.SaveRole(ctx, tx, who, in)
	if err != nil {
		return nil, err
	}
	return saved, followRights(ctx, tx, who, in.BrandID)
}

// followRights brings in line what rested on rights that have just changed, open subscriptions included.
func followRights(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	live.Touch(tx, live.Team(brandID))
	if err := auth.RevokeUncovered(ctx, tx, who, brandID); err != nil {
		return err
	}
	if err := outside.FollowRights(ctx, tx, who, brandID); err != nil {
		return err
	}
	if err := followDelegations(ctx, tx, who, brandID); err != nil {
		return err
	}
	return task.RehomeDecisions(ctx, tx, who, brandID)
}
