package ticket

import (
	"context"
	"slices"

	"tenure/ent"
	entletter "tenure/ent/letter"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/file"
	"tenure/server/wire/letter"
	"tenure/server/work/task"
)

// answeredBy finds the ticket that a mail from the folder of sent mail answers. It is nil for the copy of
// one of ours, and for a mailbox's automatic acknowledgement.
func answeredBy(ctx context.Context, conn db.Conn, mail *letter.Letter, draft *ent.Letter) (*ent.Task, error) {
	if mail.Automatic != "" {
		return nil, nil
	}
	ours, err := conn.Letter.Query().Where(entletter.BrandID(draft.BrandID), entletter.MessageID(draft.MessageID), entletter.MessageIDNEQ("")).Exist(ctx)
	if ours || err != nil {
		return nil, err
	}
	return ticketOf(ctx, conn, draft, draft.Recipients...)
}

// takeSent adds a reply that a person has sent from their mail program.
func (in *intake) takeSent(ctx context.Context, mail *letter.Letter, draft *ent.Letter) (*ent.Letter, error) {
	on, err := answeredBy(ctx, in.tx.Conn, mail, draft)
	if on == nil {
		return nil, err
	}
	errand, err := task.Hold(ctx, in.tx, on.ID)
	if err != nil {
		return nil, err
	}
	last, err := lastReceived(ctx, in.tx.Conn, on.ID)
	if err != nil {
		return nil, err
	}
	draft.TaskID, draft.State = &on.ID, entletter.StateSent
	row, err := in.keep(ctx, draft)
	if err != nil {
		return nil, err
	}
	// Folders are read in turn, so the customer may have written again since.
	isLatest := last == nil || slices.Contains(row.Parents, last.MessageID) || !mail.Date.Before(last.CreatedAt)
	return row, db.Steps(
		func() error { return file.Deliver(ctx, in.tx, row.ID, on.ID) },
		func() error { return errand.Log(ctx, "ticket.replied", nil, nil) },
		func() error {
			if !isLatest {
				return nil
			}
			return db.Steps(
				func() error { return markAnswered(ctx, in.tx, on.ID) },
				func() error { return giveWay(ctx, in.tx, errand, row) },
			)
		},
	)
}

// giveWay withdraws the members' drafts for a person's reply.
func giveWay(ctx context.Context, tx *db.Tx, errand *task.Errand, reply *ent.Letter) error {
	return errand.Answered(ctx, reply.ID, func() error {
		return effect.WithdrawOfTask(ctx, tx, errand.Task.ID, effect.ByReply, phrase.New("A person has replied to the customer."))
	})
}
