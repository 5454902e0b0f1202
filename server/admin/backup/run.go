package backup

import (
	"context"
	"time"

	"tenure/ent"
	entbackup "tenure/ent/backup"
	"tenure/ent/migrations"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/org/auth"
	"tenure/server/org/notify"
)

// Job is the kind of job that makes one backup.
const Job = "backup"

const (
	leaseLife    = time.Minute
	failuresKept = 5
	runsKept     = 800
)

var (
	unfinished = entbackup.StateIn(entbackup.StateWaiting, entbackup.StateRunning)
	brokeOff   = phrase.New("The server stopped while it was making the backup.")
)

// Request asks for a backup now, unless one is on its way.
func Request(ctx context.Context, tx *db.Tx, who *actor.Actor) (*ent.Backup, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	if err := tx.Serialize(ctx, Job); err != nil {
		return nil, err
	}
	if run, err := db.OrNil(tx.Backup.Query().Where(unfinished).First(ctx)); run != nil || err != nil {
		return run, err
	}
	return queue(ctx, tx, false)
}

func queue(ctx context.Context, tx *db.Tx, nightly bool) (*ent.Backup, error) {
	run, err := tx.Backup.Create().SetCreatedAt(tx.Now).SetNightly(nightly).SetState(entbackup.StateWaiting).Save(ctx)
	if err != nil {
		return nil, err
	}
	live.Touch(tx, live.Everyone)
	return run, outbox.Add(ctx, tx, Job, run.ID)
}

// Run answers a Job.
func (k Keeper) Run(ctx context.Context, job outbox.Job) error {
	run, err := db.Write(ctx, k.DB, func(tx *db.Tx) (*ent.Backup, error) {
		if taken, err := outbox.Take(ctx, tx, job); !taken {
			return nil, err
		}
		live.Touch(tx, live.Everyone)
		return db.OrNil(tx.Backup.UpdateOneID(job.SubjectID).SetState(entbackup.StateRunning).SetDueAt(tx.Now.Add(leaseLife)).Save(ctx))
	})
	if run == nil || err != nil {
		return err
	}
	lasting, release := context.WithCancel(context.WithoutCancel(ctx))
	defer release()
	go k.keepAlive(lasting, run.ID)

	order := Order{Kind: Manual}
	if run.Nightly {
		order.Kind = Nightly
	}
	made, err := k.Make(ctx, order)
	if err == nil {
		return k.finish(lasting, run.ID, made)
	}
	k.Log.Warn("a backup failed", "error", err)
	problem := phrase.Verbatim(input.Storable(err.Error()))
	if ctx.Err() != nil {
		problem = brokeOff
	}
	return k.DB.Write(lasting, func(tx *db.Tx) error { return fail(lasting, tx, run.ID, problem) })
}

func (k Keeper) keepAlive(ctx context.Context, id string) {
	for ticks := time.Tick(leaseLife / 4); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			conn := k.DB.Read()
			// A miss only reports a failure, and finish takes that back.
			_ = conn.Backup.Update().Where(entbackup.ID(id), unfinished).SetDueAt(conn.Now.Add(leaseLife)).Exec(ctx)
		}
	}
}

// Note treats a backup that the command line has made like a worker's. A database of another version
// cannot take note of it.
func (k Keeper) Note(ctx context.Context, made Made) error {
	if made.Migration != migrations.Latest() {
		return nil
	}
	run, err := noted(k.DB.Read(), made).Save(ctx)
	if err != nil || Kind(made.Kind) == Export {
		return err
	}
	return k.finish(ctx, run.ID, made)
}

func noted(conn db.Conn, made Made) *ent.BackupCreate {
	return conn.Backup.Create().SetCreatedAt(made.TakenAt).SetEndedAt(made.TakenAt).SetNightly(Kind(made.Kind) == Nightly).
		SetState(entbackup.StateDone).SetPath(made.Path).SetSize(made.Size)
}

// finish records a backup, and only now deletes older ones.
func (k Keeper) finish(ctx context.Context, id string, made Made) error {
	settings, err := setting.Load(ctx, k.DB.Read())
	if err != nil {
		return err
	}
	removed, err := k.prune(made, settings.Backup.Keep)
	if err != nil {
		k.Log.Warn("an old backup could not be deleted", "error", err)
	}
	return k.DB.Write(ctx, func(tx *db.Tx) error {
		live.Touch(tx, live.Everyone)
		if _, err := tx.Backup.Delete().Where(entbackup.PathIn(removed...)).Exec(ctx); err != nil {
			return err
		}
		if err := forgetBeyond(ctx, tx, entbackup.StateDone, runsKept); err != nil {
			return err
		}
		return tx.Backup.Update().Where(entbackup.ID(id)).
			SetState(entbackup.StateDone).SetEndedAt(tx.Now).SetPath(made.Path).SetSize(made.Size).ClearProblem().ClearDueAt().Exec(ctx)
	})
}

// fail tells the operators, once a day.
func fail(ctx context.Context, tx *db.Tx, id string, problem phrase.Text) error {
	live.Touch(tx, live.Everyone)
	err := tx.Backup.Update().Where(entbackup.ID(id)).SetState(entbackup.StateFailed).SetEndedAt(tx.Now).SetProblem(problem.String()).ClearDueAt().Exec(ctx)
	if err != nil {
		return err
	}
	if err := forgetBeyond(ctx, tx, entbackup.StateFailed, failuresKept); err != nil {
		return err
	}
	return tellOperators(ctx, tx, notify.Notice{Kind: notify.BackupFailed, OnceKey: "backup " + tx.Now.Format(time.DateOnly)})
}

func forgetBeyond(ctx context.Context, tx *db.Tx, state entbackup.State, newest int) error {
	ids, err := tx.Backup.Query().Where(entbackup.StateEQ(state)).Order(newestFirst).Offset(newest).Limit(runsKept).IDs(ctx)
	if len(ids) > 0 {
		_, err = tx.Backup.Delete().Where(entbackup.IDIn(ids...)).Exec(ctx)
	}
	return err
}

func tellOperators(ctx context.Context, tx *db.Tx, notice notify.Notice) error {
	operators, err := auth.Operators(ctx, tx.Conn)
	if err != nil {
		return err
	}
	return notify.Send(ctx, tx, notice, operators...)
}
