package graph

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"tenure/server/base/fault"
	"tenure/server/base/input"
)

// The executor quotes a wrong value whole.
const maxMessage = 500

// present gives every error a code and a message in the caller's language.
func (r *root) present(ctx context.Context, err error) *gqlerror.Error {
	presented, located := errors.AsType[*gqlerror.Error](err)
	if !located {
		presented = gqlerror.WrapPath(graphql.GetPath(ctx), err)
	}
	// What the executor says of a malformed operation or argument is meant for its author.
	if fault.From(err) == nil && (presented.Err == nil || isInArgument(ctx, presented.Path)) {
		presented.Message = input.Clip(presented.Message, maxMessage)
		if presented.Extensions == nil {
			presented.Extensions = map[string]any{"code": fault.CodeInvalid, "field": lastName(presented.Path)}
		}
		return presented
	}

	refusal := fault.Shown(ctx, r.Log, err)
	extensions := map[string]any{"code": refusal.Code}
	if refusal.Code == fault.CodeInvalid {
		if extensions["field"] = refusal.Field; refusal.Field == "" {
			extensions["field"] = lastName(presented.Path)
		}
	}
	return &gqlerror.Error{Message: say(ctx, refusal.Text), Path: presented.Path, Locations: presented.Locations, Extensions: extensions}
}

// recovered hides a panic at once, since the WebSocket transport passes the presenter by.
func (r *root) recovered(ctx context.Context, cause any) error {
	return r.present(ctx, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
}

// isInArgument reports whether a path leads beyond the field that is being resolved, into its input.
func isInArgument(ctx context.Context, path ast.Path) bool {
	field := graphql.GetFieldContext(ctx)
	return field != nil && len(path) > len(field.Path())
}

func lastName(path ast.Path) string {
	for _, element := range slices.Backward(path) {
		if name, ok := element.(ast.PathName); ok {
			return string(name)
		}
	}
	return ""
}
