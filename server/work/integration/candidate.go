package integration

import (
	"context"
	"slices"

	"tenure/ent"
	entoperation "tenure/ent/operation"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview/words"
)

// Candidate is an operation with what hiring needs to know of it.
type Candidate struct {
	*ent.Operation
	// Words are those of its name and path.
	Words []string
	// Type is its class or, while it has none, the suggested one.
	Type permit.Type
}

// Tool is its name in a rule.
func (c Candidate) Tool() string { return ToolName(c.Edges.Integration, c.Operation) }

// Entry is the workspace entry that opens it and nothing else.
func (c Candidate) Entry() string { return c.Tool() + exactMark }

// Candidates lists the operations whose words are of interest.
func (c Catalogue) Candidates(ctx context.Context, conn db.Conn, ofInterest func(words []string) bool) (found []Candidate, err error) {
	var unclassified []string
	for _, row := range c.operations {
		if named := words.Of(row.Name + " " + placeholder.ReplaceAllString(row.Path, "")); ofInterest(named) {
			if found = append(found, Candidate{row, named, permit.Type(row.Class)}); row.Class == "" {
				unclassified = append(unclassified, row.ID)
			}
		}
	}
	suggested := map[string]permit.Type{}
	for ids := range slices.Chunk(unclassified, 200) { // Definitions can be large.
		rows, err := conn.Operation.Query().Where(entoperation.IDIn(ids...)).All(ctx)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			suggested[row.ID] = input.Or(Suggestion(row).Effect, permit.Read)
		}
	}
	for i := range found {
		if found[i].Class == "" {
			found[i].Type = suggested[found[i].ID]
		}
	}
	return found, nil
}

// ModulesOn lists the modules that a brand's connections provide.
func ModulesOn(ctx context.Context, conn db.Conn, brandID string) (modules []string, err error) {
	systems, err := systemsOf(ctx, conn, brandID)
	for _, system := range systems {
		modules = append(modules, system.Modules...)
	}
	return modules, err
}
