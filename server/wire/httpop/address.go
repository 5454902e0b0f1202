package httpop

import (
	"errors"
	"net/netip"
	"net/url"
	"strings"
)

const maxAddressBytes = 2000

// CleanBaseURL reads a system's address as people type it, and gives it with a scheme and without a
// last slash. Its errors never repeat the address, which may hold a secret.
func CleanBaseURL(typed string) (string, error) {
	address, err := ParseAddress(typed)
	if err != nil {
		return "", err
	}
	if address.RawQuery != "" {
		return "", errors.New("the address must end before the question mark: enter a key as the credential")
	}
	if strings.ContainsAny(address.Path, "{}") {
		return "", errors.New("the address still holds a {placeholder}: fill it in")
	}
	if !plainSegments(address.EscapedPath()) {
		return "", errors.New("the address must not hold dots as a folder, or encoded slashes")
	}
	origin := url.URL{Scheme: address.Scheme, Host: address.Host}
	return origin.String() + strings.TrimRight(address.EscapedPath(), "/"), nil
}

// ParseAddress reads a web address without credentials. A missing scheme is https, except for a
// host that cannot have a public certificate.
func ParseAddress(typed string) (*url.URL, error) {
	typed = strings.TrimSpace(typed)
	if len(typed) > maxAddressBytes {
		return nil, errors.New("the address is longer than 2,000 bytes")
	}
	if before, _, _ := strings.Cut(typed, "?"); !strings.Contains(before, "://") && !strings.HasPrefix(typed, "//") {
		typed = "//" + typed
	}
	address, err := url.Parse(typed)
	if err != nil || address.Hostname() == "" || strings.HasSuffix(address.Host, ":") {
		return nil, errors.New("the address must look like https://example.org/api")
	}
	if address.User != nil {
		return nil, errors.New("the address must not hold a user name or password")
	}
	address.Host = strings.ToLower(address.Host)
	if address.Scheme == "" {
		address.Scheme = "https"
		if isLocal(address.Hostname()) && address.Port() != "443" {
			address.Scheme = "http"
		}
	}
	if address.Scheme != "http" && address.Scheme != "https" {
		return nil, errors.New("the address must start with http:// or https://")
	}
	return address, nil
}

func isLocal(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsPrivate()
	}
	return !strings.Contains(host, ".") || strings.HasSuffix(host, ".local") || strings.HasSuffix(host, ".internal")
}
