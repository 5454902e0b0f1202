package auth

import (
	"cmp"
	"context"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/credential"
	"tenure/ent/identity"
	"tenure/ent/secondfactor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/sso"
	"tenure/server/org/sso/openid"
)

// Arrival is someone whom the identity provider has signed in.
type Arrival struct {
	openid.Person
	// Invitation is the token of a link that they came with, if any.
	Invitation string
}

// Recognise finds, links or makes the account of an arrival, to whom the rules give these places. It
// gives nil if only a password can show whose account is theirs, or if nothing lets them in.
func Recognise(ctx context.Context, tx *db.Tx, arrival Arrival, places []*sso.Place, disown Disown) (*ent.Account, error) {
	known, err := linkedAccount(ctx, tx, arrival.Person)
	if known != nil || err != nil {
		return known, err
	}
	email, invited := arrival.Email, (*ent.Invitation)(nil)
	if arrival.Invitation != "" {
		if invited, err = findInvitation(ctx, tx.Conn, arrival.Invitation); err != nil {
			return nil, err
		}
		email = invited.Email
	}
	holder, err := PersonByEmail(ctx, tx.Conn, email)
	switch {
	case err != nil:
		return nil, err
	case holder != nil && arrival.EmailVerified && arrival.Email == email:
		return takeOver(ctx, tx, holder.ID, arrival.Person, disown)
	case holder != nil || email == "" || invited == nil && len(places) == 0:
		return nil, nil
	}
	name, _, _ := strings.Cut(email, "@")
	var first *ent.Brand
	if invited != nil {
		name, first = invited.Name, invited.Edges.Brand
	} else {
		first = places[0].Brand
	}
	person, err := newPerson(tx, input.Clip(cmp.Or(arrival.Name, name), brand.NameLimit), email, "").SetLanguage(first.Language).Save(ctx)
	if ent.IsConstraintError(err) {
		err = fault.Conflict("An account with this address was made just now. Start again.")
	}
	if err != nil {
		return nil, err
	}
	return person, link(ctx, tx, person.ID, arrival.Person)
}

// takeOver links an account by its verified address, and ends its password, sessions and chats: nobody ever
// verified the address in Tenure, so they may be those of an inviter who used their own link. Where
// more than that is at stake, it leaves the account alone and gives nil.
func takeOver(ctx context.Context, tx *db.Tx, accountID string, person openid.Person, disown Disown) (*ent.Account, error) {
	holder, err := lockAccount(ctx, tx, accountID)
	if err != nil || holder.IsOperator {
		return nil, err
	}
	for _, atStake := range []func(context.Context) (bool, error){
		tx.SecondFactor.Query().Where(secondfactor.AccountID(accountID), secondfactor.ConfirmedAtNotNil()).Exist,
		tx.Credential.Query().Where(credential.AccountID(accountID), credential.KindEQ(credential.KindToken)).Exist,
		tx.Identity.Query().Where(identity.AccountID(accountID), identity.Issuer(person.Issuer)).Exist, // The address has passed to someone else.
	} {
		if found, err := atStake(ctx); found || err != nil {
			return nil, err
		}
	}
	return holder, db.Steps(
		func() error { return tx.Account.UpdateOneID(accountID).SetPasswordHash("").Exec(ctx) },
		func() error { return revokeAll(ctx, tx, accountID) },
		func() error { return disown(ctx, tx, accountID) },
		func() error { return dropEnrolment(ctx, tx, accountID) },
		func() error { return link(ctx, tx, accountID, person) },
	)
}

// Proof is what shows that an account is one's own.
type Proof struct {
	Email, Password string
	Code            *string
}

// LinkByPassword links someone at the provider to the account that they prove to be theirs. Then enter
// signs them in, in the same transaction.
func (d Door) LinkByPassword(
	ctx context.Context, person openid.Person, proof Proof, from string, enter func(tx *db.Tx, accountID string) (Session, error),
) (Session, error) {
	email, _ := input.Email(proof.Email)
	holder, err := d.verify(ctx, email, proof.Password, from)
	if holder == nil {
		return Session{}, cmp.Or(err, errWrongPassword)
	}
	return pastSecondFactor(ctx, d, holder.ID, proof.Code, func(tx *db.Tx) (Session, error) {
		if err := holdPassword(ctx, tx, holder); err != nil {
			return Session{}, err
		}
		if known, err := linkedAccount(ctx, tx, person); known != nil || err != nil {
			return Session{}, cmp.Or(err, fault.Conflict("You have been linked to an account in the meantime. Start again."))
		}
		if err := link(ctx, tx, holder.ID, person); err != nil {
			return Session{}, err
		}
		return enter(tx, holder.ID)
	})
}

// Admit signs in the account of an arrival, and accepts the invitation that they came with.
func Admit(ctx context.Context, tx *db.Tx, accountID string, arrival Arrival) (Session, error) {
	session, err := openSession(ctx, tx, accountID, true)
	if err != nil || arrival.Invitation == "" {
		return session, err
	}
	invited, err := takeInvitation(ctx, tx, arrival.Invitation)
	if err != nil {
		return Session{}, err
	}
	if own := *session.Account.Email; own != invited.Email {
		return Session{}, fault.Conflict("This invitation is for %s, but you signed in as %s. Ask for one to that address.", invited.Email, own)
	}
	return session, join(ctx, tx, session.Account, invited)
}

// linkedAccount makes the sign-ins of one person take turns, and reads their account or nil.
func linkedAccount(ctx context.Context, tx *db.Tx, person openid.Person) (*ent.Account, error) {
	if err := tx.Serialize(ctx, "identity "+person.Subject); err != nil {
		return nil, err
	}
	known := tx.Identity.Query().Where(identity.Issuer(person.Issuer), identity.Subject(person.Subject))
	linked, err := db.OrNil(known.Clone().QueryAccount().Where(account.IsAi(false)).Only(ctx))
	if linked == nil {
		return nil, err
	}
	if linked, err = lockAccount(ctx, tx, linked.ID); err != nil {
		return nil, err
	}
	if still, err := known.Exist(ctx); !still { // A reset link may have been used while this waited.
		return nil, err
	}
	return linked, nil
}

// link replaces whoever the account stood for before.
func link(ctx context.Context, tx *db.Tx, accountID string, person openid.Person) error {
	return db.Steps(
		func() error { return unlink(ctx, tx, accountID) },
		func() error { return revokeSessions(ctx, tx, accountID, credential.ByProvider(true)) },
		func() error {
			return tx.Identity.Create().SetCreatedAt(tx.Now).SetAccountID(accountID).SetIssuer(person.Issuer).SetSubject(person.Subject).Exec(ctx)
		},
		func() error { return recordOwn(ctx, tx, accountID, "sign_on.linked") },
	)
}

// UnlinkEveryone ends the links and sessions of a registration that is gone. The next may know people
// by other subjects, and a link that never matches again would bar both a new one and a mailed reset.
func UnlinkEveryone(ctx context.Context, tx *db.Tx) error {
	if _, err := tx.Identity.Delete().Exec(ctx); err != nil {
		return err
	}
	return RevokeEveryones(ctx, tx, true)
}

func unlink(ctx context.Context, tx *db.Tx, accountID string) error {
	_, err := tx.Identity.Delete().Where(identity.AccountID(accountID)).Exec(ctx)
	return err
}

func recordOwn(ctx context.Context, tx *db.Tx, accountID, action string) error {
	person, err := Actor(ctx, tx.Conn, accountID)
	if err != nil {
		return err
	}
	return record(ctx, tx, person, person, audit.Event{Action: action})
}
