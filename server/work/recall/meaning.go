package recall

import (
	"context"
	"crypto/sha256"
	"strings"
	"time"

	"tenure/ent"
	"tenure/server/base/clip"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/wire/llm"
)

const (
	understandTimeout = 10 * time.Second
	recentTexts       = 500
	// A model reads the start of a text: what fits its context at this many bytes a token, and no more than a passage can have.
	bytesPerToken    = 3
	maxEmbeddedBytes = 3000
	// A text that is rejected at this size is not rejected for its size.
	leastEmbeddedBytes = 200
)

// Meaning is a query's embedding. The zero value means none.
type Meaning struct {
	key    string
	vector vector
}

type digest [sha256.Size]byte

// answer is what came of asking for vectors. It has neither vectors nor a failure if a switch or a budget refused.
type answer struct {
	meter.Outcome
	key string
}

func (a answer) isRejection() bool {
	return a.Failure != nil && (a.Failure.Failure == llm.Rejected || a.Failure.Failure == llm.ContextFull)
}

// Understand embeds a query at the cost of a member, or of the brand if there is none. Whatever keeps it
// from that gives the zero Meaning, with which a search goes by words. It belongs outside any transaction.
func (i *Index) Understand(ctx context.Context, owner *ent.Brand, member *ent.Member, text string) Meaning {
	payer := meter.Brand(owner)
	if member != nil {
		payer = new(*member)
		payer.Edges.Brand = owner
	}
	meaning, err := i.understand(ctx, payer, text)
	if err != nil && ctx.Err() == nil {
		i.log.Warn("searching by words alone", "error", err)
	}
	return meaning
}

func (i *Index) understand(ctx context.Context, payer *ent.Member, text string) (Meaning, error) {
	conn := i.database.Read()
	settings, err := setting.Load(ctx, conn)
	if err != nil || embedderID(settings) == "" {
		return Meaning{}, err
	}
	embedder, _, err := meter.ModelAside(ctx, conn, settings, payer, model.Embedding)
	if embedder == nil {
		return Meaning{}, err
	}
	if text = fitted(embedder, text); text == "" {
		return Meaning{}, nil
	}
	asked := digest(sha256.Sum256([]byte(model.MeaningKey(embedder) + payer.BrandID + text)))
	if meaning, known := i.recent.Get(asked); known {
		return meaning, nil
	}
	ctx, cancel := context.WithTimeout(ctx, understandTimeout)
	defer cancel()
	got, err := i.embedOne(ctx, payer, text)
	if err == nil && got.Failure != nil {
		err = got.Failure
	}
	if err != nil || got.Vectors == nil {
		return Meaning{}, err
	}
	meaning := Meaning{got.key, vectorOf(quantise(got.Vectors[0]))}
	i.recent.Add(asked, meaning)
	return meaning, nil
}

// embedOne tries again with half of a text that the provider rejects, since a small model's limit is seldom entered.
func (i *Index) embedOne(ctx context.Context, payer *ent.Member, text string) (answer, error) {
	for {
		ticket, err := db.Write(ctx, i.database, func(tx *db.Tx) (*meter.Ticket, error) {
			ticket, _, err := meter.AdmitAside(ctx, tx, payer, model.Embedding, meter.EmbeddingOf(text))
			return ticket, err
		})
		if err != nil || ticket == nil {
			return answer{}, err
		}
		got, err := i.call(ctx, ticket)
		if err != nil || !got.isRejection() || len(text) <= leastEmbeddedBytes {
			return got, err
		}
		text = clip.Bytes(text, len(text)/2)
	}
}

// call books the cost even if its time has run out.
func (i *Index) call(ctx context.Context, ticket *meter.Ticket) (answer, error) {
	got := answer{i.meter.Call(ctx, ticket), model.MeaningKey(ticket.Model())}
	ctx = context.WithoutCancel(ctx)
	return got, i.database.Write(ctx, func(tx *db.Tx) error {
		_, err := meter.Book(ctx, tx, ticket, got.Outcome)
		return err
	})
}

func fitted(embedder *ent.Model, text string) string {
	return input.Storable(clip.Bytes(strings.TrimSpace(text), min(embedder.ContextTokens*bytesPerToken, maxEmbeddedBytes)))
}
