package ban

import (
	"html"
	"regexp"
	"strings"
)

// Each pattern stands alone and stops at its own opening mark, so unclosed markup costs linear time.
var (
	comment   = regexp.MustCompile(`(?s)<!--.*?-->`)
	inlineTag = regexp.MustCompile(`<(?i:/?(a|abbr|b|big|code|del|em|font|i|ins|mark|s|small|span|strike|strong|sub|sup|u|wbr))(\s[^<>]*|/)?>`)
	blockTag  = regexp.MustCompile(`<(?i:/?(blockquote|br|div|h[1-6r]|img|li|ol|p|table|tbody|td|th|tr|ul))(\s[^<>]*|/)?>`)
	link      = regexp.MustCompile(`\[([^\[\]]*)\]\([^()]*\)`)
	entity    = regexp.MustCompile(`&(#\w+;?|\w+;)`)

	emphasis = strings.NewReplacer("*", "", "_", "", "~", "", "`", "")
)

// rendered gives what a reader sees of HTML or Markdown.
func rendered(text string) string {
	text = comment.ReplaceAllString(text, "")
	text = inlineTag.ReplaceAllString(text, "")
	text = blockTag.ReplaceAllString(text, " ")
	text = link.ReplaceAllString(text, "$1")
	return emphasis.Replace(unescaped(text))
}

// unescaped asks for the semicolon of a named entity: "cash&notes" holds no "&not".
func unescaped(text string) string {
	return entity.ReplaceAllStringFunc(text, html.UnescapeString)
}
