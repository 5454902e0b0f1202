package page

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"tenure/server/base/clip"
)

// Plain turns a title or summary that may hold HTML into one line of at most limit characters.
// What only looks like a tag, as in List<T>, stays.
func Plain(markup string, limit int) string {
	var out strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for inCode := false; ; {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		switch kind {
		case html.ErrorToken:
			return clip.Characters(oneLine(out.String()+raw), limit)
		case html.TextToken:
			if !inCode {
				out.Write(tokens.Text())
			}
		case html.StartTagToken, html.EndTagToken, html.SelfClosingTagToken:
			name, _ := tokens.TagName()
			tag := atom.Lookup(name)
			if inCode = kind == html.StartTagToken && (tag == atom.Script || tag == atom.Style); !inCode {
				tokens.NextIsNotRawText()
			}
			if tag == 0 && !strings.ContainsAny(raw, ":-=/") {
				out.WriteString(raw)
			} else if blocks[tag] || cells[tag] {
				out.WriteByte(' ')
			}
		}
	}
}

// oneLine makes all white space one space, and drops the characters that nobody sees. The two joiners
// stay, since some scripts are spelled with them.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Cf) && !unicode.IsSpace(r) && !unicode.Is(unicode.Join_Control, r) {
			return -1
		}
		return r
	}, text)), " ")
}
