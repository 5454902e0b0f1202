package staffing

import (
	"context"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/setting"
	"tenure/server/growth/trackrecord"
)

// ChangeModels runs a change to the installation's models, which only the operator may make. Each member
// that then works on another model starts its record over.
func ChangeModels[T any](ctx context.Context, tx *db.Tx, who *actor.Actor, change func() (T, error)) (none T, err error) {
	if err := who.RequireOperator(); err != nil {
		return none, err
	}
	if _, err := setting.Lock(ctx, tx); err != nil {
		return none, err
	}
	return trackrecord.FollowModels(ctx, tx, who, change)
}
