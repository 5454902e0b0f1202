package effect

import (
	"context"
	"time"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/guard/permit"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/wire/operation"
)

// Job is the kind of job that performs an approved effect.
const Job = "effect"

// DrawJob is the kind of job that follows whatever a member has done on its own, beyond Internal.
const DrawJob = "draw"

const (
	// An approved effect that is held back is offered to a worker again this often.
	offerEvery = time.Minute
	// A known outcome is worth waiting out a restart of the database.
	finishTries = 40
	finishPause = 300 * time.Millisecond
)

// Run answers the job of an approved effect.
func (g Gate) Run(ctx context.Context, job outbox.Job) error {
	return g.perform(ctx, job.SubjectID, func(tx *db.Tx) (bool, error) { return outbox.Take(ctx, tx, job) })
}

// Perform sends an effect if it is READY and still allowed. Whoever else tries finds it SENDING or ended.
func (g Gate) Perform(ctx context.Context, id string) error {
	return g.perform(ctx, id, func(*db.Tx) (bool, error) { return true, nil })
}

func (g Gate) perform(ctx context.Context, id string, claim func(*db.Tx) (bool, error)) error {
	var sending *ent.Effect
	plan, err := db.Write(ctx, g.DB, func(tx *db.Tx) (plan *Plan, err error) {
		if claimed, err := claim(tx); !claimed {
			return nil, err
		}
		h, err := db.Found(g.holdToPerform(ctx, tx, id))
		if fault.From(err) != nil {
			return nil, nil //nolint:nilerr // It was deleted with its conversation, so its job is done.
		}
		if err != nil || h.State != enteffect.StateReady {
			return nil, err
		}
		if plan, err = g.begin(ctx, h); err == nil && plan != nil && plan.Apply != nil {
			return nil, h.apply(ctx, plan)
		}
		sending = h.Effect
		return plan, err
	})
	if err != nil || plan == nil {
		return err
	}
	return g.Send(ctx, &Departure{sending, plan})
}

// Departure is an effect that is SENDING, with its call.
type Departure struct {
	effect *ent.Effect
	plan   *Plan
}

// justAllowed is where a transaction keeps the plan of a read that it has proposed and allowed. No other
// transaction can see that effect yet, and a change in this one takes the plan away.
type justAllowed string

// Depart lets a read leave on the ruling that this very transaction has made. The caller knows that the member
// is not halted. What changes something or rests on delegated access gets nil, and Perform rules on it once more.
func Depart(ctx context.Context, tx *db.Tx, id string) (*Departure, error) {
	leaving, allowed := tx.Take(justAllowed(id)).(*Departure)
	if !allowed {
		return nil, nil
	}
	row := leaving.effect
	row.State, row.Tries, row.SentAt, row.DueAt = enteffect.StateSending, 1, &tx.Now, new(tx.Now.Add(inbox.LeaseLife))
	return leaving, tx.Effect.Update().Where(enteffect.ID(id)).
		SetState(row.State).SetTries(row.Tries).SetSentAt(*row.SentAt).SetDueAt(*row.DueAt).Exec(db.Later(ctx))
}

// Current is an effect as it is now. One that may depart need not be read.
func Current(ctx context.Context, tx *db.Tx, id string) (*ent.Effect, error) {
	if leaving, allowed := tx.Take(justAllowed(id)).(*Departure); allowed {
		tx.Keep(justAllowed(id), leaving)
		return leaving.effect, nil
	}
	return tx.Effect.Get(ctx, id)
}

// Send makes the call of an effect whose departure has been committed, and records what came of it.
func (g Gate) Send(ctx context.Context, leaving *Departure) error {
	sending, plan := leaving.effect, leaving.plan
	lasting, release := context.WithCancel(context.WithoutCancel(ctx))
	defer release()
	go g.keepAlive(lasting, sending)
	result := plan.Send(ctx, sending)
	for try := 1; ; try++ {
		err := g.DB.Write(lasting, func(tx *db.Tx) error { return finish(lasting, tx, sending, result) })
		if err == nil || try == finishTries {
			return err
		}
		time.Sleep(finishPause)
	}
}

// begin is the last check before an effect leaves. It returns no plan if the effect stays.
func (g Gate) begin(ctx context.Context, h *held) (*Plan, error) {
	by, err := doerOf(ctx, h.tx.Conn, h.Effect)
	if err != nil {
		return nil, err
	}
	if !inbox.IsOpen(h.entry) && h.Executor != ByChat {
		return nil, WithdrawOfEntry(ctx, h.tx, h.entry)
	}
	if Halted(by.Member, by.Settings) {
		return nil, nil
	}
	plan, err := g.replan(ctx, h.tx.Conn, by, h.Effect)
	if fault.From(err) != nil {
		return nil, h.withdraw(ctx, fault.From(err).Text)
	}
	if err != nil {
		return nil, err
	}
	switch found, err := judge(ctx, h.tx, by, plan, h.ID); {
	case err != nil:
		return nil, err
	case found.Refused:
		return nil, h.withdraw(ctx, fault.From(errNever).Text)
	case h.Approval == nil && !found.Runs():
		return nil, h.withdraw(ctx, phrase.New("This step now needs an approval. Propose it again."))
	}
	return plan, h.save(ctx, h.update().SetState(enteffect.StateSending).AddTries(1).SetSentAt(h.tx.Now).SetDueAt(h.tx.Now.Add(inbox.LeaseLife)))
}

func (g Gate) keepAlive(ctx context.Context, sending *ent.Effect) {
	ticker := time.NewTicker(inbox.LeaseLife / 4)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			conn := g.DB.Read()
			// A miss only brings a person in early, and finish takes that back.
			_ = conn.Effect.Update().Where(enteffect.ID(sending.ID), enteffect.StateEQ(enteffect.StateSending), enteffect.Tries(sending.Tries)).
				SetDueAt(conn.Now.Add(inbox.LeaseLife)).Exec(ctx)
		}
	}
}

// finish records an outcome. One that comes late still counts, unless a person has settled it.
func finish(ctx context.Context, tx *db.Tx, sending *ent.Effect, result operation.Result) error {
	if finished, err := finishRead(ctx, tx, sending, result); finished || err != nil {
		return err
	}
	h, err := holdOfEntry(ctx, tx, sending.EntryID, sending.ID)
	if err != nil || h.Tries != sending.Tries || h.State != enteffect.StateSending && h.State != enteffect.StateUnknown {
		return err
	}
	if h.CallKey == "" { // It was erased while its outcome was unknown.
		result.Problem, result.Body = "", ""
	}
	update := h.update().SetProblem(input.Storable(result.Problem)).SetResult(input.Storable(result.Body))
	state, action := enteffect.StateFailed, "effect.failed"
	switch {
	case result.Outcome == operation.Done:
		state, action = enteffect.StateDone, "effect.done"
	case h.Executor == ByChat && result.RetryAfter > 0 && h.State == enteffect.StateSending: // It keeps count of the parts that have left.
		return h.save(ctx, update.SetState(enteffect.StateReady).SetDueAt(tx.Now.Add(result.RetryAfter)))
	case result.Outcome == operation.Unknown && h.Type != string(permit.Read):
		return h.becomeUnknown(ctx, update)
	}
	if err := h.save(ctx, update.SetState(state).ClearDueAt()); err != nil || h.Type == string(permit.Read) {
		return err
	}
	if err := decision.CloseOnEffect(ctx, tx, nil, decision.Lapsed, h.Effect); err != nil {
		return err
	}
	return h.record(ctx, &actor.Actor{ID: h.entry.AccountID, IsAI: true}, action)
}

// finishRead is finish for the commonest case, in two statements: a member's own read has worked, and nothing
// has happened to it or to its session meanwhile.
func finishRead(ctx context.Context, tx *db.Tx, sending *ent.Effect, result operation.Result) (bool, error) {
	if sending.Type != string(permit.Read) || sending.Approval != nil || result.Outcome != operation.Done {
		return false, nil
	}
	work, err := tx.Entry.Query().Where(entry.ID(sending.EntryID)).Select(entry.FieldState, entry.FieldBrandID, entry.FieldSubjectID).ForUpdate(db.NoKey).Only(ctx)
	if err != nil || work.State != entry.StateWorking {
		return false, err
	}
	live.Touch(tx, work.BrandID, work.SubjectID)
	changed, err := tx.Effect.Update().
		Where(enteffect.ID(sending.ID), enteffect.Tries(sending.Tries), enteffect.StateEQ(enteffect.StateSending), enteffect.CallKeyNEQ("")).
		SetState(enteffect.StateDone).ClearDueAt().SetProblem(input.Storable(result.Problem)).SetResult(input.Storable(result.Body)).Save(ctx)
	return changed > 0, err
}
