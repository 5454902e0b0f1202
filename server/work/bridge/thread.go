package bridge

import (
	"cmp"
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/bridgepost"
	"tenure/ent/bridgethread"
	entcomment "tenure/ent/comment"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/org/audience"
	"tenure/server/wire/chatapp"
	"tenure/server/work/task"
)

const repliesListed = 20

// Source is the thread that a task came from.
type Source struct {
	*ent.BridgeThread
	App *ent.Bridge
}

// SourceOf is nil for a task that came from no chat, or from one that has been removed since.
func SourceOf(ctx context.Context, conn db.Conn, on *ent.Task) (*Source, error) {
	if !on.Bridged {
		return nil, nil
	}
	thread, err := db.OrNil(conn.BridgeThread.Query().Where(bridgethread.TaskID(on.ID)).Only(ctx))
	if thread == nil {
		return nil, err
	}
	app, err := db.OrNil(conn.Bridge.Get(ctx, thread.BridgeID))
	if app == nil {
		return nil, err
	}
	return &Source{thread, app}, nil
}

func (s *Source) asker(ctx context.Context, conn db.Conn) (to addressee, err error) {
	to = addressee{app: s.App, place: chatapp.Place{Conversation: s.Conversation, Thread: s.Thread, ServiceURL: s.ServiceURL}, userKey: s.UserKey}
	to.person, err = personOf(ctx, conn, s.App, s.UserKey)
	return to, err
}

// isSecret reports whether nothing of a task may be copied to a chat, not even to its own person.
func isSecret(on *ent.Task) bool { return task.IsConfided(on) || on.PayOpened }

// Bar says why a task's words must not go into its thread now, or is nil.
func (s *Source) Bar(ctx context.Context, conn db.Conn, on *ent.Task) (*phrase.Text, error) {
	asker, err := personOf(ctx, conn, s.App, s.UserKey)
	switch {
	case err != nil:
		return nil, err
	case !s.App.Enabled:
		return &switchedOff, nil
	case on.Status == enttask.StatusCancelled || on.ErasedAt != nil:
		return new(phrase.New("The task was cancelled.")), nil
	case asker == nil || !audience.CanSee(asker, on):
		return new(phrase.New("Whoever asked is no longer linked, or may no longer read the task.")), nil
	case isSecret(on) || on.Private && s.Reach == bridgethread.ReachOpen:
		return new(phrase.New("The task is more private than the chat, so its answers stay in Tenure.")), nil
	}
	return nil, nil
}

// Relay answers task.BridgeJob. A question or a report goes into its task's thread. Of a stop, the thread is
// only told, since its reason may be none of the readers' business.
func Relay(ctx context.Context, tx *db.Tx, commentID string) error {
	comment, err := db.OrNil(tx.Comment.Query().Where(entcomment.ID(commentID)).WithTask().WithAuthor().Only(ctx))
	if comment == nil {
		return err
	}
	on, name := comment.Edges.Task, comment.Edges.Author.Name
	source, err := SourceOf(ctx, tx.Conn, on)
	if source == nil || !source.App.Enabled {
		return err
	}
	to, err := source.asker(ctx, tx.Conn)
	if err != nil || to.person == nil || !audience.CanSee(to.person, on) {
		return err
	}
	bar, err := source.Bar(ctx, tx.Conn, on)
	switch kind := comment.Kind; {
	case err != nil:
		return err
	case bar != nil:
		return to.tell(ctx, tx, bridgepost.KindPrivateNote, phrase.New("There is news from %s. %s", name, *bar), &on.ID)
	case kind == entcomment.KindQuestion || kind == entcomment.KindReport:
		return queueReply(ctx, tx, to, comment)
	case kind == entcomment.KindBrake:
		return to.tell(ctx, tx, bridgepost.KindNote, phrase.New("%s has stopped at the emergency brake. It can be released on the task in Tenure, but not from here.", name), &on.ID)
	case kind == entcomment.KindApproval:
		return to.tell(ctx, tx, bridgepost.KindNote, phrase.New("%s waits for an approval.", name), &on.ID)
	case kind == entcomment.KindHandOver:
		return to.tell(ctx, tx, bridgepost.KindNote, phrase.New("%s has handed this over.", name), &on.ID)
	}
	return to.tell(ctx, tx, bridgepost.KindNote, phrase.New("%s cannot go on with this. The task says why.", name), &on.ID)
}

// Replies reads the latest replies of a task that the caller has been allowed to read, oldest first.
func Replies(ctx context.Context, conn db.Conn, taskID string) ([]*ent.BridgePost, error) {
	posts, err := conn.BridgePost.Query().Where(bridgepost.TaskID(taskID), bridgepost.KindEQ(bridgepost.KindReply)).
		Order(ent.Desc(bridgepost.FieldID)).Limit(repliesListed).All(ctx)
	slices.Reverse(posts)
	return posts, err
}

// HeldFor is the reply that waits or waited for an approval, or nil.
func HeldFor(ctx context.Context, conn db.Conn, effectID string) (*ent.BridgePost, error) {
	return db.OrNil(conn.BridgePost.Query().Where(bridgepost.EffectID(effectID), bridgepost.KindEQ(bridgepost.KindReply)).Only(ctx))
}

// RetryRefusal says why the actor, who can see its task, cannot have a reply tried again, or is nil.
func RetryRefusal(who *actor.Actor, on *ent.Task, post *ent.BridgePost) error {
	if post.State != bridgepost.StateFailed && post.State != bridgepost.StateUnknown {
		return fault.Conflict("Only a reply that has failed, or whose outcome is unknown, can be sent again.")
	}
	return who.Require(on.BrandID, actor.TasksEdit, actor.TeamAssign)
}

// Retry sends what is missing of a reply again. It passes every check anew.
func Retry(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.BridgePost, error) {
	post, err := db.Found(tx.BridgePost.Query().Where(bridgepost.ID(id), bridgepost.KindEQ(bridgepost.KindReply)).ForUpdate(db.NoKey).Only(ctx))
	if err != nil {
		return nil, err
	}
	on, err := db.Found(tx.Task.Query().Where(enttask.ID(*post.TaskID), audience.Visible(who)).Only(ctx))
	if err != nil {
		return nil, err
	}
	if err := RetryRefusal(who, on, post); err != nil {
		return nil, err
	}
	live.Touch(tx, on.ID)
	if err := cmp.Or(release(ctx, tx, post), offer(ctx, tx, id)); err != nil {
		return nil, err
	}
	return tx.BridgePost.Get(ctx, id)
}
