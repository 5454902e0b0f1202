package mcp

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"tenure/server/wire/operation"
)

const (
	maxBody = 2 << 20
	// overlap is longer than any secret, however it is escaped.
	overlap = 128 << 10
)

var secretVariable = regexp.MustCompile(`(?i)KEY|TOKEN|SECRET|PASS|PWD|CREDENTIAL|AUTH|(^|_)PAT$`)

// secretsOf adds the variables that are named like secrets, and the passwords in addresses. Other
// values, such as a folder or a region, occur in honest results.
func secretsOf(server Server) []string {
	secrets := append(slices.Clone(server.Credential.Secrets), server.Credential.Value)
	for _, entry := range server.Env {
		name, value, _ := strings.Cut(entry, "=")
		if secretVariable.MatchString(name) {
			secrets = append(secrets, value)
		}
		if address, err := url.Parse(value); err == nil {
			password, _ := address.User.Password()
			secrets = append(secrets, password)
		}
	}
	return slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" })
}

func clean(text string, secrets []string) string {
	return operation.Scrub(strings.ReplaceAll(text, "\x00", ""), secrets)
}

// bodyOf removes the secrets before it cuts, so that none is left in part.
func bodyOf(text string, secrets []string) (body string, wasCut bool) {
	body = clean(cut(text, maxBody+overlap), secrets)
	if len(text) > maxBody+overlap {
		return cut(body, min(max(len(body)-overlap, 0), maxBody)), true
	}
	return cut(body, maxBody), len(body) > maxBody
}

// cut keeps whole characters, up to a number of bytes.
func cut(text string, limit int) string {
	return strings.ToValidUTF8(text[:min(len(text), limit)], "")
}
