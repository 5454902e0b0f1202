package agentchat

import (
	"cmp"
	"context"

	"tenure/ent"
	entchat "tenure/ent/agentchat"
	"tenure/ent/entry"
	"tenure/ent/membership"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/inbox"
	"tenure/server/org/personal"
)

const (
	maxChats     = 500
	maxRuns      = 100
	messageLimit = 10_000
	titleLength  = 80
)

// Start opens a conversation with one of the actor's agents. Its first message is also its title.
func Start(ctx context.Context, tx *db.Tx, who *actor.Actor, agentID, message string) (*ent.AgentChat, error) {
	agent, err := personal.Lock(ctx, tx, who, agentID)
	if err != nil {
		return nil, err
	}
	if count, err := own(tx.Conn, who).Where(entchat.BrandID(agent.BrandID)).Count(ctx); count >= maxChats || err != nil {
		return nil, cmp.Or(err, fault.Conflict("You can keep at most %d conversations. Delete one first.", maxChats))
	}
	chat, err := tx.AgentChat.Create().SetCreatedAt(tx.Now).SetLastMessageAt(tx.Now).
		SetBrandID(agent.BrandID).SetAccountID(who.ID).SetAgentID(agent.ID).SetTitle(input.Clip(input.OneLine(message), titleLength)).Save(ctx)
	if err != nil {
		return nil, err
	}
	return chat, send(ctx, tx, chat, message)
}

// Continue sends a further message, once the last run has ended.
func Continue(ctx context.Context, tx *db.Tx, who *actor.Actor, id, message string) (*ent.AgentChat, error) {
	chat, err := Lock(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if open, err := OpenRuns(ctx, tx.Conn, id); len(open) > 0 || err != nil {
		return nil, cmp.Or(err, fault.Conflict("The agent is not done with your last message. Decide what waits for you, or stop it."))
	}
	if count, err := tx.Entry.Query().Where(entry.SubjectID(id)).Count(ctx); count >= maxRuns || err != nil {
		return nil, cmp.Or(err, fault.Conflict("A conversation has at most %d messages. Start a new one.", maxRuns))
	}
	if err := send(ctx, tx, chat, message); err != nil {
		return nil, err
	}
	return tx.AgentChat.UpdateOneID(id).SetLastMessageAt(tx.Now).Save(ctx)
}

func send(ctx context.Context, tx *db.Tx, chat *ent.AgentChat, message string) error {
	var form input.Form
	if form.Text("message", &message, messageLimit); form.Err() != nil {
		return form.Err()
	}
	// Whoever takes the person out of the brand waits for this, and then finds the run to stop.
	held := tx.Membership.Query().Where(membership.BrandID(chat.BrandID), membership.AccountID(chat.AccountID))
	if _, err := db.Found(held.ForUpdate(db.KeyShare).First(ctx)); err != nil {
		return err
	}
	position, err := personal.Position(ctx, tx.Conn, personal.PositionID(chat.BrandID, chat.AccountID))
	if err != nil {
		return err
	}
	if position.MonthlyBudget == 0 {
		return fault.Forbidden("Your role has no budget for agents. An administrator can give it one in the settings.")
	}
	return inbox.StartRun(ctx, tx, position, chat.ID, message)
}
