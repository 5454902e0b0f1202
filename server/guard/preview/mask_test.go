package preview_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/guard/preview"
)

func TestMaskText(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Pay to DE89 3704 0044 0532 0130 00 today":                         "Pay to ••••3000 today",
		"gb82west12345698765432,NO9386011117947.":                          "••••5432,••••7947.",
		"In 2026 4111 1111 1111 1111 12/27":                                "In 2026 ••••1111 12/27",
		"7,5555555555554444,3782-822463-10005":                             "7,••••4444,••••0005",
		"Kontonummer: 532013000, BLZ 37040044":                             "Kontonummer: ••••3000, BLZ 37040044",
		"Use sk-" + strings.Repeat("aB3", 10) + " now":                     "Use •••• now",
		"Authorization: Bearer abcdefghijklmnop123":                        "Authorization: Bearer ••••",
		`{"password": "hunter2"}`:                                          `{"password": "••••"}`,
		"https://ann:hunter2@x.example/?api_key=a&b=c":                     "https://ann:••••@x.example/?api_key=••••&b=c",
		"-----BEGIN PRIVATE KEY-----\nMIIB\n-----END PRIVATE KEY----- Bye": "•••• Bye",
	} {
		require.Equal(t, want, preview.MaskText(text))
	}
	for _, text := range []string{
		"DE88 3704 0044 0532 0130 00", "4111 1111 1111 1112", "Order no. 4111111111111111", "+4915112345678", "0049 151 1234 5678",
		"1,234,567.89 €", "0.4111111111111111", "EAN 4006381333931", "Please reset your password today.", "task-force-for-the-new-warehouse",
	} {
		require.Equal(t, text, preview.MaskText(text))
	}
}

func TestMask(t *testing.T) {
	t.Parallel()
	const (
		stays = `"order_number":4111111111111111,"amount":12.50,"phone":"+49 151 1234567","page_token":"p2","idempotency_key":"k",
			"keywords":["a"],"account_id":"12345678","has_password":true,`
		plain = `{` + stays + `"apiKey":"a","PASSWORD":1234,"key":"b","credentials":{"user":["c"]},"account_number":12345678,"Kontonr":"123",
			"card":{"number":"9999 8888 7777","brand":"Visa"},"x":[4111111111111111],"pairs":[{"key":"token","value":"d"},{"key":"size","value":"L"}]}`
	)
	value := decode(t, plain)
	require.Equal(t, decode(t, `{`+stays+`"apiKey":"••••","PASSWORD":"••••","key":"••••","credentials":{"user":["••••"]},"account_number":"••••5678","Kontonr":"••••",
		"card":{"number":"••••7777","brand":"Visa"},"x":["••••1111"],"pairs":[{"key":"token","value":"••••"},{"key":"size","value":"L"}]}`), preview.Mask(value))
	require.Equal(t, decode(t, plain), value)
}

func FuzzMaskText(f *testing.F) {
	f.Add("DE89 3704 0044 0532 0130 00 and 4111-1111-1111-1111")
	f.Fuzz(func(t *testing.T, text string) {
		if masked := preview.MaskText(text); masked != text {
			require.Contains(t, masked, preview.Dots)
		}
	})
}
