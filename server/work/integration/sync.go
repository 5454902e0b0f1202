package integration

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"

	"tenure/ent"
	entoperation "tenure/ent/operation"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/org/brand"
	"tenure/server/org/notify"
	"tenure/server/wire/operation"
)

const (
	maxOperations    = 5000
	descriptionLimit = 2000
)

var errTooManyOperations = fault.Conflict("A connection has at most %d operations.", maxOperations)

var toolChanged = phrase.New("The operation has changed or is gone, so the step needs a fresh review. Look it up and propose it again.")

type syncCounts struct{ added, changed, removed int }

// sync makes a locked connection's operations those of a fresh import. One that has changed loses its
// class, and whatever waits to call it is withdrawn.
func sync(ctx context.Context, tx *db.Tx, system *ent.Integration, definitions []operation.Definition) (counts syncCounts, err error) {
	if len(definitions) > maxOperations {
		return counts, errTooManyOperations
	}
	stored, err := tx.Operation.Query().Where(entoperation.IntegrationID(system.ID)).
		Select(entoperation.FieldName, entoperation.FieldMethod, entoperation.FieldPath, entoperation.FieldHash,
			entoperation.FieldClass, entoperation.FieldTreatments, entoperation.FieldGone).All(ctx)
	if err != nil {
		return counts, err
	}
	formers, gone := pair(stored, definitions)
	var added []*ent.OperationCreate
	var outdated []string
	lostClass := false
	for _, definition := range definitions {
		switch former := formers[definition.Name]; {
		case former == nil:
			added = append(added, newOperation(tx, system, definition))
		case former.Gone || former.Hash != effect.Fingerprint(definition):
			changed, err := redefine(ctx, tx, former, definition)
			if err != nil {
				return counts, err
			}
			outdated, lostClass = append(outdated, ToolName(system, former)), lostClass || changed.Class != former.Class
		}
	}
	maps.DeleteFunc(gone, func(_ string, row *ent.Operation) bool { return row.Gone })
	counts = syncCounts{len(added), len(outdated), len(gone)}
	for batch := range slices.Chunk(added, 200) {
		if err := tx.Operation.CreateBulk(batch...).Exec(ctx); err != nil {
			return counts, err
		}
	}
	for _, removed := range gone {
		if err := retire(ctx, tx, removed); err != nil {
			return counts, err
		}
		outdated = append(outdated, ToolName(system, removed))
	}
	if len(outdated) > 0 {
		err = effect.WithdrawOfSystem(ctx, tx, system.ID, toolChanged, outdated...)
	}
	if err != nil || !lostClass {
		return counts, err
	}
	return counts, tell(ctx, tx, system, notify.ConnectionChanged, actor.TeamManage)
}

// retire keeps an operation out of sight if a manager has guarded it, since one that came back as new
// would come back unguarded.
func retire(ctx context.Context, tx *db.Tx, row *ent.Operation) error {
	if len(row.Treatments) > 0 || row.Method == http.MethodGet && row.Class != string(permit.Read) {
		return tx.Operation.UpdateOneID(row.ID).SetGone(true).Exec(ctx)
	}
	return tx.Operation.DeleteOneID(row.ID).Exec(ctx)
}

// pair finds the stored operation behind each definition's name. One that was only renamed is known by its
// request, so that it does not come back as a new read with its hidden fields in the open.
func pair(stored []*ent.Operation, definitions []operation.Definition) (formers, gone map[string]*ent.Operation) {
	formers, gone = map[string]*ent.Operation{}, db.Index(stored, func(row *ent.Operation) string { return row.Name })
	for _, definition := range definitions {
		formers[definition.Name] = gone[definition.Name]
		delete(gone, definition.Name)
	}
	byRequest := map[string]*ent.Operation{}
	for _, row := range stored {
		if row.Method != "" && gone[row.Name] != nil {
			byRequest[row.Method+asFolder(row.Path)] = row
		}
	}
	for _, definition := range definitions {
		if row := byRequest[definition.Method+asFolder(definition.Path)]; row != nil && formers[definition.Name] == nil && gone[row.Name] != nil {
			formers[definition.Name] = row
			delete(gone, row.Name)
		}
	}
	return formers, gone
}

func newOperation(tx *db.Tx, system *ent.Integration, definition operation.Definition) *ent.OperationCreate {
	create := tx.Operation.Create().SetCreatedAt(tx.Now).SetIntegrationID(system.ID).SetClass("")
	if definition.Method == http.MethodGet {
		create.SetClass(string(permit.Read))
	}
	describe(create.Mutation(), definition)
	return create
}

// redefine keeps only a GET that was a read classified. What is hidden from AI stays hidden.
func redefine(ctx context.Context, tx *db.Tx, former *ent.Operation, definition operation.Definition) (*ent.Operation, error) {
	update := tx.Operation.UpdateOneID(former.ID).SetGone(false)
	if stillReads := former.Class == string(permit.Read) && definition.Method == http.MethodGet; !stillReads && former.Class != "" {
		update.SetClass("").SetChanged(true)
	}
	describe(update.Mutation(), definition)
	return update.Save(ctx)
}

func describe(row *ent.OperationMutation, definition operation.Definition) {
	encoded, err := json.Marshal(definition)
	if err != nil {
		panic(err) // The importers make its raw parts with the same encoder.
	}
	row.SetName(definition.Name)
	row.SetTitle(input.Clip(input.OneLine(definition.Title), 200))
	row.SetDescription(input.Clip(input.Storable(definition.Description), descriptionLimit))
	row.SetMethod(definition.Method)
	row.SetPath(input.Storable(definition.Path))
	row.SetDefinition(encoded)
	row.SetHash(effect.Fingerprint(definition))
}

// Definition reads a stored operation's definition.
func Definition(row *ent.Operation) (definition operation.Definition) {
	_ = json.Unmarshal(row.Definition, &definition) // describe wrote it.
	return definition
}

// ToolName is how rules, workspaces and approvals name an operation.
func ToolName(system *ent.Integration, row *ent.Operation) string { return system.Key + ":" + row.Name }

func tell(ctx context.Context, tx *db.Tx, system *ent.Integration, kind notify.Kind, right actor.Right) error {
	people, err := brand.Holders(ctx, tx.Conn, system.BrandID, right)
	if err != nil {
		return err
	}
	return notify.Send(ctx, tx, notify.Notice{Kind: kind, BrandID: system.BrandID, Detail: system.Name}, people...)
}
