package recall

import (
	"context"
	"strings"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/passage"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/wire/llm"
)

// EmbedJob embeds a batch of the passages that its subject pays for.
const EmbedJob = model.EmbedJob

const (
	batchSize    = 32
	batchTimeout = 2 * time.Minute
	// Passages that a worker has taken are due again after this, in case it dies.
	batchLease = batchTimeout + time.Minute
	retryAfter = time.Minute
	// A call that got no answer is paid for, so it is repeated less often.
	retryUnknownAfter = 15 * time.Minute
	// Claims take turns with renewals, so that a claim for a former model is always undone.
	claimLock = "embed"
)

// batch is passages that one worker holds until a time, with the call that is paid for.
type batch struct {
	payer      *ent.Member
	ticket     *meter.Ticket
	ids, texts []string
	until      time.Time
}

// Run embeds one batch, and asks for the next. While a switch or a budget refuses, the passages wait for Sweep.
func (i *Index) Run(ctx context.Context, job outbox.Job) error {
	if after, renews := strings.CutPrefix(job.SubjectID, model.Everything); renews {
		return i.database.Write(ctx, func(tx *db.Tx) error { return renew(ctx, tx, job, after) })
	}
	taken, err := db.Write(ctx, i.database, func(tx *db.Tx) (*batch, error) {
		taken, err := claim(ctx, tx, job)
		if err == nil && taken == nil {
			_, err = outbox.Take(ctx, tx, job)
		}
		return taken, err
	})
	if err != nil || taken == nil {
		return err
	}
	meanings, last, err := i.embedBatch(ctx, taken)
	if err != nil {
		return err
	}
	if last.Failure != nil {
		i.log.Warn("the embedding model failed", "error", last.Failure)
	}
	return i.database.Write(ctx, func(tx *db.Tx) error {
		if err := taken.store(ctx, tx, meanings, last); err != nil {
			return err
		}
		if open, err := outbox.Take(ctx, tx, job); !open || len(meanings) < batchSize {
			return err
		}
		return outbox.Add(ctx, tx, EmbedJob, job.SubjectID)
	})
}

func claim(ctx context.Context, tx *db.Tx, job outbox.Job) (*batch, error) {
	if open, err := outbox.IsOpen(ctx, tx.Conn, job); !open {
		return nil, err
	}
	if err := tx.Serialize(ctx, claimLock); err != nil {
		return nil, err
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	payer, embedder, err := ready(ctx, tx.Conn, settings, job.SubjectID)
	if embedder == nil {
		return nil, err
	}
	due, err := tx.Passage.Query().Where(passage.EmbedAtLTE(tx.Now), paidBy(payer)).Order(passage.ByEmbedAt()).Limit(batchSize).
		ForUpdate(db.SkipLocked).Select(passage.FieldText).All(ctx)
	if len(due) == 0 {
		return nil, err
	}
	taken := &batch{payer: payer, until: tx.Now.Add(batchLease)}
	for _, row := range due {
		taken.ids, taken.texts = append(taken.ids, row.ID), append(taken.texts, fitted(embedder, row.Text))
	}
	if taken.ticket, _, err = meter.AdmitAside(ctx, tx, payer, model.Embedding, meter.EmbeddingOf(taken.texts...)); taken.ticket == nil {
		return nil, err
	}
	_, err = tx.ExecContext(ctx, `UPDATE passages SET embed_at = $2 WHERE id = ANY($1)`, pq.Array(taken.ids), taken.until)
	return taken, err
}

// embedBatch gives the meanings of the batch's first passages, and the answer that ended it. A rejected
// batch is tried passage by passage; one that stays rejected has an empty meaning.
func (i *Index) embedBatch(ctx context.Context, taken *batch) (meanings [][]byte, last answer, err error) {
	ctx, cancel := context.WithTimeout(ctx, batchTimeout)
	defer cancel()
	if last, err = i.call(ctx, taken.ticket); err != nil || !last.isRejection() {
		return db.Map(last.Vectors, quantise), last, err
	}
	for _, text := range taken.texts {
		switch last, err = i.embedOne(ctx, taken.payer, text); {
		case err != nil && ctx.Err() == nil:
			return nil, last, err
		case last.key != model.MeaningKey(taken.ticket.Model()), last.Vectors == nil && !last.isRejection():
			return meanings, last, nil
		case last.Vectors == nil:
			meanings = append(meanings, []byte{})
		default:
			meanings = append(meanings, quantise(last.Vectors[0]))
		}
	}
	return meanings, last, nil
}

// store puts off the passages that got no meaning. It leaves alone those that the batch no longer holds.
func (b *batch) store(ctx context.Context, tx *db.Tx, meanings [][]byte, last answer) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE passages SET meaning = nullif(got.meaning, ''), meaning_key = $3, embed_at = NULL
		FROM unnest($1::text[], $2::bytea[]) AS got(id, meaning) WHERE passages.id = got.id AND embed_at = $4`,
		pq.Array(b.ids[:len(meanings)]), pq.Array(meanings), model.MeaningKey(b.ticket.Model()), b.until)
	if err != nil || len(meanings) == len(b.ids) {
		return err
	}
	wait := retryAfter
	if last.Failure != nil {
		if wait = max(wait, last.Failure.RetryAfter); last.Failure.Failure == llm.OutcomeUnknown {
			wait = retryUnknownAfter
		}
	}
	_, err = tx.ExecContext(ctx, `UPDATE passages SET embed_at = $2 WHERE id = ANY($1) AND embed_at = $3`,
		pq.Array(b.ids[len(meanings):]), tx.Now.Add(wait), b.until)
	return err
}
