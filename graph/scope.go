package graph

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/httpd"
	"tenure/server/org/auth"
)

// scope is the caller's rights and the loaded rows for one answer. A query has one; each field of a
// mutation and each event of a subscription has its own, so that neither sees anything stale.
type scope struct {
	api *root
	db  *db.DB
	// identify reads the caller at its first use. It gives nil for a stranger.
	identify func() (*actor.Actor, error)
	loaders  func() *loaders
	// looked, in the scope that admitted a subscription, is that of the look behind its next event.
	looked atomic.Pointer[scope]
	// changed, in the scope that admitted a mutation, is set once a field has had it.
	changed atomic.Bool
}

type scopeKey struct{}

func (r *root) newScope(ctx context.Context) *scope {
	return &scope{
		api:      r,
		db:       r.DB,
		identify: sync.OnceValues(func() (*actor.Actor, error) { return auth.Identify(ctx, r.DB.Read(), httpd.CallerOf(ctx).Token) }),
		loaders:  sync.OnceValue(func() *loaders { return newLoaders(r.DB) }),
	}
}

func (r *root) withScope(ctx context.Context) context.Context {
	return context.WithValue(ctx, scopeKey{}, r.newScope(ctx))
}

// scopeOf is the innermost scope, else the one in which the operation was admitted.
func scopeOf(ctx context.Context) *scope {
	current, _ := ctx.Value(scopeKey{}).(*scope)
	if current == nil && graphql.HasOperationContext(ctx) {
		return admitted(ctx)
	}
	return current
}

func admitted(ctx context.Context) *scope {
	first, _ := graphql.GetOperationContext(ctx).Stats.GetExtension(admissionName).(*scope)
	return first
}

// eventScope goes on with what the look behind an event has read. It is made before the event comes,
// so it asks for that look only at its first use.
func (r *root) eventScope(ctx context.Context) *scope {
	behind := sync.OnceValue(func() *scope {
		if first := admitted(ctx); first != nil {
			if looked := first.looked.Swap(nil); looked != nil {
				return looked
			}
		}
		return r.newScope(ctx)
	})
	return &scope{
		api:      r,
		db:       r.DB,
		identify: func() (*actor.Actor, error) { return behind().identify() },
		loaders:  func() *loaders { return behind().loaders() },
	}
}

func (r *root) aroundResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	if graphql.HasOperationContext(ctx) {
		if operation := graphql.GetOperationContext(ctx).Operation; operation != nil && operation.Operation == ast.Subscription {
			ctx = context.WithValue(ctx, scopeKey{}, r.eventScope(ctx))
		}
	}
	return next(ctx)
}

func (r *root) aroundRootField(ctx context.Context, next graphql.RootResolver) graphql.Marshaler {
	if operation := graphql.GetOperationContext(ctx).Operation; operation.Operation == ast.Mutation && admitted(ctx).changed.Swap(true) {
		ctx = r.withScope(ctx)
	}
	return next(ctx)
}

// viewer is the signed-in caller. Every resolver but the few public ones starts here.
func viewer(ctx context.Context) (*actor.Actor, error) {
	who, err := scopeOf(ctx).identify()
	if err == nil && who == nil {
		err = auth.ErrSignedOut
	}
	return who, err
}

func read[T any](ctx context.Context, look func(db.Conn, *actor.Actor) (T, error)) (none T, err error) {
	who, err := viewer(ctx)
	if err != nil {
		return none, err
	}
	return look(scopeOf(ctx).db.Read(), who)
}

func readAsOperator[T any](ctx context.Context, look func(db.Conn) (T, error)) (T, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (none T, err error) {
		if err := who.RequireOperator(); err != nil {
			return none, err
		}
		return look(conn)
	})
}

func write[T any](ctx context.Context, change func(*db.Tx, *actor.Actor) (T, error)) (T, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (T, error) {
		return db.Write(ctx, scopeOf(ctx).db, func(tx *db.Tx) (T, error) { return change(tx, who) })
	})
}

// confirm is write for a change whose only answer is that it was made.
func confirm(ctx context.Context, change func(*db.Tx, *actor.Actor) error) (bool, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (bool, error) { return true, change(tx, who) })
}

func language(ctx context.Context) lang.Language {
	if current := scopeOf(ctx); current != nil {
		if who, _ := current.identify(); who != nil {
			return who.Language
		}
	}
	return httpd.CallerOf(ctx).Language
}

func say(ctx context.Context, text phrase.Text) string { return text.In(language(ctx)) }

func sayIfAny(ctx context.Context, text *phrase.Text) *string {
	if text == nil {
		return nil
	}
	return new(say(ctx, *text))
}
