package integration

import (
	"context"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/guard/permit"
)

// SharedReads lists the tools that only read, and that are in both members' workspaces.
func SharedReads(ctx context.Context, conn db.Conn, one, other *ent.Member) (tools []string, err error) {
	catalogue, err := CatalogueOf(ctx, conn, one.BrandID)
	theirs := db.Index(catalogue.Opened(other.Workspace), func(row *ent.Operation) string { return row.ID })
	for _, row := range catalogue.Opened(one.Workspace) {
		if row.Class == string(permit.Read) && theirs[row.ID] != nil {
			tools = append(tools, ToolName(row.Edges.Integration, row))
		}
	}
	return tools, err
}
