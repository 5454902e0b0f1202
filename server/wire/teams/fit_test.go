package teams_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"tenure/server/wire/teams"
)

var provider = teams.New(teams.Options{})

func TestMarkdownBecomesMarkupThatHidesNothing(t *testing.T) {
	t.Parallel()
	const link = `<a href="https://example.org/a">https://example.org/a</a>`
	for markdown, want := range map[string]string{
		"It is **42**,\nnet.":               "<p>It is <strong>42</strong>,<br />\nnet.</p>",
		"[Our bank](https://example.org/a)": "<p>Our bank (" + link + ")</p>",
		"![Chart](https://example.org/a)":   "<p>Chart (" + link + ")</p>",
		"See https://example.org/a.":        "<p>See " + link + ".</p>",
		"[Go](javascript:run)":              "<p>Go (javascript:run)</p>",
		"Hi <at>everyone</at>":              "<p>Hi &lt;at&gt;everyone&lt;/at&gt;</p>",
		"<img src=x>":                       "<p>&lt;img src=x&gt;</p>",
		"`![a](b)`":                         "<p><code>!&#91;a](b)</code></p>",
	} {
		require.Equal(t, []string{want}, provider.Fit(markdown), markdown)
	}
}

var harmlessTag = regexp.MustCompile(`^(p|br|hr|a|em|strong|del|code|pre|blockquote|ul|ol|li|h[1-6]|table|thead|tbody|tr|th|td)$`)

func FuzzFit(f *testing.F) {
	for _, seed := range []string{
		"# Title\n\n- [a](https://example.org \"b\")\n\n| a |\n|:-|\n| <b>x</b> |", "[![a](https://example.org/i)](https://example.org/j)", "<script>\nx\n</script>",
		"```\"><img src=x>\ncode\n```", "<https://example.org/\"><img>", "www.example.org kim@example.org", "&lt;at&gt;x&lt;/at&gt; &#60;img&#62;",
		strings.Repeat("A long line. ", 4000), strings.Repeat(`"`, 20_000), strings.Repeat("\x01", 9000), strings.Repeat("> ", 1800) + "deep",
		"[a]: https://example.org/" + strings.Repeat("x", 5000) + "\n\n" + strings.Repeat("[a] ", 500),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, markdown string) {
		parts := provider.Fit(markdown)
		require.Equal(t, strings.TrimSpace(markdown) == "", len(parts) == 0)
		for _, part := range parts {
			require.LessOrEqual(t, 2*len(utf16.Encode([]rune(part))), 80_000)
			require.NotContains(t, part, "[")
			for tokens := html.NewTokenizer(strings.NewReader(part)); tokens.Next() != html.ErrorToken; {
				token := tokens.Token()
				if token.Type == html.TextToken {
					continue
				}
				require.Regexp(t, harmlessTag, token.Data)
				if token.Type == html.StartTagToken && token.Data == "a" {
					tokens.Next()
					require.Equal(t, []html.Attribute{{Key: "href", Val: tokens.Token().Data}}, token.Attr)
				}
			}
		}
	})
}
