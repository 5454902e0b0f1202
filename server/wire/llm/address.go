package llm

import (
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
)

const maxAddressBytes = 2000

var (
	// pastedCall is the end of an address that was copied from an example request.
	pastedCall = regexp.MustCompile(`/(chat/completions|responses|messages|embeddings|models)$`)
	// ollamaCall is the same for Ollama's own protocol, whose compatible one lives under /v1.
	ollamaCall     = regexp.MustCompile(`^/api/(chat|generate|embed|embeddings)$`)
	versionSegment = regexp.MustCompile(`/v\d`)
)

// usualPaths completes the bare host names of services whose API does not live under /v1.
var usualPaths = map[string]string{
	"generativelanguage.googleapis.com": "/v1beta/openai",
	"openrouter.ai":                     "/api/v1",
}

// Address is where the endpoint's calls go, such as https://api.openai.com/v1. It reads BaseURL as
// people type it: with or without a scheme, /v1, a last slash or the path of a call. Its errors
// never repeat the address, which may hold a secret.
func (e Endpoint) Address() (*url.URL, error) {
	typed := strings.TrimSpace(e.BaseURL)
	switch {
	case len(typed) > maxAddressBytes:
		return nil, errors.New("the address is longer than 2,000 bytes")
	case typed == "" && e.Protocol == Anthropic:
		typed = "https://api.anthropic.com"
	case typed == "":
		typed = "https://api.openai.com"
	case !strings.Contains(typed, "://"):
		typed = "//" + typed
	}
	address, err := url.Parse(typed)
	if err != nil || address.Hostname() == "" || strings.HasSuffix(address.Host, ":") {
		return nil, errors.New("the address must look like https://example.org/v1")
	}
	if address.User != nil {
		return nil, errors.New("the address must not hold a user name or password: use the API key")
	}
	address.Host = strings.ToLower(address.Host)
	if address.Scheme == "" {
		address.Scheme = usualScheme(address.Hostname())
	}
	if address.Scheme != "http" && address.Scheme != "https" {
		return nil, errors.New("the address must start with http:// or https://")
	}
	return &url.URL{Scheme: address.Scheme, Host: address.Host, Path: basePath(address), RawQuery: address.RawQuery}, nil
}

// usualScheme picks plain HTTP only for hosts that cannot have a public certificate.
func usualScheme(host string) string {
	local := !strings.Contains(host, ".") || strings.HasSuffix(host, ".local") || strings.HasSuffix(host, ".internal")
	if ip, err := netip.ParseAddr(host); err == nil {
		local = ip.IsLoopback() || ip.IsPrivate() || ip.IsUnspecified()
	}
	if local {
		return "http"
	}
	return "https"
}

func basePath(address *url.URL) string {
	path := ollamaCall.ReplaceAllString(strings.TrimRight(address.Path, "/"), "")
	switch {
	case pastedCall.MatchString(path):
		return pastedCall.ReplaceAllString(path, "")
	case path == "" && usualPaths[address.Host] != "":
		return usualPaths[address.Host]
	case versionSegment.MatchString(path):
		return path
	}
	return path + "/v1"
}
