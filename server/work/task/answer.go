package task

import (
	"cmp"
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/inbox"
)

// Asks reports whether an entry waits for a person to answer its question.
func Asks(work *ent.Entry) bool {
	return work.State == entry.StateWaitingForReply && inbox.Code(work.Reason) == inbox.AwaitingReply && work.OutcomeID != nil
}

// Answer is a comment that answers one open question and does nothing else: it releases no brake, and
// sets no other member to work.
func Answer(ctx context.Context, tx *db.Tx, who *actor.Actor, id, questionID, answer string) error {
	e, err := openToSay(ctx, tx, who, id, "answer", &answer)
	if err != nil {
		return err
	}
	entries, err := e.openEntries(ctx)
	i := slices.IndexFunc(entries, func(work *ent.Entry) bool { return Asks(work) && *work.OutcomeID == questionID })
	if i < 0 {
		return cmp.Or(err, fault.Conflict("This question is not open. Read the task again to see what it waits for."))
	}
	asking := entries[i]
	if heeded, err := HasSay(ctx, tx.Conn, who, asking); !heeded {
		return cmp.Or(err, fault.Forbidden("Only someone who can give this AI team member work can answer its question."))
	}
	comment, err := e.say(ctx, "answer", answer)
	if err != nil {
		return err
	}
	if err := e.feed(ctx, asking, e.arrival(entry.OccasionCommented, &comment.ID), true); err != nil {
		return err
	}
	return e.reach(ctx, news{occasion: entry.OccasionCommented, causeID: &comment.ID, skipped: []string{asking.AccountID}})
}
