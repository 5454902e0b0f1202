// Package sso keeps the company's identity provider, and the rules that turn its groups into roles.
package sso

import (
	"context"
	"encoding/json"
	"time"

	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/org/sso/openid"
)

const sealPurpose = "identity provider"

// Mode says who signs in through the provider, as the API spells it.
type Mode string

// The modes.
const (
	Off      Mode = "OFF"
	Optional Mode = "OPTIONAL"
	Required Mode = "REQUIRED"
)

// Provider is the identity provider, without its secret.
type Provider struct {
	openid.Client
	Name    string     `json:"name"`
	Mode    Mode       `json:"mode"`
	Rules   []*Rule    `json:"rules"`
	TriedAt *time.Time `json:"-"`

	rowID  string
	sealed []byte
}

// Load reads the provider, or nil.
func Load(ctx context.Context, conn db.Conn) (*Provider, error) {
	row, err := db.OrNil(conn.IdentityProvider.Query().First(ctx))
	if row == nil {
		return nil, err
	}
	provider := &Provider{TriedAt: row.TriedAt, rowID: row.ID, sealed: row.SealedSecret}
	return provider, json.Unmarshal(row.Settings, provider)
}

// IsOn reports whether there is a provider that people can sign in through.
func (p *Provider) IsOn() bool { return p != nil && p.Mode != Off }

// IsRequired reports whether passwords sign in nobody but the operator.
func (p *Provider) IsRequired() bool { return p != nil && p.Mode == Required }

// Is reports whether there is a provider, and it has this registration.
func (p *Provider) Is(issuer, clientID string) bool {
	return p != nil && p.Issuer == issuer && p.ID == clientID
}

// Unseal is the registration with its secret.
func (p *Provider) Unseal(box *secret.Box) (client openid.Client, err error) {
	client = p.Client
	client.Secret, err = box.Open(sealPurpose, p.sealed)
	return client, err
}

// MarkTried notes that a trial of this registration has worked, unless it has been replaced since.
func MarkTried(ctx context.Context, tx *db.Tx, tried openid.Client) error {
	provider, err := lock(ctx, tx)
	if err != nil || !provider.Is(tried.Issuer, tried.ID) {
		return err
	}
	return tx.IdentityProvider.UpdateOneID(provider.rowID).SetTriedAt(tx.Now).Exec(ctx)
}

func lock(ctx context.Context, tx *db.Tx) (*Provider, error) {
	if err := tx.Serialize(ctx, "identity provider"); err != nil {
		return nil, err
	}
	return Load(ctx, tx.Conn)
}
