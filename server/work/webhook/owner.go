package webhook

import (
	"context"

	entwebhook "tenure/ent/webhook"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
)

// StopOwnedBy switches off the webhooks that a leaver saved last, since the receiver may be their own.
func StopOwnedBy(ctx context.Context, tx *db.Tx, brandID, leaverID, successorID string) error {
	rows, err := tx.Webhook.Query().Where(entwebhook.BrandID(brandID), entwebhook.OwnerID(leaverID), entwebhook.Enabled(true)).
		Order(entwebhook.ByID()).ForUpdate(db.NoKey).All(ctx)
	if err != nil {
		return err
	}
	why := phrase.New("The person who last saved this webhook has left. Check who receives its messages before you switch it on again.")
	for _, row := range rows {
		if err := tx.Webhook.UpdateOne(row).SetTrouble(why.String()).SetTroubleSince(tx.Now).Exec(ctx); err != nil {
			return err
		}
		if err := disable(ctx, tx, row, successorID); err != nil {
			return err
		}
	}
	return nil
}
