package preview_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/guard/preview"
)

func decode(t *testing.T, text string) map[string]any {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value map[string]any
	require.NoError(t, decoder.Decode(&value))
	return value
}

func TestFields(t *testing.T) {
	t.Parallel()
	value := decode(t, `{"text":"Hi\r\nAnn","items":[{"unit_price":9.90,"sku":"A"}],"notify":true,"amount":19.80,"meta":{},"gone":null,
		"orderId":90071992547409931,"to":["a@x.example","b@x.example\nc@x.example",""],"iban":"DE89370400440532013000"}`)
	require.Equal(t, []preview.Field{
		{Path: "to", Label: "To", Value: "a@x.example\nb@x.example⟨U+000A⟩c@x.example\n\"\"", Kind: "LIST"},
		{Path: "orderId", Label: "Order ID", Value: "90071992547409931", Kind: "NUMBER"},
		{Path: "amount", Label: "Amount", Value: "19.80", Kind: "NUMBER"},
		{Path: "gone", Label: "Gone", Value: "null", Kind: "TEXT"},
		{Path: "iban", Label: "IBAN", Value: "••••3000", Kind: "TEXT", Masked: true},
		{Path: "meta", Label: "Meta", Value: "{}", Kind: "TEXT"},
		{Path: "notify", Label: "Notify", Value: "true", Kind: "BOOLEAN"},
		{Path: "items.0.sku", Label: "Items 1 › SKU", Value: "A", Kind: "TEXT"},
		{Path: "items.0.unit_price", Label: "Items 1 › Unit price", Value: "9.90", Kind: "NUMBER"},
		{Path: "text", Label: "Text", Value: "Hi\nAnn", Kind: "LONG_TEXT"},
	}, preview.Fields(value, false))
	require.Equal(t, preview.Field{Path: "iban", Label: "IBAN", Value: "DE89370400440532013000", Kind: "TEXT"}, preview.Fields(value, true)[4])
	require.Empty(t, preview.Fields(map[string]any{}, false))
	require.Equal(t, "a\nb", preview.Fields(map[string]any{"cc": []string{"a", "b"}}, false)[0].Value)
}

func TestNothingIsInvisible(t *testing.T) {
	t.Parallel()
	for _, r := range "\u202e\u2066\u200b\u00ad\ufeff\u3164\u2800\u034f\u2028\ufe0f\U000e0041\U000e0100\x00\x1b\r" {
		field := preview.Fields(map[string]any{"a" + string(r): "b" + string(r)}, true)[0]
		require.Regexp(t, `^"a⟨U\+\w+⟩" b⟨U\+\w+⟩$`, field.Label+" "+field.Value)
	}
	const harmless = "Grüße ❤️ 12\u00a0€ שלום 東京"
	require.Equal(t, harmless, preview.Fields(harmless, true)[0].Value)
	require.NotContains(t, preview.Fields(map[string]any{"Refund › Amount": "1"}, true)[0].Label, "›")
}

func TestDeepValuesAreStillShown(t *testing.T) {
	t.Parallel()
	value := decode(t, strings.Repeat(`{"a":`, 500)+`{"password":"hunter2","b":"here"}`+strings.Repeat("}", 500))
	require.Contains(t, preview.Fields(value, false)[0].Value, `{"b":"here","password":"••••"}`)
}

func objects(depth int) *rapid.Generator[map[string]any] {
	values := rapid.OneOf(rapid.String().AsAny(), rapid.Bool().AsAny(), rapid.Just(json.Number("1.50")).AsAny())
	if depth > 0 {
		values = rapid.OneOf(values, objects(depth-1).AsAny(), rapid.SliceOfN(rapid.OneOf(values, objects(depth-1).AsAny()), 0, 3).AsAny())
	}
	return rapid.MapOfN(rapid.StringMatching(`[a-cA0_ß ]{1,3}|token`), values, 1, 4)
}

func TestAnyFieldCanBeChangedAlone(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(rt *rapid.T) {
		before := objects(2).Draw(rt, "arguments")
		encoded, err := json.Marshal(before)
		require.NoError(rt, err)
		after := decode(t, string(encoded))
		field := rapid.SampledFrom(preview.Fields(before, false)).Draw(rt, "field")

		require.Empty(rt, preview.Diff(before, after))
		require.NoError(rt, preview.Set(after, field.Path, "a new value"))
		changes := preview.Diff(before, after)
		require.Len(rt, changes, 1)
		require.Equal(rt, field.Path, changes[0].Path)
		require.Equal(rt, field.Value, *changes[0].From)
	})
}

func TestSet(t *testing.T) {
	t.Parallel()
	arguments := decode(t, `{"a.b":1,"a":{"b":2,"c.d":3},"list":[1,2,3],"text":"x"}`)
	for path, value := range map[string]any{"a.b": "top", "a.c.d": nil, "list.1": nil, "new.key": true, "never.there": nil} {
		require.NoError(t, preview.Set(arguments, path, value))
	}
	for _, path := range []string{"", "list.2", "list.-1", "list.x", "text.x", strings.Repeat("z.", 50) + "z"} {
		require.ErrorContains(t, preview.Set(arguments, path, "x"), "no place")
	}
	require.Equal(t, decode(t, `{"a.b":"top","a":{"b":2},"list":[1,3],"text":"x","new":{"key":true}}`), arguments)
}

func TestDiffIsMasked(t *testing.T) {
	t.Parallel()
	require.Equal(t, []preview.Change{
		{Path: "old", Label: "Old", From: new("1")},
		{Path: "password", Label: "Password", From: new("••••"), To: new("••••")},
		{Path: "iban", Label: "IBAN", To: new("••••3000")},
	}, preview.Diff(decode(t, `{"password":"a","old":1,"same":2}`), decode(t, `{"password":"b","iban":"DE89370400440532013000","same":2}`)))
}
