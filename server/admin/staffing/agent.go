package staffing

import (
	"context"

	entchat "tenure/ent/agentchat"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	"tenure/server/admin/privacy/retention"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/org/personal"
	"tenure/server/work/agentchat"
)

// DeleteAgentChat stops one of the actor's conversations with an agent, and deletes it with its steps and actions.
func DeleteAgentChat(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	chat, err := agentchat.Stop(ctx, tx, who, id)
	if err != nil {
		return err
	}
	// Their outcomes have yet to reach the audit log.
	unsettled, err := db.OrNil(tx.Effect.Query().
		Where(enteffect.HasEntryWith(entry.SubjectID(id)), enteffect.StateIn(enteffect.StateSending, enteffect.StateUnknown)).First(ctx))
	switch {
	case err != nil:
		return err
	case unsettled == nil:
	case unsettled.State == enteffect.StateSending:
		return fault.Conflict("An action is on its way. Try again in a moment.")
	default:
		return fault.Conflict("The outcome of an action in “%s” is unknown. Say first whether it happened.", chat.Title)
	}
	live.Touch(tx, personal.PositionID(chat.BrandID, who.ID))
	return retention.DeleteAgentChats(ctx, tx, id)
}

// DeleteAgent deletes one of the actor's agents with its conversations.
func DeleteAgent(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	agent, err := personal.Lock(ctx, tx, who, id)
	if err != nil {
		return err
	}
	chatIDs, err := tx.AgentChat.Query().Where(entchat.AccountID(who.ID), entchat.AgentID(id)).Order(entchat.ByID()).IDs(ctx)
	if err != nil {
		return err
	}
	for _, chatID := range chatIDs {
		if err := DeleteAgentChat(ctx, tx, who, chatID); err != nil {
			return err
		}
	}
	return personal.Remove(ctx, tx, agent)
}
