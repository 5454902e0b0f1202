package inbox

import (
	"context"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/db"
)

// StartRun queues a person's message to their agent, in a chain of its own. The entry is filed under the
// agents' position instead of the brand, so no list of the brand's work holds it, and no right opens it.
func StartRun(ctx context.Context, tx *db.Tx, position *ent.Member, chatID, message string) error {
	apart := &ent.Member{ID: position.ID, BrandID: position.ID, AccountID: position.AccountID}
	arrival := Arrival{Subject: Subject{Kind: entry.SubjectKindAgentChat, ID: chatID}, Occasion: entry.OccasionMessage, RequesterID: position.AccountID}
	err := create(tx, apart, arrival).SetChainID(ulid.Make().String()).SetQuestion(message).
		SetState(entry.StateQueued).SetCheckAt(tx.Now.Add(checkEvery)).Exec(ctx)
	if err != nil {
		return err
	}
	return Wake(ctx, tx, position.ID)
}

// EndRun closes a locked run with the agent's answer.
func EndRun(ctx context.Context, tx *db.Tx, run *ent.Entry, answer string) error {
	if err := tx.Entry.Update().Where(entry.ID(run.ID)).SetAnswer(answer).Exec(ctx); err != nil {
		return err
	}
	return End(ctx, tx, run, entry.StateDone, Cause{}, nil)
}
