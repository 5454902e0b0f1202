// Package signon signs people in through the company's identity provider. A sign-in under way is sealed
// and carried by its browser, so any process can finish it and a stranger stores nothing.
package signon

import (
	"context"
	"crypto/subtle"
	"encoding/base64"
	"encoding/json"
	"time"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/throttle"
	"tenure/server/org/auth"
	"tenure/server/org/sso"
	"tenure/server/org/sso/openid"
)

const (
	// Patience is how long someone has to sign in at the provider, and then to link an account.
	Patience = 10 * time.Minute
	// ReturnPath is the page that takes the provider's redirect.
	ReturnPath = "/sign-in/return"

	attemptPurpose = "sign-on attempt"
	ticketPurpose  = "sign-on ticket"
	codeLimit      = 8 << 10
)

// A sign-in takes two. A whole office signing in stays below this.
var steps = throttle.Limit{Name: "sign-on", Count: 600, Period: 5 * time.Minute, Strict: true}

var (
	errOff   = fault.Conflict("Single sign-on is switched off.")
	errStale = fault.Conflict("This sign-in has expired, or began in another browser or at another address of Tenure. Start again.")
)

// Service is single sign-on. In each method, from is the caller's network address.
type Service struct{ auth.Door }

// attempt is a sign-in at the provider that is under way.
type attempt struct {
	openid.Attempt
	Issuer, ClientID, Invitation string
	IsTrial                      bool
}

// Start is a sign-in that has begun. The browser keeps Cookie, and goes to URL.
type Start struct{ URL, Cookie string }

// Begin starts a sign-in that returns to this origin, with the token of an invitation or without.
func (s Service) Begin(ctx context.Context, origin, invitation, from string) (Start, error) {
	if err := s.Throttle.Use(ctx, steps, from); err != nil {
		return Start{}, err
	}
	if invitation != "" {
		if _, err := auth.ReadOffer(ctx, s.DB.Read(), invitation); err != nil {
			return Start{}, err
		}
	}
	return s.begin(ctx, origin, attempt{Invitation: invitation})
}

// BeginTrial starts a sign-in that only shows what the provider says.
func (s Service) BeginTrial(ctx context.Context, who *actor.Actor, origin string) (Start, error) {
	if err := who.RequireOperator(); err != nil {
		return Start{}, err
	}
	return s.begin(ctx, origin, attempt{IsTrial: true})
}

func (s Service) begin(ctx context.Context, origin string, begun attempt) (start Start, err error) {
	provider, err := sso.Load(ctx, s.DB.Read())
	if err != nil {
		return start, err
	}
	if !serves(provider, begun) {
		return start, errOff
	}
	begun.Attempt, begun.Issuer, begun.ClientID = openid.NewAttempt(origin+ReturnPath), provider.Issuer, provider.ID
	if start.URL, err = provider.SignInURL(ctx, begun.Attempt); err != nil {
		return start, err
	}
	start.Cookie, err = seal(s, attemptPurpose, begun)
	return start, err
}

func serves(provider *sso.Provider, begun attempt) bool {
	return provider.IsOn() || provider != nil && begun.IsTrial
}

// Return is a browser that is back from the provider. Who is nil unless someone is signed in in it.
type Return struct {
	Cookie, State, Code, From string
	Who                       *actor.Actor
}

// Result is how a return ended: with a session, a ticket for LinkAccount, or a trial.
type Result struct {
	Email   string
	Session auth.Session
	Ticket  *string
	Trial   *Trial
}

// Finish takes the provider's redirect.
func (s Service) Finish(ctx context.Context, back Return) (*Result, error) {
	if err := s.Throttle.Use(ctx, steps, back.From); err != nil {
		return nil, err
	}
	begun, ok := unseal[attempt](s, attemptPurpose, back.Cookie)
	if !ok || subtle.ConstantTimeCompare([]byte(begun.State), []byte(back.State)) != 1 || len(back.Code) > codeLimit {
		return nil, errStale
	}
	if begun.IsTrial && (back.Who == nil || !back.Who.IsOperator) {
		return nil, errStale
	}
	conn := s.DB.Read()
	provider, err := current(ctx, conn, begun)
	if err != nil {
		return nil, err
	}
	client, err := provider.Unseal(s.Box)
	if err != nil {
		return nil, err
	}
	person, err := client.Redeem(ctx, begun.Attempt, back.Code, conn.Now)
	if err != nil {
		return nil, err
	}
	if begun.IsTrial {
		return s.finishTrial(ctx, provider, person)
	}
	return s.arrive(ctx, ticket{auth.Arrival{Person: person, Invitation: begun.Invitation}, begun.ClientID})
}

// current reads the provider, if it is still the one with which an attempt began.
func current(ctx context.Context, conn db.Conn, begun attempt) (*sso.Provider, error) {
	provider, err := sso.Load(ctx, conn)
	switch {
	case err != nil:
		return nil, err
	case !serves(provider, begun):
		return nil, errOff
	case !provider.Is(begun.Issuer, begun.ClientID):
		return nil, errStale
	}
	return provider, nil
}

type envelope[T any] struct {
	Content T
	Expires time.Time
}

func seal[T any](s Service, purpose string, content T) (string, error) {
	plain, err := json.Marshal(envelope[T]{content, s.DB.Read().Now.Add(Patience)})
	return base64.RawURLEncoding.EncodeToString(s.Box.Seal(purpose, string(plain))), err
}

func unseal[T any](s Service, purpose, text string) (content T, ok bool) {
	sealed, _ := base64.RawURLEncoding.DecodeString(text) // What is broken does not open.
	plain, err := s.Box.Open(purpose, sealed)
	var opened envelope[T]
	ok = err == nil && json.Unmarshal([]byte(plain), &opened) == nil && s.DB.Read().Now.Before(opened.Expires)
	return opened.Content, ok
}
