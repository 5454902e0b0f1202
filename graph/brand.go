package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/budget"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/presence"
)

func (query) Brands(ctx context.Context) ([]*ent.Brand, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Brand, error) { return brand.List(ctx, conn, who) })
}

func (query) Brand(ctx context.Context, id string) (*ent.Brand, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Brand, error) { return brand.Get(ctx, conn, who, id) })
}

func (mutation) CreateBrand(ctx context.Context, name string) (*ent.Brand, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Brand, error) {
		return brand.Create(ctx, tx, who, brand.Input{Name: &name})
	})
}

func (mutation) UpdateBrand(ctx context.Context, id string, in brand.Input) (*ent.Brand, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Brand, error) { return brand.Update(ctx, tx, who, id, in) })
}

func (mutation) SetHiringDefaults(ctx context.Context, id string, in brand.HiringDefaultsInput) (*ent.Brand, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Brand, error) {
		return brand.SetHiringDefaults(ctx, tx, who, id, in)
	})
}

func (mutation) SaveTeam(ctx context.Context, brandID string, id *string, name string) (*ent.Team, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Team, error) {
		return brand.SaveTeam(ctx, tx, who, brandID, id, name)
	})
}

func (mutation) RemoveTeam(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return brand.RemoveTeam(ctx, tx, who, id) })
}

type brandResolver struct{}

func (brandResolver) MyRights(ctx context.Context, owner *ent.Brand) ([]actor.Right, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) ([]actor.Right, error) { return who.Rights[owner.ID], nil })
}

func (brandResolver) Teams(ctx context.Context, owner *ent.Brand) ([]*ent.Team, error) {
	return load(ctx).teamsOfBrand.Load(ctx, owner.ID)
}

func (brandResolver) Colleagues(ctx context.Context, owner *ent.Brand, search *string, first *int, after *string) (*view.ColleagueConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.ColleagueConnection, error) {
		list, err := brand.Colleagues(ctx, conn, who, owner.ID, search, db.Page{First: first, After: after})
		in := func(account *ent.Account) *view.Colleague {
			return &view.Colleague{Account: account, BrandID: owner.ID}
		}
		return &view.ColleagueConnection{List: db.Convert(list, in)}, err
	})
}

func (brandResolver) Budget(ctx context.Context, owner *ent.Brand) (*budget.Usage, error) {
	usage, err := load(ctx).budgetOfBrand.Load(ctx, owner.ID)
	return &usage, err
}

func (brandResolver) HiringDefaults(ctx context.Context, owner *ent.Brand) (*brand.HiringDefaults, error) {
	settings, err := loadSettings(ctx)
	return new(brand.Defaults(owner, settings)), err
}

func (brandResolver) Hold(ctx context.Context, owner *ent.Brand) (*inbox.Reason, error) {
	return load(ctx).holdOfBrand.Load(ctx, owner.ID)
}

type colleagueResolver struct{}

func (colleagueResolver) Member(ctx context.Context, colleague *view.Colleague) (*ent.Member, error) {
	return load(ctx).memberOfAccount.Load(ctx, colleague.Account.ID)
}

func (r colleagueResolver) JobTitle(ctx context.Context, colleague *view.Colleague) (*string, error) {
	member, err := r.Member(ctx, colleague)
	return input.Or(member, ent.Member{}).JobTitle, err
}

func (colleagueResolver) AbsentUntil(ctx context.Context, colleague *view.Colleague) (*string, error) {
	return via(ctx, load(ctx).rosterOfBrand, colleague.BrandID, func(roster presence.Roster) *string {
		return input.Or(roster.Present(colleague.Account.ID), ent.Presence{}).AbsentUntil
	})
}
