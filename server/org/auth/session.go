package auth

import (
	"bytes"
	"context"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/credential"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/base/secret"
	"tenure/server/org/sso"
)

const (
	// SessionLife is how long a sign-in with a password lasts.
	SessionLife = 30 * 24 * time.Hour
	// Only a new sign-in learns that the provider has changed its mind about someone.
	providerSessionLife = 24 * time.Hour

	maxSessions = 100
)

var errDeactivated = fault.Forbidden("This account is deactivated. An administrator can reactivate it.")

// Session is a sign-in that has just begun. Its token goes into the cookie.
type Session struct {
	Account *ent.Account
	Token   string
}

// Sessions reads the actor's sessions, newest first.
func Sessions(ctx context.Context, conn db.Conn, who *actor.Actor) ([]*ent.Credential, error) {
	return sessionsOf(conn, who.ID).Where(credential.ExpiresAtGT(conn.Now)).All(ctx)
}

// IsSessionOf reports whether a session is the one with this token.
func IsSessionOf(session *ent.Credential, token string) bool {
	return bytes.Equal(session.Hash, secret.Hash(token))
}

// RevokeSession ends one of the actor's sessions.
func RevokeSession(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	if _, err := db.Found(sessionsOf(tx.Conn, who.ID).Where(credential.ID(id)).OnlyID(ctx)); err != nil {
		return err
	}
	if err := revokeSessions(ctx, tx, who.ID, credential.ID(id)); err != nil {
		return err
	}
	return record(ctx, tx, who, who, audit.Event{Action: "session.revoked"})
}

// RevokeOtherSessions ends each of the actor's sessions but the one with this token.
func RevokeOtherSessions(ctx context.Context, tx *db.Tx, who *actor.Actor, token string) error {
	if err := revokeSessions(ctx, tx, who.ID, credential.HashNEQ(secret.Hash(token))); err != nil {
		return err
	}
	return record(ctx, tx, who, who, audit.Event{Action: "session.others_revoked"})
}

// RevokeEveryones ends the sessions that began at the identity provider, or else those that began with
// a password. Of the latter the operator's stay, since that password always works.
func RevokeEveryones(ctx context.Context, tx *db.Tx, byProvider bool) error {
	live.Touch(tx, live.Everyone)
	ending := tx.Credential.Delete().Where(credential.KindEQ(credential.KindSession), credential.ByProvider(byProvider))
	if !byProvider {
		ending.Where(credential.HasAccountWith(account.IsOperator(false)))
	}
	_, err := ending.Exec(ctx)
	return err
}

// Describe notes where a new session began, so that its owner can tell it from others.
func Describe(ctx context.Context, tx *db.Tx, session Session, address, userAgent string) error {
	return tx.Credential.Update().Where(credential.Hash(secret.Hash(session.Token))).SetName(device(userAgent)).SetNetworkAddress(address).Exec(ctx)
}

// Browsers also name those that they stem from, so the order matters.
var (
	browsers = [][2]string{{"Edg", "Edge"}, {"OPR/", "Opera"}, {"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"}}
	systems  = [][2]string{{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"Windows", "Windows"}, {"CrOS", "ChromeOS"}, {"Macintosh", "macOS"}, {"Linux", "Linux"}}
)

func device(userAgent string) string {
	var names []string
	for _, marks := range [][][2]string{browsers, systems} {
		for _, mark := range marks {
			if strings.Contains(userAgent, mark[0]) {
				names = append(names, mark[1])
				break
			}
		}
	}
	return strings.Join(names, ", ")
}

// startSession signs in someone who has given their password.
func startSession(ctx context.Context, tx *db.Tx, person *ent.Account) (Session, error) {
	if err := holdPassword(ctx, tx, person); err != nil {
		return Session{}, err
	}
	if err := mayUsePassword(ctx, tx.Conn, person); err != nil {
		return Session{}, err
	}
	return openSession(ctx, tx, person.ID, false)
}

// mayUsePassword always lets the operator in, so that no setting and no outage locks everyone out.
func mayUsePassword(ctx context.Context, conn db.Conn, person *ent.Account) error {
	provider, err := sso.Load(ctx, conn)
	if provider.IsRequired() && !person.IsOperator {
		return fault.Forbidden("Your company signs in through %s, and not with a password.", provider.Name)
	}
	return err
}

// openSession is where every way in ends. The account's lock orders it with a deactivation.
func openSession(ctx context.Context, tx *db.Tx, accountID string, byProvider bool) (Session, error) {
	person, err := lockAccount(ctx, tx, accountID)
	if err != nil {
		return Session{}, err
	}
	if person.DeactivatedAt != nil {
		return Session{}, errDeactivated
	}
	surplus, err := sessionsOf(tx.Conn, accountID).Offset(maxSessions - 1).IDs(ctx)
	if len(surplus) > 0 {
		err = revokeSessions(ctx, tx, accountID, credential.IDIn(surplus...))
	}
	if err != nil {
		return Session{}, err
	}
	life, token := SessionLife, secret.NewToken("session")
	if byProvider {
		life = providerSessionLife
	}
	return Session{person, token}, newCredential(tx, accountID, credential.KindSession, token).
		SetExpiresAt(tx.Now.Add(life)).SetLastUsedAt(tx.Now).SetByProvider(byProvider).Exec(ctx)
}

// lockAccount reads a person, never an AI, and makes changes to how they sign in take turns.
func lockAccount(ctx context.Context, tx *db.Tx, id string) (*ent.Account, error) {
	return db.Found(tx.Account.Query().Where(account.ID(id), account.IsAi(false)).ForUpdate(db.NoKey).Only(ctx))
}

func sessionsOf(conn db.Conn, accountID string) *ent.CredentialQuery {
	return conn.Credential.Query().Where(credential.AccountID(accountID), credential.KindEQ(credential.KindSession)).Order(ent.Desc(credential.FieldID))
}

func revokeSessions(ctx context.Context, tx *db.Tx, accountID string, which ...predicate.Credential) error {
	return revoke(ctx, tx, accountID, append(which, credential.KindEQ(credential.KindSession))...)
}
