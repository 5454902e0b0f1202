package fetch

import (
	"net/mail"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"
)

const (
	maxTypedBytes  = 4096
	maxDomainBytes = 253
)

var (
	// lookup maps names as browsers and the mail sender do, but lets odd labels such as "a_b" pass, so
	// that they do not hide the domain above them.
	lookup = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false))

	// domainName ends in a label that starts with a letter, so no spelling of a number, such as 0x7f.1, is one.
	domainName = regexp.MustCompile(`^([a-z0-9_][a-z0-9_-]{0,62}\.)*[a-z][a-z0-9-]{0,61}[a-z0-9]$`)
)

// CleanDomain reads a domain or an IP address as people type or paste it, a mail address or a link too, and
// gives it in lower-case ASCII. A top-level domain keeps its dot (".ru") and must be typed with it unless it
// has two letters, so that "gmail" is refused rather than stored as a rule that never applies.
func CleanDomain(typed string) (string, bool) {
	if len(typed) > maxTypedBytes {
		return "", false
	}
	host := hostOf(strings.Trim(strings.Map(visible, norm.NFKC.String(typed)), " \t\r\n,;'“”„"))
	name := strings.TrimLeft(host, "*.")
	domain, ok := cleanHost(name)
	for strings.HasPrefix(domain, "www.") && strings.Count(domain, ".") > 1 {
		domain = strings.TrimPrefix(domain, "www.")
	}
	switch {
	case ok && strings.ContainsAny(domain, ".:"):
		return domain, true
	case ok && (strings.HasSuffix(host, "."+name) || len(domain) == 2):
		return "." + domain, true
	}
	return "", false
}

// Within reports whether a host, however it is spelled, is a cleaned domain or lies below it.
func Within(host, domain string) bool {
	host, ok := cleanHost(host)
	return ok && strings.HasSuffix("."+host, "."+strings.TrimPrefix(domain, "."))
}

// MailDomain is the domain of one mail address, in lower-case ASCII. It is false for anything else, a list too.
func MailDomain(address string) (string, bool) {
	if len(address) > maxTypedBytes {
		return "", false
	}
	address = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(address), "mailto:"), ".")
	parsed, err := mail.ParseAddress(address)
	if err != nil {
		return "", false
	}
	return asciiName(parsed.Address[strings.LastIndex(parsed.Address, "@")+1:])
}

func hostOf(typed string) string {
	if domain, ok := MailDomain(typed); ok && !strings.Contains(typed, "/") {
		return domain
	}
	typed = strings.Trim(typed, `"<>`)
	if _, err := netip.ParseAddr(typed); err == nil {
		return typed
	}
	if origin.FindString(typed) == "" {
		typed = "//" + typed
	}
	link, err := url.Parse(origin.FindString(typed))
	// Several addresses in one entry would otherwise count as one of them.
	if err != nil || strings.ContainsAny(link.User.Username(), "@,;") || strings.Contains(typed, " ") {
		return ""
	}
	return link.Hostname()
}

func cleanHost(host string) (string, bool) {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.Unmap().String(), address.Zone() == ""
	}
	return asciiName(host)
}

func asciiName(name string) (string, bool) {
	if len(name) > maxTypedBytes {
		return "", false
	}
	domain, err := lookup.ToASCII(strings.ToValidUTF8(name, " "))
	domain = strings.TrimSuffix(domain, ".")
	if err != nil || len(domain) > maxDomainBytes || !domainName.MatchString(domain) {
		return "", false
	}
	return domain, true
}

func visible(r rune) rune {
	if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
		return -1
	}
	return r
}
