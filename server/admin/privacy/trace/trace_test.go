package trace_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/admin/privacy/trace"
)

var (
	terms = trace.Terms([]string{"tom_k@example.org"}, []string{"Jürgen Groß", "王小明"})
	key   = []byte("a key")
)

func finders() []*trace.Finder {
	return []*trace.Finder{trace.New(terms), trace.FromDigests(key, trace.Digests(key, terms))}
}

func TestEverySpellingIsFoundAndNobodyElse(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Write to TOM_K@Example.ORG.":                     "Write to X.",
		`{"to":"Hi\ntom_k\u0040example.org"}`:             `{"to":"Hi\nX"}`,
		`"{\"to\":\"\\u003ctom_k@example.org\\u003e\"}`:   `"{\"to\":\"\\u003cX\\u003e\"}`,
		"?q=tom_k%40example.org&r=tom_k%2540example.org":  "?q=X&r=X",
		"tom_k&#64;example.org, tom_k=40exam=\r\nple.org": "X, X",
		"tom\\_k@\u2060example.org":                       "X",
		`C:\tom_k@example.org`:                            `C:\X`,
		"'tom_k@example.org' _tom_k@example.org_":         "'X' _X_",
		"tom_k@example.org.pdf":                           "X.pdf",
		"请联系tom_k@example.org或王小明先生":                      "请联系X或X先生",
		"JÜRGEN GROSS or Juergen\n  Gross":                "X or X",
		"Ju\u0308rgen Groß (Groß, Jürgen)":                "X (X)",
		`J\u00fcrgen Gro\u00df/J%C3%BCrgen+Gro%C3%9F`:     "X/X",
		"J&uuml;rgen Gro&szlig;: jurgen-gross.docx":       "X: X.docx",

		"atom_k@example.org a.tom_k@example.org tom_k@example.org.uk tom_k@example.organic": "",
		"Jürgen Großmann, Jürgen ist groß: Hansjürgen Groß":                                 "",
	} {
		for _, finder := range finders() {
			require.Equal(t, want != "", finder.In(text), text)
			require.Equal(t, cmp.Or(want, text), finder.WithoutMentions(text, "X"))
		}
	}
	require.False(t, trace.FromDigests([]byte("another key"), trace.Digests(key, terms)).In("tom_k@example.org"))
}

func TestALineGoesWithWhatItSays(t *testing.T) {
	t.Parallel()
	finder, text := trace.New(terms), "Owing:\n- Ann: 5\n- Jürgen Groß (tom_k@example.org): 400\n- Bo: 7"
	require.Equal(t, "Owing:\n- Ann: 5\nX\n- Bo: 7", finder.WithoutLines(text, "X"))
	require.Equal(t, []string{"- Jürgen Groß (tom_k@example.org): 400"}, finder.Excerpts(text))
}

func TestFilesAreSearchedInside(t *testing.T) {
	t.Parallel()
	packed := func(name, content string) []byte {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		part, err := archive.Create(name)
		require.NoError(t, err)
		_, err = io.WriteString(part, content)
		require.NoError(t, err)
		require.NoError(t, archive.Close())
		return file.Bytes()
	}
	finder := trace.New(terms)
	require.True(t, finder.InFile(packed("word/header1.xml", "<w:p><w:t>To</w:t></w:p><w:p><w:t>tom_k@ex</w:t><w:t>ample.org</w:t></w:p>")))
	require.True(t, finder.InFile(packed("word/_rels/document.xml.rels", `<Relationship Target="mailto:tom_k@example.org"/>`)))
	require.True(t, finder.InFile([]byte("\xD0\xCF\x11 "+strings.Join(strings.Split("tom_k@example.org", ""), "\x00"))), "an old office file")
	require.False(t, finder.InFile(packed("docProps/core.xml", "<creator>Jürgen Groß</creator>")))
}

func TestEscapedJSONStaysJSONAndLosesTheAddress(t *testing.T) {
	t.Parallel()
	finder := trace.New(terms)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "before") + " Tom_K@example.org " + rapid.String().Draw(t, "after")
		for _, step := range rapid.SliceOfN(rapid.Bool(), 0, 2).Draw(t, "quoted") {
			if quoted, _ := json.Marshal(text); step {
				text = string(quoted)
			} else {
				text = url.PathEscape(text)
			}
		}
		document, _ := json.Marshal(map[string]any{text: []any{text, json.Number("12345678901234567890")}})
		require.True(t, finder.In(string(document)))
		cut, isJSON := trace.WithinJSON(string(document), func(text string) string { return finder.WithoutMentions(text, "[erased]") })
		require.True(t, isJSON && json.Valid([]byte(cut)))
		require.NotContains(t, cut, "example.org")
		require.Contains(t, cut, "12345678901234567890")
	})
}

func FuzzWhatIsFoundIsCutOut(f *testing.F) {
	f.Add(`a\u0040%2540=\n&amp;tom_k@example.org Jürgen Groß@`)
	finder := trace.New(terms)
	f.Fuzz(func(t *testing.T, text string) {
		cut := finder.WithoutMentions(text, "[erased]")
		require.Equal(t, finder.In(text), cut != text)
		require.True(t, !utf8.ValidString(text) || utf8.ValidString(cut))
		require.Equal(t, cut != text, finder.WithoutLines(text, "[erased]") != text)
		finder.Excerpts(text)
	})
}

func BenchmarkIn(b *testing.B) {
	text := strings.Repeat(`The order 1042 of Müller & Söhne ships on Monday; write to {"to": "kim@example.org"}.\n`, 1000)
	for i, finder := range finders() {
		b.Run([]string{"terms", "digests"}[i], func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				finder.In(text)
			}
		})
	}
}
