// Package inbox keeps what members have to do. A member has at most one open entry per subject;
// whatever else arrives for that subject feeds it.
//
// Whoever changes an entry holds its subject's lock, then the entry's. Parking and writing input
// therefore take turns, and no wake-up is lost.
package inbox

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/db"
	"tenure/server/base/live"
)

// OpenStates are the states of work that has not ended.
var OpenStates = []entry.State{entry.StateQueued, entry.StateWorking, entry.StateWaitingForReply, entry.StateWaitingForApproval}

// IsOpen reports whether the work has not ended.
func IsOpen(work *ent.Entry) bool { return slices.Contains(OpenStates, work.State) }

// Subject is what an entry is about. A higher Priority comes first.
type Subject struct {
	Kind     entry.SubjectKind
	ID       string
	Priority int
	DueDate  *string
}

// Arrival is something that reaches a member.
type Arrival struct {
	Subject     Subject
	Occasion    entry.Occasion
	RequesterID string
	// CauseID is the comment behind it, if any.
	CauseID *string
}

// Start queues new work for a member who has no open entry on the subject.
func Start(ctx context.Context, tx *db.Tx, member *ent.Member, arrival Arrival) error {
	err := create(tx, member, arrival).SetState(entry.StateQueued).SetCheckAt(tx.Now.Add(checkEvery)).Exec(ctx)
	if err != nil {
		return err
	}
	return Wake(ctx, tx, member.ID)
}

// Note keeps something for information. It starts no work and costs nothing.
func Note(ctx context.Context, tx *db.Tx, member *ent.Member, arrival Arrival) error {
	return create(tx, member, arrival).SetState(entry.StateNoted).Exec(ctx)
}

// Feed gives input to a locked, open entry. Only input that instructs ends a wait for a reply.
func Feed(ctx context.Context, tx *db.Tx, open *ent.Entry, arrival Arrival, instructs bool) error {
	member := &ent.Member{ID: open.MemberID, BrandID: open.BrandID, AccountID: open.AccountID}
	err := create(tx, member, arrival).SetState(entry.StateNoted).SetFeedsID(open.ID).SetInstructs(instructs).Exec(ctx)
	if err != nil {
		return err
	}
	open.HasInput = true
	if instructs && open.State == entry.StateWaitingForReply {
		return Queue(ctx, tx, open)
	}
	return Save(ctx, tx, open)
}

// Unread reads the input that an entry has yet to take, oldest first.
func Unread(ctx context.Context, conn db.Conn, open *ent.Entry) ([]*ent.Entry, error) {
	if !open.HasInput {
		return nil, nil
	}
	return conn.Entry.Query().Where(entry.FeedsID(open.ID)).Order(entry.ByID()).All(ctx)
}

// Instructs reports whether any of the input must be heeded.
func Instructs(inputs []*ent.Entry) bool {
	return slices.ContainsFunc(inputs, func(input *ent.Entry) bool { return input.Instructs })
}

// MarkRead ends the feeding of a locked entry. The caller saves the entry.
func MarkRead(ctx context.Context, tx *db.Tx, open *ent.Entry) error {
	if !open.HasInput {
		return nil
	}
	open.HasInput = false
	return tx.Entry.Update().Where(entry.FeedsID(open.ID)).ClearFeedsID().Exec(ctx)
}

// Lock reads an entry, whose subject the caller has locked.
func Lock(ctx context.Context, tx *db.Tx, id string) (*ent.Entry, error) {
	return tx.Entry.Query().Where(entry.ID(id)).ForUpdate(db.NoKey).First(ctx)
}

// LockOpen reads the open entries on a subject, which the caller has locked.
func LockOpen(ctx context.Context, tx *db.Tx, subjectID string) ([]*ent.Entry, error) {
	return tx.Entry.Query().Where(entry.SubjectID(subjectID), entry.StateIn(OpenStates...)).Order(entry.ByID()).ForUpdate(db.NoKey).All(ctx)
}

// Rerank gives a subject's entries its new place in their queues.
func Rerank(ctx context.Context, tx *db.Tx, subject Subject) error {
	update := tx.Entry.Update().Where(entry.SubjectID(subject.ID), entry.StateNEQ(entry.StateNoted)).SetPriority(subject.Priority)
	db.Put(subject.DueDate, update.SetDueDate, update.ClearDueDate)
	return update.Exec(ctx)
}

// Save writes a locked entry's state and progress.
func Save(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	live.Touch(tx, work.BrandID, work.SubjectID)
	// Plain SQL, since a step's hottest write should be one prepared statement whatever is null.
	_, err := tx.ExecContext(ctx, `
		UPDATE entries SET state = $2, since = $3, reason = $4, reason_detail = $5, outcome_id = $6, has_input = $7,
			lease = $8, lease_until = $9, check_at = $10, not_before = $11, conversation_id = $12, sessions = $13,
			sessions_spent = $14, session_steps = $15, model_calls = $16, fresh_after = $17, prose_replies = $18,
			outages = $19, lost_calls = $20, interruptions = $21, requester_id = $22
		WHERE id = $1`,
		work.ID, work.State, work.Since, work.Reason, work.ReasonDetail, work.OutcomeID, work.HasInput,
		work.Lease, work.LeaseUntil, work.CheckAt, work.NotBefore, work.ConversationID, work.Sessions,
		work.SessionsSpent, work.SessionSteps, work.ModelCalls, work.FreshAfter, work.ProseReplies,
		work.Outages, work.LostCalls, work.Interruptions, work.RequesterID)
	return err
}

func create(tx *db.Tx, member *ent.Member, arrival Arrival) *ent.EntryCreate {
	live.Touch(tx, member.BrandID, arrival.Subject.ID)
	return tx.Entry.Create().
		SetCreatedAt(tx.Now).SetSince(tx.Now).
		SetBrandID(member.BrandID).SetMemberID(member.ID).SetAccountID(member.AccountID).
		SetRequesterID(arrival.RequesterID).SetOccasion(arrival.Occasion).SetNillableCauseID(arrival.CauseID).
		SetSubjectKind(arrival.Subject.Kind).SetSubjectID(arrival.Subject.ID).
		SetPriority(arrival.Subject.Priority).SetNillableDueDate(arrival.Subject.DueDate)
}
