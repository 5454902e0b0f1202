package login

import (
	"context"
	"errors"
	"time"

	entlogin "tenure/ent/login"
	"tenure/server/base/db"
	"tenure/server/wire/oauth"
	"tenure/server/wire/operation"
)

const (
	renewalTime = 40 * time.Second
	renewalPoll = 50 * time.Millisecond
)

var errNoConsent = errors.New("nobody has given consent yet, or it has been revoked")

// With makes a call with a login. A token that has expired is renewed first, and one that is refused
// is renewed once: a call that was refused for its token had no effect.
func (v Vault) With(ctx context.Context, id string, call func(Login) operation.Result) operation.Result {
	refused := ""
	for {
		current, err := v.fresh(ctx, id, refused)
		if err != nil {
			forGood := errors.Is(err, errNoConsent) || errors.Is(err, oauth.ErrRefused)
			return operation.Result{Outcome: operation.Failed, Problem: "Signing in failed: " + err.Error(), Unauthorized: forGood, Unreachable: !forGood}
		}
		result := call(current)
		if !result.Unauthorized || !current.usesOAuth() || refused != "" {
			return result
		}
		refused = current.Token.Access
	}
}

// fresh gives a login whose token is neither expired nor the refused one. Only one process renews at a
// time, since a refresh token may work only once; the others wait for its result.
func (v Vault) fresh(ctx context.Context, id, refused string) (Login, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*renewalTime)
	defer cancel()
	for {
		conn := v.DB.Read()
		row, err := conn.Login.Get(ctx, id)
		current, err := v.unseal(row, err)
		token := current.Token
		switch {
		case err != nil || !current.usesOAuth():
			return current, err
		case current.NeedsConsent():
			return current, errNoConsent
		case token.Access != refused && token.Fresh(conn.Now):
			return current, nil
		}
		claimed, err := conn.Login.Update().
			Where(entlogin.ID(id), entlogin.Sealed(row.Sealed), entlogin.Or(entlogin.RenewingUntilIsNil(), entlogin.RenewingUntilLT(conn.Now))).
			SetRenewingUntil(conn.Now.Add(renewalTime)).Save(ctx)
		if err != nil {
			return current, err
		}
		if claimed > 0 {
			return v.renew(context.WithoutCancel(ctx), row.BrandID, current, row.Sealed)
		}
		time.Sleep(renewalPoll)
	}
}

// renew outlives its caller, since a new refresh token that is not stored is a lost login.
func (v Vault) renew(ctx context.Context, brandID string, current Login, sealed []byte) (Login, error) {
	asking, cancel := context.WithTimeout(ctx, renewalTime/2)
	defer cancel()
	var token oauth.Token
	var failure error
	if now := v.DB.Read().Now; current.Kind == OAuthClient {
		token, failure = current.Client.ClientCredentials(asking, now)
	} else {
		token, failure = current.Client.Renew(asking, current.Token, now)
	}
	if failure == nil || errors.Is(failure, oauth.ErrRefused) {
		current.Token = token
	}
	return current, errors.Join(failure, v.replace(ctx, brandID, current, sealed))
}

// replace stores a login, unless a person has changed it in the meantime.
func (v Vault) replace(ctx context.Context, brandID string, next Login, sealed []byte) error {
	return v.DB.Write(ctx, func(tx *db.Tx) error {
		unchanged, err := tx.Login.Query().Where(entlogin.ID(next.ID), entlogin.Sealed(sealed)).ForUpdate().IDs(ctx)
		if len(unchanged) > 0 {
			_, err = v.Save(ctx, tx, brandID, next)
		}
		return err
	})
}
