package graph

import (
	"cmp"
	"context"

	"tenure/ent"
	"tenure/server/admin/monitor"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/httpd"
)

func (q query) System(ctx context.Context) (*monitor.System, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*monitor.System, error) {
		return q.Station.Inspect(ctx, who, httpd.CallerOf(ctx).Origin)
	})
}

func (r mailServerResolver) LinkOrigin(_ context.Context, server *ent.MailServer) (string, error) {
	return cmp.Or(r.Post.PublicURL, server.Origin), nil
}
