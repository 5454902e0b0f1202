package mail

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/mailbox"
	"tenure/server/base/db"
)

// DeskAddresses lists those of a brand's support mailboxes, oldest first.
func DeskAddresses(ctx context.Context, conn db.Conn, brandID string) ([]string, error) {
	return conn.Mailbox.Query().Where(mailbox.BrandID(brandID), mailbox.OwnerIDIsNil()).Order(mailbox.ByID()).Select(mailbox.FieldAddress).Strings(ctx)
}

// ReplyAddress is where answers have to go so that Tenure reads them. It is empty if the sender's own will do.
func ReplyAddress(ctx context.Context, conn db.Conn, server *ent.MailServer) (string, error) {
	read, err := DeskAddresses(ctx, conn, server.BrandID)
	if len(read) == 0 || slices.Contains(read, server.FromAddress) {
		return "", err
	}
	return read[0], nil
}
