package calendar

import (
	"context"

	"tenure/ent"
	entcalendar "tenure/ent/calendar"
	entlogin "tenure/ent/login"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/org/login"
)

func (d Diary) store(ctx context.Context, tx *db.Tx, who *actor.Actor, next *draft) (*ent.Calendar, error) {
	if _, err := brand.Lock(ctx, tx, who, next.BrandID, actor.AccessDelegate); err != nil {
		return nil, err
	}
	former, err := Of(ctx, tx.Conn, next.BrandID, who.ID)
	if err != nil {
		return nil, err
	}
	if next.LoginID, err = d.storeLogin(ctx, tx, former, next); err != nil {
		return nil, err
	}
	if former != nil && identity(former) != identity(&next.Calendar) {
		if err := withdraw(ctx, tx, former, phrase.New("The calendar's settings have changed. Propose the step again.")); err != nil {
			return nil, err
		}
	}
	err = tx.Calendar.Create().
		SetCreatedAt(tx.Now).SetBrandID(next.BrandID).SetOwnerID(who.ID).SetLoginID(next.LoginID).SetKind(next.Kind).SetName(next.Name).
		SetNillableURL(next.URL).SetNillableUsername(next.Username).SetTimeZone(next.TimeZone).SetMayBePrivate(next.MayBePrivate).
		OnConflictColumns(entcalendar.FieldBrandID, entcalendar.FieldOwnerID).
		UpdateNewValues().UpdateURL().UpdateUsername().ClearTrouble().ClearTroubleSince().Exec(ctx)
	if err == nil && former != nil && former.LoginID != next.LoginID {
		err = login.Remove(ctx, tx, former.LoginID)
	}
	if err != nil {
		return nil, err
	}
	saved, err := Of(ctx, tx.Conn, next.BrandID, who.ID)
	if err != nil {
		return nil, err
	}
	return saved, record(ctx, tx, who, saved, "calendar.saved")
}

// storeLogin gives each new secret a row of its own, so that a call under way cannot pair it with the
// former address.
func (d Diary) storeLogin(ctx context.Context, tx *db.Tx, former *ent.Calendar, next *draft) (string, error) {
	if kept := next.login.ID; kept != "" {
		if former == nil || former.LoginID != kept {
			return "", fault.Conflict("The calendar was changed in the meantime. Save it again.")
		}
		// The token may have been renewed since it was read.
		if _, err := tx.Login.Query().Where(entlogin.ID(kept)).ForUpdate().IDs(ctx); err != nil {
			return "", err
		}
		latest, err := d.Vault.Open(ctx, tx.Conn, kept)
		if err != nil || latest.Client.Secret == next.login.Client.Secret {
			return kept, err
		}
		next.login.Token = latest.Token
	}
	return d.Vault.Save(ctx, tx, next.BrandID, next.login)
}

// identity covers what decides where a booking lands, and at what time.
func identity(row *ent.Calendar) string { return effect.Fingerprint(row.LoginID, row.TimeZone) }
