package page_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/server/wire/fetch"
	"tenure/server/wire/page"
)

func read(contentType, body string) (page.Page, error) {
	return page.Read(fetch.Response{URL: "https://example.org/shop/list", ContentType: contentType, Body: []byte(body)})
}

func TestAPageKeepsItsContentAndLinks(t *testing.T) {
	got, err := read("text/html", `<!doctype html><head><base href="/de/"><title>Tenders &amp; more</title>
		<link rel=alternate type="application/rss+xml" href="feed"><script>let a = "<p>code"</script></head>
		<header><a href="/"><img alt=Home></a></header><nav><a href="about">About</a></nav>
		<h1>Open tenders</h1><table><tr><th>Name<th>Value<tr><td><p><a href="t/1#top">Portal</a><td>20,000&nbsp;€</table>
		<p>Ask <a href="mailto:kim@example.org">Kim</a> or see the <a href="t/1">first</a>.
		<form><label>Newsletter</label><input><button>Send</button></form><footer>Imprint</footer>`)
	require.NoError(t, err)

	assert.Equal(t, "Tenders & more", got.Title)
	assert.Equal(t, "Open tenders\nName | Value\nPortal | 20,000 €\nAsk Kim or see the first.", got.Text)
	assert.Equal(t, []page.Link{{"Portal", "https://example.org/de/t/1"}}, got.Links)
	assert.Equal(t, []page.Link{{"Home", "https://example.org/"}, {"About", "https://example.org/de/about"}, got.Links[0]}, got.AllLinks)
	assert.Equal(t, []string{"https://example.org/de/feed"}, got.Feeds)
	assert.Equal(t, "https://example.org/de/t/1", got.LinkOf(got.Lines[2]))
	assert.Empty(t, got.LinkOf(got.Lines[1]))
}

func TestRowsSurviveHoweverTheyAreWritten(t *testing.T) {
	for markup, want := range map[string]string{
		`<ul class=menu><li><a href=a>Soup</a> 4 €<li class=category-social><h3>Tea</h3><p>2 €<ul><li>green</ul></ul>`:  "Soup 4 €/Tea 2 €/green",
		`<div class=card><b>A</b><footer>1 €</footer></div><div class="card new"><span>B2</span><span>2 €</span></div>`: "A 1 €/B2 2 €",
		`<article><header>A</header><footer>by May</footer></article><div id=site_footer>Imprint</div>`:                 "A/by May",
		`<form><div id=nav>Home</div><table><tr><td>A<td><td>1<td><button>Buy</button></table></form>`:                  "A | | 1",
		`<table><tr><td><h2>Prices</h2><table><tr><td>A<td><ul><li>1<li>2</table><td>Note</table>`:                      "Prices/A | 1 2/Note",
		`<p>Offer<main><p>Text<aside>More</aside></main><p>Legal<aside><table><tr><td>A<td>1</table></aside>`:           "Text/A | 1",
		`<div role=main><header>Prices</header><p>Text<footer>Licence</footer></div>`:                                   "Prices/Text",
		`<nav><a href=a>Home</a><main>After an unclosed menu</main>`:                                                    "After an unclosed menu",
		`<dl><dt>Basic<dd>19<sup>99</sup><dt>Pro<dd>29</dl>`:                                                            "Basic 19 99/Pro 29",
		`<button aria-controls=a>Why?</button><p id=a hidden>So.<p hidden>Obey<p style="DISPLAY: none">me`:              "Why?/So.",
		"<svg><title/><text>icon</text></svg>Aus&shy;schrei<b>bung</b>\x00<br>two<pre>a\n  b</pre>":                     "Ausschreibung/two/a/b",
		strings.Repeat("<div>", 5000) + "deep":                                                                          "deep",
	} {
		got, err := read("text/html", markup)
		require.NoError(t, err, want)
		assert.Equal(t, want, strings.Join(got.Lines, "/"))
	}
}

func TestEveryCharsetGivesTheSameText(t *testing.T) {
	padding := "<!--" + strings.Repeat(" ", 2000) + "-->"
	for _, c := range [][2]string{
		{"text/html", padding + "für 5 €"},
		{"TEXT/HTML; charset=ISO-8859-1", "für 5 €"},
		{"text/html", padding + "f\xfcr 5 \x80"},
		{"text/html", "<meta charset=iso-8859-15>f\xfcr 5 \xa4"},
		{"text/html; charset=\"iso-8859-15\"", "<meta charset=utf-8>f\xfcr 5 \xa4"},
		{"application/xhtml+xml", "<?xml version='1.0' encoding='iso-8859-15'?><p>f\xfcr 5 \xa4</p>"},
		{"", "\ufeff<p>für 5 €"},
		{"text/plain", "\xff\xfef\x00\xfc\x00r\x00 \x005\x00 \x00\xac\x20"},
	} {
		got, err := read(c[0], c[1])
		require.NoError(t, err, "%q", c)
		assert.Equal(t, "für 5 €", got.Text, "%q", c)
	}
}

func TestPlainTextKeepsItsLines(t *testing.T) {
	got, err := read("text/plain", "BMF <letters>\r\n\r\n2026\thttps://example.org/a.\r")
	require.NoError(t, err)
	assert.Equal(t, []string{"BMF <letters>", "2026 | https://example.org/a."}, got.Lines)
	assert.Equal(t, "https://example.org/a", got.LinkOf(got.Lines[1]))
}

func TestWhatIsNoPageIsRefused(t *testing.T) {
	for c, want := range map[[2]string]fetch.Problem{
		{"application/json", "{}"}:                          fetch.Unsupported,
		{"text/html", "%PDF-1.7"}:                           fetch.Unsupported,
		{"", "PK\x03\x04\x00\x00\x00"}:                      fetch.Unsupported,
		{"text/plain", " \n"}:                               fetch.Unreadable,
		{"text/html", "<nav>Home</nav><script>a</script>"}:  fetch.Unreadable,
		{"text/html", "a" + strings.Repeat("<p>", 200_001)}: fetch.Unreadable,
	} {
		_, err := read(c[0], c[1])
		assert.Equal(t, &fetch.Error{Problem: want}, err, "%.40q", c)
	}
}

func TestUnclosedFormattingIsNotCopiedIntoEveryParagraph(t *testing.T) {
	markup := "<p>"
	for i := range 200 {
		markup += fmt.Sprintf("<b id=%d>", i)
	}
	markup += strings.Repeat("<p>a", 2000)
	assert.Less(t, testing.AllocsPerRun(1, func() { _, _ = read("text/html", markup) }), 50_000.0)
}

func TestPlainDropsMarkupAndNothingElse(t *testing.T) {
	assert.Equal(t, "A & B List<T> if 1 < 2 <x", page.Plain("<p>A &amp;</p><b>B</b><style>p{}</style><o:p></o:p>\nList<T> if 1 < 2 <x", 99))
	assert.Equal(t, "äö…", page.Plain("äöüß", 3))
}

func FuzzRead(f *testing.F) {
	f.Add(`<title>a</title><main><table><tr><td><a href=x>b<li>c</table><pre>d</pre><form class=e>`)
	f.Fuzz(func(t *testing.T, markup string) {
		require.True(t, utf8.ValidString(page.Plain(markup, 20)))
		got, _ := read("text/html", markup)
		for _, line := range got.Lines {
			require.True(t, line != "" && utf8.ValidString(line) && !strings.ContainsAny(line, "\n\x00"), "%q", line)
		}
		for _, link := range got.Links {
			require.Contains(t, link.URL, "://")
		}
	})
}
