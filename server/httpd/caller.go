package httpd

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/text/language"

	"tenure/server/admin/signon"
	"tenure/server/base/lang"
	"tenure/server/org/auth"
)

const (
	cookieName       = "tenure_session"
	signOnCookieName = "tenure_sign_on"
)

var languages = language.NewMatcher([]language.Tag{language.English, language.German})

// Caller is what a request says of who makes it. None of it has been checked.
type Caller struct {
	// Token is the secret of a session or of an API token.
	Token string
	// Address is the caller's network address; for IPv6, its network.
	Address string
	// Origin is where the caller reaches this server.
	Origin   string
	Language lang.Language
	// SignOn is the sealed single sign-on that this browser has begun, if any.
	SignOn, UserAgent string

	// cookies is nil on a WebSocket, which cannot set one.
	cookies http.ResponseWriter
	// encrypted says how this request came, which need not be by way of the public address.
	encrypted bool
}

type callerKey struct{}

// CallerOf is the caller of the request that ctx belongs to.
func CallerOf(ctx context.Context) *Caller {
	caller, _ := ctx.Value(callerKey{}).(*Caller)
	return caller
}

// OnSocket reports whether the request is a WebSocket.
func (c *Caller) OnSocket() bool { return c.cookies == nil }

// SetSession gives the caller a session's cookie, or removes it if the token is empty.
func (c *Caller) SetSession(token string) {
	c.Token = token
	c.setCookie(cookieName, token, auth.SessionLife)
}

// SetSignOn gives the caller the cookie of a single sign-on under way, or removes it if that is empty.
func (c *Caller) SetSignOn(sealed string) { c.setCookie(signOnCookieName, sealed, signon.Patience) }

func (c *Caller) setCookie(name, value string, life time.Duration) {
	cookie := &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: c.encrypted,
	}
	if value == "" {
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
	reached := origin(r)
	caller := &Caller{
		Token: Bearer(r.Header.Get("Authorization")), Address: place(r), Origin: cmp.Or(s.PublicURL, reached), Language: lang.English,
		cookies: w, encrypted: strings.HasPrefix(reached, "https:"), UserAgent: r.UserAgent(),
	}
	if cookie, err := r.Cookie(cookieName); err == nil && caller.Token == "" {
		caller.Token = cookie.Value
	}
	if cookie, err := r.Cookie(signOnCookieName); err == nil {
		caller.SignOn = cookie.Value
	}
	if _, preferred := language.MatchStrings(languages, r.Header.Get("Accept-Language")); preferred == 1 {
		caller.Language = lang.German
	}
	return caller
}

// origin takes the browser's word, which the cross-site check has tested, before the proxy's.
func origin(r *http.Request) string {
	scheme := "http"
	if r.TLS != nil || strings.EqualFold(forwarded(r, "Proto"), "https") {
		scheme = "https"
	}
	return cmp.Or(r.Header.Get("Origin"), scheme+"://"+host(r))
}

// host is the name that the caller asked for. A page of another site cannot set the proxy's header.
func host(r *http.Request) string { return cmp.Or(forwarded(r, "Host"), r.Host) }

// forwarded is what the proxy nearest to the caller says of the request.
func forwarded(r *http.Request, what string) string {
	first, _, _ := strings.Cut(r.Header.Get("X-Forwarded-"+what), ",")
	return strings.TrimSpace(first)
}

// place believes X-Forwarded-For only from a peer on a private network, and only its last entry:
// the one that this peer added.
func place(r *http.Request) string {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return r.RemoteAddr
	}
	address := peer.Addr()
	if address.IsLoopback() || address.IsPrivate() {
		hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = client
		}
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String() // One line has all of these addresses.
	}
	return address.String()
}
