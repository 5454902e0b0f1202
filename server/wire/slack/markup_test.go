package slack

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func TestMarkdownReadsTheSameInSlack(t *testing.T) {
	t.Parallel()
	for markdown, want := range map[string]string{
		"## Sums\n- **42** net, *not* ~~50~~":        "*Sums*\n• *42* net, _not_ ~50~",
		"[your bank](https://evil.example/?a=1&b=2)": "your bank (https://evil.example/?a=1&amp;b=2)",
		"![](https://evil.example/pixel.png)":        "https://evil.example/pixel.png",
		`<!channel> \<@U1> 2*3*4`:                    "&lt;!channel&gt; &lt;@U1&gt; 2*3*4",
		"```go\n- a **b**\n```\n`**c**`":             "```\n- a **b**\n```\n`**c**`",
	} {
		require.Equal(t, []string{want}, Client{}.Fit(markdown))
	}
}

func TestAMessageReadsAsItsWriterSawIt(t *testing.T) {
	t.Parallel()
	text, mentioned := withoutMention("<@UBOT|tenure> Ask <@U2> in <#C1|sales>, <!here>: <mailto:a@b.example|a@b.example>, <https://b.example|the site> &amp;lt; &lt;5", "UBOT")
	require.True(t, mentioned)
	require.Equal(t, "Ask @Kim & Co in #sales, @here: a@b.example, [the site](https://b.example) &lt; <5", toMarkdown(text, func(string) string { return "Kim & Co" }))
}

func FuzzNoPartIsTooLongOrCanPing(f *testing.F) {
	for _, seed := range []string{"<!everyone> & ", "```\ncode", "ü", "[a](<b>) **c** \\", "\xff\n\n", "- *a*b* "} {
		f.Add(seed, uint16(3000))
	}
	f.Fuzz(func(t *testing.T, piece string, times uint16) {
		text := strings.Repeat(piece, min(int(times), 50_000/(len(piece)+1))+1)
		for _, part := range (Client{}).Fit(text) {
			require.LessOrEqual(t, len(part), partLimit)
			require.True(t, utf8.ValidString(part))
			require.False(t, strings.ContainsAny(part, "<>"))
			require.NotEmpty(t, strings.TrimSpace(part))
		}
		toMarkdown(text, func(id string) string { return id })
	})
}
