package calendar

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/login"
	wire "tenure/server/wire/calendar"
)

const (
	addressLimit = 2000
	nameLimit    = 254
	clientLimit  = 500
)

// Input is a calendar as its owner enters it.
type Input struct {
	BrandID, TimeZone string
	Kind              Kind

	URL, Username, Password, ClientID, ClientSecret, Tenant *string
}

// draft is a calendar that is not stored yet. Its login has an id only if the stored one is kept.
type draft struct {
	ent.Calendar
	login login.Login
}

// Find lists the calendars behind a CalDAV address. It uses nothing that is stored.
func (d Diary) Find(ctx context.Context, who *actor.Actor, in Input) ([]wire.Found, error) {
	next, err := newDraft(who, &in)
	if err != nil {
		return nil, err
	}
	if in.Kind != CalDAV {
		return nil, fault.Invalid("kind", "Only a CalDAV address can lead to several calendars.")
	}
	return d.discover(ctx, next, in)
}

// Save sets the actor's calendar. A new address or password is tried before it is stored.
func (d Diary) Save(ctx context.Context, who *actor.Actor, in Input) (*ent.Calendar, error) {
	next, err := newDraft(who, &in)
	if err != nil {
		return nil, err
	}
	conn := d.Vault.DB.Read()
	former, err := Of(ctx, conn, in.BrandID, who.ID)
	if err != nil {
		return nil, err
	}
	var stored login.Login
	if former != nil && former.Kind == next.Kind {
		if stored, err = d.Vault.Open(ctx, conn, former.LoginID); err != nil {
			return nil, err
		}
	}
	switch {
	case in.Kind == Google || in.Kind == Microsoft:
		err = d.byConsent(next, in, former, stored)
	case stored.Secret != "" && in.Kind == Link && in.URL == nil, stored.Secret != "" && in.Kind == CalDAV && in.Password == nil:
		err = keep(next, in, former, stored)
	default:
		err = d.byAddress(ctx, next, in)
	}
	if err != nil {
		return nil, err
	}
	return db.Write(ctx, d.Vault.DB, func(tx *db.Tx) (*ent.Calendar, error) { return d.store(ctx, tx, who, next) })
}

func newDraft(who *actor.Actor, in *Input) (*draft, error) {
	if err := who.Require(in.BrandID, actor.AccessDelegate); err != nil {
		return nil, err
	}
	var form input.Form
	form.OptionalLine("url", &in.URL, addressLimit)
	form.OptionalLine("username", &in.Username, nameLimit)
	form.OptionalLine("tenant", &in.Tenant, nameLimit)
	in.Password = input.OrNull(input.Or(in.Password, ""))
	form.Check(login.CheckPassword("password", input.Or(in.Password, "")))
	zone, err := readZone(in.TimeZone)
	if form.Check(err); form.Err() != nil {
		return nil, form.Err()
	}
	return &draft{Calendar: ent.Calendar{
		BrandID: in.BrandID, OwnerID: who.ID, Kind: string(in.Kind), TimeZone: zone.String(), MayBePrivate: who.Holds(in.BrandID, actor.ConnectionsManage),
	}}, nil
}

// keep leaves a stored secret in place, but only while it goes to the same address for the same user.
func keep(next *draft, in Input, former *ent.Calendar, stored login.Login) error {
	changed := func(typed, kept *string) bool { return typed != nil && *typed != input.Or(kept, "") }
	if in.Kind == CalDAV && (changed(in.URL, former.URL) || changed(in.Username, former.Username)) {
		return fault.Invalid("password", "The address or the user name has changed. Enter the password again.")
	}
	next.Name, next.URL, next.Username, next.login = former.Name, former.URL, former.Username, stored
	return nil
}

func (d Diary) byAddress(ctx context.Context, next *draft, in Input) error {
	found, err := d.discover(ctx, next, in)
	if err != nil {
		return err
	}
	chosen := slices.IndexFunc(found, func(each wire.Found) bool { return len(found) == 1 || each.URL == *in.URL })
	if chosen < 0 {
		return fault.Invalid("url", "This address leads to %d calendars. Choose one of them.", len(found))
	}
	next.Name = input.Clip(found[chosen].Name, nameLimit)
	if in.Kind == CalDAV {
		next.URL = &found[chosen].URL
	}
	return nil
}

// discover puts the typed address and its secret into the draft, and looks what they lead to.
func (d Diary) discover(ctx context.Context, next *draft, in Input) (found []wire.Found, err error) {
	var form input.Form
	required := func(field string, value *string) string {
		if value == nil {
			form.Check(fault.Invalid(field, "This cannot be empty."))
		}
		return input.Or(value, "")
	}
	address := required("url", in.URL)
	next.login = login.Login{Kind: login.None, Secret: address}
	if in.Kind == CalDAV {
		next.URL, next.Username = in.URL, in.Username
		next.login = login.Login{Kind: login.Basic, Name: required("username", in.Username), Secret: required("password", in.Password)}
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	way := d.wayTo(&next.Calendar, next.login, "")
	if found, err = wire.Find(ctx, way.Source); err == nil {
		return found, nil
	}
	field := "url"
	if in.Kind == CalDAV && errors.Is(err, wire.ErrUnauthorized) {
		field = "password"
	}
	return nil, fault.Invalid(field, "%s", way.explain(err))
}

func (d Diary) byConsent(next *draft, in Input, former *ent.Calendar, stored login.Login) error {
	var form input.Form
	next.Name = "Microsoft 365"
	if in.Kind == Google { // Its address names the calendar.
		next.Name = input.Or(in.Username, "")
		form.Email("username", &next.Name)
		next.Username = new(next.Name)
	}
	id, secret := input.Or(in.ClientID, stored.Client.ID), input.Or(in.ClientSecret, "")
	if form.Line("clientId", &id, clientLimit); id == stored.Client.ID {
		secret = cmp.Or(secret, stored.Client.Secret)
	}
	if form.Line("clientSecret", &secret, clientLimit); form.Err() != nil {
		return form.Err()
	}
	next.login = login.Login{Kind: login.OAuthConsent, Client: d.Providers[in.Kind].Client(input.Or(in.Tenant, ""), id, secret)}
	if id == stored.Client.ID && (in.Tenant == nil || next.login.Client.TokenURL == stored.Client.TokenURL) {
		next.login.Client = stored.Client
		next.login.Client.Secret = secret
		if former.Name == next.Name {
			next.login.ID = stored.ID
		}
	}
	return nil
}
