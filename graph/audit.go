package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

func (query) AuditLog(ctx context.Context, brandID, subjectID, actorID *string, aiOnly *bool, first *int, after *string) (*view.AuditEventConnection, error) {
	filter := audit.Filter{BrandID: brandID, SubjectID: subjectID, ActorID: actorID, AIOnly: input.Or(aiOnly, false)}
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.AuditEventConnection, error) {
		list, err := audit.List(ctx, conn, who, filter, db.Page{First: first, After: after})
		return &view.AuditEventConnection{List: list}, err
	})
}

type auditEventResolver struct{}

func (auditEventResolver) Actor(ctx context.Context, event *ent.AuditEvent) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, event.ActorID)
}

func (auditEventResolver) Changes(_ context.Context, event *ent.AuditEvent) ([]*audit.FieldChange, error) {
	return audit.Changes(event)
}
