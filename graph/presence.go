package graph

import (
	"context"

	"tenure/ent"
	entpresence "tenure/ent/presence"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/presence"
)

func (query) Presence(ctx context.Context, brandID string) (*ent.Presence, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Presence, error) {
		if err := who.Require(brandID); err != nil {
			return nil, err
		}
		return presence.Of(ctx, conn, brandID, who.ID)
	})
}

func (mutation) SetAbsence(ctx context.Context, brandID string, accountID *string, absence *presence.AbsenceInput) (*ent.Presence, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Presence, error) {
		return presence.SetAbsence(ctx, tx, who, brandID, input.Or(accountID, who.ID), absence)
	})
}

func (mutation) SetMailNotices(ctx context.Context, brandID string, mode entpresence.Mail) (*ent.Presence, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Presence, error) {
		return presence.SetMail(ctx, tx, who, brandID, mode)
	})
}

func plannedAbsence(ctx context.Context, brandID, accountID string) (*ent.Presence, error) {
	return via(ctx, load(ctx).rosterOfBrand, brandID, func(roster presence.Roster) *ent.Presence { return roster.Planned(accountID) })
}

type presenceResolver struct{}

func (presenceResolver) Absence(ctx context.Context, own *ent.Presence) (*ent.Presence, error) {
	return plannedAbsence(ctx, own.BrandID, own.AccountID)
}

func (presenceResolver) HasMailServer(ctx context.Context, own *ent.Presence) (bool, error) {
	return via(ctx, load(ctx).mailServerOfBrand, own.BrandID, func(server *ent.MailServer) bool { return server != nil })
}

func (presenceResolver) StandsInFor(ctx context.Context, own *ent.Presence) ([]*ent.Account, error) {
	roster, err := load(ctx).rosterOfBrand.Load(ctx, own.BrandID)
	if err != nil {
		return nil, err
	}
	return load(ctx).account.LoadAll(ctx, roster.CoveredBy(own.AccountID)[1:])
}

type absenceResolver struct{}

func (absenceResolver) Deputy(ctx context.Context, absence *ent.Presence) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, absence.DeputyID)
}

func (personResolver) Absence(ctx context.Context, held *ent.Membership) (*ent.Presence, error) {
	return plannedAbsence(ctx, held.BrandID, held.AccountID)
}

func (personResolver) Supervisor(ctx context.Context, held *ent.Membership) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, held.SupervisorID)
}
