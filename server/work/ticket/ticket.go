// Package ticket is the support desk. It takes mail in, and keeps tickets: tasks that a customer waits for.
//
// Whoever takes mail in holds the desk's lock, then the task's. So a message counts once, by whatever way
// it arrives.
package ticket

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entletter "tenure/ent/letter"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/work/mail"
	"tenure/server/work/task"
)

const subjectLimit = 300

// Desk is a brand's way in, and the way back to its customers.
type Desk struct {
	DB   *db.DB
	Post mail.Post
}

// Stage is where a ticket stands for its customer.
type Stage string

// The stages, as the API spells them.
const (
	NeedsAnswer Stage = "NEEDS_ANSWER"
	Answered    Stage = "ANSWERED"
	Closed      Stage = "CLOSED"
)

// StageOf tells a ticket's stage.
func StageOf(row *ent.Ticket, on *ent.Task) Stage {
	switch {
	case task.IsClosed(on):
		return Closed
	case row.AnsweredAt != nil:
		return Answered
	}
	return NeedsAnswer
}

// Get reads one ticket.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Ticket, error) {
	if _, err := task.Get(ctx, conn, who, id); err != nil {
		return nil, err
	}
	return db.Found(conn.Ticket.Get(ctx, id))
}

// Input is a request that a person takes down, after a call for instance.
type Input struct {
	BrandID, Subject, Text, Address string
	Name, CategoryID                *string
}

// Create opens a ticket as if the customer had written.
func Create(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Ticket, error) {
	var form input.Form
	form.Check(who.Require(in.BrandID, actor.TasksEdit, actor.TeamAssign))
	form.Line("subject", &in.Subject, subjectLimit)
	form.Text("text", &in.Text, mail.BodyLimit)
	form.Email("address", &in.Address)
	form.OptionalLine("name", &in.Name, brand.NameLimit)
	if form.Err() != nil {
		return nil, form.Err()
	}
	intake, err := lockDesk(ctx, tx, in.BrandID)
	if err != nil {
		return nil, err
	}
	if intake.category, err = chosenCategory(ctx, tx.Conn, in.BrandID, in.CategoryID); err != nil {
		return nil, err
	}
	written, err := store(ctx, tx, &ent.Letter{
		BrandID: in.BrandID, Key: ulid.Make().String(), State: entletter.StateReceived, AuthorID: &who.ID,
		FromName: input.Or(in.Name, ""), FromAddress: in.Address, Subject: in.Subject, Text: in.Text,
	})
	if err != nil {
		return nil, err
	}
	if err := intake.admit(ctx, written, nil); err != nil {
		return nil, err
	}
	return tx.Ticket.Get(ctx, *written.TaskID)
}

// Changes are those that only a ticket has. Nil fields stay.
type Changes struct{ CategoryID, Name, Address *string }

// Update changes a ticket. One that nobody has goes to its new category's pool.
func Update(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, in Changes) (*ent.Ticket, error) {
	errand, row, err := attend(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if in.Name != nil || in.Address != nil {
		if row, err = readdress(ctx, tx, errand, row, in); err != nil {
			return nil, err
		}
	}
	category, err := chosenCategory(ctx, tx.Conn, row.BrandID, in.CategoryID)
	if category == nil || category.ID == row.CategoryID {
		return row, err
	}
	if row, err = recategorise(ctx, tx, errand, row, category); err != nil {
		return nil, err
	}
	if errand.Task.AssigneeID != nil || StageOf(row, errand.Task) != NeedsAnswer || !who.Holds(row.BrandID, actor.TeamAssign) {
		return row, nil
	}
	last, err := lastReceived(ctx, tx.Conn, id)
	if last == nil {
		return row, err
	}
	return row, dispatch(ctx, tx, errand, row, last)
}

func attend(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*task.Errand, *ent.Ticket, error) {
	errand, err := task.Attend(ctx, tx, who, id)
	if err != nil {
		return nil, nil, err
	}
	if errand.Task.ErasedAt != nil {
		return nil, nil, fault.Conflict("This ticket's customer has been erased.")
	}
	row, err := db.Found(tx.Ticket.Get(ctx, id))
	return errand, row, err
}

func readdress(ctx context.Context, tx *db.Tx, errand *task.Errand, row *ent.Ticket, in Changes) (*ent.Ticket, error) {
	address := input.Or(in.Address, row.Address)
	var form input.Form
	form.Email("address", &address)
	if form.OptionalLine("name", &in.Name, brand.NameLimit); form.Err() != nil {
		return nil, form.Err()
	}
	name := input.Or(in.Name, "")
	if address == row.Address {
		name = cmp.Or(name, *errand.Task.CustomerName)
	}
	if err := errand.Readdress(ctx, cmp.Or(name, input.Clip(address, brand.NameLimit)), address); err != nil || address == row.Address {
		return row, err
	}
	if err := effect.WithdrawOfTask(ctx, tx, row.ID, effect.ByReply, phrase.New("The ticket has another requester now.")); err != nil {
		return nil, err
	}
	return tx.Ticket.UpdateOne(row).SetAddress(address).Save(ctx)
}

func recategorise(ctx context.Context, tx *db.Tx, errand *task.Errand, row *ent.Ticket, to *ent.Category) (*ent.Ticket, error) {
	from, err := CategoryOf(ctx, tx.Conn, row)
	if err != nil {
		return nil, err
	}
	if err := errand.Log(ctx, "ticket.categorised", audit.Fields{"category": from.Name}, audit.Fields{"category": to.Name}); err != nil {
		return nil, err
	}
	return tx.Ticket.UpdateOne(row).SetCategoryID(to.ID).Save(ctx)
}

func numberIn(word string) (int, bool) {
	number, err := strconv.ParseInt(strings.Trim(word, "[#]"), 10, 32)
	return int(number), err == nil
}
