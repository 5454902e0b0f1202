package mention

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The Markdown parser's cost grows with the square of nesting and of brackets.
// Past these limits, the marks count as plain text.
const (
	maxOpenBlocks = 20
	maxBrackets   = 500
)

var (
	// structure knows no HTML, which comments show as text. It knows no emphasis
	// either, whose marks end a word like any other punctuation.
	structure = parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(shallow{parser.NewListParser()}, 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(shallow{parser.NewBlockquoteParser()}, 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)

	bareLink = regexp.MustCompile(`(?i)(?:://|\bwww\.|\w\.[a-z]{2,}/[^@\s]*@)\S*`)
)

// shallow keeps lists and quotes from nesting without end.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, state parser.Context) (ast.Node, parser.State) {
	if len(state.OpenedBlocks()) > maxOpenBlocks {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, state)
}

func limitBrackets(markdown string) []byte {
	source, brackets := []byte(markdown), 0
	for i, b := range source {
		if b == '[' {
			if brackets++; brackets > maxBrackets {
				source[i] = '('
			}
		}
	}
	return source
}

// prose gives the text in which mentions count. A line break stands in for
// everything else, so that no name reaches across it.
func prose(markdown string) string {
	source := limitBrackets(markdown)
	var out strings.Builder
	_ = ast.Walk(structure.Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.Text:
			out.Write(util.UnescapePunctuations(n.Value(source)))
			if n.SoftLineBreak() || n.HardLineBreak() {
				out.WriteByte('\n')
			}
		case *ast.Blockquote, *ast.CodeSpan, *ast.Link, *ast.Image:
			out.WriteByte('\n')
			return ast.WalkSkipChildren, nil
		default:
			out.WriteByte('\n')
		}
		return ast.WalkContinue, nil
	})
	return bareLink.ReplaceAllString(out.String(), "\n")
}
