package sso

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/secret"
	"tenure/server/org/sso/openid"
)

const (
	nameLimit  = 60
	valueLimit = 500
	maxScopes  = 20
)

// Input sets the provider up, or changes it.
type Input struct {
	Name, Issuer, ClientID    string
	ClientSecret, GroupsClaim *string
	Scopes                    []string
	Mode                      Mode
	Rules                     []*Rule
}

// Clean checks an input. It asks only a new issuer, so that one which is down can be switched off.
func Clean(ctx context.Context, conn db.Conn, who *actor.Actor, in *Input) error {
	if err := who.RequireOperator(); err != nil {
		return err
	}
	var form input.Form
	form.Line("name", &in.Name, nameLimit)
	form.Line("issuer", &in.Issuer, valueLimit)
	form.Line("clientId", &in.ClientID, valueLimit)
	form.OptionalLine("clientSecret", &in.ClientSecret, valueLimit)
	form.OptionalLine("groupsClaim", &in.GroupsClaim, valueLimit)
	in.Scopes = strings.Fields(strings.ReplaceAll(strings.Join(in.Scopes, " "), ",", " "))
	in.Scopes = slices.DeleteFunc(in.Scopes, func(scope string) bool { return slices.Contains(openid.StandardScopes, scope) })
	form.Lines("scopes", &in.Scopes, maxScopes, valueLimit)
	if form.Check(cleanRules(in.Rules)); form.Err() != nil {
		return form.Err()
	}
	saved, err := Load(ctx, conn)
	if err == nil && (saved == nil || saved.Issuer != in.Issuer) {
		in.Issuer, err = openid.FindIssuer(ctx, in.Issuer)
	}
	return err
}

// Save stores an input that Clean has passed, and returns the provider before and after.
func Save(ctx context.Context, tx *db.Tx, box *secret.Box, who *actor.Actor, in Input) (former, saved *Provider, err error) {
	if former, err = lock(ctx, tx); err != nil {
		return nil, nil, err
	}
	saved = &Provider{
		Client: openid.Client{Issuer: in.Issuer, ID: in.ClientID, Scopes: in.Scopes, GroupsClaim: input.Or(in.GroupsClaim, "groups")},
		Name:   in.Name, Mode: in.Mode, Rules: in.Rules,
	}
	if former.Is(in.Issuer, in.ClientID) { // A saved secret never goes to another server.
		saved.sealed, saved.TriedAt = former.sealed, former.TriedAt
	}
	if in.ClientSecret != nil {
		saved.sealed = box.Seal(sealPurpose, *in.ClientSecret)
	}
	if saved.sealed == nil {
		return nil, nil, fault.Invalid("clientSecret", "Enter the client secret. A new issuer or client ID needs it again.")
	}
	if saved.IsRequired() && saved.TriedAt == nil {
		return nil, nil, fault.Invalid("mode", "Save this as optional and try it first. Only a provider that has worked can be required.")
	}
	places, err := Places(ctx, tx.Conn, saved.Rules)
	if err != nil {
		return nil, nil, err
	}
	if len(places) < len(saved.Rules) {
		return nil, nil, fault.Invalid("rules", "Choose a brand and one of its roles in each rule.")
	}
	if err := saved.store(ctx, tx, former); err != nil {
		return nil, nil, err
	}
	event := audit.Event{Action: "sign_on.saved", SubjectID: saved.rowID, SubjectName: saved.Name}
	if event.Before, err = former.fields(ctx, tx.Conn); err != nil {
		return nil, nil, err
	}
	if event.After, err = saved.fields(ctx, tx.Conn); err != nil {
		return nil, nil, err
	}
	if in.ClientSecret != nil {
		event.After["clientSecret"] = "•••"
	}
	return former, saved, audit.Record(ctx, tx, who, event)
}

// Remove forgets the provider.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor) error {
	if err := who.RequireOperator(); err != nil {
		return err
	}
	former, err := lock(ctx, tx)
	if former == nil {
		return err
	}
	if err := tx.IdentityProvider.DeleteOneID(former.rowID).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{Action: "sign_on.removed", SubjectID: former.rowID, SubjectName: former.Name})
}

func (p *Provider) store(ctx context.Context, tx *db.Tx, former *Provider) error {
	settings, err := json.Marshal(p)
	if err != nil {
		return err
	}
	if former != nil {
		p.rowID = former.rowID
		update := tx.IdentityProvider.UpdateOneID(p.rowID).SetSettings(settings).SetSealedSecret(p.sealed)
		db.Put(p.TriedAt, update.SetTriedAt, update.ClearTriedAt)
		return update.Exec(ctx)
	}
	created, err := tx.IdentityProvider.Create().SetCreatedAt(tx.Now).SetSettings(settings).SetSealedSecret(p.sealed).Save(ctx)
	if err == nil {
		p.rowID = created.ID
	}
	return err
}

// fields has one for each rule, so that the log shows a change to any of them.
func (p *Provider) fields(ctx context.Context, conn db.Conn) (audit.Fields, error) {
	if p == nil {
		return nil, nil
	}
	fields := audit.Fields{
		"name": p.Name, "issuer": p.Issuer, "clientId": p.ID, "extraScopes": strings.Join(p.Scopes, " "),
		"groupsClaim": p.GroupsClaim, "signOnMode": string(p.Mode),
	}
	places, err := Places(ctx, conn, p.Rules)
	for _, place := range places {
		fields[place.Brand.Name+": "+place.Group] = place.Role.Name
	}
	return fields, err
}
