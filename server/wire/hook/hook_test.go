package hook_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/hook"
)

// The signatures were made with OpenSSL.
const (
	secret       = "whsec_dHdlbnR5LWZvdXIgYnl0ZXMgb2Yga2V5"
	standard     = "v1,ALekr7KFhiNxZi2qc9FLUqkMKpK9gynouM0lxEnW/x0="
	shared       = "a shared secret text"
	bodyInHex    = "9a51c4ba8fa5e5ab8f72c866eb1d77f8e9312e550591e7a8609532be62f8371a"
	bodyInBase64 = "mlHEuo+l5auPcshm6x13+OkxLlUFkeeoYJUyvmL4Nxo="
)

var (
	body = []byte(`{"n":1}`)
	now  = time.Unix(1_800_000_000, 0)
)

func TestStandardSignatures(t *testing.T) {
	t.Parallel()
	secrets := []string{secret}
	signed := hook.Sign(secrets, "evt_1", now, body)
	require.Equal(t, standard, signed.Get("webhook-signature"))
	require.True(t, hook.Verify([]string{hook.NewSecret(), secret}, signed, now.Add(hook.Tolerance), body))
	require.True(t, hook.Verify(secrets, hook.Sign([]string{hook.NewSecret(), secret}, "evt_1", now, body), now.Add(-hook.Tolerance), body))

	require.False(t, hook.Verify(secrets, signed, now.Add(hook.Tolerance+time.Second), body))
	require.False(t, hook.Verify(secrets, signed, now.Add(-hook.Tolerance-time.Second), body))
	require.False(t, hook.Verify(secrets, signed, now, []byte(`{"n":2}`)))
	require.False(t, hook.Verify([]string{"whsec_"}, hook.Sign([]string{"whsec_"}, "evt_1", now, body), now, body), "an empty key proves nothing")
	for name, value := range map[string]string{"webhook-id": "evt_2", "webhook-timestamp": "1800000001", "webhook-signature": "v2," + standard[3:]} {
		changed := signed.Clone()
		changed.Set(name, value)
		require.False(t, hook.Verify(secrets, changed, now, body), name)
	}
}

func TestSignaturesOfTheBodyAlone(t *testing.T) {
	t.Parallel()
	secrets := []string{shared}
	require.True(t, hook.VerifyBody(secrets, strings.ToUpper(bodyInHex), hook.Hex, body))
	require.True(t, hook.VerifyBody(secrets, bodyInBase64, hook.Base64, body))
	for _, wrong := range []string{"", bodyInHex[:62], bodyInHex + "zz", bodyInBase64} {
		require.False(t, hook.VerifyBody(secrets, wrong, hook.Hex, body), wrong)
	}
}

func TestAFormerSecretCountsOnlyWithOverlapAndForADay(t *testing.T) {
	t.Parallel()
	first := hook.Secrets{Current: "a"}
	require.Equal(t, []string{"b"}, first.Rotate("b", false, now).At(now))
	require.Equal(t, []string{"b", "a"}, first.Rotate("b", true, now).At(now.Add(23*time.Hour)))
	require.Equal(t, []string{"b"}, first.Rotate("b", true, now).At(now.Add(24*time.Hour)))
}

const form = "application/x-www-form-urlencoded; charset=utf-8"

func TestFieldsOfAPayload(t *testing.T) {
	t.Parallel()
	order := hook.ReadPayload(form, []byte("\uFEFF"+`{"id": 820982911946154508123, "paid": true, "note": null, "a.b": "x", "items": [{"sku": "A"}, {"sku": "B"}]}`))
	for field, want := range map[string][]string{
		"id": {"820982911946154508123"}, "paid": {"true"}, "note": nil, "a.b": {"x"}, "id.more": nil,
		"items.sku": {"A", "B"}, "items[*].sku": {"A", "B"}, "$.items[1].sku": {"B"}, "items.2.sku": nil,
	} {
		require.Equal(t, want, order.Values(field), field)
	}
	require.Equal(t, []string{"Kim Lee"}, hook.ReadPayload(form, []byte("contact%5Bname%5D=Kim+Lee")).Values("contact[name]"))
	require.Equal(t, []string{"opened"}, hook.ReadPayload(form, []byte("payload=%7B%22action%22%3A%22opened%22%7D")).Values("action"))
	require.Empty(t, hook.ReadPayload("text/plain", []byte("a=b")).Values("a"))
}

func FuzzPayload(f *testing.F) {
	f.Add(`{"a":[{"b":1},[2]]}`, "a[0].b")
	f.Add("a=1&a=2&payload=%7B", "$.a.-1")
	f.Fuzz(func(t *testing.T, text, field string) {
		payload := hook.ReadPayload(form, []byte(text))
		values := payload.Values(field)
		require.LessOrEqual(t, len(values), len(text))
		if len(values) > 0 {
			require.True(t, json.Valid([]byte(payload.Text)))
		}
	})
}

func FuzzVerify(f *testing.F) {
	f.Add("evt_1", "1800000000", "v1, v1,AAAA "+standard)
	f.Add("", "-9223372036854775808", "v1,")
	f.Fuzz(func(t *testing.T, id, stamp, signature string) {
		if hook.Verify([]string{secret}, http.Header{"Webhook-Id": {id}, "Webhook-Timestamp": {stamp}, "Webhook-Signature": {signature}}, now, body) {
			require.Equal(t, "evt_1.1800000000", id+"."+stamp)
			require.Contains(t, signature, standard[:40])
		}
	})
}
