// Package ban matches the domains and phrases that instructions name and the gate enforces.
package ban

import (
	"net/netip"

	"tenure/server/wire/fetch"
)

// CleanDomain reads a domain as fetch.CleanDomain does, but no IP address, which would cover no mail address.
func CleanDomain(typed string) (string, bool) {
	domain, ok := fetch.CleanDomain(typed)
	if _, err := netip.ParseAddr(domain); err == nil {
		return "", false
	}
	return domain, ok
}

// Covers reports whether one mail address is at a cleaned domain or below it. It is false for anything
// else, a list too, so whoever enforces a ban must refuse recipients that are no address.
func Covers(domain, address string) bool {
	at, ok := fetch.MailDomain(address)
	return ok && fetch.Within(at, domain)
}
