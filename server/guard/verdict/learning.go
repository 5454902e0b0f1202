package verdict

import (
	"context"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
)

const (
	// Learning that is held up looks again this often.
	retryEvery = 5 * time.Minute
	sweepBatch = 500
	// A call whose worker has been silent for this long counts as lost.
	learningLease = 30 * time.Second
)

// Unlearned queries the verdicts that a member has yet to learn from, oldest first.
func Unlearned(conn db.Conn, memberID string) *ent.VerdictQuery {
	// By the plain id, PostgreSQL may read through all verdicts in their order until it meets one.
	byID := func(s *entsql.Selector) { s.OrderExpr(entsql.Expr(s.C(entverdict.FieldID) + " || ''")) }
	return conn.Verdict.Query().Where(entverdict.MemberID(memberID), entverdict.LearnAtNotNil()).Order(byID)
}

// IsBeingLearned reports whether a call about the verdict is under way.
func IsBeingLearned(row *ent.Verdict, now time.Time) bool {
	return row.Learning && now.Before(*row.LearnAt)
}

// BeginLearning notes a call, for which the verdicts behind it wait. It counts as lost without KeepLearning.
func BeginLearning(ctx context.Context, tx *db.Tx, row *ent.Verdict) error {
	return tx.Verdict.Update().Where(entverdict.ID(row.ID)).
		SetLearning(true).SetLearnAt(tx.Now.Add(learningLease)).AddTries(1).SetOutcome("").Exec(db.Later(ctx))
}

// KeepLearning says that the call of this try is still under way, until stop is called.
func KeepLearning(ctx context.Context, database *db.DB, id string, try int) (stop func()) {
	return database.KeepRenewing(ctx, learningLease, func(ctx context.Context, conn db.Conn, until time.Time) error {
		return conn.Verdict.Update().Where(entverdict.ID(id), entverdict.Learning(true), entverdict.Tries(try)).SetLearnAt(until).Exec(ctx)
	})
}

// Postpone makes a member's learning wait, from its oldest verdict on, and says why. It also sets how
// many tries have counted.
func Postpone(ctx context.Context, tx *db.Tx, oldest *ent.Verdict, why string, tries int) error {
	if oldest.Outcome != why {
		live.Touch(tx, oldest.BrandID)
	}
	return tx.Verdict.UpdateOneID(oldest.ID).SetLearning(false).SetLearnAt(tx.Now.Add(retryEvery)).SetOutcome(why).SetTries(tries).Exec(ctx)
}

// EndLearning notes what came of a verdict, and offers the member its next one.
func EndLearning(ctx context.Context, tx *db.Tx, row *ent.Verdict, outcome string) error {
	live.Touch(tx, row.BrandID)
	if err := tx.Verdict.Update().Where(entverdict.ID(row.ID)).SetLearning(false).ClearLearnAt().SetOutcome(outcome).Exec(db.Later(ctx)); err != nil {
		return err
	}
	if more, err := Unlearned(tx.Conn, row.MemberID).Exist(ctx); !more {
		return err
	}
	return outbox.Add(ctx, tx, LearnJob, row.MemberID)
}

// SweepLearning offers learning again to each member whose oldest verdict is due and has no job.
func SweepLearning(ctx context.Context, tx *db.Tx) error {
	due, err := db.Pairs[time.Time](ctx, tx.Conn, `
		SELECT * FROM (SELECT DISTINCT ON (member_id) member_id, learn_at FROM verdicts WHERE learn_at IS NOT NULL ORDER BY member_id, id) oldest
		WHERE learn_at <= $1 AND NOT EXISTS (SELECT FROM outbox_jobs WHERE subject_id = member_id AND kind = $2) LIMIT $3`,
		tx.Now, LearnJob, sweepBatch)
	for memberID := range due {
		if err := outbox.Add(ctx, tx, LearnJob, memberID); err != nil {
			return err
		}
	}
	return err
}
