package login

import (
	"context"

	"tenure/ent/calendar"
	"tenure/ent/mailbox"
	"tenure/server/base/db"
)

// OwnerOf names the person whose own mailbox or calendar has a login. It is empty for one of the brand's.
func OwnerOf(ctx context.Context, conn db.Conn, id string) (string, error) {
	owners, err := conn.Mailbox.Query().Where(mailbox.LoginID(id), mailbox.OwnerIDNotNil()).Select(mailbox.FieldOwnerID).Strings(ctx)
	if err == nil && len(owners) == 0 {
		owners, err = conn.Calendar.Query().Where(calendar.LoginID(id)).Select(calendar.FieldOwnerID).Strings(ctx)
	}
	return append(owners, "")[0], err
}
