package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/server/admin/backup"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/work/chain"
	"tenure/server/work/webhook"
)

func (q query) Backups(ctx context.Context) (*backup.Overview, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*backup.Overview, error) {
		return q.Keeper.Overview(ctx, conn, who)
	})
}

func (m mutation) UpdateBackups(ctx context.Context, in backup.Input) (*backup.Overview, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*backup.Overview, error) { return m.Keeper.Update(ctx, tx, who, in) })
}

func (mutation) BackUpNow(ctx context.Context) (*ent.Backup, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Backup, error) { return backup.Request(ctx, tx, who) })
}

func (mutation) EndRestoreCaution(ctx context.Context) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return backup.EndCaution(ctx, tx, who) })
}

func (mutation) SettleHeldMessages(ctx context.Context, webhookID string, dispatchID *string, send bool) (int, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (int, error) {
		return webhook.SettleHeld(ctx, tx, who, webhookID, dispatchID, send)
	})
}

func (webhookResolver) Held(ctx context.Context, row *ent.Webhook) (int, error) {
	return webhook.HeldOf(scopeOf(ctx).db.Read(), row.ID).Count(ctx)
}

type (
	backupRunResolver struct{}
	restoreResolver   struct{}
)

func (*root) BackupRun() generated.BackupRunResolver { return backupRunResolver{} }
func (*root) Restore() generated.RestoreResolver     { return restoreResolver{} }

func (backupRunResolver) File(_ context.Context, run *ent.Backup) (*string, error) {
	return input.OrNull(run.Path), nil
}

func (backupRunResolver) Bytes(_ context.Context, run *ent.Backup) (*float64, error) {
	if run.Path == "" {
		return nil, nil
	}
	return new(float64(run.Size)), nil
}

func (backupRunResolver) Reason(ctx context.Context, run *ent.Backup) (*string, error) {
	return input.OrNull(say(ctx, phrase.Stored(run.Problem))), nil
}

func (restoreResolver) OpenTasks(ctx context.Context, _ *setting.Restore) (int, error) {
	return chain.OpenFromBeforeRestore(ctx, scopeOf(ctx).db.Read())
}
