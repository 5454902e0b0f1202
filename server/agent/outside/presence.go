package outside

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/head"
	"tenure/server/agent/planner"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/org/inbox"
)

const (
	// A request is noted only this long after the last one that was.
	noteEvery = 5 * time.Second
	// A runtime that waits for work, or renews as often as it should, is heard from within this time.
	checkPatience = 30 * time.Second
)

// Check is how the last check of a connection stands, as the API spells it.
type Check string

// The outcomes of a check.
const (
	Waiting    Check = "WAITING"
	Answered   Check = "ANSWERED"
	Unanswered Check = "UNANSWERED"
)

// Runtime is what people see of a member's runtime.
type Runtime struct {
	Attempts int
	// KeyMakerID is nil once the key has ended.
	KeyMakerID              *string
	KeyMadeAt               time.Time
	SeenAt, CheckedAt       *time.Time
	Connected, HasTakenWork bool
	Lock                    *inbox.Reason
	Check                   *Check
}

// RuntimeOf is nil for a member that has none.
func RuntimeOf(situation *planner.Situation) *Runtime {
	row := situation.Head
	if row == nil {
		return nil
	}
	shown := &Runtime{
		Attempts: row.Attempts, KeyMakerID: input.OrNull(row.KeyMakerID), KeyMadeAt: row.KeyMadeAt, SeenAt: row.SeenAt, CheckedAt: row.CheckAskedAt,
		Connected: planner.Connected(row, situation.Now), HasTakenWork: row.LeasedAt != nil, Lock: situation.KeyLock(),
	}
	switch {
	case row.CheckAskedAt == nil:
	case row.CheckAnsweredAt != nil:
		shown.Check = new(Answered)
	case situation.Now.Sub(*row.CheckAskedAt) < checkPatience:
		shown.Check = new(Waiting)
	default:
		shown.Check = new(Unanswered)
	}
	return shown
}

// AskCheck begins a check of the connection. Tenure never calls a runtime, so the answer is its next
// request. One that is waiting for work is sent away at once, to make it.
func AskCheck(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string) (*ent.Member, error) {
	locked, row, err := lock(ctx, tx, who, memberID)
	if err != nil {
		return nil, err
	}
	live.Touch(tx, live.Inbox(memberID))
	return locked, tx.Head.UpdateOne(row).SetCheckAskedAt(tx.Now).ClearCheckAnsweredAt().Exec(ctx)
}

func awaitsAnswer(row *ent.Head) bool { return row.CheckAskedAt != nil && row.CheckAnsweredAt == nil }

// notice notes that a member's runtime has made a request.
func notice(ctx context.Context, database *db.DB, situation *planner.Situation) error {
	row := situation.Head
	if !awaitsAnswer(row) && row.SeenAt != nil && situation.Now.Sub(*row.SeenAt) < noteEvery {
		return nil
	}
	return database.Write(ctx, func(tx *db.Tx) error {
		update := tx.Head.Update().Where(head.ID(row.ID), head.KeyHash(row.KeyHash)).SetSeenAt(tx.Now)
		if awaitsAnswer(row) {
			update.SetCheckAnsweredAt(tx.Now)
		}
		if !planner.Connected(row, tx.Now) {
			live.Touch(tx, live.Team(situation.Member.BrandID))
		}
		return update.Exec(ctx)
	})
}
