package auth

import (
	"context"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/bridgelink"
	"tenure/ent/credential"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/secret"
)

const (
	maxTokens      = 50
	tokenNameLimit = 100
)

// ErrSignedOut refuses a caller whom Identify does not know.
var ErrSignedOut = fault.Unauthenticated("Sign in first, or send a valid API token as “Authorization: Bearer”.")

// NewToken is an API token with its secret, which cannot be read again.
type NewToken struct{ ID, Secret string }

// Identify finds the person behind a session's or an API token's secret, or nobody. It does not know a
// token that is for MCP only, so a model that reads its own token gains nothing by it.
func Identify(ctx context.Context, conn db.Conn, token string) (*actor.Actor, error) {
	return identify(ctx, conn, token, credential.And(credential.KindNEQ(credential.KindReset), credential.McpOnly(false)))
}

// IdentifyForMCP finds the person behind any API token, and never behind a session.
func IdentifyForMCP(ctx context.Context, conn db.Conn, token string) (*actor.Actor, error) {
	return identify(ctx, conn, token, credential.KindEQ(credential.KindToken))
}

func identify(ctx context.Context, conn db.Conn, token string, accepted predicate.Credential) (*actor.Actor, error) {
	if token == "" {
		return nil, nil
	}
	found, err := db.OrNil(conn.Credential.Query().
		Where(valid(token, conn.Now), accepted, credential.HasAccountWith(account.DeactivatedAtIsNil())).Only(ctx))
	if found == nil {
		return nil, err
	}
	if found.LastUsedAt == nil || conn.Now.Sub(*found.LastUsedAt) > time.Hour {
		if err := conn.Credential.Update().Where(credential.ID(found.ID)).SetLastUsedAt(conn.Now).Exec(ctx); err != nil {
			return nil, err
		}
	}
	who, err := Actor(ctx, conn, found.AccountID)
	if err != nil || who.IsAI {
		return nil, err
	}
	return who, nil
}

// SignOut ends the session with this token.
func SignOut(ctx context.Context, tx *db.Tx, who *actor.Actor, token string) error {
	return revokeSessions(ctx, tx, who.ID, credential.Hash(secret.Hash(token)))
}

// Tokens reads the actor's API tokens, newest first.
func Tokens(ctx context.Context, conn db.Conn, who *actor.Actor) ([]*ent.Credential, error) {
	return conn.Credential.Query().
		Where(credential.AccountID(who.ID), credential.KindEQ(credential.KindToken)).
		Order(ent.Desc(credential.FieldID)).All(ctx)
}

// CreateToken makes an API token that acts as the actor: everywhere, or at /mcp only.
func CreateToken(ctx context.Context, tx *db.Tx, who *actor.Actor, name string, mcpOnly bool) (*NewToken, error) {
	var form input.Form
	if form.Line("name", &name, tokenNameLimit); form.Err() != nil {
		return nil, form.Err()
	}
	tokens, err := Tokens(ctx, tx.Conn, who)
	if err != nil {
		return nil, err
	}
	if len(tokens) >= maxTokens {
		return nil, fault.Conflict("You have %d API tokens. Revoke one first.", maxTokens)
	}
	token := secret.NewToken("tenure")
	created, err := newCredential(tx, who.ID, credential.KindToken, token).SetName(name).SetMcpOnly(mcpOnly).Save(ctx)
	if err != nil {
		return nil, err
	}
	return &NewToken{created.ID, token}, record(ctx, tx, who, who, audit.Event{Action: "token.created", After: audit.Fields{"name": name}})
}

// RevokeToken ends one of the actor's API tokens.
func RevokeToken(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	token, err := db.Found(tx.Credential.Query().
		Where(credential.ID(id), credential.AccountID(who.ID), credential.KindEQ(credential.KindToken)).Only(ctx))
	if err != nil {
		return err
	}
	if err := revoke(ctx, tx, who.ID, credential.ID(id)); err != nil {
		return err
	}
	return record(ctx, tx, who, who, audit.Event{Action: "token.revoked", Before: audit.Fields{"name": token.Name}})
}

func newCredential(tx *db.Tx, accountID string, kind credential.Kind, token string) *ent.CredentialCreate {
	return tx.Credential.Create().SetCreatedAt(tx.Now).SetAccountID(accountID).SetKind(kind).SetHash(secret.Hash(token))
}

// revoke deletes credentials, and makes the account's subscriptions check theirs.
func revoke(ctx context.Context, tx *db.Tx, accountID string, which ...predicate.Credential) error {
	live.Touch(tx, accountID)
	_, err := tx.Credential.Delete().Where(credential.AccountID(accountID)).Where(which...).Exec(ctx)
	return err
}

// revokeAll ends whatever acts as an account that has changed hands: its credentials, and its links with chats.
func revokeAll(ctx context.Context, tx *db.Tx, accountID string) error {
	if _, err := tx.BridgeLink.Delete().Where(bridgelink.AccountID(accountID)).Exec(ctx); err != nil {
		return err
	}
	return revoke(ctx, tx, accountID)
}

func valid(token string, now time.Time) predicate.Credential {
	return credential.And(
		credential.Hash(secret.Hash(strings.TrimSpace(token))),
		credential.Or(credential.ExpiresAtIsNil(), credential.ExpiresAtGT(now)),
	)
}
