// Package brand keeps the sealed units of an installation: each with its teams, its roles, and who
// holds which.
package brand

import (
	"context"
	"time"

	"tenure/ent"
	entbrand "tenure/ent/brand"
	"tenure/ent/entry"
	"tenure/ent/membership"
	"tenure/ent/role"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/live"
	"tenure/server/base/money"
	"tenure/server/org/hours"
	"tenure/server/org/inbox"
)

// NameLimit is the longest name of a brand, a person or a member, in characters.
const NameLimit = 120

const maxBrands = 100

// Input changes a brand.
type Input struct {
	Name          *string
	TimeZone      *string
	Language      *lang.Language
	MonthlyBudget input.Change[*money.Amount]
}

// Create adds a brand, with the operator as its administrator.
func Create(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Brand, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	draft := &ent.Brand{TimeZone: "UTC", Language: who.Language}
	if err := apply(draft, in); err != nil {
		return nil, err
	}
	count, err := tx.Brand.Query().Count(ctx)
	if err != nil {
		return nil, err
	}
	if count >= maxBrands {
		return nil, fault.Conflict("An installation has at most %d brands.", maxBrands)
	}
	created, err := tx.Brand.Create().
		SetCreatedAt(tx.Now).SetName(draft.Name).SetTimeZone(draft.TimeZone).SetLanguage(draft.Language).
		Save(ctx)
	if err != nil {
		return nil, err
	}
	admin, err := tx.Role.Query().Where(role.Key(adminKey)).Only(ctx)
	if err != nil {
		return nil, err
	}
	if err := Place(ctx, tx, created.ID, who.ID, Position{Role: admin}); err != nil {
		return nil, err
	}
	who.Rights[created.ID] = actor.AllRights
	return created, audit.Record(ctx, tx, who, audit.Event{
		BrandID: created.ID, Action: "brand.created", SubjectID: created.ID, SubjectName: created.Name, After: fields(created),
	})
}

// Update changes a brand.
func Update(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, in Input) (*ent.Brand, error) {
	brand, err := Lock(ctx, tx, who, id, actor.BrandManage)
	if err != nil {
		return nil, err
	}
	before := fields(brand)
	if err := apply(brand, in); err != nil {
		return nil, err
	}
	update := tx.Brand.UpdateOneID(id).SetName(brand.Name).SetTimeZone(brand.TimeZone).SetLanguage(brand.Language)
	db.Put(brand.MonthlyBudget, update.SetMonthlyBudget, update.ClearMonthlyBudget)
	if err := update.Exec(ctx); err != nil {
		return nil, err
	}
	live.Touch(tx, live.Team(id))
	if err := inbox.WakeWaiting(ctx, tx, entry.BrandID(id)); err != nil {
		return nil, err
	}
	return brand, audit.Record(ctx, tx, who, audit.Event{
		BrandID: id, Action: "brand.updated", SubjectID: id, SubjectName: brand.Name, Before: before, After: fields(brand),
	})
}

// Lock checks the rights, and makes changes to the brand's organisation take turns. The turn before
// may have changed the actor's own rights, so it reads them anew.
func Lock(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, rights ...actor.Right) (*ent.Brand, error) {
	if err := who.Require(id, rights...); err != nil {
		return nil, err
	}
	locked, err := tx.Brand.Query().Where(entbrand.ID(id)).ForUpdate(db.NoKey).Only(ctx)
	if err != nil {
		return nil, err
	}
	held, err := db.Found(tx.Membership.Query().Where(membership.BrandID(id), membership.AccountID(who.ID)).QueryRole().Only(ctx))
	if err != nil {
		return nil, err
	}
	who.Rights[id] = actor.Granted(held.Rights, who.IsAI)
	return locked, who.Require(id, rights...)
}

// Get reads one of the actor's brands.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Brand, error) {
	if err := who.Require(id); err != nil {
		return nil, err
	}
	return conn.Brand.Get(ctx, id)
}

// List reads the actor's brands, oldest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor) ([]*ent.Brand, error) {
	return conn.Brand.Query().Where(entbrand.IDIn(who.BrandIDs()...)).Order(entbrand.ByID()).All(ctx)
}

// Local is an instant on the brand's clocks.
func Local(brand *ent.Brand, instant time.Time) time.Time {
	if zone, ok := hours.Zone(brand.TimeZone); ok {
		return instant.In(zone)
	}
	return instant.UTC()
}

func apply(brand *ent.Brand, in Input) error {
	input.Replace(&brand.Name, in.Name)
	input.Replace(&brand.TimeZone, in.TimeZone)
	input.Replace(&brand.Language, in.Language)
	input.Apply(&brand.MonthlyBudget, in.MonthlyBudget)

	var form input.Form
	form.Line("name", &brand.Name, NameLimit)
	form.Check(spellZone("timeZone", &brand.TimeZone))
	return form.Err()
}

func spellZone(field string, name *string) error {
	zone, ok := hours.Zone(*name)
	if !ok {
		return fault.Invalid(field, "This time zone is unknown. Enter a name such as Europe/Berlin.")
	}
	*name = zone.String()
	return nil
}

func fields(brand *ent.Brand) audit.Fields {
	return audit.Fields{
		"name":          brand.Name,
		"timeZone":      brand.TimeZone,
		"language":      string(brand.Language),
		"monthlyBudget": audit.Show(brand.MonthlyBudget),
	}
}
