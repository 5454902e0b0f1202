package signon

import (
	"context"

	"tenure/server/admin/staffing"
	"tenure/server/agent/outside"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/auth"
	"tenure/server/org/sso"
)

// ticket is someone whom the provider has signed in for this client.
type ticket struct {
	auth.Arrival
	ClientID string
}

func (s Service) arrive(ctx context.Context, arrived ticket) (*Result, error) {
	session, err := db.Write(ctx, s.DB, func(tx *db.Tx) (auth.Session, error) {
		provider, places, err := arrived.places(ctx, tx.Conn)
		if err != nil {
			return auth.Session{}, err
		}
		person, err := auth.Recognise(ctx, tx, arrived.Arrival, places, outside.EndKeysOf)
		if person == nil || err != nil {
			return auth.Session{}, err
		}
		return arrived.enter(ctx, tx, person.ID, provider, places)
	})
	result := &Result{Email: arrived.Email, Session: session}
	if err != nil || session.Token != "" {
		return result, err
	}
	sealed, err := seal(s, ticketPurpose, arrived)
	result.Ticket = &sealed
	return result, err
}

// LinkAccount gives the holder of a ticket the account that they prove to be theirs, and signs them in.
func (s Service) LinkAccount(ctx context.Context, sealed string, proof auth.Proof, from string) (auth.Session, error) {
	arrived, ok := unseal[ticket](s, ticketPurpose, sealed)
	if !ok {
		return auth.Session{}, errStale
	}
	return s.LinkByPassword(ctx, arrived.Person, proof, from, func(tx *db.Tx, accountID string) (auth.Session, error) {
		provider, places, err := arrived.places(ctx, tx.Conn)
		if err != nil {
			return auth.Session{}, err
		}
		return arrived.enter(ctx, tx, accountID, provider, places)
	})
}

func (t ticket) places(ctx context.Context, conn db.Conn) (*sso.Provider, []*sso.Place, error) {
	provider, err := current(ctx, conn, attempt{Issuer: t.Issuer, ClientID: t.ClientID})
	if err != nil {
		return nil, nil, err
	}
	if t.GroupsWithheld && provider.NamesGroups() {
		return nil, nil, fault.Conflict("You are in too many groups for %s to list them. The operator can have it send only those that are assigned to Tenure.", provider.Name)
	}
	places, err := provider.PlacesOf(ctx, conn, t.Person)
	return provider, places, err
}

func (t ticket) enter(ctx context.Context, tx *db.Tx, accountID string, provider *sso.Provider, places []*sso.Place) (auth.Session, error) {
	session, err := auth.Admit(ctx, tx, accountID, t.Arrival)
	if err != nil {
		return session, err
	}
	return session, staffing.FollowGroups(ctx, tx, session.Account, provider, places)
}
