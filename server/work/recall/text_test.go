package recall

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"tenure/server/base/input"
)

func TestAnArticleIsCutAtHeadingsAndParagraphs(t *testing.T) {
	t.Parallel()
	paragraph := func(word string) string { return strings.TrimSpace(strings.Repeat(word+" ", 600/len(word))) }
	body := "# Returns\r\n\r\n" + paragraph("first") + "\r\n \r\n" + paragraph("second") + "\n## Refunds\nWithin 14 days.\n## Credit\nOn request."

	require.Equal(t, []string{
		"Policy\n# Returns\n\n" + paragraph("first"),
		"Policy\n# Returns\n" + paragraph("second"),
		"Policy\n## Refunds\nWithin 14 days.\n## Credit\nOn request.",
	}, Split("Policy", body))
	require.Equal(t, []string{"Policy"}, Split("Policy", " \n"))
}

func TestTheLongestArticlesGiveFewPassages(t *testing.T) {
	t.Parallel()
	for _, piece := range []string{"ä", "# a\n", "word ", "a\n\n"} {
		require.LessOrEqual(t, len(Split("Title", strings.Repeat(piece, 500_000/utf8.RuneCountInString(piece)))), 2500, piece)
	}
}

func FuzzSplitLosesNothing(f *testing.F) {
	f.Add("Plain. Text\n\n", 200)
	f.Add("ü", 2500)
	f.Add("\x00\xff \r", 900)
	f.Fuzz(func(t *testing.T, piece string, times int) {
		body := strings.Repeat(strings.ReplaceAll(piece, "#", ""), min(max(times, 0), 20_000/(len(piece)+1)))
		var joined strings.Builder
		for _, passage := range Split("Title", body) {
			text, titled := strings.CutPrefix(passage, "Title")
			require.True(t, titled && utf8.ValidString(text))
			require.LessOrEqual(t, utf8.RuneCountInString(text), passageSize+1)
			joined.WriteString(text)
		}
		squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
		require.Equal(t, squeezed(input.Storable(body)), squeezed(joined.String()))
	})
}

// Words go into tsquery and tsvector literals unquoted.
func FuzzWordsHoldNoSyntax(f *testing.F) {
	f.Add("a & !b | c:* <-> 'd' \\ (e) ＆ \u0308 \xff")
	f.Fuzz(func(t *testing.T, text string) {
		for _, word := range wordsIn(text) {
			require.True(t, word != "" && len(word) <= maxWordBytes)
			require.False(t, strings.ContainsFunc(withUmlauts(word), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), word)
		}
	})
}
