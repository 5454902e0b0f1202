package ban_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/guard/instruction/ban"
)

func TestDomainsAreReadAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"x.com": {
			"x.com", " X.COM\n", "@x.com", "*.x.com", "*@x.com", ".x.com", "x.com.", "x.com,", `"x.com"`, "www.x.com",
			"kim@x.com", "Kim Lee <kim@x.com>", "mailto:kim@x.com?subject=Hi", "https://www.x.com/a", "HTTP://x.com:8080?a#b",
			"x.com/@kim", "x.com/kim@y.com", "https://x.com/?to=kim@y.com", "ｘ．ｃｏｍ", "x。com", "\ufeffx.c\u200bom\u00a0",
		},
		"mail.x.co.uk":     {"Mail.X.co.uk"},
		"www.com":          {"www.com"},
		"xn--mller-kva.de": {"MÜLLER.de", "mu\u0308ller.de", "kim@müller.de", "https://www.müller.de/", "XN--MLLER-KVA.DE"},
		"xn--strae-oqa.de": {"straße.de"},
		".ru":              {".ru", "*.RU", "ru", "@*.ru"},
		".xn--p1ai":        {".рф"},
		"": {
			"", " ", ".", "*", "@", "kim@", "gmail", "kim@gmail", "x..com", "x com", "x.com, y.com", "a@x.com,b@y.com", "-x.com",
			"x.*", "192.0.2.1", "https://", "x\xff.com", strings.Repeat("a", 64) + ".com", strings.Repeat("a.", 130) + "com",
		},
	} {
		for _, typed := range spellings {
			got, ok := ban.CleanDomain(typed)
			assert.Equal(t, want, got, "%q", typed)
			assert.Equal(t, want != "", ok, "%q", typed)
		}
	}
}

func TestADomainCoversItsAddressesAndNoOthers(t *testing.T) {
	for _, address := range []string{
		"kim@x.com", " KIM@X.COM ", "kim@a.b.x.com", "kim@a_b.x.com", "kim@x.com.", "Kim <kim@x.com>", "mailto:kim@x.com",
		"kim@ｘ。com", "kim@x.c\u00adom", `"kim@y.com"@x.com`,
	} {
		assert.True(t, ban.Covers("x.com", address), "%q", address)
	}
	for _, address := range []string{
		"", "x.com", "@x.com", "https://x.com", "kim@ax.com", "kim@x.com.y.org", "x.com@y.org", `"kim@x.com" <kim@y.org>`,
		"kim@y.org, kim@x.com", "kim@y.org@x.com", "kim@y.org／.x.com", "kim@\u0445.com",
	} {
		assert.False(t, ban.Covers("x.com", address), "%q", address)
	}
	assert.True(t, ban.Covers("xn--mller-kva.de", "kim@shop.MÜLLER.de"))
	assert.False(t, ban.Covers("xn--mller-kva.de", "kim@mueller.de"))
	assert.True(t, ban.Covers(".ru", "kim@x.ru"))
	assert.False(t, ban.Covers(".ru", "kim@x.guru"))
	assert.False(t, ban.Covers("", "kim@x.com"))
}

func TestCoverEndsAtALabel(t *testing.T) {
	label := rapid.StringMatching(`[a-cA-Cäéя]{2,8}`)
	rapid.Check(t, func(t *rapid.T) {
		name, more := label.Draw(t, "name")+".org", label.Draw(t, "more")
		domain, ok := ban.CleanDomain(name)
		require.True(t, ok)
		require.True(t, ban.Covers(domain, "kim@"+strings.ToUpper(name)))
		require.True(t, ban.Covers(domain, "kim@"+more+"."+name))
		require.False(t, ban.Covers(domain, "kim@"+more+name))
		require.False(t, ban.Covers(domain, "kim@"+name+"."+more))
	})
}

func FuzzCleanDomain(f *testing.F) {
	for _, seed := range []string{"https://www.x.com/a", "Kim <kim@müller.de>", "*.ru", "xn--.de"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		require.False(t, ban.Covers("", typed))
		domain, ok := ban.CleanDomain(typed)
		if !ok {
			require.Empty(t, domain)
			return
		}
		again, _ := ban.CleanDomain(domain)
		require.Equal(t, domain, again)
		require.True(t, ban.Covers(domain, "kim@"+strings.TrimPrefix(domain, ".")))
	})
}
