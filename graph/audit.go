package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/admin/auditlog"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

func (query) AuditLog(
	ctx context.Context, brandID, subjectID, actorID *string, aiOnly *bool, by, action, search, from, until, timeZone *string, first *int, after *string,
) (*view.AuditEventConnection, error) {
	if by == nil && input.Or(aiOnly, false) {
		by = new(auditlog.ByAI)
	}
	filter := auditlog.Filter{
		BrandID: brandID, SubjectID: subjectID, ActorID: actorID, By: by, Action: action, Search: search, From: from, Until: until, TimeZone: timeZone,
	}
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.AuditEventConnection, error) {
		list, err := auditlog.List(ctx, conn, who, filter, db.Page{First: first, After: after})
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
