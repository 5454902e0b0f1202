package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/agent/outside"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/lang"
	"tenure/server/base/setting"
	"tenure/server/httpd"
	"tenure/server/org/auth"
)

func (q query) Installation(ctx context.Context) (*view.Installation, error) {
	settings, err := setting.Load(ctx, q.DB.Read())
	if err != nil {
		return nil, err
	}
	offer, err := signOnOffer(ctx, q.DB.Read())
	return &view.Installation{NeedsSetUp: !settings.SetUp, Currency: settings.Currency, Demo: q.Demo, SignOn: offer}, err
}

func (q query) Invitation(ctx context.Context, token string) (*auth.Offer, error) {
	return auth.ReadOffer(ctx, q.DB.Read(), token)
}

func (query) Viewer(ctx context.Context) (*ent.Account, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Account, error) { return conn.Account.Get(ctx, who.ID) })
}

func (q query) Me(ctx context.Context) (*ent.Account, error) { return q.Viewer(ctx) }

func (query) APITokens(ctx context.Context) ([]*ent.Credential, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Credential, error) { return auth.Tokens(ctx, conn, who) })
}

func (m mutation) SetUp(ctx context.Context, in auth.SetUpInput) (*ent.Account, error) {
	return enter(ctx, func(from string) (auth.Session, error) { return m.Door.SetUp(ctx, in, from) })
}

func (m mutation) SignIn(ctx context.Context, email, password string, code *string) (*ent.Account, error) {
	return enter(ctx, func(from string) (auth.Session, error) { return m.Door.SignIn(ctx, email, password, code, from) })
}

func (m mutation) AcceptInvitation(ctx context.Context, token string, name *string, password string, code *string) (*ent.Account, error) {
	return enter(ctx, func(from string) (auth.Session, error) {
		return m.Door.AcceptInvitation(ctx, token, name, password, code, from)
	})
}

func (m mutation) ResetPassword(ctx context.Context, token, password string, code *string) (*ent.Account, error) {
	return enter(ctx, func(string) (auth.Session, error) {
		return m.Door.ResetPassword(ctx, token, password, code, outside.EndKeysOf)
	})
}

var errNoCookie = fault.Conflict("A WebSocket cannot set a cookie. Send this by POST.")

// enter gives the caller the cookie of a new session.
func enter(ctx context.Context, start func(from string) (auth.Session, error)) (*ent.Account, error) {
	caller := httpd.CallerOf(ctx)
	if caller.OnSocket() {
		return nil, errNoCookie
	}
	session, err := start(caller.Address)
	if err != nil {
		return nil, err
	}
	caller.SetSession(session.Token)
	return session.Account, scopeOf(ctx).db.Write(ctx, func(tx *db.Tx) error {
		return auth.Describe(ctx, tx, session, caller.Address, caller.UserAgent)
	})
}

func (mutation) SignOut(ctx context.Context) (bool, error) {
	caller := httpd.CallerOf(ctx)
	done, err := confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return auth.SignOut(ctx, tx, who, caller.Token) })
	if err == nil && !caller.OnSocket() {
		caller.SetSession("")
	}
	return done, err
}

func (m mutation) ChangePassword(ctx context.Context, current, next string) (bool, error) {
	caller := httpd.CallerOf(ctx)
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) {
		return true, m.Door.ChangePassword(ctx, who, caller.Token, current, next, caller.Address)
	})
}

func (mutation) UpdateProfile(ctx context.Context, name *string, language *lang.Language) (*ent.Account, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Account, error) {
		return auth.UpdateProfile(ctx, tx, who, name, language)
	})
}

func (mutation) CreateAPIToken(ctx context.Context, name string, mcpOnly bool) (*auth.NewToken, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*auth.NewToken, error) {
		return auth.CreateToken(ctx, tx, who, name, mcpOnly)
	})
}

func (mutation) RevokeAPIToken(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return auth.RevokeToken(ctx, tx, who, id) })
}

type accountResolver struct{}

func (accountResolver) PictureURL(_ context.Context, account *ent.Account) (*string, error) {
	if account.PictureID == nil {
		return nil, nil
	}
	return new("/pictures/" + *account.PictureID), nil
}
