package document_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tenure/server/wire/document"
)

func read(t *testing.T, name string, data []byte) document.Content {
	t.Helper()
	content, err := document.Read(t.Context(), name, data)
	require.NoError(t, err, name)
	return content
}

func requireProblem(t *testing.T, want document.Problem, name string, data []byte) {
	t.Helper()
	_, err := document.Read(t.Context(), name, data)
	require.ErrorIs(t, err, want, name)
}

func encode(t *testing.T, as encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := as.NewEncoder().Bytes([]byte(text))
	require.NoError(t, err)
	return data
}

func TestATableReadsTheSameHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	const want = "Name,Price,Note\nMüller,\"1,50 €\",\"27\"\" screen\""
	const semicolons = "Name;Price;Note\r\nMüller;1,50 €;27\" screen\r\n;;\r\n"
	tabs := strings.ReplaceAll(semicolons, ";", "\t")
	for name, data := range map[string][]byte{
		"clean.csv":      []byte(want + "\n"),
		"BOM.CSV":        encode(t, unicode.UTF8BOM, want),
		"excel.csv":      encode(t, charmap.Windows1252, semicolons),
		"little.tsv":     encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), tabs),
		"big.csv":        encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), tabs),
		"named.csv":      []byte("sep=;\r\n" + semicolons),
		"mac.csv":        []byte(strings.ReplaceAll(want, "\n", "\r")),
		"padded.csv":     []byte("\n" + strings.ReplaceAll(semicolons, ";", " ; ")),
		"stray nul.csv ": []byte(semicolons + "\x00"),
	} {
		require.Equal(t, want, read(t, name, data).Text, name)
	}
}

func TestTextIsKeptAsWritten(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]document.Content{
		"notes.MD":     {MediaType: document.TypeMarkdown, Text: "  a; b\n\n# %PDF-1.7"},
		"late.txt":     {MediaType: document.TypeText, Text: strings.Repeat("a", 5000) + "ü"},
		"README":       {MediaType: document.TypeText, Text: "BMW"},
		"unclosed.csv": {MediaType: document.TypeCSV, Text: "a;b\n\"c;d\ne;f"},
		"column.csv":   {MediaType: document.TypeCSV, Text: "Note\ncall; then write\ndone"},
	} {
		require.Equal(t, want, read(t, name, []byte(want.Text)))
	}
}

func TestLongTextIsCutBetweenCharacters(t *testing.T) {
	t.Parallel()
	content := read(t, "long.txt", bytes.Repeat([]byte("€"), document.MaxText))
	require.True(t, content.Cut)
	require.Equal(t, strings.Repeat("€", document.MaxText/3), content.Text)
	require.False(t, read(t, "full.txt", bytes.Repeat([]byte("a"), document.MaxText)).Cut)
}

func TestUnreadableFilesNameTheirProblem(t *testing.T) {
	t.Parallel()
	const compound = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\x00\x00\x00\x00\x00\x00\x00\x00"
	locked := append([]byte(compound), encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "EncryptedPackage")...)
	requireProblem(t, document.Encrypted, "locked.xlsx", locked)
	requireProblem(t, document.Unsupported, "old.xlsx", []byte(compound))
	requireProblem(t, document.Unsupported, "phone.jpg", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"))
	requireProblem(t, document.Unsupported, "program.txt", bytes.Repeat([]byte("a\x00\x01"), 50))
	requireProblem(t, document.Unsupported, "files.zip", zipOf(t, map[string]string{"a.txt": "a"}))
	requireProblem(t, document.Damaged, "invoice.pdf", []byte("<html>Please sign in</html>"))
	requireProblem(t, document.NoText, "empty.pdf", nil)
	requireProblem(t, document.NoText, "blank.csv", []byte(" ;\n;\n"))
	requireProblem(t, document.TooComplex, "huge.txt", make([]byte, document.MaxSize+1))
}

func FuzzReadTable(f *testing.F) {
	for _, seed := range []string{"a;b\r\n1,5;\"x\"", "\xff\xfea\x00", "sep=|\na|b\"", "\xe4\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		content, err := document.Read(t.Context(), "table.csv", data)
		if err != nil {
			require.ErrorAs(t, err, new(document.Problem))
		}
		require.True(t, utf8.ValidString(content.Text))
		require.False(t, strings.ContainsAny(content.Text, "\x00\r"))
	})
}
