package auth

import (
	"context"
	"maps"
	"slices"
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
	people, err := IdentifyAll(ctx, conn, token)
	return people[token], err
}

// IdentifyAll is Identify for many secrets at once.
func IdentifyAll(ctx context.Context, conn db.Conn, tokens ...string) (map[string]*actor.Actor, error) {
	return identify(ctx, conn, credential.And(credential.KindNEQ(credential.KindReset), credential.McpOnly(false)), tokens...)
}

// IdentifyForMCP finds the person behind any API token, and never behind a session.
func IdentifyForMCP(ctx context.Context, conn db.Conn, token string) (*actor.Actor, error) {
	people, err := identify(ctx, conn, credential.KindEQ(credential.KindToken), token)
	return people[token], err
}

func identify(ctx context.Context, conn db.Conn, accepted predicate.Credential, tokens ...string) (map[string]*actor.Actor, error) {
	if !slices.ContainsFunc(tokens, func(token string) bool { return token != "" }) {
		return nil, nil
	}
	hashes := db.Map(tokens, hashOf)
	found, err := conn.Credential.Query().
		Where(credential.HashIn(hashes...), unexpired(conn.Now), accepted, credential.HasAccountWith(account.DeactivatedAtIsNil())).All(ctx)
	if len(found) == 0 {
		return nil, err
	}
	accountOfHash := map[string]string{}
	for _, row := range found {
		accountOfHash[string(row.Hash)] = row.AccountID
		if row.LastUsedAt == nil || conn.Now.Sub(*row.LastUsedAt) > time.Hour {
			if err := conn.Credential.Update().Where(credential.ID(row.ID)).SetLastUsedAt(conn.Now).Exec(ctx); err != nil {
				return nil, err
			}
		}
	}
	actors, err := Actors(ctx, conn, slices.Collect(maps.Values(accountOfHash))...)
	if err != nil {
		return nil, err
	}
	people := map[string]*actor.Actor{}
	for i, token := range tokens {
		if who := actors[accountOfHash[string(hashes[i])]]; who != nil && !who.IsAI {
			people[token] = who
		}
	}
	return people, nil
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
	return credential.And(credential.Hash(hashOf(token)), unexpired(now))
}

func hashOf(token string) []byte { return secret.Hash(strings.TrimSpace(token)) }

func unexpired(now time.Time) predicate.Credential {
	return credential.Or(credential.ExpiresAtIsNil(), credential.ExpiresAtGT(now))
}
