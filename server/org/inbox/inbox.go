// Package inbox keeps what members have to do. A member has at most one open entry per subject;
// whatever else arrives for that subject feeds it.
//
// Whoever changes an entry holds its subject's lock, then the entry's. Parking and writing input
// therefore take turns, and no wake-up is lost.
package inbox

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/base/live"
)

// OpenStates are the states of work that has not ended.
var OpenStates = []entry.State{entry.StateQueued, entry.StateWorking, entry.StateWaitingForReply, entry.StateWaitingForApproval}

// IsOpen reports whether the work has not ended.
func IsOpen(work *ent.Entry) bool { return slices.Contains(OpenStates, work.State) }

// Open matches those entries. It has the wording of the partial indexes, which PostgreSQL can then use.
var Open = predicate.Entry(func(s *entsql.Selector) {
	s.Where(entsql.ExprP("(state = 'QUEUED' OR state = 'WORKING' OR state = 'WAITING_FOR_REPLY' OR state = 'WAITING_FOR_APPROVAL')"))
})

// Own matches the entries that are work of their own: neither noted, nor a sub-run of another.
var Own = entry.And(entry.StateNEQ(entry.StateNoted), entry.SubjectKindNEQ(entry.SubjectKindConsultation))

// AtOnce is a priority above that of any task.
const AtOnce = 10

// Subject is what an entry is about. A higher Priority comes first.
type Subject struct {
	Kind        entry.SubjectKind
	ID, ChainID string
	// ChannelID is set for a conversation.
	ChannelID *string
	Priority  int
	DueDate   *string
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
	err := create(tx, member, arrival).SetChainID(arrival.Subject.ChainID).SetState(entry.StateQueued).SetCheckAt(tx.Now.Add(checkEvery)).Exec(db.Later(ctx))
	if err != nil {
		return err
	}
	return Wake(ctx, tx, member.ID)
}

// StartOnNews is Start for work on a third party's text, which comes with the entry.
func StartOnNews(ctx context.Context, tx *db.Tx, member *ent.Member, arrival Arrival, news string) error {
	err := create(tx, member, arrival).SetChainID(arrival.Subject.ChainID).SetQuestion(news).SetSawOutsideContent(true).
		SetState(entry.StateQueued).SetCheckAt(tx.Now.Add(checkEvery)).Exec(ctx)
	if err != nil {
		return err
	}
	return Wake(ctx, tx, member.ID)
}

// StartConsultation queues a sub-run of an entry, ahead of all else that its member has to do.
func StartConsultation(ctx context.Context, tx *db.Tx, asker *ent.Entry, peerID, question string) (id string, err error) {
	subject := Subject{Kind: entry.SubjectKindConsultation, ID: asker.SubjectID, Priority: AtOnce + 1}
	row, err := create(tx, memberOf(asker), Arrival{subject, entry.OccasionConsulted, asker.RequesterID, &asker.ID}).
		SetNillableChainID(asker.ChainID).SetPeerID(peerID).SetQuestion(question).SetState(entry.StateQueued).SetCheckAt(tx.Now.Add(checkEvery)).Save(ctx)
	if err != nil {
		return "", err
	}
	return row.ID, Wake(ctx, tx, asker.MemberID)
}

// Note keeps something for information. It starts no work and costs nothing.
func Note(ctx context.Context, tx *db.Tx, member *ent.Member, arrival Arrival) error {
	return create(tx, member, arrival).SetState(entry.StateNoted).Exec(ctx)
}

// Lock reads an entry, whose subject the caller has locked.
func Lock(ctx context.Context, tx *db.Tx, id string) (*ent.Entry, error) {
	return tx.Entry.Query().Where(entry.ID(id)).ForUpdate(db.NoKey).First(ctx)
}

// LockWith is Lock in one statement with a subquery that locks the subject $2, and whose one text it returns too.
// PostgreSQL works a row's columns out before it locks the row. The entry comes as JSON, since every step
// reads it, and ent takes longer to write the query than PostgreSQL to answer it.
func LockWith(ctx context.Context, tx *db.Tx, id, subquery, subjectID string) (work *ent.Entry, text string, err error) {
	query := `SELECT to_json(entries), coalesce((` + subquery + `), '') FROM entries WHERE id = $1 FOR NO KEY UPDATE`
	err = tx.Each(ctx, query, []any{id, subjectID}, func(rows *sql.Rows) error {
		var encoded []byte
		if err := rows.Scan(&encoded, &text); err != nil {
			return err
		}
		return json.Unmarshal(encoded, &work)
	})
	if work == nil && err == nil {
		err = &ent.NotFoundError{}
	}
	return work, text, err
}

// LockOpen reads the open entries on a subject, which the caller has locked.
func LockOpen(ctx context.Context, tx *db.Tx, subjectID string) ([]*ent.Entry, error) {
	return tx.Entry.Query().Where(entry.SubjectID(subjectID), entry.StateIn(OpenStates...), Own).Order(entry.ByID()).ForUpdate(db.NoKey).All(ctx)
}

// Rerank gives a subject's entries its new place in their queues.
func Rerank(ctx context.Context, tx *db.Tx, subject Subject) error {
	update := tx.Entry.Update().Where(entry.SubjectID(subject.ID), Own).SetPriority(subject.Priority)
	db.Put(subject.DueDate, update.SetDueDate, update.ClearDueDate)
	return update.Exec(ctx)
}

// Save writes a locked entry's state and progress.
func Save(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	live.Touch(tx, work.BrandID, work.SubjectID)
	// Plain SQL, since a step's hottest write should be one prepared statement whatever is null.
	_, err := tx.ExecContext(db.Latest(ctx, work.ID), `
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
		SetSubjectKind(arrival.Subject.Kind).SetSubjectID(arrival.Subject.ID).SetNillableChannelID(arrival.Subject.ChannelID).
		SetPriority(arrival.Subject.Priority).SetNillableDueDate(arrival.Subject.DueDate)
}

func memberOf(work *ent.Entry) *ent.Member {
	return &ent.Member{ID: work.MemberID, BrandID: work.BrandID, AccountID: work.AccountID}
}
