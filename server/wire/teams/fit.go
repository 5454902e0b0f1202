package teams

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"tenure/server/wire/chatapp"
)

const (
	// A message should stay under 80 KB as UTF-16. This many bytes of JSON leave room for its author and footer.
	maxPart = 38_000
	// So much Markdown makes one part, unless its markup grows beyond all reason.
	sourcePart = 16_000
	// Escaping makes at most six bytes of one.
	plainPart = maxPart/6 - 10
)

// Even a client that reads Markdown into the markup finds no link or image without this bracket.
var brackets = strings.NewReplacer("[", "&#91;")

var converter = goldmark.New(
	goldmark.WithExtensions(extension.Linkify, extension.Strikethrough, extension.Table),
	goldmark.WithRendererOptions(markup.WithHardWraps(), markup.WithXHTML(), renderer.WithNodeRenderers(util.Prioritized(harmless{}, 0))),
)

// Fit implements chatapp.Provider. It gives Teams markup of its own making, and never Markdown, which Teams
// might read otherwise than it was checked.
func (*Provider) Fit(markdown string) (parts []string) {
	for _, source := range chatapp.Split(markdown, sourcePart) {
		var converted bounded
		err := converter.Convert([]byte(source), &converted)
		if part := brackets.Replace(strings.TrimSpace(converted.text.String())); err == nil && part != "" && len(encode(part)) <= maxPart {
			parts = append(parts, part)
			continue
		}
		for _, piece := range chatapp.Split(source, plainPart) {
			parts = append(parts, "<p>"+escape(piece)+"</p>")
		}
	}
	return parts
}

func escape(text string) string {
	return strings.ReplaceAll(brackets.Replace(html.EscapeString(text)), "\n", "<br />")
}

// bounded stops a text whose references would unfold to many times its size.
type bounded struct{ text strings.Builder }

func (b *bounded) Write(more []byte) (int, error) {
	if b.text.Len()+len(more) > maxPart {
		return 0, bytes.ErrTooLarge
	}
	return b.text.Write(more)
}

// harmless shows HTML as text, and a link or an image as its label followed by its address.
type harmless struct{}

func (harmless) RegisterFuncs(kinds renderer.NodeRendererFuncRegisterer) {
	for _, kind := range []ast.NodeKind{ast.KindLink, ast.KindImage, ast.KindAutoLink, ast.KindRawHTML, ast.KindHTMLBlock} {
		kinds.Register(kind, func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				return ast.WalkContinue, nil
			}
			_, err := w.WriteString(ending(node, source))
			return ast.WalkContinue, err
		})
	}
}

// ending is what follows a node's children.
func ending(node ast.Node, source []byte) string {
	switch node := node.(type) {
	case *ast.Link:
		return " (" + address(node.Destination) + ")"
	case *ast.Image:
		return " (" + address(node.Destination) + ")"
	case *ast.AutoLink:
		return address(node.URL(source))
	case *ast.RawHTML:
		return escape(string(node.Segments.Value(source)))
	case *ast.HTMLBlock:
		text := string(node.Lines().Value(source))
		if node.HasClosure() {
			text += string(node.ClosureLine.Value(source))
		}
		return "<p>" + escape(strings.TrimSpace(text)) + "</p>"
	}
	return ""
}

// address links a web address under its own words. Any other stays text.
func address(destination []byte) string {
	shown := escape(string(util.URLEscape(destination, true)))
	if strings.HasPrefix(shown, "https://") || strings.HasPrefix(shown, "http://") {
		return `<a href="` + shown + `">` + shown + "</a>"
	}
	return shown
}
