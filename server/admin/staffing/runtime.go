package staffing

import (
	"context"

	"tenure/ent"
	"tenure/ent/channel"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	enttask "tenure/ent/task"
	"tenure/server/agent/outside"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/growth/trackrecord"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/work/delegation"
)

// AttachRuntime hands a member's thinking to an outside runtime, and returns that one's key. Nothing that
// people entrusted to the member before goes with it: their delegations end, and private work has to end first.
func AttachRuntime(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (key string, err error) {
	locked, err := member.Lock(ctx, tx, who, id)
	if err != nil {
		return "", err
	}
	key, err = trackrecord.FollowModels(ctx, tx, who, func() (string, error) { return outside.Attach(ctx, tx, who, locked) }, entmember.ID(id))
	if err != nil {
		return "", err
	}
	switch private, err := hasPrivateWork(ctx, tx.Conn, id); {
	case err != nil:
		return "", err
	case private:
		return "", fault.Conflict("%s still has a private task or a direct message to finish, which would leave this installation. Try again once that has ended.",
			locked.Edges.Account.Name)
	}
	return key, delegation.EndOfMember(ctx, tx, who, id)
}

// DetachRuntime gives a member's thinking back to Tenure.
func DetachRuntime(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	return trackrecord.FollowModels(ctx, tx, who, func() (*ent.Member, error) { return outside.Detach(ctx, tx, who, id) }, entmember.ID(id))
}

func hasPrivateWork(ctx context.Context, conn db.Conn, memberID string) (bool, error) {
	open, err := conn.Entry.Query().Where(entry.MemberID(memberID), entry.StateIn(inbox.OpenStates...)).All(ctx)
	if err != nil {
		return false, err
	}
	subjectIDs := db.Map(open, func(work *ent.Entry) string { return work.SubjectID })
	if private, err := conn.Task.Query().Where(enttask.IDIn(subjectIDs...), enttask.Private(true)).Exist(ctx); private || err != nil {
		return private, err
	}
	channelIDs := db.Map(open, func(work *ent.Entry) string { return input.Or(work.ChannelID, "") })
	return conn.Channel.Query().Where(channel.IDIn(channelIDs...), channel.KindEQ(channel.KindDirect)).Exist(ctx)
}
