package routine

import (
	"context"
	"time"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/ent/firing"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
)

// Job is the kind of job that gives a firing's task.
const Job = "routine"

const (
	maxPerHour = 100
	idleLife   = 30 * 24 * time.Hour
)

// Cause is why a routine fired.
type Cause string

// The causes, as the API spells them.
const (
	BySchedule Cause = "SCHEDULE"
	ByCatchUp  Cause = "CATCH_UP"
	ByEvent    Cause = "EVENT"
	ByWebhook  Cause = "WEBHOOK"
	ByHand     Cause = "MANUAL"
)

// State is what came of a firing. Its task is the one that it gave, or else the one that it is about.
type State string

// The states, as the API spells them.
const (
	Waiting    State = "WAITING"
	Given      State = "GIVEN"
	Skipped    State = "SKIPPED"
	Failed     State = "FAILED"
	TaskFailed State = "TASK_FAILED"
)

var (
	gaveTask = firing.StateIn(string(Given), string(TaskFailed))
	gaveNone = firing.StateIn(string(Skipped), string(Failed))

	tooMany = phrase.New("The routine has already given 100 tasks within an hour.")
)

// RunNow gives a routine's task at once. A failure is the actor's to see, and does not count against the routine.
func RunNow(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Firing, error) {
	row, err := open(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if isBriefing(row) && who.ID != row.OwnerID {
		return nil, fault.Forbidden("A briefing opens its owner's mail and calendar, so only they can run it.")
	}
	fired, err := newFiring(tx, row, ByHand, ulid.Make().String()).SetPersonID(who.ID).Save(ctx)
	if err != nil {
		return nil, err
	}
	if fired, err = carryOut(ctx, tx, row, fired); err != nil {
		return nil, err
	}
	return fired, audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: "routine.run", SubjectID: id, SubjectName: row.Name})
}

func newFiring(tx *db.Tx, row *ent.Routine, cause Cause, key string) *ent.FiringCreate {
	live.Touch(tx, row.BrandID)
	return tx.Firing.Create().SetCreatedAt(tx.Now).SetRoutineID(row.ID).SetKey(key).SetCause(string(cause)).SetState(string(Waiting))
}

func queue(ctx context.Context, tx *db.Tx, fired *ent.FiringCreate) error {
	saved, err := fired.Save(ctx)
	if err != nil {
		return err
	}
	return outbox.Add(ctx, tx, Job, saved.ID)
}

func skip(ctx context.Context, fired *ent.FiringCreate, why phrase.Text) error {
	return fired.SetState(string(Skipped)).SetProblem(why.String()).Exec(ctx)
}

// isFlooded reports whether a locked routine has had its share of the last hour.
func isFlooded(ctx context.Context, tx *db.Tx, routineID string) (bool, error) {
	oldest, err := db.OrNil(tx.Firing.Query().Where(firing.RoutineID(routineID), firing.Not(gaveNone)).
		Order(ent.Desc(firing.FieldID)).Offset(maxPerHour - 1).Select(firing.FieldCreatedAt).First(ctx))
	return oldest != nil && tx.Now.Sub(oldest.CreatedAt) < time.Hour, err
}

// RemoveOld deletes old firings that gave no task. The others stay, so that their events are never new again.
func RemoveOld(ctx context.Context, tx *db.Tx) error {
	_, err := tx.Firing.Delete().Where(gaveNone, firing.CreatedAtLT(tx.Now.Add(-idleLife))).Exec(ctx)
	return err
}
