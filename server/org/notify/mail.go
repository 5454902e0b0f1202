package notify

import (
	"context"
	"slices"
	"time"

	"tenure/ent"
	"tenure/ent/notification"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

// A notice waits this long before it is mailed: others may join it, and it may be read first.
const mailAfter = 5 * time.Minute

// Reader is a person in a brand. BrandID is empty for notices about the installation.
type Reader struct{ AccountID, BrandID string }

// TakeDueForMail lists who has a notice due for mail, and keeps them from being listed again soon.
func TakeDueForMail(ctx context.Context, tx *db.Tx) (readers []Reader, err error) {
	due, err := tx.Notification.Query().Where(notification.MailAtLTE(tx.Now)).Limit(500).ForUpdate(db.SkipLocked).All(ctx)
	if err != nil || len(due) == 0 {
		return nil, err
	}
	for _, row := range due {
		if reader := (Reader{row.AccountID, input.Or(row.BrandID, "")}); !slices.Contains(readers, reader) {
			readers = append(readers, reader)
		}
	}
	return readers, tx.Notification.Update().Where(notification.IDIn(idsOf(due)...)).SetMailAt(tx.Now.Add(time.Hour)).Exec(ctx)
}

// TakeForMail counts all of a reader's notices as mailed, and returns those that are still unread.
func TakeForMail(ctx context.Context, tx *db.Tx, reader Reader) ([]*ent.Notification, error) {
	inBrand := notification.BrandID(reader.BrandID)
	if reader.BrandID == "" {
		inBrand = notification.BrandIDIsNil()
	}
	rows, err := tx.Notification.Query().Where(notification.AccountID(reader.AccountID), inBrand, notification.MailAtNotNil()).
		Order(notification.ByID()).Limit(1000).ForUpdate().All(ctx)
	if err != nil {
		return nil, err
	}
	err = tx.Notification.Update().Where(notification.IDIn(idsOf(rows)...)).ClearMailAt().Exec(ctx)
	return slices.DeleteFunc(rows, func(row *ent.Notification) bool { return row.Read }), err
}

// MailAgain has those of the notices that were made after a time mailed at another.
func MailAgain(ctx context.Context, tx *db.Tx, rows []*ent.Notification, madeAfter, at time.Time) error {
	return tx.Notification.Update().Where(notification.IDIn(idsOf(rows)...), notification.CreatedAtGT(madeAfter)).SetMailAt(at).Exec(ctx)
}

// MailNone counts every notice as mailed.
func MailNone(ctx context.Context, tx *db.Tx) error {
	return tx.Notification.Update().Where(notification.MailAtNotNil()).ClearMailAt().Exec(ctx)
}

func idsOf(rows []*ent.Notification) []string {
	return db.Map(rows, func(row *ent.Notification) string { return row.ID })
}
