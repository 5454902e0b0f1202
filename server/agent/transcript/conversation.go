// Package transcript keeps what a member and its model have said. Rows are only ever appended, since
// providers reject an edited history.
package transcript

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"unique"

	"tenure/ent"
	"tenure/ent/message"
	"tenure/ent/step"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/meter"
	"tenure/server/wire/llm"
)

// Preamble is the frozen start of a conversation. Its ID is a hash of its content.
type Preamble struct {
	ID     string
	System string
	Tools  []llm.Tool
	// encoded is Tools as JSON, which all sessions with the same tools share.
	encoded unique.Handle[string]
}

// NewPreamble freezes a system prompt and a tool list.
func NewPreamble(system string, tools []llm.Tool) (Preamble, error) {
	encoded, err := json.Marshal(tools)
	sum := sha256.Sum256(append([]byte(system), encoded...))
	return Preamble{hex.EncodeToString(sum[:16]), system, tools, unique.Make(string(encoded))}, err
}

// Conversation is a history as its model sees it. Adding to a copy leaves the original as it was, so
// a transaction that fails can simply drop its copy.
type Conversation struct {
	*ent.Conversation
	Messages []llm.Message
	// counts has, for each message, the provider's count of the conversation up to there, or zero.
	counts []int
	// fingerprints are those of all its steps.
	fingerprints []int64

	lastMessage *ent.Message
	lastSteps   []*ent.Step
}

// Open starts a conversation with its first message.
func Open(ctx context.Context, tx *db.Tx, entryID string, frozen Preamble, modelKey string, pageSize int, opening string) (Conversation, error) {
	_, err := tx.ExecContext(db.Later(ctx), `
		INSERT INTO preambles (id, created_at, system, tools)
		SELECT $1::text, $2, $3, $4::text::jsonb WHERE NOT EXISTS (SELECT FROM preambles WHERE id = $1) ON CONFLICT DO NOTHING`,
		frozen.ID, tx.Now, frozen.System, frozen.encoded.Value())
	if err != nil {
		return Conversation{}, err
	}
	row, err := tx.Conversation.Create().
		SetCreatedAt(tx.Now).SetEntryID(entryID).SetPreambleID(frozen.ID).SetModelKey(modelKey).SetPageSize(pageSize).Save(db.Later(ctx))
	if err != nil {
		return Conversation{}, err
	}
	opened := Conversation{Conversation: row}
	err = opened.Say(ctx, tx, opening)
	return opened, err
}

// Load reads a conversation back, exactly as it was sent.
func Load(ctx context.Context, conn db.Conn, id string) (loaded Conversation, err error) {
	if loaded.Conversation, err = conn.Conversation.Get(ctx, id); err != nil {
		return loaded, err
	}
	messages, err := conn.Message.Query().Where(message.ConversationID(id)).Order(message.ByPosition()).All(ctx)
	if err != nil {
		return loaded, err
	}
	steps, err := conn.Step.Query().
		Where(step.EntryID(loaded.EntryID), step.HasMessageWith(message.ConversationID(id))).Order(step.ByPosition()).All(ctx)
	stepsOf := db.Group(steps, func(done *ent.Step) string { return done.MessageID })
	for _, row := range messages {
		loaded.add(row, stepsOf[row.ID])
	}
	return loaded, err
}

// Before reads a conversation as its model saw it when it made the reply that a step is part of.
func Before(ctx context.Context, conn db.Conn, stepID string) (Conversation, error) {
	reply, err := conn.Step.Query().Where(step.ID(stepID)).QueryMessage().Only(ctx)
	if err != nil {
		return Conversation{}, err
	}
	whole, err := Load(ctx, conn, reply.ConversationID)
	return Conversation{Conversation: whole.Conversation, Messages: whole.Messages[:min(reply.Position, len(whole.Messages))]}, err
}

// Say appends a message to the model.
func (c *Conversation) Say(ctx context.Context, tx *db.Tx, text string) error {
	_, err := c.store(ctx, tx, &ent.Message{Role: message.RoleUser, Text: text}, nil)
	return err
}

// Record appends a reply with its calls. A reply without any gets one step from the caller, with no
// call id, so that people see it too.
func (c *Conversation) Record(ctx context.Context, tx *db.Tx, reply llm.Reply, calls []Call) ([]*ent.Step, error) {
	usage := input.Or(reply.Usage, llm.Usage{})
	return c.store(ctx, tx, &ent.Message{
		Role: message.RoleAssistant, Text: reply.Text, Reasoning: reply.Reasoning, Opaque: reply.Opaque, Tokens: usage.Prompt() + usage.Output,
	}, calls)
}

// HasReplies reports whether the model has answered in this conversation.
func (c *Conversation) HasReplies() bool { return c.replies() > 0 }

func (c *Conversation) replies() (count int) {
	for _, said := range c.Messages {
		if said.Role == llm.Assistant {
			count++
		}
	}
	return count
}

// Request is the next call to the model, with the size of its prompt.
func (c *Conversation) Request(frozen Preamble, maxOutputTokens int) (llm.Request, meter.Size) {
	request := llm.Request{System: frozen.System, Tools: frozen.Tools, Messages: c.Messages, MaxOutputTokens: maxOutputTokens}
	for last, count := range slices.Backward(c.counts) {
		if count == 0 {
			continue
		}
		size := meter.Size{Counted: count}
		size.AddResults(c.Messages[last])
		for _, later := range c.Messages[last+1:] {
			size.Add(later)
		}
		return request, size
	}
	return request, meter.SizeOf(request)
}

func (c *Conversation) add(row *ent.Message, steps []*ent.Step) {
	said := llm.Message{Role: llm.Role(row.Role), Text: row.Text, Opaque: orNil(row.Opaque)}
	c.fingerprints = slices.Clip(c.fingerprints)
	for _, done := range steps {
		c.fingerprints = append(c.fingerprints, done.Fingerprint)
		if done.CallID != "" {
			result := llm.Result{Text: Page(done, c.PageSize, 1), Failed: done.Failed, JPEG: orNil(done.Picture)}
			said.Calls = append(said.Calls, llm.Call{ID: done.CallID, Name: done.Tool, Arguments: done.Arguments, Result: result})
		}
	}
	c.Messages, c.counts = append(slices.Clip(c.Messages), said), append(slices.Clip(c.counts), row.Tokens)
	c.lastMessage, c.lastSteps = row, steps
}

// orNil undoes the driver's storing of no bytes as empty ones.
func orNil(data []byte) []byte {
	if len(data) == 0 {
		return nil
	}
	return data
}
