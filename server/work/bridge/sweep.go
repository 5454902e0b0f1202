package bridge

import (
	"context"
	"time"

	"tenure/ent/bridgearrival"
	"tenure/ent/bridgelink"
	"tenure/ent/bridgepost"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/work/task"
)

const (
	sweepBatch = 200
	// No chat delivers anything again after this long.
	arrivalLife = 48 * time.Hour
	postLife    = 30 * 24 * time.Hour
)

var sentBeforeRestore = phrase.New("It may have been sent before a backup was restored.")

// SweepDue offers the arrivals and the posts whose next try is due, and ends the posts whose senders have gone silent.
func SweepDue(ctx context.Context, tx *db.Tx) error {
	if err := resumeArrivals(ctx, tx); err != nil {
		return err
	}
	due, err := tx.BridgePost.Query().Where(bridgepost.DueAtLTE(tx.Now), underWay).Order(bridgepost.ByID()).Limit(sweepBatch).ForUpdate(db.SkipLocked).All(ctx)
	for _, post := range due {
		if post.State == bridgepost.StateWaiting {
			err = offer(ctx, tx, post.ID)
		} else if err = tx.BridgePost.UpdateOne(post).SetState(bridgepost.StateUnknown).ClearDueAt().
			SetProblem(phrase.New("The server stopped while it was sending.").String()).Exec(ctx); err == nil {
			err = conclude(ctx, tx, post, bridgepost.StateUnknown)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// RemoveOld deletes lapsed offers, and the records of what came in and went out once they serve nothing.
func RemoveOld(ctx context.Context, tx *db.Tx) error {
	return deleteAll(ctx,
		tx.BridgeLink.Delete().Where(bridgelink.AccountIDIsNil(), bridgelink.ExpiresAtLT(tx.Now)),
		tx.BridgeArrival.Delete().Where(bridgearrival.CreatedAtLT(tx.Now.Add(-arrivalLife))),
		tx.BridgePost.Delete().Where(bridgepost.CreatedAtLT(tx.Now.Add(-postLife)), bridgepost.Not(underWay), bridgepost.StateNEQ(bridgepost.StateHeld)))
}

// DropUnsent keeps a restored database from handling or posting again what it may have since its backup.
func DropUnsent(ctx context.Context, tx *db.Tx) error {
	return db.Steps(
		func() error { return outbox.Drop(ctx, tx, task.BridgeJob) },
		func() error { return tx.BridgeArrival.Update().ClearPayload().Exec(ctx) },
		func() error {
			return tx.BridgePost.Update().Where(underWay, bridgepost.KindNEQ(bridgepost.KindApproval)).SetState(bridgepost.StateUnknown).ClearDueAt().
				SetProblem(sentBeforeRestore.String()).Exec(ctx)
		},
	)
}
