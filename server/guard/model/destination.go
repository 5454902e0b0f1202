package model

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"tenure/ent"
	entmodel "tenure/ent/model"
	"tenure/server/base/fault"
	"tenure/server/base/input"
)

const addressLimit = 500

// Destination is where a model's calls go. Hosted is false for this machine and private networks.
type Destination struct {
	Host   string
	Hosted bool
}

// DestinationAt says where calls to an address, as a person typed it, would go.
func DestinationAt(protocol entmodel.Protocol, baseURL *string) (*Destination, error) {
	if err := cleanAddress(&baseURL); err != nil {
		return nil, err
	}
	host := address(&ent.Model{Protocol: protocol, BaseURL: baseURL}).Hostname()
	return &Destination{host, isHosted(host)}, nil
}

func address(model *ent.Model) *url.URL {
	if parsed, err := url.Parse(input.Or(model.BaseURL, "")); err == nil && parsed.Host != "" {
		return parsed
	}
	if model.Protocol == entmodel.ProtocolAnthropic {
		return &url.URL{Scheme: "https", Host: "api.anthropic.com"}
	}
	return &url.URL{Scheme: "https", Host: "api.openai.com"}
}

func origin(model *ent.Model) string {
	at := address(model)
	return at.Scheme + "://" + at.Host
}

// isHosted goes by the name alone. In doubt a server counts as hosted, which only asks for consent.
func isHosted(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return !ip.IsLoopback() && !ip.IsPrivate() && !ip.IsUnspecified()
	}
	labels := strings.Split(host, ".")
	return len(labels) > 1 && !slices.Contains([]string{"localhost", "local", "internal", "lan"}, labels[len(labels)-1])
}

// cleanAddress reads a server's address as people type it, with or without its scheme.
func cleanAddress(baseURL **string) error {
	var form input.Form
	if form.OptionalLine("baseUrl", baseURL, addressLimit); form.Err() != nil || *baseURL == nil {
		return form.Err()
	}
	typed := **baseURL
	if !strings.Contains(typed, "://") {
		typed = "//" + typed
	}
	parsed, err := url.Parse(typed)
	if err != nil || parsed.Hostname() == "" || !slices.Contains([]string{"", "http", "https"}, parsed.Scheme) {
		return fault.Invalid("baseUrl", "Enter the server's address, such as http://localhost:11434/v1.")
	}
	if parsed.User != nil || parsed.RawQuery != "" {
		return fault.Invalid("baseUrl", "Leave passwords and parameters out of the address. The key has a field of its own.")
	}
	parsed.Host, parsed.Fragment = strings.ToLower(parsed.Host), ""
	if parsed.Scheme == "" {
		if parsed.Scheme = "http"; isHosted(parsed.Hostname()) {
			parsed.Scheme = "https"
		}
	}
	*baseURL = new(strings.TrimRight(parsed.String(), "/"))
	return nil
}
