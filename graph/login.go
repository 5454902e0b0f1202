package graph

import (
	"context"
	"time"

	"tenure/graph/view"
	"tenure/server/admin/connecting"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/httpd"
	"tenure/server/org/login"
)

func (query) ConsentRedirectURL(ctx context.Context) (string, error) {
	return read(ctx, func(db.Conn, *actor.Actor) (string, error) { return login.RedirectURL(httpd.CallerOf(ctx).Origin), nil })
}

func (m mutation) StartConsent(ctx context.Context, loginID string) (string, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (string, error) {
		return m.Board.Vault.StartConsent(ctx, who, loginID, httpd.CallerOf(ctx).Origin)
	})
}

func (m mutation) FinishConsent(ctx context.Context, state, code string, issuer *string) (*connecting.Consent, error) {
	return rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) (*connecting.Consent, error) {
		return connecting.FinishConsent(ctx, m.Board, who, state, code, input.Or(issuer, ""))
	})
}

func (r *root) describeLogin(ctx context.Context, id string) (*view.Login, error) {
	stored, err := r.Board.Vault.Open(ctx, r.DB.Read(), id)
	return &view.Login{ID: id, Kind: stored.Kind, Name: input.OrNull(stored.PublicName()), NeedsConsent: stored.NeedsConsent()}, err
}

func trouble(detail string, since *time.Time) *view.Trouble {
	if since == nil {
		return nil
	}
	return &view.Trouble{Detail: detail, Since: *since}
}
