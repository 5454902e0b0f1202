package effect

import (
	"context"
	"encoding/json"
	"time"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/org/decision"
	"tenure/server/org/event"
	"tenure/server/org/notify"
	"tenure/server/wire/operation"
)

const rationaleLimit = 2000

// Proposal is a call that a member wants to make in one of its entries.
type Proposal struct {
	Entry                     *ent.Entry
	Executor, Tool, Rationale string
	Arguments                 operation.Arguments
}

// Propose rules on a call. The effect comes back READY to be performed, or WAITING for its approval.
// A refusal is a fault, and leaves no row. The caller holds the task's lock and the entry's.
func (g Gate) Propose(ctx context.Context, tx *db.Tx, by Doer, proposal Proposal) (*ent.Effect, error) {
	plan, err := g.plan(ctx, tx.Conn, by, proposal.Executor, proposal.Tool, proposal.Arguments)
	if err != nil {
		return nil, err
	}
	if err := refuseRejected(ctx, tx, proposal.Entry, plan); err != nil {
		return nil, err
	}
	found, err := judge(ctx, tx, by, plan, "")
	if err != nil {
		return nil, err
	}
	if found.Refused {
		return nil, errNever
	}
	create := newRow(tx, by, proposal, plan, found)
	if found.Runs() {
		row, err := create.SetState(enteffect.StateReady).Save(db.Later(ctx))
		if err == nil && plan.Type == permit.Read && plan.Send != nil && by.Mandate == nil && by.Task.ConfidantID == nil {
			tx.Keep(justAllowed(row.ID), &Departure{row, plan})
		}
		return row, err
	}

	if plan.TryFirst {
		if err := plan.try(ctx, tx, proposal.Entry); err != nil {
			return nil, err
		}
	}
	approver, err := approverOrReferee(ctx, tx.Conn, by, "")
	if err != nil {
		return nil, err
	}
	if approver == nil {
		return nil, errNoApprover
	}
	times := deadlinesOf(tx.Now, by.Settings)
	row, err := create.SetState(enteffect.StateWaiting).SetApproval(enteffect.ApprovalPending).SetInChargeID(approver.ID).
		SetNillableRemindAt(times.remind).SetNillableEscalateAt(times.escalate).SetNillableExpiresAt(times.expire).Save(ctx)
	if err != nil {
		return nil, err
	}
	if err := decision.OpenOnEffect(ctx, tx, entdecision.KindApproval, row); err != nil {
		return nil, err
	}
	if err := event.EmitApproval(ctx, tx, row); err != nil {
		return nil, err
	}
	if err := mirror(ctx, tx, row); err != nil {
		return nil, err
	}
	return row, tell(ctx, tx, notify.Approval, by, row)
}

// deadlines are those of an approval that is asked for now. Nil means never.
type deadlines struct{ remind, escalate, expire *time.Time }

func deadlinesOf(now time.Time, settings setting.Settings) deadlines {
	after := func(hours int) *time.Time {
		if hours == 0 {
			return nil
		}
		return new(now.Add(time.Duration(hours) * time.Hour))
	}
	return deadlines{after(settings.ApprovalReminderHours), after(settings.ApprovalEscalationHours), after(settings.ApprovalExpiryHours)}
}

var errNoApprover = fault.Conflict("This needs an approval, but nobody who can see this task may decide approvals. Such a person has to be added as a watcher first.")

// Complete reports whether a member may set its task to done without a review, and records that it does.
func Complete(ctx context.Context, tx *db.Tx, by Doer, work *ent.Entry) (bool, error) {
	plan := &Plan{Tool: string(by.Task.Type), Type: permit.Completion, Classified: true, Arguments: operation.Arguments{}}
	if by.Terms.RuleFor(plan.Type, plan.Tool).Permission != permit.OnItsOwn {
		return false, nil
	}
	found, err := judge(ctx, tx, by, plan, "")
	if err != nil || !found.Runs() {
		return false, err
	}
	row, err := newRow(tx, by, Proposal{Entry: work, Executor: byCompleting}, plan, found).SetState(enteffect.StateDone).SetSentAt(tx.Now).Save(ctx)
	if err != nil {
		return false, err
	}
	return true, outbox.Add(ctx, tx, DrawJob, row.ID)
}

// refuseRejected gives the same call the same refusal, without asking again, until a person says more.
func refuseRejected(ctx context.Context, tx *db.Tx, work *ent.Entry, plan *Plan) error {
	rejected, err := db.OrNil(tx.Effect.Query().Where(
		enteffect.EntryID(work.ID), enteffect.IDGT(work.FreshAfter), enteffect.CallKey(callKey(plan)), enteffect.ApprovalEQ(enteffect.ApprovalRejected),
	).First(ctx))
	if rejected == nil {
		return err
	}
	return Rejection(ctx, tx.Conn, rejected)
}

// Rejection is what a member is told of a rejected effect, as a fault.
func Rejection(ctx context.Context, conn db.Conn, row *ent.Effect) error {
	decider, err := conn.Account.Get(ctx, *row.DeciderID)
	if err != nil {
		return err
	}
	return fault.Forbidden("%s rejected this step, so it did not happen. Go on without it, or change it as the reason asks. The reason: %s", decider.Name, row.Remark)
}

func newRow(tx *db.Tx, by Doer, proposal Proposal, plan *Plan, found judgement) *ent.EffectCreate {
	return tx.Effect.Create().
		SetCreatedAt(tx.Now).SetBrandID(by.Member.BrandID).SetMemberID(by.Member.ID).SetEntryID(proposal.Entry.ID).SetNillableTaskID(input.OrNull(by.Task.ID)).
		SetExecutor(proposal.Executor).SetTool(plan.Tool).SetSystemID(plan.SystemID).SetTitle(plan.Title).SetSummary(plan.Summary).
		SetType(string(plan.Type)).SetClassified(plan.Classified).SetBulk(found.bulk).
		SetArguments(encode(plan.Arguments)).SetCallKey(callKey(plan)).SetFingerprint(plan.Fingerprint).
		SetRationale(input.Clip(input.Storable(proposal.Rationale), rationaleLimit)).
		SetRecipients(plan.Recipients).SetNewRecipients(found.newRecipients).
		SetNillableAmount(plan.Amount).SetCurrency(plan.Currency).SetValue(found.value).
		SetReasons(db.Map(found.Asks, func(ask permit.Ask) string { return string(ask) }))
}

func callKey(plan *Plan) string { return Fingerprint(plan.Tool, plan.Arguments) }

// encode sorts keys, so that equal arguments give equal text.
func encode(arguments operation.Arguments) string {
	encoded, err := json.Marshal(arguments)
	if err != nil {
		panic(err) // They came from JSON.
	}
	return string(encoded)
}
