package task

import (
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
)

const (
	questionLimit = 4000
	answerLimit   = 20_000
)

// Consult puts a quick question to an AI colleague, and returns the entry of that sub-run. It is the
// asker's own, so it runs with the asker's rights, model and budget, and the colleague's inbox stays as it is.
func (t *Turn) Consult(ctx context.Context, colleagueID, question string) (entryID string, err error) {
	const field = "colleagueId"
	var form input.Form
	if form.Text("question", &question, questionLimit); form.Err() != nil {
		return "", form.Err()
	}
	asked, err := t.colleagueFor(ctx, field, colleagueID, true)
	switch {
	case err != nil:
		return "", err
	case !asked.IsAI:
		return "", fault.Invalid(field, "%s is a person. Give them a subtask instead.", asked.Name)
	case asked.member.OutsideSince != nil, asked.member.ModelID != nil && *asked.member.ModelID != model.IDFor(t.Settings, t.Member, model.Work):
		return "", fault.Invalid(field, "%s works on a model of its own, which a quick question cannot use. Give it a subtask instead.", asked.Name)
	}
	return inbox.StartConsultation(ctx, t.edit.tx, t.Entry, asked.member.ID, question)
}

// Conclude ends a consultation with its answer, and has the asker go on.
func (t *Turn) Conclude(ctx context.Context, answer string) error {
	var form input.Form
	if form.Text("text", &answer, answerLimit); form.Err() != nil {
		return form.Err()
	}
	if err := t.edit.tx.Entry.UpdateOneID(t.Entry.ID).SetAnswer(answer).Exec(ctx); err != nil {
		return err
	}
	return t.EndConsultation(ctx, entry.StateDone, inbox.Cause{})
}

// EndConsultation ends a consultation, and has the asker go on.
func (t *Turn) EndConsultation(ctx context.Context, state entry.State, cause inbox.Cause) error {
	tx := t.edit.tx
	if err := inbox.End(ctx, tx, t.Entry, state, cause, nil); err != nil {
		return err
	}
	if err := effect.WithdrawOfEntry(ctx, tx, t.Entry); err != nil {
		return err
	}
	asker, err := inbox.Lock(ctx, tx, *t.Entry.CauseID)
	if err != nil || inbox.Code(asker.Reason) != inbox.Consulting {
		return err
	}
	return inbox.Queue(ctx, tx, asker)
}

// Consultations reads the quick questions that were asked in an entry, oldest first.
func Consultations(conn db.Conn, asker *ent.Entry) *ent.EntryQuery {
	return conn.Entry.Query().
		Where(entry.SubjectID(asker.SubjectID), entry.SubjectKindEQ(entry.SubjectKindConsultation), entry.CauseID(asker.ID)).Order(entry.ByID())
}

// stopConsulting ends the quick question that an entry was waiting for when it ended.
func (e *edit) stopConsulting(ctx context.Context, asker *ent.Entry, cause inbox.Cause) error {
	open, err := db.OrNil(Consultations(e.tx.Conn, asker).Where(entry.StateIn(inbox.OpenStates...)).ForUpdate(db.NoKey).First(ctx))
	if open == nil {
		return err
	}
	if err := inbox.End(ctx, e.tx, open, entry.StateStopped, cause, nil); err != nil {
		return err
	}
	return effect.WithdrawOfEntry(ctx, e.tx, open)
}
