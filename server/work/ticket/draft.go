package ticket

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entletter "tenure/ent/letter"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/wire/operation"
	"tenure/server/wire/smtp"
	"tenure/server/work/mail"
)

// ReplyTool is how rules name a member's reply to a ticket.
const ReplyTool = "reply_ticket"

var errNoTicket = fault.Conflict("This task is not a ticket.")

// Replier carries out members' replies. They choose the text, never the recipient.
type Replier struct{ Desk }

// ReadDraft cleans and checks the arguments of a reply to a ticket's requester.
func ReadDraft(ctx context.Context, conn db.Conn, on *ent.Task, requester string, arguments operation.Arguments) (mail.Letter, error) {
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if name != "body" && name != "attachments" {
			return mail.Letter{}, fault.Invalid(name, "A reply has only body and attachments.")
		}
	}
	subject, err := Subject(ctx, conn, on)
	if err != nil {
		return mail.Letter{}, err
	}
	return mail.ReadLetter(operation.Arguments{"to": requester, "subject": subject, "body": arguments["body"], "attachments": arguments["attachments"]})
}

// Plan implements effect.Executor.
func (r Replier) Plan(ctx context.Context, conn db.Conn, by effect.Doer, _ string, arguments operation.Arguments) (*effect.Plan, error) {
	ticket, err := db.OrNil(conn.Ticket.Get(ctx, by.Task.ID))
	if ticket == nil {
		return nil, cmp.Or(err, errNoTicket)
	}
	server, err := mail.ServerFor(ctx, conn, by)
	if err != nil {
		return nil, err
	}
	draft, err := ReadDraft(ctx, conn, by.Task, ticket.Address, arguments)
	if err != nil {
		return nil, err
	}
	files, err := draft.Files(ctx, conn, by.Task.ID)
	if err != nil {
		return nil, err
	}
	message, err := answer(ctx, conn, by.Task, ticket, server)
	if err != nil {
		return nil, err
	}
	from, notice := mail.Disclosure(by.Member, by.Actor.Name)
	message.FromName, message.Text = from, draft.Body+"\n\n"+notice+"\n"
	if err := smtp.Check(message); err != nil {
		return nil, fault.Invalid("body", "This mail cannot be sent: %s", err.Error())
	}
	asks, err := followsReply(ctx, conn, ticket)
	if err != nil {
		return nil, err
	}
	arguments = draft.Arguments()
	delete(arguments, "to")
	delete(arguments, "subject")
	return &effect.Plan{
		Tool: ReplyTool, SystemID: server.ID, Type: permit.External, Classified: true, Arguments: arguments, Recipients: draft.To, Files: files, Summary: ticket.Address,
		Asks:        asks,
		Fingerprint: effect.Fingerprint(server.ID, server.FromAddress, ticket.Address, db.Map(files, func(attached *ent.File) string { return attached.ID })),
		Send: func(ctx context.Context, sending *ent.Effect) operation.Result {
			message.ID = mail.MessageID(sending.ID, server)
			row, err := db.Write(ctx, r.DB, func(tx *db.Tx) (*ent.Letter, error) {
				return begin(ctx, tx, &ent.Letter{BrandID: ticket.BrandID, Key: sending.ID, AuthorID: &by.Actor.ID}, ticket, message)
			})
			if err != nil || mail.Enclose(ctx, r.DB.Read(), &message, files) != nil {
				return mail.NotComposed
			}
			result := r.Post.Send(ctx, server, message)
			_, _ = r.record(context.WithoutCancel(ctx), row, result) // If this is lost, Reconcile takes the effect's outcome over.
			return result
		},
	}, nil
}

// followsReply has a second reply to one mail wait for a person.
func followsReply(ctx context.Context, conn db.Conn, ticket *ent.Ticket) ([]permit.Ask, error) {
	last, err := db.OrNil(conn.Letter.Query().Where(entletter.TaskID(ticket.ID), entletter.StateNotIn(entletter.StateHeld, entletter.StateFailed)).
		Order(ent.Desc(entletter.FieldID)).Select(entletter.FieldState).First(ctx))
	if last == nil || !IsOutgoing(last) {
		return nil, err
	}
	return []permit.Ask{permit.Answered}, nil
}

// Reconcile gives a member's reply the outcome of its effect, which a person may have settled. The caller
// holds the ticket's lock.
func Reconcile(ctx context.Context, tx *db.Tx, ended *ent.Effect) error {
	row, err := db.OrNil(tx.Letter.Query().
		Where(entletter.BrandID(ended.BrandID), entletter.Key(ended.ID), entletter.StateIn(entletter.StateSending, entletter.StateUnknown)).Only(ctx))
	if row == nil {
		return err
	}
	state := entletter.StateFailed
	if ended.State == enteffect.StateDone {
		state = entletter.StateSent
	}
	_, err = conclude(ctx, tx, row, state, ended.Problem)
	return err
}
