package chat

import (
	"cmp"
	"context"

	"tenure/ent"
	entchannel "tenure/ent/channel"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
)

// TakesPosts reports whether a member takes part in a team channel that is open.
func TakesPosts(ctx context.Context, conn db.Conn, id string, poster *ent.Member) (bool, error) {
	return conn.Channel.Query().
		Where(entchannel.ID(id), entchannel.BrandID(poster.BrandID), entchannel.KindEQ(entchannel.KindTeam), entchannel.Archived(false), with(poster.AccountID)).Exist(ctx)
}

// Announce posts, in a member's name, what its watch has found. That is outside content, and names nobody.
func Announce(ctx context.Context, tx *db.Tx, who *actor.Actor, poster *ent.Member, id, text string) error {
	r, err := enter(ctx, tx, who, id)
	if err != nil {
		return err
	}
	if open, err := TakesPosts(ctx, tx.Conn, id, poster); !open {
		return cmp.Or(err, fault.NotFound())
	}
	_, err = r.post(ctx, &ent.Post{Body: input.Clip(text, bodyLimit), Outside: true})
	return err
}

// Brief has a member look at what its watch has found, and answer in its direct conversation with a person.
func Brief(ctx context.Context, tx *db.Tx, person *actor.Actor, watcher *ent.Member, chainID, news string) (channelID string, err error) {
	if engaged, err := member.Engage(ctx, tx, watcher.AccountID); err != nil || engaged.Standing == entmember.StandingArchived {
		return "", cmp.Or(err, fault.NotFound())
	}
	direct, err := OpenDirect(ctx, tx, person, watcher.BrandID, []string{watcher.AccountID})
	if err != nil {
		return "", err
	}
	subject := inbox.Subject{Kind: entry.SubjectKindFinding, ID: chainID, ChainID: chainID, ChannelID: &direct.ID}
	return direct.ID, inbox.StartOnNews(ctx, tx, watcher, inbox.Arrival{Subject: subject, Occasion: entry.OccasionFound, RequesterID: person.ID, CauseID: &chainID}, news)
}
