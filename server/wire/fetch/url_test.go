package fetch_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/server/wire/fetch"
)

func TestEqualAddressesGiveEqualText(t *testing.T) {
	for want, spellings := range map[string][]string{
		"https://example.org/": {
			"example.org", " HTTPS://Example.ORG:443\n", "<https://example.org/#top>", `"example.org."`, "//example.org/?",
			"\ufeffhttps://example.org/a/..", "https://example.org/a/%2e%2E/", "'ｅxample。org'",
		},
		"http://example.org:8080/~A?b=%2F&a":                           {"http://example.org:08080/./%7e%41?b=%2f&a"},
		"https://example.org:8080/?u=http://x":                         {"example.org:8080?u=http://x"},
		"https://xn--mller-kva.de/b%C3%BCcher%20neu?q=%C3%A4%20100%25": {"MÜLLER.de/bücher neu?q=ä 100%", "müller.de/b%c3%bccher%20neu?q=%c3%a4%20100%25"},
		"https://example.org/a%2Fb/Go_(game)":                          {"example.org/a%2fb/Go_(game)"},
		"http://192.0.2.1/":                                            {"http://192.0.2.1:80", "http://[::ffff:c000:201]/"},
		"http://[2001:db8::1]:81/":                                     {"http://[2001:DB8:0::1]:81"},
		"http://wiki/":                                                 {"http://wiki"},
		"": {
			"", "tenders", "web tenders", "/a", "https://", "http:///a", "http:/example.org", "ftp://example.org", "file:///a", "javascript:alert(1)",
			"mailto:kim@example.org", "kim@example.org", "https://kim:pw@example.org", `https://a.org\@b.org`, "example.org:0", "example.org:70000",
			"a.org/x\nb.org/y", "https://a.org/ https://b.org/", "example.org/" + strings.Repeat("a", fetch.MaxURLBytes),
			"http://2130706433/", "http://0x7f.1/", "http://0x7f000001/", "http://0177.0.0.1/", "http://127.1/", "http://１２７.0.0.1/", "http://[fe80::1%25eth0]/",
		},
	} {
		for _, typed := range spellings {
			got, err := fetch.CleanURL(typed)
			assert.Equal(t, want, got, "%q", typed)
			assert.Equal(t, want == "", err != nil, "%q", typed)
		}
	}
}

func TestAddressesAreFoundInText(t *testing.T) {
	for text, want := range map[string]string{
		"See https://a.org/x, (http://b.org/y?z=1) and <https://c.org>. Again:https://a.org/x#2!": "https://a.org/x http://b.org/y?z=1 https://c.org/",
		`[https://a.org/1](https://a.org/2 "two") **https://a.org/3** |https://a.org/4|`:          "https://a.org/1 https://a.org/2 https://a.org/3 https://a.org/4",
		"[Go](https://a.org/Go_(game)). `https://a.org/?k[]=1` „https://a.org/ü“":                 "https://a.org/Go_(game) https://a.org/?k[]=1 https://a.org/%C3%BC",
		"Try www.shop.test, Example.org/prices. Or müller.de? Done.HTTPS://b.org":                 "https://www.shop.test/ https://example.org/prices https://xn--mller-kva.de/ https://b.org/",
		"http://192.0.2.1:8080/feed.xml: example.org:81/a.":                                       "http://192.0.2.1:8080/feed.xml https://example.org:81/a",
		"kim.de@example.org z.B. and/or Node.js/React 1.5/2 report.pdf ftp://a.org/b.de https://": "",
	} {
		assert.Equal(t, want, strings.Join(fetch.FindURLs(text), " "), text)
	}
}

func TestABlockedDomainCoversItsHostsAndNoOthers(t *testing.T) {
	for _, c := range []struct{ typed, within, outside string }{
		{"HTTPS://www.Example.org.:8080/100%?a#b", "example.org A.b.EXAMPLE.org. a_b.example.org", "myexample.org example.org.uk org"},
		{"example.org/?from=https://other.org", "example.org", "other.org"},
		{"*.MÜLLER.de", "müller.de shop.xn--mller-kva.de", "mueller.de"},
		{".ru", "a.ru", "a.guru"},
		{"http://192.0.2.1:81/", "192.0.2.1 ::ffff:192.0.2.1", "192.0.2.10"},
		{"2001:DB8::1", "2001:db8:0::1", "2001:db8::2"},
	} {
		domain, ok := fetch.CleanDomain(c.typed)
		require.True(t, ok, c.typed)
		for host := range strings.FieldsSeq(c.within) {
			assert.True(t, fetch.Within(host, domain), host)
		}
		for host := range strings.FieldsSeq(c.outside) {
			assert.False(t, fetch.Within(host, domain), host)
		}
	}
	for _, typed := range []string{"", "gmail", "a.org/x b.org"} {
		_, ok := fetch.CleanDomain(typed)
		assert.False(t, ok, typed)
	}
}

func FuzzAddresses(f *testing.F) {
	for _, seed := range []string{"müller.de/a b?c=%zz#d", "[x](http://[::1]:80/../(a))", "www.a.org'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		typed, _ := fetch.CleanURL(text)
		for _, address := range append(fetch.FindURLs(text), typed, fetch.Resolve("https://example.org/a/b?c", text)) {
			if address != "" {
				again, _ := fetch.CleanURL(address)
				require.Equal(t, address, again)
				require.Regexp(t, `^https?://[!-~]+$`, address)
			}
		}
	})
}
