package task

import (
	"context"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	entdecision "tenure/ent/decision"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/decision"
	"tenure/server/org/event"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
)

const excerptLimit = 2000

var errTicketHandOver = fault.Conflict("A ticket changes hands only with an approval. Propose that with update_ticket.")

// IsTicket reports whether a customer waits for the task. People steer its status, never a member.
func IsTicket(task *ent.Task) bool { return task.TicketNumber != nil }

// TicketInput is a customer's request. Its texts are cut to fit, since nobody could be asked to mend them.
type TicketInput struct {
	BrandID, CreatorID           string
	Number                       int
	Subject, Text, Name, Address string
}

// OpenTicket adds the task of a ticket. Its description is the start of the request, for searches and
// for those who decide about the work.
func OpenTicket(ctx context.Context, tx *db.Tx, in TicketInput) (*Errand, error) {
	id := ulid.Make().String()
	row, err := tx.Task.Create().SetID(id).SetChainID(id).SetCreatedAt(tx.Now).SetUpdatedAt(tx.Now).SetBrandID(in.BrandID).SetCreatorID(in.CreatorID).
		SetTicketNumber(in.Number).SetTitle(input.Clip(in.Subject, titleLimit)).SetNillableDescription(input.OrNull(Escape(input.Clip(in.Text, excerptLimit)))).
		SetStatus(enttask.StatusOpen).SetType(enttask.TypeCustomerRequest).SetPriority(enttask.PriorityNormal).SetWatcherIds([]string{}).
		SetCustomerName(input.Clip(in.Name, brand.NameLimit)).SetCustomerAddresses([]string{in.Address}).SetSawOutsideContent(true).Save(ctx)
	if err != nil {
		return nil, err
	}
	e := &edit{Task: row, tx: tx, who: nobody, forced: true}
	if err := e.save(ctx, "ticket.opened", nil, nil); err != nil {
		return nil, err
	}
	return &Errand{row, e}, event.Emit(ctx, tx, row, event.Event{Kind: event.TaskCreated})
}

// Attend is Hold for a change that the actor asks for.
func Attend(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*Errand, error) {
	e, err := open(ctx, tx, who, id, actor.TasksEdit)
	if err != nil {
		return nil, err
	}
	return &Errand{e.Task, e}, nil
}

// Readdress gives a ticket another requester.
func (r *Errand) Readdress(ctx context.Context, name, address string) error {
	e, before := r.edit, r.edit.fields()
	if err := e.setCustomer(&CustomerInput{Name: name, Addresses: []string{address}}); err != nil {
		return err
	}
	if err := e.revise(ctx, before, e.fields()); err != nil {
		return err
	}
	return e.passDown(ctx, before["customer"])
}

// Steering is a change to a ticket that a member has proposed. Nil fields stay.
type Steering struct {
	Status     *enttask.Status
	Priority   *enttask.Priority
	AssigneeID *string
}

// Steer makes a change that a person has approved, as the member. New work is for whom its own was.
func (r *Errand) Steer(ctx context.Context, own *ent.Entry, to Steering) error {
	e, before := r.edit, r.edit.fields()
	e.requesterID = own.RequesterID
	input.Replace(&e.Priority, to.Priority)
	if err := db.Steps(
		func() error { return e.save(ctx, "task.updated", before, e.fields()) },
		func() error { return inbox.Rerank(ctx, e.tx, e.subject()) },
		func() error { return e.moveTo(ctx, input.Or(to.Status, e.Status)) },
	); err != nil {
		return err
	}
	if to.AssigneeID != nil && !IsAssignee(e.Task, *to.AssigneeID) {
		if err := e.assign(ctx, to.AssigneeID); err != nil {
			return err
		}
	}
	return nil
}

// reportOnTicket leaves the status alone. Only a customer who still waits makes it anybody's move.
func (t *Turn) reportOnTicket(ctx context.Context, result string, checked []string) error {
	e := t.edit
	ticket, err := e.tx.Ticket.Get(ctx, e.ID)
	if err != nil {
		return err
	}
	answered := ticket.AnsweredAt != nil
	comment, reader, err := t.post(ctx, message{kind: entcomment.KindReport, field: "text", text: result, notice: notify.Report, checked: checked, quiet: answered})
	if err != nil {
		return err
	}
	return db.Steps(
		func() error { return t.conclude(ctx, comment) },
		func() error { return t.lookBack(ctx, comment) },
		func() error {
			if answered {
				return nil
			}
			return decision.Open(ctx, e.tx, entdecision.KindUnanswered, t.Entry, comment, reader.ID)
		},
		func() error {
			return event.Emit(ctx, e.tx, e.Task, event.Event{Kind: event.ResultReported, CommentID: comment.ID})
		},
	)
}
