package graph

import (
	"context"

	"tenure/server/admin/costs"
	"tenure/server/base/actor"
	"tenure/server/base/db"
)

func (query) CostReport(ctx context.Context, brandID string, from, until, memberID *string) (*costs.Report, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*costs.Report, error) {
		return costs.Read(ctx, conn, who, costs.Filter{BrandID: brandID, From: from, Until: until, MemberID: memberID})
	})
}
