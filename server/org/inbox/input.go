package inbox

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/db"
)

// Feed gives input to a locked, open entry. Input that instructs ends any wait but one for an approval or
// at the brake.
func Feed(ctx context.Context, tx *db.Tx, open *ent.Entry, arrival Arrival, instructs bool) error {
	return feed(ctx, tx, open, create(tx, memberOf(open), arrival).SetInstructs(instructs), instructs && wakesOnInstruction(open))
}

// Relay is Feed for an instruction from a person's agent. It ends the same waits and has to be read, but no
// person has looked: it brings no fresh sessions, and what was rejected stays so.
func Relay(ctx context.Context, tx *db.Tx, open *ent.Entry, arrival Arrival) error {
	return feed(ctx, tx, open, create(tx, memberOf(open), arrival).SetRouses(true), wakesOnInstruction(open))
}

func wakesOnInstruction(open *ent.Entry) bool {
	return open.State == entry.StateWaitingForReply && Code(open.Reason) != Brake || Code(open.Reason) == WaitingUntil
}

// Rouse gives a locked, open entry input that it has to act on. It ends a wait for subtasks or for a date.
// Unlike a person's instruction it brings no fresh sessions, so members cannot keep each other going.
func Rouse(ctx context.Context, tx *db.Tx, open *ent.Entry, arrival Arrival) error {
	wakes := Code(open.Reason) == AwaitingSubtasks || Code(open.Reason) == WaitingUntil
	return feed(ctx, tx, open, create(tx, memberOf(open), arrival).SetRouses(true), wakes)
}

func feed(ctx context.Context, tx *db.Tx, open *ent.Entry, row *ent.EntryCreate, wakes bool) error {
	if err := row.SetState(entry.StateNoted).SetFeedsID(open.ID).Exec(ctx); err != nil {
		return err
	}
	if open.HasInput = true; wakes {
		return Queue(ctx, tx, open)
	}
	return Save(ctx, tx, open)
}

// Presses reports whether any of the input has to be read before the member does something final.
func Presses(inputs []*ent.Entry) bool {
	return slices.ContainsFunc(inputs, func(input *ent.Entry) bool { return input.Instructs || input.Rouses })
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
