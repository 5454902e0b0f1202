// Package graph serves the GraphQL API. Its resolvers are thin: the services check rights themselves.
package graph

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/admin/backup"
	"tenure/server/admin/monitor"
	"tenure/server/admin/privacy"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/throttle"
	"tenure/server/guard/effect"
	"tenure/server/guard/meter"
	"tenure/server/org/auth"
	"tenure/server/work/bridge"
	"tenure/server/work/calendar"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
	"tenure/server/work/recall"
	"tenure/server/work/routine"
	"tenure/server/work/ticket"
	"tenure/server/work/watch"
	"tenure/server/work/webhook"
)

// Services is what the API is built on.
type Services struct {
	DB       *db.DB
	Door     auth.Door
	Meter    meter.Meter
	Gate     effect.Gate
	Post     mail.Post
	Tickets  ticket.Desk
	Board    integration.Switchboard
	Diary    calendar.Diary
	Index    *recall.Index
	Routines routine.Service
	Courier  webhook.Courier
	Chats    bridge.Exchange
	Watcher  watch.Watcher
	Keeper   backup.Keeper
	Privacy  privacy.Office
	Hub      *live.Hub
	Throttle *throttle.Throttle
	Station  monitor.Station
	Log      *slog.Logger

	Mailboxes mailbox.Reader
	// Demo is set only in the sample company.
	Demo *view.DemoAccess
}

// NewHandler serves operations by POST and over a WebSocket. It relies on httpd for the caller and
// for the cross-site check.
func NewHandler(services Services) http.Handler {
	api := &root{Services: services, subscribers: map[string]int{}}
	server := handler.New(generated.NewExecutableSchema(generated.Config{Resolvers: api, Directives: generated.DirectiveRoot{Needs: needs}}))
	server.AddTransport(transport.Websocket{
		Implementation: gorilla{}, InitFunc: acceptToken, InitTimeout: 10 * time.Second,
		KeepAlivePingInterval: 20 * time.Second, PingPongInterval: 30 * time.Second,
	})
	server.AddTransport(post{})
	operations := reader{lru.New[*ast.QueryDocument](200)}
	server.SetQueryCache(operations)
	server.Use(extension.Introspection{})
	server.Use(admission{api, operations})
	server.AroundResponses(api.limitAnswer)
	server.AroundFields(measureField)
	server.AroundResponses(api.aroundResponse)
	server.AroundRootFields(api.aroundRootField)
	server.SetErrorPresenter(api.present)
	server.SetRecoverFunc(api.recovered)
	return server
}

// needs guards the fields of a brand or a member that not everyone who can reach it may read.
func needs(ctx context.Context, object any, next graphql.Resolver, right actor.Right) (any, error) {
	var brandID string
	switch object := object.(type) {
	case *ent.Brand:
		brandID = object.ID
	case *ent.Member:
		brandID = object.BrandID
	}
	return read(ctx, func(_ db.Conn, who *actor.Actor) (any, error) {
		if err := who.Require(brandID, right); err != nil {
			return nil, err
		}
		return next(ctx)
	})
}
