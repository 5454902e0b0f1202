package effect

import (
	"context"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
)

// held is an effect that one transaction may change, with its entry.
type held struct {
	*ent.Effect
	entry *ent.Entry
	tx    *db.Tx
}

func hold(ctx context.Context, tx *db.Tx, id string) (*held, error) {
	found, err := db.Found(tx.Effect.Query().Where(enteffect.ID(id)).Select(enteffect.FieldEntryID).Only(ctx))
	if err != nil {
		return nil, err
	}
	return holdOfEntry(ctx, tx, found.EntryID, id)
}

func holdOfEntry(ctx context.Context, tx *db.Tx, entryID, id string) (_ *held, err error) {
	h := &held{tx: tx}
	if h.entry, err = inbox.Lock(ctx, tx, entryID); err != nil {
		return nil, err
	}
	h.Effect, err = tx.Effect.Query().Where(enteffect.ID(id)).ForUpdate(db.NoKey).Only(ctx)
	return h, err
}

func (h *held) update() *ent.EffectUpdateOne { return h.tx.Effect.UpdateOneID(h.ID) }

// save changes the effect, and brings its parked entry in line: it goes on once the effect has ended,
// and otherwise says what it now waits for. So every outcome resumes the member exactly once.
func (h *held) save(ctx context.Context, update *ent.EffectUpdateOne) (err error) {
	h.tx.Take(justAllowed(h.ID))
	wasDone := h.State == enteffect.StateDone
	if h.Effect, err = update.Save(ctx); err != nil {
		return err
	}
	if !wasDone && h.State == enteffect.StateDone && verdict.IsAlone(h.Effect) {
		if err := outbox.Add(ctx, h.tx, DrawJob, h.ID); err != nil {
			return err
		}
	}
	live.Touch(h.tx, h.entry.BrandID, h.entry.SubjectID)
	if err := mirror(ctx, h.tx, h.Effect); err != nil {
		return err
	}
	if h.entry.State != entry.StateWaitingForApproval || input.Or(h.entry.OutcomeID, "") != h.ID {
		return nil
	}
	if HasEnded(h.Effect) || IsSessionsToRun(h.Effect) {
		return inbox.Queue(ctx, h.tx, h.entry)
	}
	return Park(ctx, h.tx, h.entry, h.Effect)
}

// HasEnded reports whether an effect has its final state.
func HasEnded(row *ent.Effect) bool {
	return row.State == enteffect.StateDone || row.State == enteffect.StateFailed || row.State == enteffect.StateNotRun
}

// IsSessionsToRun reports whether an effect waits for the member's session to perform it. An approved
// one has a job of its own instead, so that it waits for no other task, budget or shift.
func IsSessionsToRun(row *ent.Effect) bool {
	return row.State == enteffect.StateReady && row.Approval == nil
}

// Park makes a locked entry wait for an effect, and says whose move it is.
func Park(ctx context.Context, tx *db.Tx, work *ent.Entry, row *ent.Effect) error {
	cause := inbox.Cause{Code: inbox.Approved}
	if code, needsPerson := map[enteffect.State]inbox.Code{enteffect.StateWaiting: inbox.AwaitingApproval, enteffect.StateUnknown: inbox.OutcomeUnknown}[row.State]; needsPerson {
		inCharge, err := tx.Account.Get(ctx, *row.InChargeID)
		if err != nil {
			return err
		}
		cause = inbox.Cause{Code: code, Detail: inCharge.Name}
	}
	return inbox.AwaitEffect(ctx, tx, work, row.ID, cause)
}

// withdraw ends an effect that has not left.
func (h *held) withdraw(ctx context.Context, problem phrase.Text) error {
	update := h.update()
	if h.Approval != nil {
		update.SetApproval(enteffect.ApprovalWithdrawn)
	}
	return h.drop(ctx, nil, update.SetProblem(problem.String()), decision.Lapsed, "effect.withdrawn")
}

// drop ends an effect without running it.
func (h *held) drop(ctx context.Context, who *actor.Actor, update *ent.EffectUpdateOne, outcome decision.Outcome, action string) error {
	if h.Approval != nil && h.DecidedAt == nil {
		update.SetDecidedAt(h.tx.Now)
	}
	if err := h.save(ctx, update.SetState(enteffect.StateNotRun).ClearDueAt()); err != nil {
		return err
	}
	if err := decision.CloseOnEffect(ctx, h.tx, who, outcome, h.Effect); err != nil {
		return err
	}
	return h.record(ctx, who, action)
}

// record logs what became of an effect, under its task, so that it shares the task's privacy.
func (h *held) record(ctx context.Context, who *actor.Actor, action string) error {
	if h.Type == string(permit.Read) {
		return nil
	}
	if isAction(h.Effect) {
		return h.recordAction(ctx, who, action)
	}
	task, err := h.tx.Task.Get(ctx, h.TaskID)
	if err != nil {
		return err
	}
	return audit.Record(ctx, h.tx, who, audit.Event{
		BrandID: h.BrandID, Action: action, SubjectID: task.ID, SubjectName: task.Title, Private: task.Private,
		After: audit.Fields{"tool": h.Tool, "effect": h.Type, "summary": h.Summary},
	})
}

// WithdrawOfEntry ends what an entry has proposed and not sent, after the entry itself has ended.
func WithdrawOfEntry(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	return withdraw(ctx, tx, phrase.New("The work ended before this step ran."), enteffect.EntryID(work.ID))
}

// WithdrawForNews ends an effect that has not left, because a person has written something since.
func WithdrawForNews(ctx context.Context, tx *db.Tx, id string) error {
	return withdraw(ctx, tx, phrase.New("There was news on the task before it ran."), enteffect.ID(id))
}

// WithdrawOfSystem ends what waits to go through a connection or a mail server: all of it, or only
// calls of some tools. The members are told why, and may propose again.
func WithdrawOfSystem(ctx context.Context, tx *db.Tx, systemID string, problem phrase.Text, tools ...string) error {
	which := enteffect.SystemID(systemID)
	if len(tools) > 0 {
		which = enteffect.And(which, enteffect.ToolIn(tools...))
	}
	return withdraw(ctx, tx, problem, which)
}

// Unsent queries the effects that wait for an approval or for their turn.
func Unsent(conn db.Conn) *ent.EffectQuery {
	return conn.Effect.Query().Where(enteffect.StateIn(enteffect.StateWaiting, enteffect.StateReady))
}

func withdraw(ctx context.Context, tx *db.Tx, problem phrase.Text, which predicate.Effect) error {
	return each(ctx, tx, Unsent(tx.Conn).Where(which), func(h *held) error {
		if h.State != enteffect.StateWaiting && h.State != enteffect.StateReady {
			return nil
		}
		return h.withdraw(ctx, problem)
	})
}

// each holds the effects that a query finds. One may have changed before its lock was had.
func each(ctx context.Context, tx *db.Tx, query *ent.EffectQuery, change func(*held) error) error {
	ids, err := query.Order(enteffect.ByID()).IDs(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		h, err := hold(ctx, tx, id)
		if err != nil {
			return err
		}
		if err := change(h); err != nil {
			return err
		}
	}
	return nil
}
