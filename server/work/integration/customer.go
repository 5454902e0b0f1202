package integration

import (
	"context"

	entoperation "tenure/ent/operation"
	"tenure/server/base/db"
)

// CustomerMark is what a manager has said about whose data an operation's results hold.
type CustomerMark struct {
	Fields     []string
	Impersonal bool
}

// CustomerMarks reads the marks of some connections' operations, by tool. One whose definition has changed has none.
func CustomerMarks(ctx context.Context, conn db.Conn, systemIDs ...string) (map[string]CustomerMark, error) {
	rows, err := conn.Operation.Query().Where(entoperation.IntegrationIDIn(systemIDs...), entoperation.ClassNEQ("")).WithIntegration().
		Select(entoperation.FieldName, entoperation.FieldIntegrationID, entoperation.FieldCustomerFields, entoperation.FieldImpersonal).All(ctx)
	marks := map[string]CustomerMark{}
	for _, row := range rows {
		marks[ToolName(row.Edges.Integration, row)] = CustomerMark{row.CustomerFields, row.Impersonal}
	}
	return marks, err
}
