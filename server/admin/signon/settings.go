package signon

import (
	"context"
	"slices"

	"tenure/ent"
	entbrand "tenure/ent/brand"
	"tenure/ent/role"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/auth"
	"tenure/server/org/sso"
	"tenure/server/org/sso/openid"
)

// Save sets the provider up or changes it, and ends the sessions that could no longer begin.
func (s Service) Save(ctx context.Context, who *actor.Actor, in sso.Input) (*sso.Provider, error) {
	if err := sso.Clean(ctx, s.DB.Read(), who, &in); err != nil {
		return nil, err
	}
	return db.Write(ctx, s.DB, func(tx *db.Tx) (*sso.Provider, error) {
		former, saved, err := sso.Save(ctx, tx, s.Box, who, in)
		switch {
		case err != nil:
		case !former.Is(saved.Issuer, saved.ID):
			err = auth.UnlinkEveryone(ctx, tx)
		case saved.IsRequired() && !former.IsRequired():
			err = auth.RevokeEveryones(ctx, tx, false)
		case former.IsOn() && !saved.IsOn():
			err = auth.RevokeEveryones(ctx, tx, true)
		}
		return saved, err
	})
}

// Remove forgets the provider, with its links and the sessions that began there.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor) error {
	if err := sso.Remove(ctx, tx, who); err != nil {
		return err
	}
	return auth.UnlinkEveryone(ctx, tx)
}

// Brand is one that a rule can name, with its roles.
type Brand struct {
	ID, Name string
	Roles    []*ent.Role
}

// Brands reads every brand for the operator, who need not belong to it.
func Brands(ctx context.Context, conn db.Conn) ([]*Brand, error) {
	brands, err := conn.Brand.Query().Order(entbrand.ByID()).All(ctx)
	if err != nil {
		return nil, err
	}
	roles, err := conn.Role.Query().Order(role.ByID()).All(ctx)
	offered := db.Group(roles, func(row *ent.Role) string { return input.Or(row.BrandID, "") })
	return db.Map(brands, func(row *ent.Brand) *Brand {
		return &Brand{row.ID, row.Name, slices.Concat(offered[""], offered[row.ID])}
	}), err
}

// Trial is what the provider said of someone, and what the rules would give them.
type Trial struct {
	openid.Person
	Places []*sso.Place
}

func (s Service) finishTrial(ctx context.Context, provider *sso.Provider, person openid.Person) (*Result, error) {
	return db.Write(ctx, s.DB, func(tx *db.Tx) (*Result, error) {
		places, err := provider.PlacesOf(ctx, tx.Conn, person)
		if err != nil {
			return nil, err
		}
		return &Result{Email: person.Email, Trial: &Trial{person, places}}, sso.MarkTried(ctx, tx, provider.Client)
	})
}
