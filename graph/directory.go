package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/directory"
	"tenure/server/org/member"
)

func (query) Directory(ctx context.Context, brandID string, search *string, isAI *bool) ([]*directory.Listing, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*directory.Listing, error) {
		return directory.Search(ctx, conn, who, brandID, search, isAI)
	})
}

func (query) OwnPosition(ctx context.Context, brandID string) (*directory.Listing, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*directory.Listing, error) {
		if err := who.Require(brandID); err != nil {
			return nil, err
		}
		return directory.One(ctx, conn, brandID, who.ID)
	})
}

func (mutation) DescribePerson(ctx context.Context, brandID string, accountID *string, job brand.Job) (*directory.Listing, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*directory.Listing, error) {
		if err := brand.DescribePerson(ctx, tx, who, brandID, input.Or(accountID, who.ID), job); err != nil {
			return nil, err
		}
		return directory.One(ctx, tx.Conn, brandID, input.Or(accountID, who.ID))
	})
}

func (memberResolver) AllowedPeople(ctx context.Context, m *ent.Member) ([]*ent.Account, error) {
	if !m.Restricted {
		return nil, nil
	}
	allowed, err := member.Allowed(ctx, scopeOf(ctx).db.Read(), m)
	return append([]*ent.Account{}, allowed...), err
}

func (memberResolver) Addressable(ctx context.Context, m *ent.Member) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) { return member.MayAddress(who, m) == nil, nil })
}

func (r colleagueResolver) Addressable(ctx context.Context, colleague *view.Colleague) (bool, error) {
	m, err := r.Member(ctx, colleague)
	if m == nil {
		return true, err
	}
	return memberResolver{}.Addressable(ctx, m)
}

type directoryEntryResolver struct{}

func (*root) DirectoryEntry() generated.DirectoryEntryResolver { return directoryEntryResolver{} }

func (directoryEntryResolver) Supervisor(ctx context.Context, listed *directory.Listing) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, listed.SupervisorID)
}
