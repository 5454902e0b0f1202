package fetch

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"tenure/server/wire/fetch/percent"
)

// MaxURLBytes limits a cleaned address.
const MaxURLBytes = 2048

var (
	usualPorts = map[string]int{"http": 80, "https": 443}
	// origin is the part of an address before its path. It matches every text, if only with nothing.
	origin = regexp.MustCompile(`^(([a-zA-Z][a-zA-Z0-9+.-]*:)?//[^/?]*)?`)
	// breaks are dropped from within an address, as browsers do.
	breaks = strings.NewReplacer("\n", "", "\r", "", "\t", "")
)

// CleanURL reads an http(s) address as people paste it; without a scheme it is https. Addresses
// that mean the same give the same text. Its error is an *Error.
func CleanURL(typed string) (string, error) {
	address, ok := parseTyped(typed)
	if !ok {
		return "", &Error{Problem: BadAddress}
	}
	return address.String(), nil
}

// Resolve gives the cleaned address of a link in the document at base, or "" if it is no http(s) address.
func Resolve(base, link string) string {
	from, err := url.Parse(base)
	if err != nil {
		return ""
	}
	if address, ok := resolve(from, link); ok {
		return address.String()
	}
	return ""
}

func parseTyped(typed string) (*url.URL, bool) {
	typed = strings.TrimFunc(typed, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("<>\"`“”„«»", r)
	})
	if strings.HasPrefix(typed, "'") {
		typed = strings.Trim(typed, "'")
	}
	// Two lines are two addresses, or an address and something else.
	if strings.ContainsAny(typed, "\r\n\t") || strings.Contains(typed, " http") {
		return nil, false
	}
	hasOrigin := origin.FindString(typed) != ""
	if !hasOrigin {
		typed = "//" + typed
	}
	address, ok := resolve(&url.URL{Scheme: "https"}, typed)
	// A single word is a host only where a scheme says so.
	return address, ok && (hasOrigin || strings.ContainsAny(address.Hostname(), ".:"))
}

func resolve(base *url.URL, link string) (*url.URL, bool) {
	link, _, _ = strings.Cut(link, "#")
	if len(link) > 3*MaxURLBytes {
		return nil, false
	}
	link = breaks.Replace(strings.TrimSpace(link))
	start := origin.FindString(link)
	address, err := base.Parse(start + percent.Normalize(link[len(start):]))
	if err != nil || address.User != nil || address.Opaque != "" || usualPorts[address.Scheme] == 0 {
		return nil, false
	}
	host, ok := cleanHost(address.Hostname())
	if !ok {
		return nil, false
	}
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	if address.Port() != "" {
		port, err := strconv.ParseUint(address.Port(), 10, 16)
		if err != nil || port == 0 {
			return nil, false
		}
		if int(port) != usualPorts[address.Scheme] {
			host += ":" + strconv.Itoa(int(port))
		}
	}
	address.Host, address.ForceQuery, address.Fragment = host, false, ""
	if address.Path == "" {
		address.Path = "/"
	}
	return address, len(address.String()) <= MaxURLBytes
}
