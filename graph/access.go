package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/admin/staffing"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/httpd"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
)

func (query) MyAccess(ctx context.Context) (*auth.Access, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*auth.Access, error) { return auth.AccessOf(ctx, conn, who.ID) })
}

func (query) Accounts(ctx context.Context, search *string, first *int, after *string) (*view.AccessConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.AccessConnection, error) {
		list, err := auth.Accounts(ctx, conn, who, search, db.Page{First: first, After: after})
		return &view.AccessConnection{List: list}, err
	})
}

func (query) Sessions(ctx context.Context) ([]*view.SignInSession, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*view.SignInSession, error) {
		sessions, err := auth.Sessions(ctx, conn, who)
		return db.Map(sessions, func(row *ent.Credential) *view.SignInSession {
			return &view.SignInSession{
				ID: row.ID, Device: row.Name, NetworkAddress: row.NetworkAddress, CreatedAt: row.CreatedAt, LastUsedAt: row.LastUsedAt,
				ByProvider: row.ByProvider, IsCurrent: auth.IsSessionOf(row, httpd.CallerOf(ctx).Token),
			}
		}), err
	})
}

func (mutation) RevokeSession(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return auth.RevokeSession(ctx, tx, who, id) })
}

func (mutation) RevokeOtherSessions(ctx context.Context) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error {
		return auth.RevokeOtherSessions(ctx, tx, who, httpd.CallerOf(ctx).Token)
	})
}

func (m mutation) BeginSecondFactor(ctx context.Context, password string) (*auth.Enrolment, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*auth.Enrolment, error) {
		return m.Door.BeginSecondFactor(ctx, who, password, httpd.CallerOf(ctx).Address)
	})
}

func (m mutation) ConfirmSecondFactor(ctx context.Context, code string) ([]string, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) ([]string, error) {
		return m.Door.ConfirmSecondFactor(ctx, who, httpd.CallerOf(ctx).Token, code)
	})
}

func (m mutation) RenewRecoveryCodes(ctx context.Context, password, code string) ([]string, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) ([]string, error) {
		return m.Door.RenewRecoveryCodes(ctx, who, password, code, httpd.CallerOf(ctx).Address)
	})
}

func (m mutation) RemoveOwnSecondFactor(ctx context.Context, password, code string) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) {
		return m.Door.RemoveOwnSecondFactor(ctx, who, password, code, httpd.CallerOf(ctx).Address)
	})
}

func (mutation) RemoveSecondFactor(ctx context.Context, accountID string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return auth.RemoveSecondFactor(ctx, tx, who, accountID) })
}

func (query) Departures(ctx context.Context, accountID string) ([]*staffing.Departure, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*staffing.Departure, error) {
		return staffing.Departures(ctx, conn, who, accountID)
	})
}

func (query) DeactivatedPeople(ctx context.Context, brandID string, first *int, after *string) (*view.DeactivatedPersonConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.DeactivatedPersonConnection, error) {
		list, err := brand.Deactivated(ctx, conn, who, brandID, db.Page{First: first, After: after})
		return &view.DeactivatedPersonConnection{List: list}, err
	})
}

func (mutation) DeactivatePerson(ctx context.Context, accountID string, successors []*staffing.Successor) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error {
		return staffing.Deactivate(ctx, tx, who, accountID, successors)
	})
}

func (mutation) ReactivatePerson(ctx context.Context, accountID string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return auth.Reactivate(ctx, tx, who, accountID) })
}
