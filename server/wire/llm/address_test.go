package llm_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
)

func TestAddressesAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"":                                            "https://api.openai.com/v1",
		" HTTP://LocalHost:11434/ \n":                 "http://localhost:11434/v1",
		"localhost:11434/api/chat":                    "http://localhost:11434/v1",
		"192.168.1.20:8080/v1/":                       "http://192.168.1.20:8080/v1",
		"[::1]:8080":                                  "http://[::1]:8080/v1",
		"host.docker.internal:8080":                   "http://host.docker.internal:8080/v1",
		"203.0.113.7":                                 "https://203.0.113.7/v1",
		"example.org/v1/chat/completions":             "https://example.org/v1",
		"https://example.org/chat/completions/":       "https://example.org",
		"https://example.org/v1/messages#top":         "https://example.org/v1",
		"https://example.org/openai":                  "https://example.org/openai/v1",
		"https://example.org/v1/responses?version=2":  "https://example.org/v1?version=2",
		"https://example.org/v1beta/openai/":          "https://example.org/v1beta/openai",
		"openrouter.ai":                               "https://openrouter.ai/api/v1",
		"https://generativelanguage.googleapis.com//": "https://generativelanguage.googleapis.com/v1beta/openai",
	} {
		address, err := llm.Endpoint{Protocol: llm.OpenAIChat, BaseURL: typed}.Address()
		require.NoError(t, err, typed)
		require.Equal(t, want, address.String(), typed)
	}
	address, err := llm.Endpoint{Protocol: llm.Anthropic}.Address()
	require.NoError(t, err)
	require.Equal(t, "api.anthropic.com", address.Host)
}

func TestABadAddressIsExplainedAndNotRepeated(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"ftp://secret.example.org":            "http://",
		"https://kim:secret@example.org":      "password",
		"https://":                            "look like",
		"http:/secret.example.org":            "look like",
		"my secret server":                    "look like",
		strings.Repeat("secret", 400) + ".io": "longer",
	} {
		_, err := llm.Endpoint{BaseURL: typed}.Address()
		require.ErrorContains(t, err, want, typed)
		require.NotContains(t, err.Error(), "secret")
	}
}

func FuzzAddress(f *testing.F) {
	f.Add("localhost:11434/v1/chat/completions?a=b")
	f.Fuzz(func(t *testing.T, typed string) {
		if address, err := (llm.Endpoint{BaseURL: typed}).Address(); err == nil {
			require.Contains(t, []string{"http", "https"}, address.Scheme)
			require.NotEmpty(t, address.Hostname())
			require.Nil(t, address.User)
		}
	})
}
