// Package login keeps the secrets with which Tenure signs in to other systems, and renews their tokens.
package login

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"strings"

	"tenure/ent"
	entlogin "tenure/ent/login"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/wire/oauth"
	"tenure/server/wire/operation"
)

const sealPurpose = "login"

// Kind is a way to sign in.
type Kind string

// The kinds, as the API spells them.
const (
	None         Kind = "NONE"
	Bearer       Kind = "BEARER"
	Basic        Kind = "BASIC"
	Header       Kind = "HEADER"
	OAuthClient  Kind = "OAUTH_CLIENT"
	OAuthConsent Kind = "OAUTH_CONSENT"
)

// Login is a way to sign in, with its secrets in the clear.
type Login struct {
	ID   string `json:"-"`
	Kind Kind   `json:"kind"`
	// Name is a user's or a header's, and Secret the password, key or token that goes with it.
	Name   string       `json:"name,omitempty"`
	Secret string       `json:"secret,omitempty"`
	Client oauth.Client `json:"client,omitzero"`
	Token  oauth.Token  `json:"token,omitzero"`
	// Query follows the question mark in an MCP server's or an OpenAPI document's address. It may hold a key.
	Query string `json:"query,omitempty"`
}

// NeedsConsent reports whether a person has to go through the browser before the login works.
func (l Login) NeedsConsent() bool { return l.Kind == OAuthConsent && l.Token.Access == "" }

// PublicName is the user, header or client that a login names, where that is no secret.
func (l Login) PublicName() string {
	switch {
	case l.usesOAuth():
		return l.Client.ID
	case l.Secret == "":
		return "" // Without a password, the user name is the key.
	}
	return l.Name
}

func (l Login) usesOAuth() bool { return l.Kind == OAuthClient || l.Kind == OAuthConsent }

// Credential is the login as an HTTP header.
func (l Login) Credential() operation.Credential {
	credential := operation.Credential{Header: "Authorization"}
	switch l.Kind {
	case Bearer:
		credential.Value = "Bearer " + l.Secret
	case Basic:
		pair := base64.StdEncoding.EncodeToString([]byte(l.Name + ":" + l.Secret))
		credential.Value, credential.Secrets = "Basic "+pair, []string{pair}
		if l.Secret == "" {
			credential.Secrets = append(credential.Secrets, l.Name) // Some systems take their key as the user name.
		}
	case Header:
		credential.Header, credential.Value = l.Name, l.Secret
		if _, key, hasScheme := strings.Cut(l.Secret, " "); hasScheme {
			credential.Secrets = []string{key} // As in "Token 3f9a".
		}
	case OAuthClient, OAuthConsent:
		credential.Value = "Bearer " + l.Token.Access
	default:
		return operation.Credential{}
	}
	for _, text := range []string{l.Secret, l.Client.Secret, l.Token.Access, l.Token.Refresh} {
		if text != "" {
			credential.Secrets = append(credential.Secrets, text)
		}
	}
	return credential
}

// Vault stores logins encrypted.
type Vault struct {
	DB  *db.DB
	Box *secret.Box
}

// Save stores a login, as a new one if it has no id yet, and returns its id.
func (v Vault) Save(ctx context.Context, tx *db.Tx, brandID string, saved Login) (string, error) {
	plain, err := json.Marshal(saved)
	if err != nil {
		return "", err
	}
	sealed := v.Box.Seal(sealPurpose, string(plain))
	if saved.ID != "" {
		return saved.ID, tx.Login.UpdateOneID(saved.ID).SetSealed(sealed).ClearRenewingUntil().Exec(ctx)
	}
	created, err := tx.Login.Create().SetCreatedAt(tx.Now).SetBrandID(brandID).SetSealed(sealed).Save(ctx)
	if err != nil {
		return "", err
	}
	return created.ID, nil
}

// Open reads a login. The caller has checked who may use it.
func (v Vault) Open(ctx context.Context, conn db.Conn, id string) (Login, error) {
	return v.unseal(conn.Login.Get(ctx, id))
}

// Remove deletes a login.
func Remove(ctx context.Context, tx *db.Tx, id string) error {
	_, err := tx.Login.Delete().Where(entlogin.ID(id)).Exec(ctx)
	return err
}

func (v Vault) unseal(row *ent.Login, err error) (Login, error) {
	if row, err = db.Found(row, err); err != nil {
		return Login{}, err
	}
	plain, err := v.Box.Open(sealPurpose, row.Sealed)
	if err != nil {
		return Login{}, err
	}
	opened := Login{ID: row.ID}
	err = json.Unmarshal([]byte(plain), &opened)
	return opened, err
}
