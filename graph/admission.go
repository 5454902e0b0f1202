package graph

import (
	"cmp"
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"tenure/server/base/fault"
	"tenure/server/httpd"
)

const admissionName = "Admission"

// admission refuses an operation before any of it runs. It presents its refusals itself, since the
// WebSocket transport sends them as they come.
type admission struct {
	*root
	reader reader
}

func (admission) ExtensionName() string                   { return admissionName }
func (admission) Validate(graphql.ExecutableSchema) error { return nil }

// MutateOperationParameters counts an operation before it reads it, so that a malformed one counts too.
func (a admission) MutateOperationParameters(ctx context.Context, request *graphql.RawParams) *gqlerror.Error {
	first := a.newScope(ctx)
	graphql.GetOperationContext(ctx).Stats.SetExtension(admissionName, first)
	who, err := first.identify()
	if err != nil {
		return a.present(ctx, err)
	}
	by := httpd.CallerOf(ctx).Address
	if who != nil {
		by = who.ID
	}
	if err := a.Throttle.Use(ctx, httpd.Operations, by); err != nil {
		return a.present(ctx, err)
	}
	if err := a.reader.read(ctx, request.Query); err != nil {
		return a.present(ctx, err)
	}
	return nil
}

func (a admission) MutateOperationContext(ctx context.Context, operation *graphql.OperationContext) *gqlerror.Error {
	if operation.Operation.Operation == ast.Subscription && !httpd.CallerOf(ctx).OnSocket() {
		return a.present(ctx, fault.Invalid("query", "A subscription needs a WebSocket. Open one at the same address."))
	}
	for _, variable := range operation.Operation.VariableDefinitions {
		if value, given := operation.Variables[variable.Variable]; given {
			operation.Variables[variable.Variable] = spellEnums(variable.Definition, value)
		}
	}
	if err := cmp.Or(checkWeight(operation), checkTexts(operation)); err != nil {
		return a.present(ctx, err)
	}
	return nil
}
