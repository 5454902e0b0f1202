package task

import (
	"context"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
	"tenure/server/work/chain"
)

// Resume takes up the work whose mail a letter answers. A member that only lent a hand goes on itself, and
// leaves the task's status alone. Otherwise the assignee does, in a task that opens again unless it was called off.
func (r *Errand) Resume(ctx context.Context, sent *ent.Effect, letterID string) error {
	helperID, err := r.helperBehind(ctx, sent)
	if err != nil {
		return err
	}
	return db.Steps(
		func() error {
			if helperID != "" {
				return r.hear(ctx, helperID, letterID)
			}
			if err := r.reopen(ctx); err != nil {
				return err
			}
			return r.Hear(ctx, letterID)
		},
		func() error { return r.Tell(ctx, notify.MailReceived) },
	)
}

// helperBehind is the account of a mail's sender, if a mention brought it in and nobody has stopped it.
func (r *Errand) helperBehind(ctx context.Context, sent *ent.Effect) (string, error) {
	if sent == nil {
		return "", nil
	}
	runs, err := r.edit.tx.Entry.Query().Where(entry.SubjectID(r.Task.ID), entry.MemberID(sent.MemberID), inbox.Own).Order(ent.Desc(entry.FieldID)).All(ctx)
	for _, work := range runs {
		switch {
		case IsAssignee(r.Task, work.AccountID) || brokeOff(work) || work.State == entry.StateHandedOver:
			return "", nil
		case work.Occasion == entry.OccasionMentioned:
			return work.AccountID, nil
		case work.Occasion != entry.OccasionMail:
			return "", nil
		}
	}
	return "", err
}

func (r *Errand) reopen(ctx context.Context) error {
	if r.NeedsWork() || r.Task.Status == enttask.StatusCancelled {
		return nil
	}
	return r.Move(ctx, enttask.StatusOpen)
}

// ResumeOnBehalf takes up the confided task whose mail on a person's behalf has been answered. The answer
// stays in the assistant's view, so the task only learns who wrote.
func ResumeOnBehalf(ctx context.Context, tx *db.Tx, sent *ent.Effect, sender string) error {
	r, err := Hold(ctx, tx, sent.TaskID)
	if err != nil {
		return err
	}
	assistant, err := tx.Member.Query().Where(entmember.ID(sent.MemberID)).WithBrand().Only(ctx)
	if err != nil || !IsAssignee(r.Task, assistant.AccountID) || r.Task.Status == enttask.StatusCancelled || r.Task.ErasedAt != nil {
		return err
	}
	own := &edit{Task: r.Task, tx: tx, who: &actor.Actor{ID: assistant.AccountID, IsAI: true}}
	body := phrase.New("%s has answered the mail that I sent for you. The answer is in your mailbox.", Escape(sender)).In(Worker{Member: assistant}.Language())
	comment, err := own.write(ctx, entcomment.KindComment, body, nil)
	if err != nil {
		return err
	}
	return db.Steps(
		func() error { return chain.SeeOutsideContent(ctx, tx, r.Task.ChainID) },
		func() error { return r.reopen(ctx) },
		func() error { return r.wake(ctx, assistant.AccountID, comment.ID) },
	)
}
