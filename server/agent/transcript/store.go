package transcript

import (
	"context"

	"github.com/lib/pq"
	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

const (
	messageQuery = `
INSERT INTO messages (id, created_at, conversation_id, position, role, text, reasoning, opaque, tokens) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`
	// It is the same statement for any number of steps.
	stepsQuery = `
INSERT INTO steps (message_id, created_at, entry_id, position, id, call_id, tool, arguments, result, picture, failed, open, effect_id, fingerprint)
SELECT $1, $2, $3, n - 1, id, call_id, tool, arguments, result, picture, failed, open, effect_id, fingerprint
FROM unnest($4::text[], $5::text[], $6::text[], $7::text[], $8::text[], $9::bytea[], $10::bool[], $11::bool[], $12::text[], $13::bigint[])
	WITH ORDINALITY AS made (id, call_id, tool, arguments, result, picture, failed, open, effect_id, fingerprint, n)`
)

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
	_, err := tx.ExecContext(db.Later(ctx), messageQuery,
		said.ID, said.CreatedAt, said.ConversationID, said.Position, said.Role, said.Text, said.Reasoning, said.Opaque, said.Tokens)
	if err == nil && len(steps) > 0 {
		err = storeSteps(ctx, tx, steps)
	}
	if err == nil {
		c.add(said, steps)
	}
	return steps, err
}

func storeSteps(ctx context.Context, tx *db.Tx, steps []*ent.Step) error {
	_, err := tx.ExecContext(db.Later(ctx), stepsQuery, steps[0].MessageID, steps[0].CreatedAt, steps[0].EntryID,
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
	return err
}

func column[T any](steps []*ent.Step, value func(*ent.Step) T) any {
	return pq.Array(db.Map(steps, value))
}
