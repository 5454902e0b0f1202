package graph

import (
	"context"
	"maps"
	"slices"
	"time"

	"tenure/ent"
	entoperation "tenure/ent/operation"
	"tenure/graph/view"
	"tenure/server/admin/connecting"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/throttle"
	"tenure/server/httpd"
	"tenure/server/org/login"
	"tenure/server/work/integration"
)

var outsideCalls = throttle.Limit{Name: "outside-call", Count: 30, Period: time.Minute, Strict: true}

func (query) Integrations(ctx context.Context, brandID string) ([]*ent.Integration, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Integration, error) {
		return integration.List(ctx, conn, who, brandID)
	})
}

func (query) Integration(ctx context.Context, id string) (*ent.Integration, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Integration, error) {
		return integration.Get(ctx, conn, who, id)
	})
}

func (q query) McpCommands(ctx context.Context) ([]string, error) {
	return readAsOperator(ctx, func(db.Conn) ([]string, error) { return slices.Sorted(maps.Keys(q.Board.Commands)), nil })
}

func (m mutation) ConnectOpenAPI(ctx context.Context, in integration.OpenAPIInput) (*ent.Integration, error) {
	return rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) (*ent.Integration, error) { return m.Board.ConnectOpenAPI(ctx, who, in) })
}

func (m mutation) ConnectManually(ctx context.Context, in integration.ManualInput) (*ent.Integration, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*ent.Integration, error) {
		return m.Board.ConnectManually(ctx, who, in)
	})
}

func (m mutation) ConnectMcp(ctx context.Context, in integration.MCPInput) (*ent.Integration, error) {
	return rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) (*ent.Integration, error) {
		return m.Board.ConnectMCP(ctx, who, in, httpd.CallerOf(ctx).Origin)
	})
}

func (m mutation) UpdateIntegration(ctx context.Context, id string, name, baseURL *string, entered *login.Input) (*ent.Integration, error) {
	return rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) (*ent.Integration, error) {
		return m.Board.Update(ctx, who, id, integration.UpdateInput{Name: name, BaseURL: baseURL, Login: entered}, httpd.CallerOf(ctx).Origin)
	})
}

func (m mutation) RefreshIntegration(ctx context.Context, id string, document *string) (*ent.Integration, error) {
	return rationed(ctx, m.root, outsideCalls, func(who *actor.Actor) (*ent.Integration, error) { return m.Board.Refresh(ctx, who, id, document) })
}

func (mutation) SetModules(ctx context.Context, id string, modules []integration.Module) (*ent.Integration, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Integration, error) {
		return integration.SetModules(ctx, tx, who, id, modules)
	})
}

func (mutation) RemoveIntegration(ctx context.Context, id string) (*connecting.Dependents, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*connecting.Dependents, error) {
		return connecting.Remove(ctx, tx, who, id)
	})
}

type integrationResolver struct{ *root }

func (r integrationResolver) Login(ctx context.Context, system *ent.Integration) (*view.Login, error) {
	return r.describeLogin(ctx, system.LoginID)
}

func (integrationResolver) Modules(_ context.Context, system *ent.Integration) ([]integration.Module, error) {
	return db.Map(system.Modules, func(module string) integration.Module { return integration.Module(module) }), nil
}

func (integrationResolver) Trouble(_ context.Context, system *ent.Integration) (*view.Trouble, error) {
	return trouble(system.Trouble, system.TroubleSince), nil
}

func (r integrationResolver) OperationCount(ctx context.Context, system *ent.Integration) (int, error) {
	return integration.Offered(r.DB.Read()).Where(entoperation.IntegrationID(system.ID)).Count(ctx)
}

func (r integrationResolver) UnclassifiedCount(ctx context.Context, system *ent.Integration) (int, error) {
	return integration.Offered(r.DB.Read()).Where(entoperation.IntegrationID(system.ID), entoperation.Class("")).Count(ctx)
}

func (r integrationResolver) Operations(
	ctx context.Context, system *ent.Integration, search *string, unclassifiedOnly *bool, first *int, after *string,
) (*view.OperationConnection, error) {
	list, err := integration.Operations(ctx, r.DB.Read(), system, search, input.Or(unclassifiedOnly, false), db.Page{First: first, After: after})
	return &view.OperationConnection{List: list}, err
}

func (r integrationResolver) Dependents(ctx context.Context, system *ent.Integration) (*connecting.Dependents, error) {
	return connecting.DependentsOf(ctx, r.DB.Read(), system)
}
