package httpd

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"strings"

	"golang.org/x/text/language"

	"tenure/server/base/lang"
	"tenure/server/org/auth"
)

const cookieName = "tenure_session"

var languages = language.NewMatcher([]language.Tag{language.English, language.German})

// Caller is what a request says of who makes it. None of it has been checked.
type Caller struct {
	// Token is the secret of a session or of an API token.
	Token string
	// Address is the caller's network address.
	Address string
	// Origin is where the caller reaches this server.
	Origin   string
	Language lang.Language

	// cookies is nil on a WebSocket, which cannot set one.
	cookies http.ResponseWriter
}

type callerKey struct{}

// CallerOf is the caller of the request that ctx belongs to.
func CallerOf(ctx context.Context) *Caller {
	caller, _ := ctx.Value(callerKey{}).(*Caller)
	return caller
}

// TakesCookies is false on a WebSocket.
func (c *Caller) TakesCookies() bool { return c.cookies != nil }

// SetSession gives the caller a session's cookie, or removes it if the token is empty.
func (c *Caller) SetSession(token string) {
	cookie := &http.Cookie{
		Name: cookieName, Value: token, Path: "/", MaxAge: int(auth.SessionLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(c.Origin, "https:"),
	}
	if c.Token = token; token == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(c.cookies, cookie)
}

// Bearer is the token in an Authorization header, or empty.
func Bearer(authorization string) string {
	if words := strings.Fields(authorization); len(words) == 2 && strings.EqualFold(words[0], "Bearer") {
		return words[1]
	}
	return ""
}

func (s *Server) newCaller(w http.ResponseWriter, r *http.Request) *Caller {
	caller := &Caller{Token: Bearer(r.Header.Get("Authorization")), Address: address(r), Origin: s.origin(r), Language: lang.English, cookies: w}
	if cookie, err := r.Cookie(cookieName); err == nil && caller.Token == "" {
		caller.Token = cookie.Value
	}
	if _, preferred := language.MatchStrings(languages, r.Header.Get("Accept-Language")); preferred == 1 {
		caller.Language = lang.German
	}
	return caller
}

// origin takes the browser's word, which the cross-site check has tested, before the proxy's.
func (s *Server) origin(r *http.Request) string {
	scheme := "http"
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https"
	}
	return cmp.Or(s.PublicURL, r.Header.Get("Origin"), scheme+"://"+r.Host)
}

// address believes X-Forwarded-For only from a peer on a private network, and only its last entry:
// the one that this peer added.
func address(r *http.Request) string {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return r.RemoteAddr
	}
	if peer.Addr().IsLoopback() || peer.Addr().IsPrivate() {
		hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			return client.String()
		}
	}
	return peer.Addr().String()
}
