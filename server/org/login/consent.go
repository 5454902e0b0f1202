package login

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"time"

	"tenure/ent"
	entlogin "tenure/ent/login"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/wire/oauth"
)

const (
	consentLife  = 15 * time.Minute
	statePurpose = "consent"
)

var errDeadConsent = fault.Conflict("This consent has expired, or was started by someone else. Start it again.")

// RedirectURL is the page to which a provider sends the browser back.
func RedirectURL(origin string) string { return origin + "/consent" }

// pending travels through the browser as the sealed state, so nothing has to be stored for it.
type pending struct {
	LoginID, AccountID, Verifier, Redirect string
	// Client ties the code to the app and the token address that it was asked for.
	Client  string
	Expires time.Time
}

// StartConsent gives the address at which the actor gives consent.
func (v Vault) StartConsent(ctx context.Context, who *actor.Actor, id, origin string) (string, error) {
	conn := v.DB.Read()
	_, current, err := v.openToManage(ctx, conn, who, id)
	if err != nil {
		return "", err
	}
	if current.Kind != OAuthConsent {
		return "", fault.Conflict("This login needs no consent.")
	}
	started := pending{id, who.ID, oauth.NewVerifier(), RedirectURL(origin), clientKey(current), conn.Now.Add(consentLife)}
	plain, err := json.Marshal(started)
	state := base64.RawURLEncoding.EncodeToString(v.Box.Seal(statePurpose, string(plain)))
	return current.Client.ConsentURL(started.Redirect, state, started.Verifier), err
}

// FinishConsent exchanges the code of a redirect for a token, and returns the login that now has it.
func (v Vault) FinishConsent(ctx context.Context, who *actor.Actor, state, code, issuer string) (*ent.Login, error) {
	conn := v.DB.Read()
	var started pending
	sealed, _ := base64.RawURLEncoding.DecodeString(state) // What is not base64 does not open either.
	plain, err := v.Box.Open(statePurpose, sealed)
	if err != nil || json.Unmarshal([]byte(plain), &started) != nil || started.AccountID != who.ID || conn.Now.After(started.Expires) {
		return nil, errDeadConsent
	}
	row, current, err := v.openToManage(ctx, conn, who, started.LoginID)
	if err != nil {
		return nil, err
	}
	if clientKey(current) != started.Client {
		return nil, errDeadConsent
	}
	if current.Token, err = current.Client.Exchange(ctx, started.Redirect, code, started.Verifier, issuer, conn.Now); err != nil {
		return nil, fault.Conflict("The provider did not accept the consent. Check the app's id, secret and redirect address. Details: %s", err.Error())
	}
	// A renewal may have stored the login anew meanwhile. Only another app makes the consent worthless.
	return row, v.DB.Write(ctx, func(tx *db.Tx) error {
		latest, err := v.unseal(tx.Login.Query().Where(entlogin.ID(row.ID)).ForUpdate().Only(ctx))
		if err != nil {
			return err
		}
		if clientKey(latest) != started.Client {
			return errDeadConsent
		}
		latest.Token = current.Token
		_, err = v.Save(ctx, tx, row.BrandID, latest)
		return err
	})
}

// openToManage knows of the login of a person's own mailbox or calendar only for that person.
func (v Vault) openToManage(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Login, Login, error) {
	row, err := db.Found(conn.Login.Get(ctx, id))
	if err != nil {
		return nil, Login{}, err
	}
	ownerID, err := OwnerOf(ctx, conn, id)
	switch {
	case err != nil:
	case ownerID == "":
		err = who.Require(row.BrandID, actor.ConnectionsManage)
	case ownerID == who.ID:
		err = who.Require(row.BrandID, actor.AccessDelegate)
	default:
		err = fault.NotFound()
	}
	opened, err := v.unseal(row, err)
	return row, opened, err
}

func clientKey(l Login) string { return l.Client.ID + " " + l.Client.TokenURL }
