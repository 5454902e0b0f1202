// Package mailbox reads mailboxes over IMAP, and never changes them. Those of the support desk become
// tickets. A person's own fills the views of the members to whom they have delegated it.
package mailbox

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tenure/ent"
	entmailbox "tenure/ent/mailbox"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/brand"
	"tenure/server/org/login"
	"tenure/server/work/delegation"
	"tenure/server/work/mail"
	"tenure/server/work/ticket"
)

// Reader keeps and reads mailboxes.
type Reader struct {
	DB   *db.DB
	Post mail.Post
	Desk ticket.Desk
	// ErasedSince reports whether a text names someone who was erased after an instant.
	ErasedSince func(ctx context.Context, instant time.Time, text string) (bool, error)
}

// OfDesk lists a brand's support mailboxes, oldest first.
func OfDesk(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Mailbox, error) {
	if err := who.Require(brandID, actor.ConnectionsManage); err != nil {
		return nil, err
	}
	return conn.Mailbox.Query().Where(entmailbox.BrandID(brandID), entmailbox.OwnerIDIsNil()).Order(entmailbox.ByID()).All(ctx)
}

// Own lists the actor's own mailboxes in a brand, oldest first.
func Own(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Mailbox, error) {
	if err := who.Require(brandID); err != nil {
		return nil, err
	}
	return conn.Mailbox.Query().Where(entmailbox.BrandID(brandID), entmailbox.OwnerID(who.ID)).Order(entmailbox.ByID()).All(ctx)
}

func rightFor(isOwn bool) actor.Right {
	if isOwn {
		return actor.AccessDelegate
	}
	return actor.ConnectionsManage
}

// find knows of a person's mailbox only for that person.
func find(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Mailbox, error) {
	return db.Found(conn.Mailbox.Query().Where(entmailbox.ID(id), entmailbox.Or(entmailbox.OwnerIDIsNil(), entmailbox.OwnerID(who.ID))).Only(ctx))
}

func getToManage(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Mailbox, error) {
	row, err := find(ctx, conn, who, id)
	if err != nil {
		return nil, err
	}
	return row, who.Require(row.BrandID, rightFor(row.OwnerID != nil))
}

func lockRow(ctx context.Context, tx *db.Tx, id string) (*ent.Mailbox, error) {
	return db.Found(tx.Mailbox.Query().Where(entmailbox.ID(id)).ForUpdate().Only(ctx))
}

// Remove disconnects a mailbox. Its tickets stay. A person may remove their own even without the right to add one.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, err := find(ctx, tx.Conn, who, id)
	if err != nil {
		return err
	}
	var rights []actor.Right
	if row.OwnerID == nil {
		rights = append(rights, actor.ConnectionsManage)
	}
	if _, err := brand.Lock(ctx, tx, who, row.BrandID, rights...); err != nil {
		return err
	}
	if row, err = lockRow(ctx, tx, id); err != nil {
		return err
	}
	if row.OwnerID != nil {
		if err := delegation.DropMailbox(ctx, tx, who, row); err != nil {
			return err
		}
	}
	return remove(ctx, tx, who, row)
}

func remove(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Mailbox) error {
	return db.Steps(
		func() error { return tx.Mailbox.DeleteOne(row).Exec(ctx) },
		func() error { return login.Remove(ctx, tx, row.LoginID) },
		func() error { return audit.Record(ctx, tx, who, eventOf(row, "mailbox.removed")) },
	)
}

// FollowRights removes the mailboxes of those who have left a locked brand, whose delegations the caller ends. It
// keeps those of people who no longer manage connections from private addresses.
func FollowRights(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	rows, err := tx.Mailbox.Query().Where(entmailbox.BrandID(brandID), entmailbox.OwnerIDNotNil()).All(ctx)
	if len(rows) == 0 {
		return err
	}
	staying, err := brand.Holders(ctx, tx.Conn, brandID)
	if err != nil {
		return err
	}
	managers, err := brand.Holders(ctx, tx.Conn, brandID, actor.ConnectionsManage)
	for _, row := range rows {
		switch {
		case err != nil:
		case !slices.Contains(staying, *row.OwnerID):
			err = remove(ctx, tx, who, row)
		case row.MayBePrivate && !slices.Contains(managers, *row.OwnerID):
			err = tx.Mailbox.UpdateOne(row).SetMayBePrivate(false).Exec(ctx)
		}
	}
	return err
}

// CheckNow has a mailbox read without waiting for its turn.
func CheckNow(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Mailbox, error) {
	if _, err := getToManage(ctx, tx.Conn, who, id); err != nil {
		return nil, err
	}
	row, err := lockRow(ctx, tx, id)
	if err != nil || row.Lease != "" { // With a lease, it is being read just now.
		return row, err
	}
	if polled, err := IsPolled(ctx, tx.Conn, row); !polled {
		return nil, cmp.Or(err, fault.Conflict("This mailbox is read only while you have delegated it to an AI team member."))
	}
	return row, wake(ctx, tx, id)
}

// IsPolled reports whether anyone needs a mailbox read.
func IsPolled(ctx context.Context, conn db.Conn, row *ent.Mailbox) (bool, error) {
	if row.OwnerID == nil {
		return true, nil
	}
	views, err := delegation.ViewsOf(ctx, conn, row)
	return views != nil, err
}

// AfterConsent puts the mailbox with this login, if there is one, to work.
func AfterConsent(ctx context.Context, tx *db.Tx, loginID string) error {
	row, err := db.OrNil(tx.Mailbox.Query().Where(entmailbox.LoginID(loginID)).ForUpdate().Only(ctx))
	if row == nil {
		return err
	}
	if err := tx.Mailbox.UpdateOne(row).SetFailures(0).ClearTrouble().ClearTroubleSince().Exec(ctx); err != nil {
		return err
	}
	return wake(ctx, tx, row.ID)
}

// eventOf keeps the address of a person's own mailbox out of the audit log.
func eventOf(row *ent.Mailbox, action string) audit.Event {
	return audit.Event{BrandID: row.BrandID, Action: action, SubjectID: row.ID, SubjectName: row.Address, Private: row.OwnerID != nil}
}
