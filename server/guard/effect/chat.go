package effect

import (
	"context"

	"tenure/ent"
	entbridge "tenure/ent/bridge"
	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/org/inbox"
)

// MirrorJob is the kind of job that shows an approval, as it stands, in the brand's chats.
const MirrorJob = "chat-approval"

func mirror(ctx context.Context, tx *db.Tx, row *ent.Effect) error {
	if row.Approval == nil || isAction(row) {
		return nil
	}
	if hasChat, err := tx.Bridge.Query().Where(entbridge.BrandID(row.BrandID)).Exist(ctx); !hasChat {
		return err
	}
	return outbox.Add(ctx, tx, MirrorJob, row.ID)
}

// ProposeFor is Propose for a reply in a chat, which Tenure proposes for what a member has already written.
// No entry waits for it, and it outlives its own. The caller holds the task's lock.
func (g Gate) ProposeFor(ctx context.Context, tx *db.Tx, entryID string, proposal Proposal) (_ *ent.Effect, err error) {
	if proposal.Entry, err = inbox.Lock(ctx, tx, entryID); err != nil {
		return nil, err
	}
	by, err := doerOf(ctx, tx.Conn, &ent.Effect{MemberID: proposal.Entry.MemberID, TaskID: proposal.Entry.SubjectID})
	if err != nil {
		return nil, err
	}
	live.Touch(tx, by.Task.ID)
	return g.Propose(ctx, tx, by, proposal)
}

// WithdrawReplies ends the replies in chats that a member who is archived has waiting.
func WithdrawReplies(ctx context.Context, tx *db.Tx, memberID string) error {
	return withdraw(ctx, tx, phrase.New("The AI team member was archived."), enteffect.And(enteffect.MemberID(memberID), enteffect.Executor(ByChat)))
}
