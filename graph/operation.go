package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
	"tenure/server/org/member"
	"tenure/server/wire/httpop"
	"tenure/server/wire/operation"
	"tenure/server/work/integration"
)

const matchesShown = 20

func (query) Operation(ctx context.Context, id string) (*ent.Operation, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Operation, error) {
		return integration.GetOperation(ctx, conn, who, id)
	})
}

func (query) WorkspaceMatches(ctx context.Context, brandID string, entries []string) ([]*view.WorkspaceMatch, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*view.WorkspaceMatch, error) {
		var form input.Form
		form.Check(who.Require(brandID, actor.TeamView))
		if member.CheckWorkspace(&form, "entries", &entries); form.Err() != nil {
			return nil, form.Err()
		}
		catalogue, err := integration.CatalogueOf(ctx, conn, brandID)
		return db.Map(entries, func(entry string) *view.WorkspaceMatch {
			match := catalogue.Match(entry)
			return &view.WorkspaceMatch{
				Entry: entry, Count: len(match.Operations), Problem: sayIfAny(ctx, match.Problem),
				Operations: db.Map(match.Operations[:min(len(match.Operations), matchesShown)], func(row *ent.Operation) view.MatchedOperation {
					return view.MatchedOperation{Tool: integration.ToolName(row.Edges.Integration, row), Title: row.Title, Reads: row.Class == string(permit.Read)}
				}),
			}
		}), err
	})
}

func (mutation) SaveOperation(ctx context.Context, systemID string, id *string, form integration.FormInput) (*ent.Operation, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Operation, error) {
		return integration.SaveOperation(ctx, tx, who, systemID, id, form)
	})
}

func (mutation) RemoveOperation(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return integration.RemoveOperation(ctx, tx, who, id) })
}

func (m mutation) TryOperation(ctx context.Context, id string, arguments any) (*integration.Trial, error) {
	return rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) (*integration.Trial, error) {
		given, err := asObject("arguments", arguments)
		if err != nil {
			return nil, err
		}
		return m.Board.Try(ctx, who, id, given)
	})
}

func (mutation) ClassifyOperation(ctx context.Context, id string, class integration.Class) (*ent.Operation, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Operation, error) {
		return integration.Classify(ctx, tx, who, id, class)
	})
}

func (mutation) ConfirmSuggestions(ctx context.Context, systemID string, ids []string) (int, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (int, error) {
		return integration.ConfirmSuggestions(ctx, tx, who, systemID, ids)
	})
}

type operationResolver struct{}

func (operationResolver) Tool(_ context.Context, row *ent.Operation) (string, error) {
	return integration.ToolName(row.Edges.Integration, row), nil
}

func (operationResolver) Arguments(_ context.Context, row *ent.Operation) ([]*operation.Argument, error) {
	return pointers(operation.Leaves(integration.Definition(row))), nil
}

func (operationResolver) ResultFields(_ context.Context, row *ent.Operation) ([]string, error) {
	return integration.ResultFields(row), nil
}

func (operationResolver) Class(_ context.Context, row *ent.Operation) (*integration.Class, error) {
	return integration.ClassOf(row), nil
}

func (operationResolver) Suggestion(_ context.Context, row *ent.Operation) (*integration.Class, error) {
	return integration.Suggestion(row), nil
}

func (operationResolver) Form(_ context.Context, row *ent.Operation) (*httpop.Form, error) {
	if form, byHand := httpop.FormOf(integration.Definition(row)); byHand {
		return &form, nil
	}
	return nil, nil
}
