package view

import (
	"time"

	"tenure/ent"
	"tenure/server/admin/signon"
	"tenure/server/base/db"
	"tenure/server/org/auth"
	"tenure/server/org/sso"
)

// SignInSession is a browser in which the caller is signed in.
type SignInSession struct {
	ID, Device, NetworkAddress string
	ByProvider, IsCurrent      bool
	CreatedAt                  time.Time
	LastUsedAt                 *time.Time
}

// SignOnOffer is what anybody may know of single sign-on.
type SignOnOffer struct {
	Name     string
	Required bool
}

// SignOnSettings is what the operator sets single sign-on up with.
type SignOnSettings struct {
	RedirectURL string
	Provider    *sso.Provider
	Brands      []*signon.Brand
}

// AccessConnection is a page of accounts.
type AccessConnection struct{ db.List[*auth.Access] }

// DeactivatedPersonConnection is a page of deactivated people.
type DeactivatedPersonConnection struct{ db.List[*ent.Account] }
