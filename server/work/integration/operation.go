package integration

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"tenure/ent"
	entintegration "tenure/ent/integration"
	entoperation "tenure/ent/operation"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/org/notify"
	"tenure/server/wire/httpop"
)

// Offered queries the operations that their systems offer today.
func Offered(conn db.Conn) *ent.OperationQuery {
	return conn.Operation.Query().Where(entoperation.Gone(false))
}

// Operations reads the operations of a connection that the caller has been allowed to read, by name.
// Each comes with its connection.
func Operations(ctx context.Context, conn db.Conn, system *ent.Integration, search *string, unclassifiedOnly bool, page db.Page) (db.List[*ent.Operation], error) {
	var form input.Form
	if form.OptionalLine("search", &search, 200); form.Err() != nil {
		return db.List[*ent.Operation]{}, form.Err()
	}
	query := Offered(conn).Where(entoperation.IntegrationID(system.ID)).WithIntegration()
	for word := range strings.FieldsSeq(input.Or(search, "")) {
		query.Where(entoperation.Or(
			entoperation.NameContainsFold(word), entoperation.TitleContainsFold(word), entoperation.PathContainsFold(word), entoperation.MethodEqualFold(word)))
	}
	if unclassifiedOnly {
		query.Where(entoperation.Class(""))
	}
	return db.Paginate(ctx, query, page, db.ByName, func(row *ent.Operation) string { return row.ID })
}

// GetOperation reads one operation, with its connection.
func GetOperation(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Operation, error) {
	found, err := db.Found(Offered(conn).Where(entoperation.ID(id)).WithIntegration().Only(ctx))
	if err != nil {
		return nil, err
	}
	return found, mayRead(who, found.Edges.Integration.BrandID)
}

// ResultFields lists the paths of an operation's result that are declared, seen or treated.
func ResultFields(row *ent.Operation) []string {
	paths := slices.Concat(Definition(row).ResultFields, row.SeenFields, slices.Collect(maps.Keys(row.Treatments)))
	slices.Sort(paths)
	return slices.Compact(paths)
}

// FormInput defines an operation by hand.
type FormInput struct {
	Name, Title                        string
	Description, Method, Path, GraphQL *string
	FormBody                           *bool
	Parameters                         []ParameterInput
}

// ParameterInput is one parameter of a FormInput.
type ParameterInput struct {
	Name, In, Type string
	Description    *string
	Required       *bool
}

// SaveOperation adds an operation to a manual connection, or changes the one with the id.
func SaveOperation(ctx context.Context, tx *db.Tx, who *actor.Actor, systemID string, id *string, in FormInput) (*ent.Operation, error) {
	system, err := lockManual(ctx, tx, who, systemID)
	if err != nil {
		return nil, err
	}
	definition, err := httpop.Define(httpop.Form{
		Name: in.Name, Title: in.Title, Description: input.Or(in.Description, ""), Method: input.Or(in.Method, ""), Path: input.Or(in.Path, ""),
		GraphQL: input.Or(in.GraphQL, ""), FormBody: input.Or(in.FormBody, false),
		Parameters: db.Map(in.Parameters, func(p ParameterInput) httpop.Parameter {
			return httpop.Parameter{Name: p.Name, In: p.In, Type: p.Type, Description: input.Or(p.Description, ""), Required: input.Or(p.Required, false)}
		}),
	})
	if mistake, ok := errors.AsType[*httpop.FormError](err); ok {
		return nil, refusal(mistake.Field, err)
	}
	if err != nil {
		return nil, err
	}
	rows, err := tx.Operation.Query().Where(entoperation.IntegrationID(systemID)).
		Select(entoperation.FieldName, entoperation.FieldHash, entoperation.FieldClass).All(ctx)
	if err != nil {
		return nil, err
	}
	isEdited := func(row *ent.Operation) bool { return row.ID == input.Or(id, "") }
	if slices.ContainsFunc(rows, func(row *ent.Operation) bool { return !isEdited(row) && strings.EqualFold(row.Name, definition.Name) }) {
		return nil, fault.Invalid("name", "The connection already has an operation with this name.")
	}

	var saved *ent.Operation
	switch edited := slices.IndexFunc(rows, isEdited); {
	case edited >= 0 && rows[edited].Name != definition.Name:
		err = fault.Invalid("name", "Rules and workspaces know an operation by its name, so that stays. Add a new operation instead.")
	case edited >= 0 && rows[edited].Hash == effect.Fingerprint(definition):
		return GetOperation(ctx, tx.Conn, who, *id)
	case edited >= 0:
		if saved, err = redefine(ctx, tx, rows[edited], definition); err == nil {
			err = effect.WithdrawOfSystem(ctx, tx, systemID, toolChanged, ToolName(system, saved))
		}
		if err == nil && saved.Class != rows[edited].Class {
			err = tell(ctx, tx, system, notify.ConnectionChanged, actor.TeamManage)
		}
	case id != nil:
		err = fault.NotFound()
	case len(rows) >= maxOperations:
		err = errTooManyOperations
	default:
		saved, err = newOperation(tx, system, definition).Save(ctx)
	}
	if err != nil {
		return nil, err
	}
	saved.Edges.Integration = system
	return saved, record(ctx, tx, who, "connection.operation_saved", system, nil, audit.Fields{"operation": saved.Name, "request": saved.Method + " " + saved.Path})
}

// RemoveOperation removes an operation of a manual connection.
func RemoveOperation(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	removed, err := GetOperation(ctx, tx.Conn, who, id)
	if err != nil {
		return err
	}
	system, err := lockManual(ctx, tx, who, removed.IntegrationID)
	if err != nil {
		return err
	}
	if _, err := tx.Operation.Delete().Where(entoperation.ID(id)).Exec(ctx); err != nil {
		return err
	}
	if err := effect.WithdrawOfSystem(ctx, tx, system.ID, toolChanged, ToolName(system, removed)); err != nil {
		return err
	}
	return record(ctx, tx, who, "connection.operation_removed", system, audit.Fields{"operation": removed.Name}, nil)
}

func lockManual(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Integration, error) {
	system, err := LockToManage(ctx, tx, who, id)
	if err == nil && system.Kind != entintegration.KindManual {
		return nil, fault.Conflict("This connection's operations come from its document or its server. Change them there.")
	}
	return system, err
}
