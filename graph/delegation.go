package graph

import (
	"context"

	"tenure/ent"
	"tenure/ent/glimpse"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/work/delegation"
	"tenure/server/work/mailbox"
)

func (*root) Delegation() generated.DelegationResolver { return delegationResolver{} }

func (query) Delegations(ctx context.Context, memberID string) ([]*ent.Delegation, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Delegation, error) {
		return delegation.OfMember(ctx, conn, who, memberID)
	})
}

func (query) Delegable(ctx context.Context, brandID string) (*view.Delegable, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.Delegable, error) {
		own, err := mailbox.Own(ctx, conn, who, brandID)
		if err != nil {
			return nil, err
		}
		hasCalendar, err := delegation.HasCalendar(ctx, conn, brandID, who.ID)
		return &view.Delegable{Mailboxes: own, HasCalendar: hasCalendar}, err
	})
}

func (query) DelegationLog(ctx context.Context, id string, first *int, after *string) (*view.DelegationUseConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.DelegationUseConnection, error) {
		list, err := delegation.Uses(ctx, conn, who, id, db.Page{First: first, After: after})
		return &view.DelegationUseConnection{List: list}, err
	})
}

func (mutation) GrantDelegation(ctx context.Context, memberID string, in delegation.Terms) (*ent.Delegation, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Delegation, error) {
		return delegation.Grant(ctx, tx, who, memberID, in)
	})
}

func (mutation) ChangeDelegation(ctx context.Context, id string, in delegation.Terms) (*ent.Delegation, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Delegation, error) {
		return delegation.Change(ctx, tx, who, id, in)
	})
}

func (mutation) RevokeDelegation(ctx context.Context, id string) (*ent.Delegation, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Delegation, error) { return delegation.Revoke(ctx, tx, who, id) })
}

type delegationResolver struct{}

func (delegationResolver) Person(ctx context.Context, row *ent.Delegation) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, row.PersonID)
}

func (delegationResolver) Revoker(ctx context.Context, row *ent.Delegation) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, row.RevokerID)
}

func (delegationResolver) MailboxCount(_ context.Context, row *ent.Delegation) (int, error) {
	return len(row.Mailboxes), nil
}

func (delegationResolver) Details(ctx context.Context, row *ent.Delegation) (*view.DelegationDetails, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (details *view.DelegationDetails, err error) {
		if who.ID != row.PersonID {
			return nil, nil
		}
		details = &view.DelegationDetails{MailboxIDs: delegation.MailboxIDs(row), PrivateFolders: row.PrivateFolders, PrivateSenders: row.PrivateSenders}
		if row.RevokedAt == nil {
			details.MailsInView, err = conn.Glimpse.Query().Where(glimpse.DelegationID(row.ID)).Count(ctx)
		}
		return details, err
	})
}
