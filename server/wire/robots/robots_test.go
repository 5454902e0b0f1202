package robots_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/wire/robots"
)

func TestRulesFollowTheStandard(t *testing.T) {
	const all = "User-agent: *\n"
	for _, c := range []struct{ name, file, allowed, forbidden string }{
		{"our group replaces the general one", all + "Disallow: /a\nUser-agent: TENURE/1.0\nDisallow: /b", "/a", "/b /bc"},
		{"an empty group of ours allows all", all + "Disallow: /\nUser-agent: Tenure\n", "/a", ""},
		{"our groups merge", "User-agent: tenure\nUser-agent: x\nDisallow: /a\nUser-agent: x\nDisallow: /b\nUser-agent: tenure\nDisallow: /c", "/b", "/a /c"},
		{"a longer name is another crawler", "User-agent: TenureBot\nUser-agent: Ten\nDisallow: /", "/a", ""},
		{"the longest rule wins", all + "Allow: /a/b\nDisallow: /a\nDisallow: /a/b/c", "/a/b /A /x/a", "/a /a/b/c"},
		{"allow wins a tie", all + "Allow: /a\nDisallow: /a\nDisallow: /b\nAllow: /b", "/a /b", ""},
		{"wildcards", all + "Disallow: /*.pdf$\nDisallow: /*?sort=\nDisallow: /end$", "/a.pdf?x /end/ /?a=sort=", "/a.pdf.pdf /x?sort=1 /end"},
		{"escapes", all + "Disallow: /bücher\nDisallow: /%7ekim\nDisallow: /a%2Fb\nDisallow: /s%2A", "/a/b /so", "/b%c3%bccher /~kim /a%2fb /s*"},
		{"the file itself", all + "Disallow: /", "/robots.txt", "/"},
		{"as editors save it", "\ufeff USER-AGENT : * # all\r\rSitemap: https://example.org/s\rdisallow:/a#no\r\nDisallow:\n", "/b", "/a"},
		{"rules without a group", "Disallow: /\n<html>", "/a", ""},
		{"a rule across the limit", all + "Disallow: /a\n#" + strings.Repeat("x", robots.MaxBytes-40) + "\nDisallow: /private", "/b /private", "/a"},
	} {
		rules := robots.Parse(c.file, "Tenure")
		for path := range strings.FieldsSeq(c.allowed) {
			assert.True(t, rules.Allows(path), "%s: %s", c.name, path)
		}
		for path := range strings.FieldsSeq(c.forbidden) {
			assert.False(t, rules.Allows(path), "%s: %s", c.name, path)
		}
	}
}

func TestAPatternMatchesAsItsRegularExpressionDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern, path := rapid.StringMatching(`/[ab*]{0,6}\$?`).Draw(t, "pattern"), rapid.StringMatching(`/[ab]{0,8}`).Draw(t, "path")
		covered := regexp.MustCompile("^" + strings.ReplaceAll(pattern, "*", ".*")).MatchString(path)
		require.Equal(t, !covered, robots.Parse("User-agent: *\nDisallow: "+pattern, "Tenure").Allows(path))
	})
}

func FuzzParse(f *testing.F) {
	f.Add("User-agent: *\nDisallow: /a*b$\nAllow: /%4", "/a%zzb")
	f.Fuzz(func(t *testing.T, file, path string) {
		verdict := robots.Parse(file, "Tenure").Allows(path)
		require.Equal(t, verdict, robots.Parse(strings.ReplaceAll(file, "\n", "\r\n"), "tenure").Allows(path))
	})
}
