package ticket

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entfile "tenure/ent/file"
	entletter "tenure/ent/letter"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/guard/effect"
	"tenure/server/org/file"
	"tenure/server/wire/operation"
	"tenure/server/wire/smtp"
	"tenure/server/work/mail"
	"tenure/server/work/task"
)

const (
	maxParents = 50
	// A sender's name is that of a person and that of the brand.
	namePartLimit = 90
)

// ReplyInput is a person's reply to a ticket's requester.
type ReplyInput struct {
	TicketID, Body string
	AttachmentIDs  []string
	IdempotencyKey *string
}

// Subject is that of a ticket's replies. It comes from the customer's mail, so that a title which the
// team has changed stays inside.
func Subject(ctx context.Context, conn db.Conn, on *ent.Task) (string, error) {
	first, err := db.OrNil(conn.Letter.Query().Where(entletter.TaskID(on.ID), entletter.OpenedTicket(true)).Select(entletter.FieldSubject).First(ctx))
	return input.OneLine(fmt.Sprintf("Re: %s [#%d]", input.Clip(topic(input.Or(first, ent.Letter{}).Subject), subjectLimit-20), *on.TicketNumber)), err
}

// answer is a message to a ticket's requester, in the thread of the last mail exchanged.
func answer(ctx context.Context, conn db.Conn, on *ent.Task, row *ent.Ticket, server *ent.MailServer) (smtp.Message, error) {
	message := smtp.Message{ID: mail.MessageID("draft", server), FromAddress: server.FromAddress, To: []string{row.Address}, Date: conn.Now}
	last, err := db.OrNil(conn.Letter.Query().Where(entletter.TaskID(on.ID), Exchanged, entletter.MessageIDNEQ("")).
		Order(ent.Desc(entletter.FieldID)).Select(entletter.FieldParents, entletter.FieldMessageID).First(ctx))
	if err != nil {
		return message, err
	}
	if last != nil {
		message.References = slices.Concat(last.Parents, []string{last.MessageID})
	}
	if message.ReplyTo, err = mail.ReplyAddress(ctx, conn, server); err != nil {
		return message, err
	}
	message.Subject, err = Subject(ctx, conn, on)
	return message, err
}

// Reply sends a person's reply, once. It is stored before it leaves, so no failure loses its text.
func (d Desk) Reply(ctx context.Context, who *actor.Actor, in ReplyInput) (*ent.Letter, error) {
	var (
		message smtp.Message
		server  *ent.MailServer
		isNew   bool
	)
	row, err := db.Write(ctx, d.DB, func(tx *db.Tx) (*ent.Letter, error) {
		errand, ticket, err := attend(ctx, tx, who, in.TicketID)
		if err != nil {
			return nil, err
		}
		var form input.Form
		form.Text("body", &in.Body, mail.BodyLimit)
		if form.OptionalLine("idempotencyKey", &in.IdempotencyKey, searchLimit); form.Err() != nil {
			return nil, form.Err()
		}
		id := ulid.Make().String()
		draft := &ent.Letter{BrandID: ticket.BrandID, AuthorID: &who.ID, Key: effect.Fingerprint(who.ID, ticket.ID, input.Or(in.IdempotencyKey, id))}
		earlier, err := stored(ctx, tx.Conn, draft)
		if isNew = earlier == nil; !isNew || err != nil {
			return earlier, err
		}
		if server, err = mail.RequireServer(ctx, tx.Conn, ticket.BrandID); err != nil {
			return nil, err
		}
		if message, err = personal(ctx, tx, who, errand, ticket, server, in); err != nil {
			return nil, err
		}
		message.ID = mail.MessageID(id, server)
		row, err := begin(ctx, tx, draft, ticket, message)
		if err != nil {
			return nil, err
		}
		return row, db.Steps(
			func() error { return file.TieToLetter(ctx, tx, row.ID, in.AttachmentIDs) },
			func() error { return errand.Log(ctx, "ticket.replied", nil, nil) },
			func() error { return giveWay(ctx, tx, errand, row) },
		)
	})
	if err != nil || !isNew {
		return row, err
	}
	lasting := context.WithoutCancel(ctx) // A closed tab must not cut the mail off.
	return d.record(lasting, row, d.Post.Send(lasting, server, message))
}

// personal is a person's reply with its files, which go on the ticket too.
func personal(ctx context.Context, tx *db.Tx, who *actor.Actor, errand *task.Errand, ticket *ent.Ticket, server *ent.MailServer, in ReplyInput) (smtp.Message, error) {
	message, err := answer(ctx, tx.Conn, errand.Task, ticket, server)
	if err != nil {
		return message, err
	}
	home, err := tx.Brand.Get(ctx, ticket.BrandID)
	if err != nil {
		return message, err
	}
	if err := errand.Attach(ctx, in.AttachmentIDs); err != nil {
		return message, err
	}
	files, err := tx.File.Query().Where(entfile.IDIn(in.AttachmentIDs...)).Order(entfile.ByID()).All(ctx)
	if err != nil {
		return message, err
	}
	message.FromName, message.Text, message.ByPerson = input.Clip(who.Name, namePartLimit)+" · "+input.Clip(home.Name, namePartLimit), in.Body+"\n", true
	if err := mail.CheckSize("attachmentIds", files); err != nil {
		return message, err
	}
	if err := mail.Enclose(ctx, tx.Conn, &message, files); err != nil {
		return message, err
	}
	if err := smtp.Check(message); err != nil {
		return message, fault.Invalid("body", "This mail cannot be sent: %s", err.Error())
	}
	return message, nil
}

// begin stores a reply that is about to leave.
func begin(ctx context.Context, tx *db.Tx, draft *ent.Letter, ticket *ent.Ticket, message smtp.Message) (*ent.Letter, error) {
	draft.TaskID, draft.State, draft.MessageID = &ticket.ID, entletter.StateSending, message.ID
	draft.FromName, draft.FromAddress, draft.Recipients = message.FromName, message.FromAddress, message.To
	draft.Subject, draft.Text, draft.Parents = message.Subject, strings.TrimSpace(message.Text), message.References[max(len(message.References)-maxParents, 0):]
	live.Touch(tx, ticket.ID)
	return store(ctx, tx, draft)
}

// record notes how sending a reply went.
func (d Desk) record(ctx context.Context, row *ent.Letter, result operation.Result) (*ent.Letter, error) {
	state := map[operation.Outcome]entletter.State{operation.Done: entletter.StateSent, operation.Unknown: entletter.StateUnknown}[result.Outcome]
	return db.Write(ctx, d.DB, func(tx *db.Tx) (*ent.Letter, error) {
		if _, err := task.Hold(ctx, tx, *row.TaskID); err != nil {
			return nil, err
		}
		return conclude(ctx, tx, row, cmp.Or(state, entletter.StateFailed), result.Problem)
	})
}

// conclude ends a reply's sending on a locked ticket. It answers the ticket unless the customer has
// written, or it has come back, meanwhile.
func conclude(ctx context.Context, tx *db.Tx, row *ent.Letter, state entletter.State, problem string) (*ent.Letter, error) {
	live.Touch(tx, row.BrandID, *row.TaskID)
	if state == entletter.StateSent {
		problem = ""
	}
	row, err := tx.Letter.UpdateOneID(row.ID).SetState(state).SetProblem(input.Storable(problem)).Save(ctx)
	if err != nil || state != entletter.StateSent || row.Bounce != "" {
		return row, err
	}
	written := row.ID
	if _, err := ulid.ParseStrict(row.Key); err == nil { // A member's was written when its effect was proposed.
		written = row.Key
	}
	if newer, err := lastReceived(ctx, tx.Conn, *row.TaskID, entletter.IDGT(written)); newer != nil || err != nil {
		return row, err
	}
	return row, markAnswered(ctx, tx, *row.TaskID)
}

func markAnswered(ctx context.Context, tx *db.Tx, ticketID string) error {
	return cmp.Or(tx.Ticket.UpdateOneID(ticketID).SetAnsweredAt(tx.Now).Exec(ctx), task.CloseUndone(ctx, tx, ticketID))
}
