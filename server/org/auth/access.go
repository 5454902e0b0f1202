package auth

import (
	"context"
	"crypto/sha256"
	"time"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/identity"
	"tenure/ent/secondfactor"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/sso"
)

// Access is how a person gets in.
type Access struct {
	ID, Name, Email                   string
	IsOperator, HasPassword, IsLinked bool
	SecondFactorSince, DeactivatedAt  *time.Time
	RecoveryCodesLeft                 int
}

// AccessOf reads how one person gets in. The caller has checked who may know.
func AccessOf(ctx context.Context, conn db.Conn, accountID string) (*Access, error) {
	person, err := conn.Account.Get(ctx, accountID)
	if err != nil {
		return nil, err
	}
	describe, err := accesses(ctx, conn, person)
	if err != nil {
		return nil, err
	}
	return describe(person), nil
}

// Accounts reads every person's access, by name.
func Accounts(ctx context.Context, conn db.Conn, who *actor.Actor, search *string, page db.Page) (none db.List[*Access], err error) {
	var form input.Form
	form.Check(who.RequireOperator())
	if form.OptionalLine("search", &search, brand.NameLimit); form.Err() != nil {
		return none, form.Err()
	}
	query := conn.Account.Query().Where(account.IsAi(false), account.EmailNotNil())
	if search != nil {
		query.Where(account.Or(account.NameContainsFold(*search), account.EmailContainsFold(*search)))
	}
	people, err := db.Paginate(ctx, query, page, db.ByName, idOf)
	if err != nil {
		return none, err
	}
	describe, err := accesses(ctx, conn, people.Nodes...)
	if err != nil {
		return none, err
	}
	return db.Convert(people, describe), nil
}

func accesses(ctx context.Context, conn db.Conn, people ...*ent.Account) (func(*ent.Account) *Access, error) {
	ids := db.Map(people, idOf)
	provider, err := sso.Load(ctx, conn)
	if err != nil {
		return nil, err
	}
	links, err := conn.Identity.Query().Where(identity.AccountIDIn(ids...), identity.Issuer(input.Or(provider, sso.Provider{}).Issuer)).All(ctx)
	if err != nil {
		return nil, err
	}
	factors, err := conn.SecondFactor.Query().Where(secondfactor.AccountIDIn(ids...)).All(ctx)
	linked := db.Index(links, func(row *ent.Identity) string { return row.AccountID })
	factorOf := db.Index(factors, func(row *ent.SecondFactor) string { return row.AccountID })
	return func(person *ent.Account) *Access {
		factor := input.Or(factorOf[person.ID], ent.SecondFactor{})
		return &Access{
			ID: person.ID, Name: person.Name, Email: input.Or(person.Email, ""), IsOperator: person.IsOperator, DeactivatedAt: person.DeactivatedAt,
			HasPassword: person.PasswordHash != "", IsLinked: linked[person.ID] != nil,
			SecondFactorSince: factor.ConfirmedAt, RecoveryCodesLeft: len(factor.RecoveryHashes) / sha256.Size,
		}
	}, err
}

func idOf(person *ent.Account) string { return person.ID }
