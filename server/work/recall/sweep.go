package recall

import (
	"cmp"
	"context"
	"database/sql"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/ent/passage"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
)

const renewAtOnce = 500

// Sweep asks for a job for each payer whose passages are due and may be embedded now.
func Sweep(ctx context.Context, tx *db.Tx) error {
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil || embedderID(settings) == "" || !settings.AIEnabled || !settings.TeamEnabled {
		return err
	}
	var payerIDs []string
	err = tx.Each(ctx, `
		SELECT coalesce(nullif(member_id, ''), brand_id) FROM passages WHERE embed_at <= $1
		EXCEPT SELECT subject_id FROM outbox_jobs WHERE kind = $2`,
		[]any{tx.Now, EmbedJob}, func(rows *sql.Rows) error {
			payerIDs = append(payerIDs, "")
			return rows.Scan(&payerIDs[len(payerIDs)-1])
		})
	if err != nil {
		return err
	}
	for _, id := range payerIDs {
		_, embedder, err := ready(ctx, tx.Conn, settings, id)
		if embedder != nil {
			err = outbox.Add(ctx, tx, EmbedJob, id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// renew goes through the passages after an id, and makes those due that lack the present model's meaning.
func renew(ctx context.Context, tx *db.Tx, job outbox.Job, after string) error {
	if open, err := outbox.Take(ctx, tx, job); !open {
		return err
	}
	if err := tx.Serialize(ctx, claimLock); err != nil {
		return err
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return err
	}
	embedder, err := db.OrNil(tx.Model.Get(ctx, embedderID(settings)))
	if embedder == nil {
		return err
	}
	ids, err := tx.Passage.Query().Where(passage.IDGT(after)).Order(passage.ByID()).Limit(renewAtOnce).IDs(ctx)
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return Sweep(ctx, tx)
	}
	last := ids[len(ids)-1]
	_, err = tx.ExecContext(ctx, `
		UPDATE passages SET embed_at = CASE WHEN meaning_key <> $3 OR meaning IS NULL THEN $4::timestamptz END
		WHERE id > $1 AND id <= $2
			AND CASE WHEN meaning_key <> $3 OR meaning IS NULL THEN coalesce(embed_at > $4, true) ELSE embed_at IS NOT NULL END`,
		after, last, model.MeaningKey(embedder), tx.Now)
	if err != nil {
		return err
	}
	return outbox.Add(ctx, tx, EmbedJob, model.Everything+last)
}

func payerID(brandID, memberID string) string { return cmp.Or(memberID, brandID) }

func paidBy(payer *ent.Member) predicate.Passage {
	if payer.ID == payer.BrandID {
		return passage.And(passage.BrandID(payer.BrandID), passage.MemberID(""))
	}
	return passage.MemberID(payer.ID)
}

// ready reads a member or a brand as a payer, with the embedding model if it may be called now.
func ready(ctx context.Context, conn db.Conn, settings setting.Settings, payerID string) (payer *ent.Member, embedder *ent.Model, err error) {
	if payer, err = db.OrNil(conn.Member.Query().Where(entmember.ID(payerID)).WithBrand().Only(ctx)); err != nil {
		return nil, nil, err
	}
	if payer == nil {
		owner, err := db.OrNil(conn.Brand.Get(ctx, payerID))
		if owner == nil {
			return nil, nil, err
		}
		payer = meter.Brand(owner)
	}
	embedder, _, err = meter.ModelAside(ctx, conn, settings, payer, model.Embedding)
	return payer, embedder, err
}
