package mail

import (
	"context"

	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/org/notify"
	"tenure/server/org/presence"
)

// DropUnsent gives up the notices, digests and reset links that a restored backup had yet to mail.
func DropUnsent(ctx context.Context, tx *db.Tx) error {
	for {
		due, err := presence.TakeDueDigests(ctx, tx)
		if err != nil {
			return err
		}
		if len(due) == 0 {
			break
		}
	}
	if err := notify.MailNone(ctx, tx); err != nil {
		return err
	}
	return outbox.Drop(ctx, tx, NoticesJob, DigestJob, ResetJob)
}
