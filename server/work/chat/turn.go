package chat

import (
	"context"
	"maps"
	"slices"
	"strings"

	"tenure/ent"
	entchannel "tenure/ent/channel"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	entpost "tenure/ent/post"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/org/auth"
	"tenure/server/org/inbox"
	"tenure/server/work/chain"
	"tenure/server/work/mention"
	"tenure/server/work/task"
)

const (
	maxTasks        = 3
	postsRecalled   = 40
	contextRecalled = 10
)

// Turn is a member's hold on a conversation for one transaction.
type Turn struct {
	task.Worker
	Channel *ent.Channel
	Entry   *ent.Entry

	room *room
}

// TakeTurn locks a channel, and then the member's entry in it.
func TakeTurn(ctx context.Context, tx *db.Tx, worker task.Worker, work *ent.Entry) (*Turn, error) {
	if _, err := tx.Channel.Query().Where(entchannel.ID(*work.ChannelID)).ForUpdate(db.NoKey).IDs(ctx); err != nil {
		return nil, err
	}
	row, err := tx.Channel.Query().Where(entchannel.ID(*work.ChannelID)).WithParticipants().Only(ctx)
	if err != nil {
		return nil, err
	}
	if err := chain.Lock(ctx, tx, *work.ChainID); err != nil {
		return nil, err
	}
	live.Touch(tx, row.ID)
	own, err := inbox.Lock(ctx, tx, work.ID)
	return &Turn{worker, row, own, &room{row, tx, worker.Actor}}, err
}

// Permitted reports whether the member's rights still cover the conversation.
func (t *Turn) Permitted() bool { return t.Actor.Holds(t.Channel.BrandID, actor.TasksView) }

// Readers is everyone who can read a direct conversation. It is nil for a team channel, which anyone can.
func (t *Turn) Readers(ctx context.Context) ([]*actor.Actor, error) {
	if t.Channel.Kind != entchannel.KindDirect {
		return nil, nil
	}
	actors, err := auth.Actors(ctx, t.room.tx.Conn, AccountIDs(t.Channel)...)
	return slices.Collect(maps.Values(actors)), err
}

// History reads the latest messages of the conversation, newest first. For a thread, those that came
// before it in the channel follow.
func (t *Turn) History(ctx context.Context) ([]*ent.Post, error) {
	latest := func(limit int, which ...predicate.Post) ([]*ent.Post, error) {
		if since := t.Member.OutsideSince; since != nil && t.Channel.Kind == entchannel.KindDirect {
			which = append(which, entpost.CreatedAtGTE(*since)) // What was said before was not meant for an outside runtime.
		}
		posts, err := t.room.tx.Post.Query().Where(entpost.ChannelID(t.Channel.ID), entpost.BodyNEQ("")).Where(which...).Order(ent.Desc(entpost.FieldID)).Limit(limit).All(ctx)
		if err != nil {
			return nil, err
		}
		return posts, veil(ctx, t.room.tx.Conn, posts)
	}
	threadID := ThreadOf(t.Entry)
	if threadID == nil {
		return latest(postsRecalled, entpost.ThreadIDIsNil())
	}
	replies, err := latest(postsRecalled, entpost.ThreadID(*threadID))
	if err != nil {
		return nil, err
	}
	before, err := latest(contextRecalled, entpost.ThreadIDIsNil(), entpost.IDLTE(*threadID))
	return append(replies, before...), err
}

// Reply posts the member's answer, which ends its work. It wakes no other member, whomever it names.
func (t *Turn) Reply(ctx context.Context, text string) error {
	var form input.Form
	if form.Text("text", &text, bodyLimit); form.Err() != nil {
		return form.Err()
	}
	return t.end(ctx, text, entry.StateDone, inbox.Cause{})
}

// Fail says in the conversation that the member could not answer, and why.
func (t *Turn) Fail(ctx context.Context, cause inbox.Cause) error {
	text := phrase.New("I could not answer this. Write to me again to have me try once more. %s", cause.Reason().Text)
	return t.end(ctx, task.Escape(text.In(t.Language())), entry.StateFailed, cause)
}

func (t *Turn) end(ctx context.Context, text string, state entry.State, cause inbox.Cause) error {
	tx := t.room.tx
	mentioned, _, err := mention.Among(ctx, tx.Conn, t.Channel.BrandID, text)
	if err != nil {
		return err
	}
	sent, err := t.room.post(ctx, &ent.Post{
		ThreadID: ThreadOf(t.Entry), Body: text, MentionIds: mentioned[:min(len(mentioned), mention.Limit)], EntryID: &t.Entry.ID, Outside: t.Entry.SawOutsideContent,
	})
	if err != nil {
		return err
	}
	return inbox.End(ctx, tx, t.Entry, state, cause, &sent.ID)
}

// CreateTask turns the request into a task of the member's own, which the requester watches. It stays in
// the conversation's chain. One from a direct conversation is private, until the requester opens it.
func (t *Turn) CreateTask(ctx context.Context, title, description string, dueDate *string) (*ent.Task, error) {
	tx := t.room.tx
	made, err := TasksOf(ctx, tx.Conn, t.Entry)
	if err != nil {
		return nil, err
	}
	if len(made) >= maxTasks || slices.ContainsFunc(made, func(row *ent.Task) bool { return strings.EqualFold(row.Title, input.OneLine(title)) }) {
		return nil, fault.Conflict("You have made this task already, or %d others. Reply now.", maxTasks)
	}
	return task.Give(ctx, tx, t.Actor, task.CreateInput{
		BrandID: t.Channel.BrandID, Title: title, Description: &description, DueDate: dueDate, AssigneeID: &t.Actor.ID, Private: new(t.Channel.Kind == entchannel.KindDirect),
	}, task.Origin{RequesterID: t.Entry.RequesterID, PostID: *t.Entry.CauseID, ChainID: *t.Entry.ChainID, Outside: t.Entry.SawOutsideContent})
}

// TasksOf reads the tasks that a member made in an entry, oldest first.
func TasksOf(ctx context.Context, conn db.Conn, work *ent.Entry) ([]*ent.Task, error) {
	return conn.Task.Query().Where(enttask.ChainID(*work.ChainID), enttask.CreatorID(work.AccountID), enttask.Depth(0)).Order(enttask.ByID()).All(ctx)
}

// SeeOutsideContent marks the answer, and the tasks that come of it, as carrying a stranger's words.
func (t *Turn) SeeOutsideContent(ctx context.Context) error {
	if t.Entry.SawOutsideContent {
		return nil
	}
	t.Entry.SawOutsideContent = true
	return t.room.tx.Entry.Update().Where(entry.ID(t.Entry.ID)).SetSawOutsideContent(true).Exec(ctx)
}

// StopRefusal says why the actor cannot stop an answer now, or is nil.
func StopRefusal(who *actor.Actor, work *ent.Entry, worker *ent.Member) error {
	if who.ID == work.RequesterID && who.BelongsTo(work.BrandID) && inbox.IsOpen(work) {
		return nil
	}
	return task.Run{Entry: work, Member: worker}.StopRefusal(who)
}

// Stop ends an answer without a further message. It needs no sight of the conversation.
func Stop(ctx context.Context, tx *db.Tx, who *actor.Actor, entryID string) (*ent.Entry, error) {
	work, err := inbox.Lock(ctx, tx, entryID)
	if err != nil {
		return nil, err
	}
	worker, err := tx.Member.Query().Where(entmember.ID(work.MemberID)).WithAccount().Only(ctx)
	if err != nil {
		return nil, err
	}
	if err := StopRefusal(who, work, worker); err != nil {
		return nil, err
	}
	live.Touch(tx, *work.ChannelID)
	if err := inbox.End(ctx, tx, work, entry.StateStopped, inbox.Cause{Code: inbox.StoppedByPerson, Detail: who.Name}, nil); err != nil {
		return nil, err
	}
	if who.ID == work.RequesterID { // The log would tell who talks to whom.
		return work, nil
	}
	return work, audit.Record(ctx, tx, who, audit.Event{BrandID: work.BrandID, Action: "work.stopped", SubjectID: worker.ID, SubjectName: worker.Edges.Account.Name})
}
