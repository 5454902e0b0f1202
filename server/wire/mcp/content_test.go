package mcp_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/operation"
)

func TestTheBodyOfAResult(t *testing.T) {
	t.Parallel()
	picture := `{"type":"image","mimeType":"image/png","data":"` + strings.Repeat("QUJD", 10) + `"}`
	for _, c := range []struct{ answer, body string }{
		{`{}`, ""},
		{`{"content":[{"type":"text","text":"a\u0000b"},{"type":"hologram"},null,{"type":"text","text":"c"}]}`, "ab\nc"},
		{`{"content":[{"type":"text","text":"x"}],"structuredContent":{"id":9007199254740993,"sum":19.90,"to":"A&B"}}`, `{"id":9007199254740993,"sum":19.90,"to":"A&B"}`},
		{`{"content":[{"type":"text","text":"x"}],"structuredContent":null}`, "x"},
		{`{"structuredContent":[false]}`, "[false]"},
		{`{"isError":true,"content":[{"type":"text","text":"Sold out"}],"structuredContent":{}}`, "Sold out"},
		{`{"content":[` + picture + `]}`, "[image/png, 30 bytes, not shown]"},
		{`{"content":[` + picture + `],"structuredContent":` + picture + `}`, `{"data":"[image/png, 30 bytes, not shown]","mimeType":"image/png","type":"image"}`},
		{`{"content":[{"type":"resource","resource":{"text":"inside"}},{"type":"resource","resource":{"blob":"QQ=="}}]}`, "inside\n[binary data, 1 bytes, not shown]"},
		{`{"content":[{"type":"resource_link","name":"Invoice","uri":"shop://7"}]}`, "[link: Invoice shop://7]"},
		{`{"structuredContent":{"echo":"sk-live-4f9a\/c2\u002be7"}}`, `{"echo":"[secret]"}`},
	} {
		got := callFirst(t, (&script{call: result(c.answer)}).start(t), nil)
		require.Equal(t, c.body, got.Body, c.answer)
		require.False(t, got.Cut)
	}
}

func TestALongResultIsCutWithoutPartOfASecret(t *testing.T) {
	t.Parallel()
	const limit = 2 << 20
	for _, text := range []string{
		strings.Repeat("x", limit-10) + secret + "and more",
		strings.Repeat(secret+"€", limit/18),
		strings.Repeat("€", limit/2),
	} {
		got := callFirst(t, (&script{call: result(fmt.Sprintf(`{"content":[{"type":"text","text":%q}]}`, text))}).start(t), nil)
		require.Equal(t, operation.Done, got.Outcome)
		require.True(t, got.Cut)
		require.NotEmpty(t, got.Body)
		require.LessOrEqual(t, len(got.Body), limit)
		require.True(t, utf8.ValidString(got.Body))
		require.Zero(t, strings.Count(got.Body, "sk-"))
	}
}
