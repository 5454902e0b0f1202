package chat

import (
	"cmp"
	"context"
	"slices"

	"tenure/ent"
	entchannel "tenure/ent/channel"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	entparticipant "tenure/ent/participant"
	entpost "tenure/ent/post"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/org/auth"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/work/mention"
)

const (
	bodyLimit           = 20_000
	idempotencyKeyLimit = 200
)

// Input is a message to send.
type Input struct {
	ChannelID, Body          string
	ThreadID, IdempotencyKey *string
}

// Send posts a person's message. A member answers it if it is mentioned, or is the only other one there.
func Send(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Post, error) {
	r, err := enter(ctx, tx, who, in.ChannelID)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.Text("body", &in.Body, bodyLimit)
	if form.OptionalLine("idempotencyKey", &in.IdempotencyKey, idempotencyKeyLimit); form.Err() != nil {
		return nil, form.Err()
	}
	if earlier, err := r.sentBefore(ctx, in.IdempotencyKey); earlier != nil || err != nil {
		return earlier, err
	}
	if r.Archived {
		return nil, fault.Conflict("This channel is archived. Its creator or an administrator can open it again.")
	}
	draft := &ent.Post{Body: in.Body, IdempotencyKey: in.IdempotencyKey}
	if draft.ThreadID, err = r.threadOf(ctx, in.ThreadID); err != nil {
		return nil, err
	}
	if draft.MentionIds, err = mention.Require(ctx, tx.Conn, r.BrandID, "body", in.Body); err != nil {
		return nil, err
	}
	sent, err := r.post(ctx, draft)
	if err != nil {
		return nil, err
	}
	addressed := sent.MentionIds
	if r.Kind == entchannel.KindDirect && len(r.Edges.Participants) == 2 {
		addressed = AccountIDs(r.Channel)
	}
	for _, accountID := range addressed {
		if err := r.engage(ctx, accountID, sent); err != nil {
			return nil, err
		}
	}
	return sent, nil
}

func (r *room) sentBefore(ctx context.Context, key *string) (*ent.Post, error) {
	if key == nil {
		return nil, nil
	}
	if err := r.tx.Serialize(ctx, "post "+r.who.ID+*key); err != nil {
		return nil, err
	}
	earlier, err := db.OrNil(r.tx.Post.Query().Where(entpost.AuthorID(r.who.ID), entpost.IdempotencyKey(*key)).Only(ctx))
	if earlier != nil && earlier.ChannelID != r.ID {
		return nil, fault.Invalid("idempotencyKey", "This key was used for a message in another conversation.")
	}
	return earlier, err
}

// threadOf is the first message of the thread that a message is in. Threads do not nest.
func (r *room) threadOf(ctx context.Context, id *string) (*string, error) {
	if id == nil {
		return nil, nil
	}
	replied, err := db.OrNil(r.tx.Post.Query().Where(entpost.ID(*id), entpost.ChannelID(r.ID)).Only(ctx))
	if replied == nil {
		return nil, cmp.Or(err, fault.Invalid("threadId", "Choose a message of this conversation."))
	}
	return cmp.Or(replied.ThreadID, id), nil
}

// post stores a message and tells the people concerned. A mention of someone outside a direct
// conversation is only a name, and reaches nobody.
func (r *room) post(ctx context.Context, draft *ent.Post) (*ent.Post, error) {
	mentioned := slices.DeleteFunc(append([]string{}, draft.MentionIds...), func(id string) bool {
		return r.Kind == entchannel.KindDirect && PlaceOf(r.Channel, id) == nil
	})
	if err := r.join(ctx, r.who.ID); err != nil {
		return nil, err
	}
	sent, err := r.tx.Post.Create().SetCreatedAt(r.tx.Now).SetChannelID(r.ID).SetAuthorID(r.who.ID).SetNillableThreadID(draft.ThreadID).
		SetBody(draft.Body).SetMentionIds(mentioned).SetNillableEntryID(draft.EntryID).SetOutside(draft.Outside).SetNillableIdempotencyKey(draft.IdempotencyKey).Save(ctx)
	if err != nil {
		return nil, err
	}
	if err := r.tx.Channel.UpdateOneID(r.ID).SetLastPostID(sent.ID).Exec(ctx); err != nil {
		return nil, err
	}
	r.touch()
	if err := r.tell(ctx, notify.MessageMention, sent, mentioned); err != nil || sent.ThreadID == nil {
		return sent, err
	}
	authors, err := r.tx.Post.Query().Where(inThread(*sent.ThreadID), entpost.AuthorIDNotIn(mentioned...)).GroupBy(entpost.FieldAuthorID).Strings(ctx)
	if err != nil {
		return nil, err
	}
	return sent, r.tell(ctx, notify.MessageReply, sent, authors)
}

func inThread(id string) predicate.Post { return entpost.Or(entpost.ID(id), entpost.ThreadID(id)) }

func (r *room) tell(ctx context.Context, kind notify.Kind, sent *ent.Post, accountIDs []string) error {
	if len(accountIDs) == 0 {
		return nil
	}
	actors, err := auth.Actors(ctx, r.tx.Conn, accountIDs...)
	if err != nil {
		return err
	}
	people := slices.DeleteFunc(slices.Clone(accountIDs), func(id string) bool { return actors[id].IsAI || !actors[id].Holds(r.BrandID, actor.TasksView) })
	return notify.Send(ctx, r.tx, notify.Notice{Kind: kind, BrandID: r.BrandID, ActorID: r.who.ID, PostID: sent.ID}, people...)
}

// engage has a member answer a message, in the answer that it is working on there or in a new one.
func (r *room) engage(ctx context.Context, accountID string, sent *ent.Post) error {
	addressed, err := member.Engage(ctx, r.tx, accountID)
	if addressed == nil {
		return err
	}
	if addressed.Standing == entmember.StandingArchived {
		return fault.Invalid("body", "The AI team member was archived.")
	}
	if err := requireReader(ctx, r.tx.Conn, r.who, r.BrandID, "body", accountID); err != nil {
		return err
	}
	if err := r.join(ctx, accountID); err != nil {
		return err
	}
	// Someone is waiting in front of the screen, so an answer goes before any task.
	subject := inbox.Subject{Kind: entry.SubjectKindConversation, ID: input.Or(sent.ThreadID, sent.ID), ChainID: sent.ID, ChannelID: &r.ID, Priority: inbox.AtOnce}
	if r.Kind == entchannel.KindDirect && sent.ThreadID == nil {
		subject.ID = r.ID
	}
	arrival := inbox.Arrival{Subject: subject, Occasion: entry.OccasionMessage, RequesterID: r.who.ID, CauseID: &sent.ID}
	entries, err := inbox.LockOpen(ctx, r.tx, subject.ID)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(entries, func(work *ent.Entry) bool { return work.MemberID == addressed.ID }); i >= 0 {
		entries[i].RequesterID = r.who.ID
		return inbox.Feed(ctx, r.tx, entries[i], arrival, true)
	}
	return inbox.Start(ctx, r.tx, addressed, arrival)
}

// Delete removes the text of one of the actor's messages.
func Delete(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Post, error) {
	sent, err := GetPost(ctx, tx.Conn, who, id)
	if err != nil {
		return nil, err
	}
	r, err := enter(ctx, tx, who, sent.ChannelID)
	if err != nil || sent.AuthorID != who.ID {
		return nil, cmp.Or(err, fault.Forbidden("You can delete only your own messages."))
	}
	r.touch()
	return tx.Post.UpdateOneID(id).SetBody("").SetMentionIds([]string{}).Save(ctx)
}

// MarkRead moves the actor's mark in a channel forward, to a message or to the end.
func MarkRead(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, upTo *string) (*ent.Channel, error) {
	row, err := Get(ctx, tx.Conn, who, id)
	if err != nil || row.LastPostID == nil {
		return row, err
	}
	readID := input.Or(upTo, *row.LastPostID)
	if known, err := tx.Post.Query().Where(entpost.ID(readID), entpost.ChannelID(id)).Exist(ctx); !known {
		return nil, cmp.Or(err, fault.Invalid("upTo", "Choose a message of this conversation."))
	}
	moved, err := tx.Participant.Update().Where(entparticipant.ChannelID(id), entparticipant.AccountID(who.ID), entparticipant.ReadIDLT(readID)).SetReadID(readID).Save(ctx)
	if err != nil {
		return nil, err
	}
	if moved > 0 {
		live.Touch(tx, who.ID)
	}
	if err := notify.MarkPostsRead(ctx, tx, who, id, readID); err != nil {
		return nil, err
	}
	return Get(ctx, tx.Conn, who, id)
}
