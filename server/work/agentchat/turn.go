package agentchat

import (
	"context"
	"strings"

	"tenure/ent"
	entchat "tenure/ent/agentchat"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/inbox"
	"tenure/server/org/personal"
)

const answerLimit = 50_000

// Turn is an agent's hold on a conversation for one transaction.
type Turn struct {
	*personal.Mandate
	Run *ent.Entry

	tx *db.Tx
}

// TakeTurn locks a conversation, if it is still there, and then its run.
func TakeTurn(ctx context.Context, tx *db.Tx, mandate *personal.Mandate, run *ent.Entry) (*Turn, error) {
	if _, err := tx.AgentChat.Query().Where(entchat.ID(run.SubjectID)).ForUpdate(db.NoKey).IDs(ctx); err != nil {
		return nil, err
	}
	locked, err := inbox.Lock(ctx, tx, run.ID)
	return &Turn{mandate, locked, tx}, err
}

// Answer ends the run. The text reaches nobody but the agent's person, whomever it names.
func (t *Turn) Answer(ctx context.Context, text string) error {
	return inbox.EndRun(ctx, t.tx, t.Run, input.Clip(strings.TrimSpace(input.Storable(text)), answerLimit))
}

// The marks are for good, since each run is shown the answers before it.

// SeeOutsideContent notes that a stranger's words may steer the agent.
func (t *Turn) SeeOutsideContent(ctx context.Context) error {
	return t.tx.AgentChat.Update().Where(entchat.ID(t.Run.SubjectID)).SetSawOutsideContent(true).Exec(ctx)
}

// SeePrivateContent notes that the agent could repeat what others must not read.
func (t *Turn) SeePrivateContent(ctx context.Context) error {
	return t.tx.AgentChat.Update().Where(entchat.ID(t.Run.SubjectID)).SetSawPrivateContent(true).Exec(ctx)
}
