package feed_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/server/wire/feed"
	"tenure/server/wire/fetch"
)

func read(contentType, body string) (feed.Feed, error) {
	return feed.Read(fetch.Response{URL: "https://example.org/news/feed", ContentType: contentType, Body: []byte(body)})
}

func rss(items string) string {
	return `<rss version="2.0"><channel><title>News</title>` + items + `</channel></rss>`
}

func atom(entries string) string {
	return `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.org/news/"><title>News</title>` + entries + `</feed>`
}

func TestEveryFormatAndEncodingGivesTheSameEntry(t *testing.T) {
	item := func(title string) string {
		return rss(`<item><guid isPermaLink="false">urn:7</guid><title>` + title + `</title><link> a?b&c </link>
			<description><![CDATA[<p>New</p><p>portal</p>]]></description></item>`)
	}
	for _, c := range [][2]string{
		{"text/html", "\ufeff\n" + item("f&uuml;r\x0b&nbsp;5 &euro;")},
		{"", item("f\xfcr 5 \x80")},
		{"text/xml; charset=iso-8859-15", item("f\xfcr 5 \xa4")},
		{"text/xml; charset=utf-8", `<?xml version="1.0" encoding="ISO-8859-15"?>` + item("f\xfcr 5 \xa4")},
		{"", `<?xml version="1.0" encoding="utf-16"?>` + item("für 5 €")},
		{"", atom(`<entry><id>urn:7</id><title type="html">für &lt;b>5&lt;/b> €</title><link rel="edit" href="e"/><link href="a?b&amp;c"/>
			<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">New<br/>portal</div></content></entry>`)},
		{"", `{"version":"https://jsonfeed.org/version/1.1","title":"News","items":[{"id":"urn:7","title":"für 5 €","url":"a?b&c","content_text":"New portal"}]}`},
	} {
		got, err := read(c[0], c[1])
		require.NoError(t, err, c[1])
		assert.Equal(t, feed.Feed{Title: "News", Entries: []feed.Entry{{"urn:7", "für 5 €", "https://example.org/news/a?b&c", "New portal"}}}, got, c[1])
	}
}

func TestEveryEntryHasAKeyOfItsOwn(t *testing.T) {
	got, err := read("", rss(`<item><link>/a</link></item><item><link>/a</link></item>
		<item><guid>https://example.org/b</guid></item><item><title>C</title><link>javascript:c()</link></item>
		<item><title>D</title><link>/</link></item><item><title>E</title><link>/</link></item><item><title/></item>`))
	require.NoError(t, err)
	require.Len(t, got.Entries, 6, "a blank entry counts, a repeated one does not")
	assert.Equal(t, "https://example.org/a", got.Entries[0].Key)
	assert.Equal(t, "https://example.org/b", got.Entries[1].Link)
	assert.Empty(t, got.Entries[2].Link)
	assert.Len(t, got.Entries[2].Key, 64)
	assert.NotEqual(t, got.Entries[3].Key, got.Entries[4].Key)
}

func TestOnlyAWholeFeedCounts(t *testing.T) {
	empty, err := read("", rss(""))
	require.NoError(t, err)
	assert.Empty(t, empty.Entries)

	var unclosed string
	for i := range 100 {
		unclosed += fmt.Sprintf("<b id=%d>", i)
	}
	for body, want := range map[string]fetch.Problem{
		"": fetch.Unsupported, "<!doctype html><p>Log in": fetch.Unsupported, `{"error":"gone"}`: fetch.Unsupported,
		`<rss><channel><item><title>A</title></item><item>`:                  fetch.Unreadable,
		rss(strings.Repeat("<x:a>", 300) + strings.Repeat("</x:a>", 300)):    fetch.Unreadable,
		atom(`<entry xml:base="` + strings.Repeat("a", 3000) + `"></entry>`): fetch.Unreadable,
	} {
		_, err := read("application/rss+xml", body)
		assert.Equal(t, &fetch.Error{Problem: want}, err, "%.60s", body)
	}

	hostile := atom(`<entry><content type="html"><![CDATA[<p>` + unclosed + strings.Repeat("<p>a", 2000) + `]]></content></entry>`)
	assert.Less(t, testing.AllocsPerRun(1, func() { _, _ = read("", hostile) }), 50_000.0, "unclosed tags were copied into each paragraph")
}

func FuzzRead(f *testing.F) {
	f.Add(rss(`<item><title>a</title><link>b</link><guid>c</guid></item>`))
	f.Add(atom(`<entry><id>a</id><content type="xhtml"><div>b</div></content></entry>`))
	f.Fuzz(func(t *testing.T, body string) {
		got, _ := read("", body)
		keys := map[string]bool{"": true}
		for _, entry := range got.Entries {
			all := entry.Key + entry.Title + entry.Link + entry.Summary
			require.True(t, !keys[entry.Key] && utf8.ValidString(all) && !strings.Contains(all, "\x00"), "%q", entry)
			keys[entry.Key] = true
		}
	})
}
