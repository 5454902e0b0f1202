package operation_test

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/wire/operation"
)

func TestScrubFindsEachSpelling(t *testing.T) {
	t.Parallel()
	const secret = "k3y/with+odd &ü😀="
	for _, spelling := range []string{
		secret,
		url.QueryEscape(secret),
		url.PathEscape(secret),
		"k3y%2fwith%2bodd%20%26%c3%bc😀%3d",
		`k3y\/with\u002Bodd \u0026\u00fc\ud83d\ude00\u003d`,
		`k3y\\\/with+odd &ü😀=`,
		base64.StdEncoding.EncodeToString([]byte(secret)),
		base64.RawURLEncoding.EncodeToString([]byte(secret)),
		url.QueryEscape(base64.StdEncoding.EncodeToString([]byte(secret))),
	} {
		require.Equal(t, `a\n <[secret]> 5%`, operation.Scrub(`a\n <`+spelling+`> 5%`, []string{secret}), spelling)
	}
}

func TestScrubJoinsOverlappingSecretsAndSparesTinyOnes(t *testing.T) {
	t.Parallel()
	require.Equal(t, "x [secret] x", operation.Scrub("x abcdefgh x", []string{"", "x", "abcde", "defgh"}))
}

func TestScrubFindsASecretInsideALongerEncodedText(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		secret := rapid.StringMatching(`[A-Z]{2}[ -~ü]{8,30}`).Draw(t, "secret")
		text := rapid.StringMatching(`[a-z:]{0,7}`).Draw(t, "before") + secret + rapid.StringMatching(`[a-z]{0,4}`).Draw(t, "after")
		quoted, err := json.Marshal(text)
		require.NoError(t, err)
		for _, encoded := range []string{string(quoted), url.QueryEscape(text), base64.StdEncoding.EncodeToString([]byte(text))} {
			require.Contains(t, operation.Scrub(encoded, []string{secret}), "[secret]")
		}
	})
}
