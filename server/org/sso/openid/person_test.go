package openid

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

func read(t *testing.T, text string) (said claims) {
	require.NoError(t, json.Unmarshal([]byte(text), &said))
	return said
}

func TestAnAddressIsVerifiedOnlyOnTheProvidersWord(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		issuer, token, userInfo, email string
		verified                       bool
	}{
		{"", `{"email": "Kim@Acme.example", "email_verified": true}`, `{}`, "kim@acme.example", true},
		{"", `{"email": "kim@acme.example", "email_verified": "true"}`, `{}`, "kim@acme.example", true},
		{"", `{"email": "kim@acme.example", "email_verified": "false"}`, `{}`, "kim@acme.example", false},
		{"", `{"email": "kim@acme.example"}`, `{}`, "kim@acme.example", false},
		{"", `{"email": "kim@acme.example", "xms_edov": true}`, `{}`, "kim@acme.example", true},
		{"", `{"email": "kim@acme.example", "email_verified": false, "xms_edov": true}`, `{}`, "kim@acme.example", false},
		{"", `{"preferred_username": "kim@acme.example", "email_verified": true}`, `{}`, "kim@acme.example", false},
		{"", `{"email": "me@else.example <kim@acme.example>", "email_verified": true}`, `{}`, "", false},
		{"", `{"email": "Me <kim@acme.example>", "email_verified": true}`, `{}`, "kim@acme.example", false},
		{"", `{"email": "\u212Aim@acme.example", "email_verified": true}`, `{}`, "kim@acme.example", false},
		{"", `{}`, `{"email": "kim@acme.example", "email_verified": true}`, "kim@acme.example", true},
		{"", `{"email_verified": true}`, `{"email": "kim@acme.example"}`, "kim@acme.example", false},
		{"", `{"email": "kim@acme.example"}`, `{"email": "me@else.example", "email_verified": true}`, "kim@acme.example", false},
		{googleIssuer, `{"email": "kim@acme.example", "email_verified": true, "hd": "acme.example"}`, `{}`, "kim@acme.example", true},
		{googleIssuer, `{"email": "kim@acme.example", "email_verified": true}`, `{}`, "kim@acme.example", false},
		{googleIssuer, `{"email": "kim@gmail.com", "email_verified": true}`, `{}`, "kim@gmail.com", true},
	} {
		said := read(t, c.token)
		said.complete(read(t, c.userInfo))
		person := said.person(Client{Issuer: c.issuer}, "kim")
		require.Equal(t, c.email, person.Email, c.token)
		require.Equal(t, c.verified, person.EmailVerified, "%s %s", c.token, c.userInfo)
	}
}

func TestGroupsAreFoundWhereProvidersPutThem(t *testing.T) {
	t.Parallel()
	for claim, token := range map[string]string{
		"groups":                      `{"groups": ["sales", 7, "", null]}`,
		"role":                        `{"role": "sales"}`,
		"realm_access.roles":          `{"realm_access": {"roles": ["sales"]}}`,
		"https://acme.example/groups": `{"https://acme.example/groups": ["sales"]}`,
	} {
		require.Equal(t, []string{"sales"}, read(t, token).person(Client{GroupsClaim: claim}, "kim").Groups, claim)
	}
}
