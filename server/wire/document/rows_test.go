package document_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/document"
)

func TestATableIsUnderstoodHoweverAModelWritesIt(t *testing.T) {
	t.Parallel()
	want := [][]string{{"Item", "Price"}, {"a|b", "1,50"}, {`27" screen`, ""}}
	for _, content := range []string{
		"Item,Price\na|b,\"1,50\"\n\"27\"\" screen\",",
		"\nItem, Price\r\n\r\na|b, \"1,50\"\r\n27\" screen,\r\n",
		"```csv\nItem;Price\na|b;1,50\n27\" screen;\n```\n",
		"Item\tPrice\na|b\t1,50\n27\" screen\t",
		"| Item | Price |\n|:--|--:|\n| `a\\|b` | **1,50** |\n| 27\" screen | |",
		"```\nItem | Price\n--- | ---\na\\|b | 1,50\n27\" screen | |\n```",
		"|Item|Price|\n|a\\|b|1,50|\n|27\" screen||",
	} {
		rows, err := document.ParseRows(content)
		require.NoError(t, err, content)
		require.Equal(t, want, rows, content)
	}
}

func TestNothingAroundOrInAMarkdownTableIsLost(t *testing.T) {
	t.Parallel()
	rows, err := document.ParseRows("Prices, net\n\n|a|b|\n|-|-|\n|-|-|\n|x<br>y|2*3*4|\nAs of May")
	require.NoError(t, err)
	require.Equal(t, [][]string{{"Prices, net"}, {"a", "b"}, {"-", "-"}, {"x\ny", "2*3*4"}, {"As of May"}}, rows)
}

func TestAFaultyTableSaysWhatToChange(t *testing.T) {
	t.Parallel()
	for content, advice := range map[string]string{
		" \n":                                   "empty",
		"Item,Price\nDesk,1,200.50":             "Row 2 has 3 cells, but the header has 2. Put double quotes",
		"|a|b|\n|-|-|\n|1|2|3|":                 `Write \|`,
		"a,b\n\"1,2\n3,4":                       "quotes in line 2",
		strings.Repeat("a", 40_000):             "longer than 32767",
		strings.Repeat("a,", 1000):              "more than 1000 cells",
		strings.Repeat("a\n", 100_001):          "more than 100000 rows",
		strings.Repeat("a", document.MaxText+1): "larger than 2 MB",
	} {
		_, err := document.ParseRows(content)
		require.ErrorContains(t, err, advice)
	}
}

func FuzzParseRows(f *testing.F) {
	for _, seed := range []string{"a,b\n1,\"2\"", "|a|b|\n|-|-|\n|**1**|\\||", "```\na;=b\n```"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		rows, err := document.ParseRows(content)
		if err != nil {
			require.Less(t, len(err.Error()), 300)
			return
		}
		written, err := document.WriteCSV(rows)
		require.NoError(t, err)
		require.NotRegexp(t, `[;\t\n][ "]*[=@]`, string(written))
	})
}
