package calendar

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"tenure/ent"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/login"
	wire "tenure/server/wire/calendar"
	"tenure/server/wire/fetch"
)

const connectTime = 10 * time.Second

var (
	errOtherHost = errors.New("the host is not the provider's")

	consentAgain = phrase.New("The provider refuses access to the calendar. Give consent again, with the account that it belongs to.")
)

// way is a calendar with its secret, and a client that reaches only what its owner may.
type way struct {
	wire.Source
	kind Kind
	// metPrivate says that a private address was refused, which the client's error does not tell.
	metPrivate atomic.Bool
}

func (d Diary) wayTo(row *ent.Calendar, secrets login.Login, owner string) *way {
	w := &way{kind: Kind(row.Kind), Source: wire.Source{Owner: owner, Zone: zoneOf(row)}}
	dial := (&net.Dialer{Timeout: connectTime}).DialContext
	provider, byConsent := d.Providers[w.kind]
	switch {
	case byConsent:
		w.Kind, w.URL, w.AccessToken = provider.Protocol, provider.URL(input.Or(row.Username, "")), secrets.Token.Access
		dial = onlyTo(w.URL, dial)
	case w.kind == Link:
		w.Kind, w.URL = wire.Link, secrets.Secret
	default:
		w.Kind, w.URL, w.Username, w.Password = wire.CalDAV, input.Or(row.URL, ""), input.Or(row.Username, ""), secrets.Secret
	}
	if !byConsent && !row.MayBePrivate {
		dial = w.dialPublic
	}
	w.Client = &http.Client{Transport: &http.Transport{
		DialContext: dial, TLSHandshakeTimeout: connectTime, DisableKeepAlives: true, MaxResponseHeaderBytes: 256 << 10,
	}}
	return w
}

type dialer = func(ctx context.Context, network, address string) (net.Conn, error)

// onlyTo keeps a token from following a redirect, even to a neighbour in the provider's own domain.
func onlyTo(home string, dial dialer) dialer {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		parsed, err := url.Parse(home)
		if err != nil || address != net.JoinHostPort(parsed.Hostname(), cmp.Or(parsed.Port(), "443")) {
			return nil, errOtherHost
		}
		return dial(ctx, network, address)
	}
}

func (w *way) dialPublic(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Control: fetch.PublicOnly}).DialContext(ctx, network, address)
	if fetch.IsPrivate(err) {
		w.metPrivate.Store(true)
	}
	return conn, err
}

// explain names the cause of a failed call, and its remedy.
func (w *way) explain(err error) phrase.Text {
	switch refused := errors.Is(err, wire.ErrUnauthorized); {
	case w.metPrivate.Load():
		return phrase.New("This address is in a private network. Only someone who may manage connections can use such a calendar.")
	case refused && w.kind == CalDAV:
		return phrase.New("The calendar refused the sign-in. Check the user name and the password. Many providers want an app password.")
	case refused && w.kind == Link:
		return phrase.New("The calendar refused this link. Publish the calendar again, and enter its new link.")
	case refused:
		return consentAgain
	case errors.Is(err, wire.ErrTooLarge):
		return phrase.New("The calendar is too large to read. Archive old events, or connect a smaller calendar.")
	case errors.Is(err, wire.ErrUnreachable):
		return phrase.New("The calendar cannot be reached. Check its address, or try again later. Details: %s", err.Error())
	}
	return phrase.New("This leads to no calendar. Copy the address again from the calendar's settings. Details: %s", err.Error())
}
