package chat

import (
	"cmp"
	"context"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	entchannel "tenure/ent/channel"
	"tenure/ent/entry"
	entparticipant "tenure/ent/participant"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/secret"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
)

const (
	nameLimit   = 80
	topicLimit  = 300
	maxChannels = 500
	maxInDirect = 10
)

// room is a locked channel, with its participants, that one actor changes in one transaction.
type room struct {
	*ent.Channel
	tx  *db.Tx
	who *actor.Actor
}

func enter(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*room, error) {
	if _, err := tx.Channel.Query().Where(entchannel.ID(id), Readable(who)).ForUpdate(db.NoKey).IDs(ctx); err != nil {
		return nil, err
	}
	row, err := Get(ctx, tx.Conn, who, id)
	return &room{row, tx, who}, err
}

// touch tells open pages of a change. Only its participants hear of one in a direct conversation.
func (r *room) touch() {
	if live.Touch(r.tx, r.ID); r.Kind == entchannel.KindTeam {
		live.Touch(r.tx, r.BrandID)
	} else {
		live.Touch(r.tx, AccountIDs(r.Channel)...)
	}
}

// join adds an account, for which all that came before counts as read.
func (r *room) join(ctx context.Context, accountID string) error {
	if PlaceOf(r.Channel, accountID) != nil {
		return nil
	}
	place, err := r.tx.Participant.Create().SetCreatedAt(r.tx.Now).SetChannelID(r.ID).SetAccountID(accountID).SetReadID(input.Or(r.LastPostID, "")).Save(ctx)
	r.Edges.Participants = append(r.Edges.Participants, place)
	return err
}

// OpenDirect finds or makes the actor's conversation with other accounts.
func OpenDirect(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, accountIDs []string) (*ent.Channel, error) {
	if err := who.Require(brandID, actor.TasksView); err != nil {
		return nil, err
	}
	all := slices.Compact(slices.Sorted(slices.Values(append([]string{who.ID}, accountIDs...))))
	if len(all) < 2 || len(all) > maxInDirect {
		return nil, fault.Invalid("accountIds", "Choose 1 to %d colleagues. For more, use a channel.", maxInDirect-1)
	}
	key := hex.EncodeToString(secret.Hash(strings.Join(all, " ")))
	if err := tx.Serialize(ctx, "channels "+brandID); err != nil {
		return nil, err
	}
	found, err := db.OrNil(Channels(tx.Conn, who).Where(entchannel.BrandID(brandID), entchannel.KindEQ(entchannel.KindDirect), entchannel.Key(key)).Only(ctx))
	if found != nil || err != nil {
		return found, err
	}
	for _, id := range all {
		if err := requireReader(ctx, tx.Conn, who, brandID, "accountIds", id); err != nil {
			return nil, err
		}
	}
	row, err := tx.Channel.Create().SetCreatedAt(tx.Now).SetBrandID(brandID).SetCreatorID(who.ID).SetKind(entchannel.KindDirect).SetKey(key).Save(ctx)
	if err != nil {
		return nil, err
	}
	r := &room{row, tx, who}
	for _, id := range all {
		if err := r.join(ctx, id); err != nil {
			return nil, err
		}
	}
	live.Touch(tx, who.ID)
	return row, nil
}

// requireReader refuses an account that could not read a channel, and a member whom the actor may not address.
func requireReader(ctx context.Context, conn db.Conn, who *actor.Actor, brandID, field, accountID string) error {
	serves, err := conn.Account.Query().Where(account.ID(accountID), brand.Serving(brandID)).Exist(ctx)
	if !serves {
		return cmp.Or(err, fault.Invalid(field, "Choose a person or an AI team member of this brand."))
	}
	reader, err := auth.Actor(ctx, conn, accountID)
	if err != nil {
		return err
	}
	if !reader.Holds(brandID, actor.TasksView) {
		return fault.Invalid(field, "%s lacks the right “%s”. Choose someone else, or change the role.", reader.Name, actor.TasksView.Label())
	}
	addressed, err := member.Behind(ctx, conn, accountID)
	if addressed == nil {
		return err
	}
	return member.MayAddress(who, addressed)
}

// ChannelInput adds or changes a team channel.
type ChannelInput struct {
	ID            *string
	BrandID, Name string
	Topic         *string
	Archived      *bool
}

// EditRefusal says why the actor cannot change a channel, or is nil.
func EditRefusal(who *actor.Actor, row *ent.Channel) error {
	switch {
	case row.Kind != entchannel.KindTeam:
		return fault.Conflict("A direct conversation stays as it is. Open another one to include someone else.")
	case row.CreatorID == who.ID:
		return who.Require(row.BrandID, actor.TasksEdit)
	}
	return who.Require(row.BrandID, actor.PeopleManage)
}

// SaveChannel adds a team channel that its creator takes part in, or changes one.
func SaveChannel(ctx context.Context, tx *db.Tx, who *actor.Actor, in ChannelInput) (*ent.Channel, error) {
	var form input.Form
	form.Check(who.Require(in.BrandID, actor.TasksView))
	in.Name = strings.TrimLeft(input.OneLine(in.Name), "#")
	form.Line("name", &in.Name, nameLimit)
	if form.OptionalLine("topic", &in.Topic, topicLimit); form.Err() != nil {
		return nil, form.Err()
	}
	r, before, err := placeChannel(ctx, tx, who, in)
	if err != nil {
		return nil, err
	}
	update := tx.Channel.UpdateOneID(r.ID).SetName(in.Name).SetKey(strings.ToLower(in.Name)).SetArchived(input.Or(in.Archived, false))
	db.Put(in.Topic, update.SetTopic, update.ClearTopic)
	saved, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	r.touch()
	saved.Edges = r.Edges
	event := audit.Event{BrandID: r.BrandID, Action: "channel.updated", SubjectID: r.ID, SubjectName: in.Name, Before: before, After: fields(saved)}
	if before == nil {
		event.Action = "channel.created"
	}
	return saved, audit.Record(ctx, tx, who, event)
}

// placeChannel finds or makes the channel that an input is for, and says what it was like before.
func placeChannel(ctx context.Context, tx *db.Tx, who *actor.Actor, in ChannelInput) (r *room, before audit.Fields, err error) {
	if err := tx.Serialize(ctx, "channels "+in.BrandID); err != nil {
		return nil, nil, err
	}
	names, err := tx.Channel.Query().Where(entchannel.BrandID(in.BrandID), entchannel.KindEQ(entchannel.KindTeam), entchannel.IDNEQ(input.Or(in.ID, ""))).
		Select(entchannel.FieldKey).Strings(ctx)
	if err != nil || slices.Contains(names, strings.ToLower(in.Name)) {
		return nil, nil, cmp.Or(err, fault.Invalid("name", "Another channel has this name. Choose a different one."))
	}
	if in.ID != nil {
		if r, err = enter(ctx, tx, who, *in.ID); err != nil || r.BrandID != in.BrandID {
			return nil, nil, cmp.Or(err, fault.NotFound())
		}
		return r, fields(r.Channel), EditRefusal(who, r.Channel)
	}
	if err := who.Require(in.BrandID, actor.TasksEdit); err != nil || len(names) >= maxChannels {
		return nil, nil, cmp.Or(err, fault.Conflict("A brand has at most %d channels. Rename an old one instead.", maxChannels))
	}
	r = &room{tx: tx, who: who}
	r.Channel, err = tx.Channel.Create().SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetCreatorID(who.ID).SetKind(entchannel.KindTeam).SetKey(strings.ToLower(in.Name)).Save(ctx)
	if err != nil {
		return nil, nil, err
	}
	return r, nil, r.join(ctx, who.ID)
}

func fields(row *ent.Channel) audit.Fields {
	return audit.Fields{"name": audit.Show(row.Name), "topic": audit.Show(row.Topic), "archived": strconv.FormatBool(row.Archived)}
}

// SetParticipating adds an account to a team channel, or removes it.
func SetParticipating(ctx context.Context, tx *db.Tx, who *actor.Actor, id, accountID string, participating bool) (*ent.Channel, error) {
	r, err := enter(ctx, tx, who, id)
	switch {
	case err != nil:
	case r.Kind != entchannel.KindTeam:
		err = EditRefusal(who, r.Channel)
	case accountID != who.ID:
		err = who.Require(r.BrandID, actor.TasksEdit)
	}
	if err != nil {
		return nil, err
	}
	if r.touch(); !participating {
		_, err = tx.Participant.Delete().Where(entparticipant.ChannelID(id), entparticipant.AccountID(accountID)).Exec(ctx)
	} else if err = requireReader(ctx, tx.Conn, who, r.BrandID, "accountId", accountID); err == nil {
		err = r.join(ctx, accountID)
	}
	if err != nil {
		return nil, err
	}
	return Get(ctx, tx.Conn, who, id)
}

// Leave takes an account out of a brand's team channels, and ends the answers that it has yet to give.
func Leave(ctx context.Context, tx *db.Tx, brandID, accountID string) error {
	open, err := tx.Entry.Query().Where(entry.BrandID(brandID), entry.AccountID(accountID), entry.ChannelIDNotNil(), inbox.Open).ForUpdate(db.NoKey).All(ctx)
	if err != nil {
		return err
	}
	for _, work := range open {
		if err := inbox.End(ctx, tx, work, entry.StateStopped, inbox.Cause{Code: inbox.MemberArchived}, nil); err != nil {
			return err
		}
	}
	_, err = tx.Participant.Delete().
		Where(entparticipant.AccountID(accountID), entparticipant.HasChannelWith(entchannel.BrandID(brandID), entchannel.KindEQ(entchannel.KindTeam))).Exec(ctx)
	return err
}
