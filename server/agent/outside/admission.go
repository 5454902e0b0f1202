package outside

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"

	"tenure/ent"
	"tenure/ent/conversation"
	"tenure/ent/head"
	"tenure/ent/loan"
	"tenure/server/agent/planner"
	"tenure/server/agent/session"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/base/secret"
	"tenure/server/org/inbox"
	"tenure/server/wire/lease"
	"tenure/server/wire/llm"
)

var errUnknownKey = fault.Unauthenticated("This key is unknown, or has ended. A manager can make a new one in the AI team member's profile.")

// Lender serves runtimes.
type Lender struct {
	Runner *session.Runner
	Hub    *live.Hub
}

// Caller is a runtime that has been let in with its own key.
type Caller struct {
	Lender
	head *ent.Head
}

// MemberID is whom it works for.
func (c *Caller) MemberID() string { return c.head.MemberID }

// Holder is a runtime that has been let in with the key of one lease, which may have ended.
type Holder struct {
	Lender
	loan *ent.Loan
	// Tools are the member's, as they were when the lease began. Rights are checked at each call.
	Tools []llm.Tool
}

// MemberID is whom it works for.
func (h *Holder) MemberID() string { return h.loan.MemberID }

// AdmitRuntime gives nil for what does not look like a runtime's key.
func (l Lender) AdmitRuntime(ctx context.Context, key string) (*Caller, error) {
	if !strings.HasPrefix(key, lease.RuntimeKeyPrefix+"_") {
		return nil, nil
	}
	row, err := l.Runner.DB.Read().Head.Query().Where(head.KeyHash(secret.Hash(key))).Only(ctx)
	if err != nil {
		return nil, unknownIfGone(err)
	}
	situation, err := l.meet(ctx, row.MemberID, row.KeyHash)
	if err != nil {
		return nil, err
	}
	if lock := situation.KeyLock(); lock != nil {
		return nil, locked(lock)
	}
	return &Caller{l, row}, nil
}

// AdmitLease gives nil for what does not look like a lease's key. A lease whose key is locked ends here.
func (l Lender) AdmitLease(ctx context.Context, key string) (*Holder, error) {
	if !strings.HasPrefix(key, lease.KeyPrefix+"_") {
		return nil, nil
	}
	conn := l.Runner.DB.Read()
	row, err := conn.Loan.Query().Where(loan.KeyHash(secret.Hash(key))).Only(ctx)
	if err != nil {
		return nil, unknownIfGone(err)
	}
	situation, err := l.meet(ctx, row.MemberID, nil)
	if err != nil {
		return nil, err
	}
	if lock := situation.KeyLock(); lock != nil {
		if err := l.takeBack(ctx, row); err != nil {
			return nil, unknownIfGone(err)
		}
		return nil, locked(lock)
	}
	preamble, err := conn.Conversation.Query().Where(conversation.ID(row.ConversationID)).QueryPreamble().Only(ctx)
	if err != nil {
		return nil, unknownIfGone(err)
	}
	holder := &Holder{Lender: l, loan: row}
	return holder, json.Unmarshal(preamble.Tools, &holder.Tools)
}

// meet reads the situation of a runtime's member, and notes that the runtime is there. A runtime's own
// key is compared once more, since it may just have been replaced.
func (l Lender) meet(ctx context.Context, memberID string, keyHash []byte) (*planner.Situation, error) {
	situations, err := planner.Situations(ctx, l.Runner.DB.Read(), memberID)
	if err != nil {
		return nil, err
	}
	situation := situations[memberID]
	if situation.Head == nil || keyHash != nil && !bytes.Equal(keyHash, situation.Head.KeyHash) {
		return nil, errUnknownKey
	}
	return situation, notice(ctx, l.Runner.DB, situation)
}

func (l Lender) takeBack(ctx context.Context, row *ent.Loan) error {
	return l.Runner.DB.Write(ctx, func(tx *db.Tx) error {
		work, err := inbox.Lock(ctx, tx, row.EntryID)
		if err != nil || work.Lease == "" || work.Lease != row.Lease {
			return err
		}
		return inbox.Queue(ctx, tx, work)
	})
}

func locked(why *inbox.Reason) error { return fault.Forbidden("This key is locked. %s", why.Text) }

func unknownIfGone(err error) error {
	if ent.IsNotFound(err) {
		return errUnknownKey
	}
	return err
}
