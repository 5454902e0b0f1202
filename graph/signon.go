package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/admin/signon"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/httpd"
	"tenure/server/org/auth"
	"tenure/server/org/sso"
)

func (r *root) signOn() signon.Service { return signon.Service{Door: r.Door} }

func signOnOffer(ctx context.Context, conn db.Conn) (*view.SignOnOffer, error) {
	provider, err := sso.Load(ctx, conn)
	if !provider.IsOn() {
		return nil, err
	}
	return &view.SignOnOffer{Name: provider.Name, Required: provider.IsRequired()}, err
}

func (query) SignOnSettings(ctx context.Context) (*view.SignOnSettings, error) {
	return readAsOperator(ctx, func(conn db.Conn) (*view.SignOnSettings, error) {
		provider, err := sso.Load(ctx, conn)
		if err != nil {
			return nil, err
		}
		brands, err := signon.Brands(ctx, conn)
		return &view.SignOnSettings{RedirectURL: httpd.CallerOf(ctx).Origin + signon.ReturnPath, Provider: provider, Brands: brands}, err
	})
}

func (m mutation) SaveIdentityProvider(ctx context.Context, in sso.Input) (*sso.Provider, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*sso.Provider, error) { return m.signOn().Save(ctx, who, in) })
}

func (mutation) RemoveIdentityProvider(ctx context.Context) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return signon.Remove(ctx, tx, who) })
}

func (m mutation) TrySignOn(ctx context.Context) (string, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (string, error) {
		return depart(ctx, func(caller *httpd.Caller) (signon.Start, error) {
			return m.signOn().BeginTrial(ctx, who, caller.Origin)
		})
	})
}

func (m mutation) StartSignOn(ctx context.Context, invitation *string) (string, error) {
	return depart(ctx, func(caller *httpd.Caller) (signon.Start, error) {
		return m.signOn().Begin(ctx, caller.Origin, input.Or(invitation, ""), caller.Address)
	})
}

// depart gives the caller the cookie of a sign-on that has begun, and the address to go to.
func depart(ctx context.Context, begin func(*httpd.Caller) (signon.Start, error)) (string, error) {
	caller := httpd.CallerOf(ctx)
	if caller.OnSocket() {
		return "", errNoCookie
	}
	start, err := begin(caller)
	if err == nil {
		caller.SetSignOn(start.Cookie)
	}
	return start.URL, err
}

func (m mutation) FinishSignOn(ctx context.Context, state, code string) (*signon.Result, error) {
	caller := httpd.CallerOf(ctx)
	if caller.OnSocket() {
		return nil, errNoCookie
	}
	who, err := scopeOf(ctx).identify()
	if err != nil {
		return nil, err
	}
	result, err := m.signOn().Finish(ctx, signon.Return{Cookie: caller.SignOn, State: state, Code: code, From: caller.Address, Who: who})
	if err != nil {
		return nil, err
	}
	if caller.SetSignOn(""); result.Session.Token != "" {
		_, err = enter(ctx, func(string) (auth.Session, error) { return result.Session, nil })
	}
	return result, err
}

func (m mutation) LinkSignOn(ctx context.Context, ticket, email, password string, code *string) (*ent.Account, error) {
	return enter(ctx, func(from string) (auth.Session, error) {
		return m.signOn().LinkAccount(ctx, ticket, auth.Proof{Email: email, Password: password, Code: code}, from)
	})
}
