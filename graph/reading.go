package graph

import (
	"context"
	"errors"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/lexer"
	"github.com/vektah/gqlparser/v2/parser"

	"tenure/server/base/fault"
)

const (
	maxTokens     = 5000
	maxNameLength = 100
	maxBrackets   = 64
	// Only short operations stay parsed, so that no caller can fill the memory with them.
	maxKeptBytes = 8 << 10
)

const documentName = "Document"

// reader parses and validates in the executor's place, at a cost that no operation can drive up. The
// executor takes the result from it as from a cache.
type reader struct{ kept *lru.LRU[*ast.QueryDocument] }

func (r reader) read(ctx context.Context, text string) error {
	document, known := r.kept.Get(ctx, text)
	if !known {
		var err error
		if document, err = parse(text); err != nil {
			return err
		}
		if err := validate(document); err != nil {
			return err
		}
		if len(text) <= maxKeptBytes {
			r.kept.Add(ctx, text, document)
		}
	}
	graphql.GetOperationContext(ctx).Stats.SetExtension(documentName, document)
	return nil
}

func (reader) Get(ctx context.Context, _ string) (*ast.QueryDocument, bool) {
	document, read := graphql.GetOperationContext(ctx).Stats.GetExtension(documentName).(*ast.QueryDocument)
	return document, read
}

func (reader) Add(context.Context, string, *ast.QueryDocument) {}

func parse(text string) (*ast.QueryDocument, error) {
	if len(text) > maxTextBytes {
		return nil, fault.Invalid("query", "An operation can have at most %d MB. Send a long text as a variable.", maxTextBytes>>20)
	}
	source := &ast.Source{Input: text}
	if err := checkTokens(source); err != nil {
		return nil, err
	}
	document, err := parser.ParseQuery(source)
	if err == nil && len(document.Operations) == 0 {
		err = gqlerror.Errorf("There is no operation.")
	}
	if malformed, ok := errors.AsType[*gqlerror.Error](err); ok {
		errcode.Set(malformed, errcode.ParseFailed)
	}
	return document, err
}

// checkTokens leaves a syntax error to the parser, which stops at the same place or sooner.
func checkTokens(source *ast.Source) error {
	tokens, open := lexer.New(source), 0
	for range maxTokens + 1 {
		token, err := tokens.ReadToken()
		switch kind := token.Kind; {
		case err != nil || kind == lexer.EOF:
			return nil //nolint:nilerr // The parser reports it.
		case kind == lexer.BraceL || kind == lexer.BracketL:
			if open++; open > maxBrackets {
				return fault.Invalid("query", "This operation is nested too deeply. Keep it to %d levels.", maxDepth)
			}
		case kind == lexer.BraceR || kind == lexer.BracketR:
			open--
		case kind == lexer.Name && len(token.Value) > maxNameLength:
			return fault.Invalid("query", "A name in an operation can have at most %d characters.", maxNameLength)
		}
	}
	return fault.Invalid("query", "An operation can have at most %d tokens. Split it, or send its values as variables.", maxTokens)
}
