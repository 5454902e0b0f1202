// Package presence keeps how people are reached: their absences, their deputies and their mail.
package presence

import (
	"context"
	"time"

	"tenure/ent"
	entpresence "tenure/ent/presence"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/brand"
)

const digestHour = 8

// Of reads a person's presence in a brand, which has the defaults if they never set anything.
func Of(ctx context.Context, conn db.Conn, brandID, accountID string) (*ent.Presence, error) {
	found, err := conn.Presence.Query().Where(entpresence.BrandID(brandID), entpresence.AccountID(accountID)).Only(ctx)
	if ent.IsNotFound(err) {
		return &ent.Presence{BrandID: brandID, AccountID: accountID, Mail: entpresence.DefaultMail}, nil
	}
	return found, err
}

// SetMail chooses how the actor gets a brand's notices by mail.
func SetMail(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, mode entpresence.Mail) (*ent.Presence, error) {
	owner, err := brand.Get(ctx, tx.Conn, who, brandID)
	if err != nil {
		return nil, err
	}
	update, err := edit(ctx, tx, brandID, who.ID)
	if err != nil {
		return nil, err
	}
	if mode != entpresence.MailDaily {
		return update.SetMail(mode).ClearDigestAt().Save(ctx)
	}
	return update.SetMail(mode).SetDigestAt(nextDigest(owner, tx.Now)).Save(ctx)
}

// TakeDueDigests moves the digests that are due on to their next day, and returns whose they are.
func TakeDueDigests(ctx context.Context, tx *db.Tx) ([]*ent.Presence, error) {
	due, err := tx.Presence.Query().Where(entpresence.DigestAtLTE(tx.Now)).Limit(200).ForUpdate(db.SkipLocked).All(ctx)
	if err != nil {
		return nil, err
	}
	for _, row := range due {
		owner, err := tx.Brand.Get(ctx, row.BrandID)
		if err != nil {
			return nil, err
		}
		if err := tx.Presence.UpdateOneID(row.ID).SetDigestAt(nextDigest(owner, tx.Now)).Exec(ctx); err != nil {
			return nil, err
		}
	}
	return due, nil
}

// Forget removes the presence of someone who leaves a brand, and the absences that they were to cover.
func Forget(ctx context.Context, tx *db.Tx, brandID, accountID string) error {
	if _, err := tx.Presence.Delete().Where(entpresence.BrandID(brandID), entpresence.AccountID(accountID)).Exec(ctx); err != nil {
		return err
	}
	return tx.Presence.Update().Where(entpresence.BrandID(brandID), entpresence.DeputyID(accountID)).
		ClearAbsentFrom().ClearAbsentUntil().ClearDeputyID().Exec(ctx)
}

func nextDigest(owner *ent.Brand, now time.Time) time.Time {
	local := brand.Local(owner, now)
	day := local.Day()
	if local.Hour() >= digestHour {
		day++
	}
	return time.Date(local.Year(), local.Month(), day, digestHour, 0, 0, 0, local.Location())
}

func edit(ctx context.Context, tx *db.Tx, brandID, accountID string) (*ent.PresenceUpdateOne, error) {
	id, err := tx.Presence.Create().SetCreatedAt(tx.Now).SetBrandID(brandID).SetAccountID(accountID).
		OnConflictColumns(entpresence.FieldBrandID, entpresence.FieldAccountID).UpdateAccountID().ID(ctx)
	return tx.Presence.UpdateOneID(id), err
}
