// Package calendar keeps each person's own calendar, and is the gate's executor for a member that reads
// or changes one by delegation. Nobody but its owner sees a calendar or changes how it is reached.
package calendar

import (
	"context"
	"time"

	"tenure/ent"
	entcalendar "tenure/ent/calendar"
	entdelegation "tenure/ent/delegation"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/org/hours"
	"tenure/server/org/login"
	"tenure/server/work/delegation"
)

// Kind is the way to a calendar, as the API spells it.
type Kind string

// The kinds of calendar.
const (
	CalDAV    Kind = "CALDAV"
	Google    Kind = "GOOGLE"
	Microsoft Kind = "MICROSOFT"
	Link      Kind = "LINK"
)

// Diary reaches people's calendars.
type Diary struct {
	Vault login.Vault
	// Providers are those that sign in by consent.
	Providers map[Kind]Provider
}

var errNoCalendar = fault.Conflict("No calendar is connected. Its owner can connect one in the settings.")

// Of reads a person's calendar, or nil. The caller decides who may learn of it.
func Of(ctx context.Context, conn db.Conn, brandID, ownerID string) (*ent.Calendar, error) {
	return db.OrNil(conn.Calendar.Query().Where(entcalendar.BrandID(brandID), entcalendar.OwnerID(ownerID)).Only(ctx))
}

// Own reads the actor's calendar, or nil. Like Remove it needs no right, so that someone who has lost
// theirs can still take their password back.
func Own(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) (*ent.Calendar, error) {
	if err := who.Require(brandID); err != nil {
		return nil, err
	}
	return Of(ctx, conn, brandID, who.ID)
}

// Remove disconnects the actor's calendar. Its events stay where they are.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	if _, err := brand.Lock(ctx, tx, who, brandID); err != nil {
		return err
	}
	return Forget(ctx, tx, who, brandID, who.ID)
}

// Forget disconnects a person's calendar, if there is one, and ends every access to it.
func Forget(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, ownerID string) error {
	row, err := Of(ctx, tx.Conn, brandID, ownerID)
	if row == nil {
		return err
	}
	return db.Steps(
		func() error { return withdraw(ctx, tx, row, phrase.New("The calendar was removed.")) },
		func() error { return delegation.CloseCalendar(ctx, tx, brandID, ownerID) },
		func() error { return tx.Calendar.DeleteOneID(row.ID).Exec(ctx) },
		func() error { return login.Remove(ctx, tx, row.LoginID) },
		func() error { return record(ctx, tx, who, row, "calendar.removed") },
	)
}

// FollowRights keeps the calendars of people who no longer manage connections from private addresses.
func FollowRights(ctx context.Context, tx *db.Tx, brandID string) error {
	managers, err := brand.Holders(ctx, tx.Conn, brandID, actor.ConnectionsManage)
	if err != nil {
		return err
	}
	return tx.Calendar.Update().Where(entcalendar.BrandID(brandID), entcalendar.MayBePrivate(true), entcalendar.OwnerIDNotIn(managers...)).SetMayBePrivate(false).Exec(ctx)
}

// withdraw ends what waits to be done in a calendar.
func withdraw(ctx context.Context, tx *db.Tx, row *ent.Calendar, why phrase.Text) error {
	ids, err := delegation.Active(tx.Conn).Where(entdelegation.BrandID(row.BrandID), entdelegation.PersonID(row.OwnerID)).Order(entdelegation.ByID()).IDs(ctx)
	for _, id := range ids {
		if err := effect.WithdrawOfSystem(ctx, tx, id, why, ReadTool, SlotsTool, EventTool); err != nil {
			return err
		}
	}
	return err
}

// record says only that something changed, since a calendar's name and address are its owner's.
func record(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Calendar, action string) error {
	return audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: action, SubjectID: row.ID})
}

func zoneOf(row *ent.Calendar) *time.Location {
	if zone, known := hours.Zone(row.TimeZone); known {
		return zone
	}
	return time.UTC
}
