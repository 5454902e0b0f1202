package agentchat

import (
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/org/inbox"
	"tenure/server/org/personal"
)

// Stop ends a conversation's open run, if it has one.
func Stop(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.AgentChat, error) {
	chat, err := Lock(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	return chat, stopEach(ctx, tx, entry.SubjectID(id), inbox.Cause{Code: inbox.StoppedByPerson, Detail: who.Name})
}

// Leave ends the runs of someone who has left a brand. Nobody takes their conversations over.
func Leave(ctx context.Context, tx *db.Tx, brandID, accountID string) error {
	return stopEach(ctx, tx, entry.MemberID(personal.PositionID(brandID, accountID)), inbox.Cause{Code: inbox.NotPermitted})
}

func stopEach(ctx context.Context, tx *db.Tx, which predicate.Entry, cause inbox.Cause) error {
	runs, err := tx.Entry.Query().Where(which, inbox.Open).Order(entry.ByID()).ForUpdate(db.NoKey).All(ctx)
	for _, run := range runs {
		if err := End(ctx, tx, run, entry.StateStopped, cause); err != nil {
			return err
		}
	}
	return err
}

// End closes a locked run without an answer, and withdraws what it has proposed and not sent.
func End(ctx context.Context, tx *db.Tx, run *ent.Entry, state entry.State, cause inbox.Cause) error {
	if err := inbox.End(ctx, tx, run, state, cause, nil); err != nil {
		return err
	}
	return effect.WithdrawOfEntry(ctx, tx, run)
}
