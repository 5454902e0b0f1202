package transcript

import (
	"context"

	"github.com/lib/pq"
	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

// A message and its steps take one statement, which is the same for any number of steps.
const storeQuery = `
WITH said AS (
	INSERT INTO messages (id, created_at, conversation_id, position, role, text, reasoning, opaque, tokens)
	VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9))
INSERT INTO steps (message_id, created_at, entry_id, position, id, call_id, tool, arguments, result, picture, failed, open, effect_id, fingerprint)
SELECT $1, $2, $10, n - 1, id, call_id, tool, arguments, result, picture, failed, open, effect_id, fingerprint
FROM unnest($11::text[], $12::text[], $13::text[], $14::text[], $15::text[], $16::bytea[], $17::bool[], $18::bool[], $19::text[], $20::bigint[])
	WITH ORDINALITY AS made (id, call_id, tool, arguments, result, picture, failed, open, effect_id, fingerprint, n)`

// store appends a message, with a step for each call.
func (c *Conversation) store(ctx context.Context, tx *db.Tx, said *ent.Message, calls []Call) ([]*ent.Step, error) {
	said.ID, said.CreatedAt, said.ConversationID, said.Position = ulid.Make().String(), tx.Now, c.ID, len(c.Messages)
	said.Text, said.Reasoning = input.Storable(said.Text), input.Storable(said.Reasoning)
	steps := make([]*ent.Step, len(calls))
	for i, call := range calls {
		steps[i] = call.asOutcomeOf(ent.Step{
			ID: ulid.Make().String(), CreatedAt: tx.Now, EntryID: c.EntryID, MessageID: said.ID, Position: i,
			CallID: input.Storable(call.ID), Tool: input.Storable(call.Name), Arguments: input.Storable(call.Arguments),
		})
	}
	_, err := tx.ExecContext(ctx, storeQuery,
		said.ID, said.CreatedAt, said.ConversationID, said.Position, said.Role, said.Text, said.Reasoning, said.Opaque, said.Tokens, c.EntryID,
		column(steps, func(s *ent.Step) string { return s.ID }),
		column(steps, func(s *ent.Step) string { return s.CallID }),
		column(steps, func(s *ent.Step) string { return s.Tool }),
		column(steps, func(s *ent.Step) string { return s.Arguments }),
		column(steps, func(s *ent.Step) string { return s.Result }),
		column(steps, func(s *ent.Step) []byte { return s.Picture }),
		column(steps, func(s *ent.Step) bool { return s.Failed }),
		column(steps, func(s *ent.Step) bool { return s.Open }),
		column(steps, func(s *ent.Step) *string { return s.EffectID }),
		column(steps, func(s *ent.Step) int64 { return s.Fingerprint }))
	if err == nil {
		c.add(said, steps)
	}
	return steps, err
}

func column[T any](steps []*ent.Step, value func(*ent.Step) T) any {
	return pq.Array(db.Map(steps, value))
}
