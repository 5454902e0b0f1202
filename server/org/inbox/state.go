package inbox

import (
	"context"
	"time"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/db"
	"tenure/server/base/live"
)

// Every function here takes a locked entry, changes it in place and saves it. Each way out of
// WORKING ends the lease and wakes the planner, so each frees the member.

// Queue makes an entry wait for its turn.
func Queue(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	return move(ctx, tx, work, entry.StateQueued, Cause{}, nil)
}

// Delay queues an entry that must not be tried before a time.
func Delay(ctx context.Context, tx *db.Tx, work *ent.Entry, cause Cause, until time.Time) error {
	return move(ctx, tx, work, entry.StateQueued, cause, &until)
}

// AwaitReply parks an entry on the comment with its question.
func AwaitReply(ctx context.Context, tx *db.Tx, work *ent.Entry, questionID, askedName string) error {
	return Await(ctx, tx, work, Cause{AwaitingReply, askedName}, &questionID)
}

// Await parks an entry until someone has answered or done their part. questionID is its comment, if it has one.
func Await(ctx context.Context, tx *db.Tx, work *ent.Entry, cause Cause, questionID *string) error {
	work.OutcomeID = questionID
	return move(ctx, tx, work, entry.StateWaitingForReply, cause, nil)
}

// AwaitEffect parks an entry on an effect, or gives one that is parked on it another cause.
func AwaitEffect(ctx context.Context, tx *db.Tx, work *ent.Entry, effectID string, cause Cause) error {
	work.OutcomeID = &effectID
	return move(ctx, tx, work, entry.StateWaitingForApproval, cause, nil)
}

// End closes an entry. outcomeID is the comment that tells of it, if there is one.
func End(ctx context.Context, tx *db.Tx, work *ent.Entry, state entry.State, cause Cause, outcomeID *string) error {
	if err := MarkRead(ctx, tx, work); err != nil {
		return err
	}
	work.OutcomeID = outcomeID
	return move(ctx, tx, work, state, cause, nil)
}

// Revive queues an ended entry again, with a full allowance and a new conversation: the old one may
// be what went wrong.
func Revive(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	Refresh(work)
	work.ConversationID, work.OutcomeID = nil, nil
	return Queue(ctx, tx, work)
}

// Refresh gives an entry its whole allowance again, as a person's attention does.
func Refresh(work *ent.Entry) {
	work.SessionsSpent, work.SessionSteps, work.ProseReplies = 0, 0, 0
	work.Outages, work.LostCalls, work.Interruptions = 0, 0, 0
	work.FreshAfter = ulid.Make().String()
}

func move(ctx context.Context, tx *db.Tx, work *ent.Entry, state entry.State, cause Cause, notBefore *time.Time) error {
	wakes := work.State == entry.StateWorking || state == entry.StateQueued
	touchQueue(tx, work)
	work.State, work.Since, work.Reason, work.ReasonDetail = state, tx.Now, string(cause.Code), cause.Detail
	work.Lease, work.LeaseUntil, work.NotBefore, work.CheckAt = "", nil, notBefore, notBefore
	if state == entry.StateQueued && notBefore == nil {
		work.CheckAt = new(tx.Now.Add(checkEvery))
	}
	if err := Save(ctx, tx, work); err != nil || !wakes {
		return err
	}
	return Wake(ctx, tx, work.MemberID)
}

// touchQueue tells whatever waits behind an entry, and its conversation, that it has moved.
func touchQueue(tx *db.Tx, work *ent.Entry) {
	live.Touch(tx, live.Queue(work.MemberID))
	if work.ChannelID != nil {
		live.Touch(tx, *work.ChannelID)
	}
}
