// Package ban matches the domains and phrases that instructions name and the gate enforces.
package ban

import (
	"net/mail"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"
)

const (
	maxTypedBytes  = 4096
	maxDomainBytes = 253
)

var (
	// lookup maps names as the mail sender does, but lets odd labels such as "a_b" pass, so that
	// they do not hide the domain above them.
	lookup = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false))

	domainName = regexp.MustCompile(`^([a-z0-9_][a-z0-9_-]{0,62}\.)*[a-z][a-z0-9-]{0,61}[a-z0-9]$`)
)

// CleanDomain reads a domain as people type or paste it, an address or a link too, and gives it in
// lower-case ASCII. A top-level domain keeps its dot (".ru") and must be typed with it unless it has
// two letters, so that "gmail" is refused rather than stored as a rule that never applies.
func CleanDomain(typed string) (string, bool) {
	if len(typed) > maxTypedBytes {
		return "", false
	}
	host := hostOf(strings.Trim(strings.Map(visible, norm.NFKC.String(typed)), " \t\r\n,;'“”„"))
	name := strings.TrimLeft(host, "*.")
	domain, ok := ascii(name)
	for strings.HasPrefix(domain, "www.") && strings.Count(domain, ".") > 1 {
		domain = strings.TrimPrefix(domain, "www.")
	}
	switch {
	case ok && strings.Contains(domain, "."):
		return domain, true
	case ok && (strings.HasSuffix(host, "."+name) || len(domain) == 2):
		return "." + domain, true
	}
	return "", false
}

// Covers reports whether one mail address is at a cleaned domain or below it. It is false for anything
// else, a list too, so whoever enforces a ban must refuse recipients that are no address.
func Covers(domain, address string) bool {
	at, ok := mailDomain(address)
	return ok && strings.HasSuffix("."+at, "."+strings.TrimPrefix(domain, "."))
}

func hostOf(typed string) string {
	if domain, ok := mailDomain(typed); ok && !strings.Contains(typed, "/") {
		return domain
	}
	typed = strings.Trim(typed, `"<>`)
	if !strings.Contains(typed, "://") {
		typed = "//" + typed
	}
	link, err := url.Parse(typed)
	// Several addresses in one entry would otherwise count as the last of them.
	if err != nil || strings.ContainsAny(link.User.Username(), "@,;") {
		return ""
	}
	return link.Hostname()
}

func mailDomain(address string) (string, bool) {
	if len(address) > maxTypedBytes {
		return "", false
	}
	address = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(address), "mailto:"), ".")
	parsed, err := mail.ParseAddress(address)
	if err != nil {
		return "", false
	}
	return ascii(parsed.Address[strings.LastIndex(parsed.Address, "@")+1:])
}

func ascii(name string) (string, bool) {
	domain, err := lookup.ToASCII(strings.ToValidUTF8(name, " "))
	domain = strings.TrimSuffix(domain, ".")
	if err != nil || len(domain) > maxDomainBytes || !domainName.MatchString(domain) {
		return "", false
	}
	return domain, true
}
