package calendar

import (
	"cmp"
	"net"
	"net/url"
	"strings"

	"golang.org/x/net/publicsuffix"
)

const maxAddress = 2000

// parseAddress takes an address as people paste it. Without a scheme, and for webcal, it is HTTPS.
func parseAddress(typed string) (*url.URL, error) {
	typed = strings.Trim(typed, " \t\r\n\u00a0\u200b\ufeff<>\"'")
	scheme, rest, hasScheme := strings.Cut(typed, "://")
	if !hasScheme || strings.ContainsAny(scheme, "/?") {
		typed = "https://" + typed
	} else if strings.EqualFold(scheme, "webcal") || strings.EqualFold(scheme, "webcals") {
		typed = "https://" + rest
	}
	address, err := url.Parse(typed)
	if err != nil || len(typed) > maxAddress || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http" {
		return nil, problem(ErrNotCalendar, "The calendar's address must be a web address, such as https://calendar.example.com.")
	}
	if address.User != nil {
		return nil, problem(ErrNotCalendar, "Leave the user name and the password out of the calendar's address.")
	}
	address.Host, address.Fragment = strings.ToLower(address.Host), ""
	return address, nil
}

// resolve reads a redirect, an href or a next page. It never leaves HTTPS: a server behind a proxy
// often names itself with http.
func resolve(base *url.URL, reference string) (*url.URL, error) {
	target, err := base.Parse(strings.TrimSpace(reference))
	if err != nil || target.Scheme != "https" && target.Scheme != "http" {
		return nil, errNoCalendar
	}
	if base.Scheme == "https" {
		target.Scheme = "https"
	}
	target.Host, target.User, target.Fragment = strings.ToLower(target.Host), nil, ""
	return target, nil
}

// sameSite says whether a credential for home may go to target: to the same server, or by HTTPS to
// a host of the same registrable domain.
func sameSite(home, target *url.URL) bool {
	if home.Scheme == target.Scheme && home.Hostname() == target.Hostname() && port(home) == port(target) {
		return true
	}
	if target.Scheme != "https" || net.ParseIP(home.Hostname()) != nil {
		return false
	}
	own, ownErr := publicsuffix.EffectiveTLDPlusOne(home.Hostname())
	other, otherErr := publicsuffix.EffectiveTLDPlusOne(target.Hostname())
	return ownErr == nil && otherErr == nil && own == other
}

func port(address *url.URL) string {
	if address.Scheme == "https" {
		return cmp.Or(address.Port(), "443")
	}
	return cmp.Or(address.Port(), "80")
}

// isSegment says that a name, once escaped, addresses a direct child and nothing else.
func isSegment(name string) bool {
	return strings.Trim(name, ". ") != "" && len(name) <= maxAddress &&
		!strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r == '/' || r == '\\' })
}
