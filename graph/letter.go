package graph

import (
	"context"
	"slices"
	"time"

	"tenure/ent"
	entletter "tenure/ent/letter"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/throttle"
	"tenure/server/wire/letter"
	"tenure/server/work/ticket"
)

var (
	receivedMails = throttle.Limit{Name: "receive-mail", Count: 600, Period: time.Minute}
	replies       = throttle.Limit{Name: "reply", Count: 60, Period: time.Minute}
)

func (*root) Letter() generated.LetterResolver { return letterResolver{} }

func (query) HeldMail(ctx context.Context, brandID string, first *int, after *string) (*view.LetterConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.LetterConnection, error) {
		list, err := ticket.Held(ctx, conn, who, brandID, db.Page{First: first, After: after})
		return &view.LetterConnection{List: list}, err
	})
}

func (m mutation) ReceiveMail(ctx context.Context, brandID, raw string) (*view.ReceivedMail, error) {
	receipt, err := rationed(ctx, m.root, receivedMails, func(who *actor.Actor) (*ticket.Receipt, error) {
		return m.Tickets.ReceiveRaw(ctx, who, brandID, raw)
	})
	if err != nil {
		return nil, err
	}
	hold := ticket.Hold(receipt.Letter.Hold)
	shown := &view.ReceivedMail{
		Subject: receipt.Mail.Subject, From: input.OrNull(receipt.Mail.From.Address), Text: receipt.Mail.Text, Automatic: hold == ticket.AutoReply || hold == ticket.Bounce,
		AttachmentNames: db.Map(receipt.Mail.Attachments, func(attached letter.Attachment) string { return attached.Name }),
	}
	on, err := visibleTask(ctx, receipt.Letter.TaskID)
	if on != nil || receipt.Letter.TaskID == nil {
		shown.Letter = receipt.Letter
	}
	return shown, err
}

func (m mutation) ReplyToTicket(ctx context.Context, in ticket.ReplyInput) (*ent.Letter, error) {
	return rationed(ctx, m.root, replies, func(who *actor.Actor) (*ent.Letter, error) { return m.Tickets.Reply(ctx, who, in) })
}

func (mutation) ReleaseMail(ctx context.Context, id string) (*ent.Letter, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Letter, error) { return ticket.Release(ctx, tx, who, id) })
}

func (mutation) DiscardMail(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return ticket.Discard(ctx, tx, who, id) })
}

func (taskResolver) Letters(ctx context.Context, t *ent.Task, first *int, after *string) (*view.LetterConnection, error) {
	list, err := ticket.Letters(ctx, scopeOf(ctx).db.Read(), t.ID, db.Page{First: first, After: after})
	return &view.LetterConnection{List: list}, err
}

func (approvalResolver) Letter(ctx context.Context, a *view.Approval) (*ent.Letter, error) {
	if on, err := visibleTask(ctx, &a.TaskID); on == nil {
		return nil, err
	}
	return ticket.Preceding(ctx, scopeOf(ctx).db.Read(), a.Effect)
}

func (approvalResolver) OvertakenBy(ctx context.Context, a *view.Approval) (*ent.Letter, error) {
	if on, err := visibleTask(ctx, &a.TaskID); on == nil {
		return nil, err
	}
	return load(ctx).letter.Maybe(ctx, a.OvertakerID)
}

func (effectResolver) Bounce(_ context.Context, row *ent.Effect) (*string, error) {
	return input.OrNull(row.Bounce), nil
}

type letterResolver struct{}

func (letterResolver) State(ctx context.Context, row *ent.Letter) (entletter.State, error) {
	return ticket.StateOf(row, scopeOf(ctx).db.Read().Now), nil
}

func (letterResolver) Outgoing(_ context.Context, row *ent.Letter) (bool, error) {
	return ticket.IsOutgoing(row), nil
}

func (letterResolver) Task(ctx context.Context, row *ent.Letter) (*ent.Task, error) {
	return visibleTask(ctx, row.TaskID)
}

func (letterResolver) Author(ctx context.Context, row *ent.Letter) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, row.AuthorID)
}

func (letterResolver) Relay(_ context.Context, row *ent.Letter) (*string, error) {
	return input.OrNull(row.Relay), nil
}

func (letterResolver) ReplyTo(_ context.Context, row *ent.Letter) ([]string, error) {
	return slices.DeleteFunc(slices.Clone(row.ReplyTo), func(address string) bool { return address == row.FromAddress || address == row.Relay }), nil
}

func (letterResolver) FullText(_ context.Context, row *ent.Letter) (*string, error) {
	return input.OrNull(row.FullText), nil
}

func (letterResolver) Bounce(_ context.Context, row *ent.Letter) (*string, error) {
	return input.OrNull(row.Bounce), nil
}

func (letterResolver) Attachments(ctx context.Context, row *ent.Letter) ([]*ent.File, error) {
	return load(ctx).filesOfLetter.Load(ctx, row.ID)
}

func (letterResolver) Hold(ctx context.Context, row *ent.Letter) (*view.Hold, error) {
	if row.State != entletter.StateHeld {
		return nil, nil
	}
	code, sign := ticket.HoldOf(row)
	return &view.Hold{Code: code, Text: say(ctx, code.Sentence()), Sign: input.OrNull(sign)}, nil
}

func (letterResolver) Problem(ctx context.Context, row *ent.Letter) (*string, error) {
	return sayIfAny(ctx, ticket.ProblemOf(row)), nil
}
