package effect

import (
	"context"
	"strconv"

	"tenure/ent"
	entagent "tenure/ent/agent"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/org/personal"
	"tenure/server/wire/operation"
)

// An action is the effect of a person's agent. It takes the same way through the gate, but has no task.
// So nothing that goes by a task reaches it: no approver, deputy or decision, no verdict and no listener.

func isAction(row *ent.Effect) bool { return row.TaskID == "" }

// agentDoer reads who acts in a run. Its task is a blank that only names the run's chain.
func agentDoer(ctx context.Context, conn db.Conn, run *ent.Entry) (by Doer, err error) {
	if by.Member, err = personal.Position(ctx, conn, run.MemberID); err != nil {
		return by, err
	}
	if by.Mandate, err = personal.MandateOf(ctx, conn, by.Member, run.SubjectID); err != nil {
		return by, err
	}
	by.Actor, by.Task = by.Mandate.Actor, &ent.Task{BrandID: by.Member.BrandID, ChainID: *run.ChainID}
	by.Settings, err = setting.Load(ctx, conn)
	return by, err
}

// An allow list, so that an executor added later is closed to agents.
var abilityFor = map[string]personal.Ability{ByTasks: personal.ChangeTasks, ByOperation: personal.Connections}

// planCall has an executor plan a call, within the mandate if it is an agent's.
func (g Gate) planCall(ctx context.Context, conn db.Conn, by Doer, executor, tool string, arguments operation.Arguments) (*Plan, error) {
	if by.Mandate != nil && !by.Mandate.Covers(abilityFor[executor]) {
		return nil, fault.Forbidden("The agent no longer has this tool, or you no longer have the right to it.")
	}
	plan, err := g.Executors[executor].Plan(ctx, conn, by, tool, arguments)
	if err == nil && by.Mandate != nil && plan.Type == permit.AccessChange {
		return nil, fault.Forbidden("An agent never changes who has access to something.")
	}
	return plan, err
}

// ProposeAction is Propose for a person's agent. The caller holds the conversation's lock and the run's.
func (g Gate) ProposeAction(ctx context.Context, tx *db.Tx, proposal Proposal) (*ent.Effect, error) {
	by, err := agentDoer(ctx, tx.Conn, proposal.Entry)
	if err != nil {
		return nil, err
	}
	plan, err := g.plan(ctx, tx.Conn, by, proposal.Executor, proposal.Tool, proposal.Arguments)
	if err != nil {
		return nil, err
	}
	if err := plan.try(ctx, tx, proposal.Entry); err != nil {
		return nil, err
	}
	found, err := judge(ctx, tx, by, plan, "")
	if err != nil {
		return nil, err
	}
	create := newRow(tx, by, proposal, plan, found).SetInChargeID(by.Actor.ID)
	if found.Runs() {
		return create.SetState(enteffect.StateReady).Save(ctx)
	}
	return create.SetState(enteffect.StateWaiting).SetApproval(enteffect.ApprovalPending).Save(ctx)
}

func judgeAction(ctx context.Context, conn db.Conn, by Doer, plan *Plan, ownID string) (judgement, error) {
	if plan.Type == permit.Read {
		return judgement{}, nil
	}
	earlier, err := conn.Effect.Query().
		Where(enteffect.HasEntryWith(entry.ChainID(by.Task.ChainID)), enteffect.IDNEQ(ownID), enteffect.TypeNEQ(string(permit.Read)), enteffect.StateIn(counting...)).
		Select(enteffect.FieldCallKey, enteffect.FieldApproval).All(ctx)
	if err != nil {
		return judgement{}, err
	}
	c := permit.AgentCase{
		Type: plan.Type, Classified: plan.Classified, Cautions: plan.Asks, Waived: by.Mandate.Level == entagent.LevelWithoutConfirmation,
		SawOutside: by.Mandate.Chat.SawOutsideContent, SawPrivate: by.Mandate.Chat.SawPrivateContent,
	}
	key := callKey(plan)
	for _, done := range earlier {
		c.Repeat = c.Repeat || done.CallKey == key
		if done.Approval == nil {
			c.Unconfirmed++
		}
	}
	if !c.Repeat { // One that may have happened counts from any run, conversation or agent of this person.
		unsettled := enteffect.StateIn(enteffect.StateSending, enteffect.StateUnknown)
		if c.Repeat, err = conn.Effect.Query().Where(enteffect.MemberID(by.Member.ID), enteffect.CallKey(key), unsettled).Exist(ctx); err != nil {
			return judgement{}, err
		}
	}
	c.Restored, err = PredatesRestore(ctx, conn, by.Task)
	return judgement{Ruling: c.Ruling()}, err
}

// What was only proposed belongs to the conversation, and stays out of the log.
var loggedActions = map[string]string{
	"effect.done": "agent.action_done", "effect.failed": "agent.action_failed", "effect.unknown": "agent.action_unknown",
	"effect.settled_as_done": "agent.action_settled_as_done", "effect.settled_as_failed": "agent.action_settled_as_failed",
}

// recordAction logs what an agent did, and nothing of the conversation. What changed in a task is in the
// task's own entry, which shares its privacy.
func (h *held) recordAction(ctx context.Context, who *actor.Actor, action string) error {
	if loggedActions[action] == "" {
		return nil
	}
	fields := audit.Fields{"tool": h.Tool, "effect": h.Type, "confirmed": strconv.FormatBool(h.Approval != nil)}
	if h.Executor == ByOperation {
		fields["summary"] = h.Summary
	}
	return audit.Record(ctx, h.tx, who, audit.Event{BrandID: h.BrandID, Action: loggedActions[action], SubjectID: h.ID, SubjectName: h.Title, After: fields})
}

// askPersonAgain is AskAgain for an action.
func (h *held) askPersonAgain(ctx context.Context) error {
	update := h.update().SetState(enteffect.StateWaiting).SetApproval(enteffect.ApprovalPending).ClearDeciderID().ClearDecidedAt().ClearDueAt()
	if !mayHaveHappened(h.Effect) {
		update.SetReasons(append(h.Reasons, string(permit.Restored)))
	}
	return h.save(ctx, update)
}
