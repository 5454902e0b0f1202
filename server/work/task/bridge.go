package task

import (
	"context"
	"slices"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/notify"
)

// BridgeJob is the kind of job that takes a member's comment to the chat that its task came from.
const BridgeJob = "chat-comment"

var toldInChat = []entcomment.Kind{
	entcomment.KindQuestion, entcomment.KindReport, entcomment.KindFailure, entcomment.KindBrake, entcomment.KindApproval, entcomment.KindHandOver,
}

func (e *edit) tellChat(ctx context.Context, comment *ent.Comment) error {
	if !e.Bridged || !slices.Contains(toldInChat, comment.Kind) {
		return nil
	}
	return outbox.Add(ctx, e.tx, BridgeJob, comment.ID)
}

// withdrawReplies ends what waits to go into the chat, which the end of an entry does not.
func (e *edit) withdrawReplies(ctx context.Context) error {
	if !e.Bridged {
		return nil
	}
	return effect.WithdrawOfTask(ctx, e.tx, e.ID, effect.ByChat, phrase.New("The task was cancelled."))
}

// Continue is AddComment for a follow-up in a chat, which the responsible member acts on as if it were mentioned.
// Like Answer it releases no brake, since its writer does not see the cost.
func Continue(ctx context.Context, tx *db.Tx, who *actor.Actor, id, body string) error {
	e, err := openToSay(ctx, tx, who, id, "body", &body)
	if err != nil {
		return err
	}
	// A name in a chat means the colleague there, so it reaches nobody here.
	comment, err := e.write(ctx, entcomment.KindComment, body, nil)
	if err != nil {
		return err
	}
	if e.AssigneeID != nil {
		comment.MentionIds = []string{*e.AssigneeID}
	}
	if err := e.tell(ctx, notify.Commented, e.followers()...); err != nil {
		return err
	}
	return e.bring(ctx, "body", comment)
}
