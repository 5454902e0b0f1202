package sitemap_test

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/server/wire/fetch"
	"tenure/server/wire/sitemap"
)

const urlset = `<?xml version="1.0" encoding="UTF-8"?><?xml-stylesheet href="s.xsl"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
	<url><loc> https://example.org/a?b&c </loc><image:image><image:loc>https://example.org/a.png</image:loc></image:image></url>
	<url><loc><![CDATA[/ü]]></loc></url><url><loc>https://EXAMPLE.org/a?b&amp;c</loc></url><url><loc/></url></urlset>`

func read(body string) (pages, sitemaps []string, err error) {
	return sitemap.Read(fetch.Response{URL: "https://example.org/sitemap.xml", Body: []byte(body)})
}

func packed(text string) string {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, _ = packer.Write([]byte(text))
	_ = packer.Close()
	return out.String()
}

func TestEveryFormGivesTheSamePages(t *testing.T) {
	for _, body := range []string{urlset, packed(urlset), "\ufeffhttps://example.org/a?b&c\r\n\r\n https://example.org/ü"} {
		pages, sitemaps, err := read(body)
		require.NoError(t, err)
		assert.Equal(t, []string{"https://example.org/a?b&c", "https://example.org/%C3%BC"}, pages)
		assert.Empty(t, sitemaps)
	}
	pages, sitemaps, err := read(`<sitemapindex><sitemap><loc>https://example.org/1.xml.gz</loc></sitemap></sitemapindex>`)
	require.NoError(t, err)
	assert.Empty(t, pages)
	assert.Equal(t, []string{"https://example.org/1.xml.gz"}, sitemaps)
}

func TestWhatIsNoSitemapIsRefused(t *testing.T) {
	for body, want := range map[string]fetch.Problem{
		"": fetch.Unsupported, "<!doctype html><p>a": fetch.Unsupported, "<rss/>": fetch.Unsupported, "https://example.org/\nSee above": fetch.Unsupported,
		urlset[:200]: fetch.Unreadable, packed(urlset)[:50]: fetch.Unreadable, "<urlset>" + strings.Repeat("<a>", 99): fetch.Unreadable,
		packed(strings.Repeat(" ", 11<<20)): fetch.TooLarge,
	} {
		_, _, err := read(body)
		assert.Equal(t, &fetch.Error{Problem: want}, err, "%.40q", body)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(urlset)
	f.Fuzz(func(t *testing.T, body string) {
		pages, sitemaps, _ := read(body)
		for _, address := range append(pages, sitemaps...) {
			require.Regexp(t, `^https?://[!-~]+$`, address)
		}
	})
}
