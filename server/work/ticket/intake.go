package ticket

import (
	"cmp"
	"context"

	"tenure/ent"
	entletter "tenure/ent/letter"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/phrase"
	"tenure/server/org/brand"
	"tenure/server/org/file"
	"tenure/server/wire/letter"
	"tenure/server/work/task"
)

// intake is a locked desk that takes one letter in.
type intake struct {
	tx   *db.Tx
	desk *ent.Desk
	// keeperID lends a name to the rows that need an account, and that no account has made.
	keeperID string
	enclosed []file.Prepared
	// category is set where a person has chosen it.
	category *ent.Category
	// flooded says that the sender has sent so much that files are no longer kept.
	flooded bool
}

func lockDesk(ctx context.Context, tx *db.Tx, brandID string) (*intake, error) {
	if err := tx.Serialize(ctx, "desk "+brandID); err != nil {
		return nil, err
	}
	desk, err := SettingsOf(ctx, tx.Conn, brandID)
	if err != nil {
		return nil, err
	}
	keepers, err := brand.Holders(ctx, tx.Conn, brandID, actor.PeopleManage)
	if len(keepers) == 0 {
		return nil, cmp.Or(err, fault.NotFound())
	}
	return &intake{tx: tx, desk: desk, keeperID: keepers[0]}, nil
}

// take holds a letter back, or admits it.
func (in *intake) take(ctx context.Context, mail *letter.Letter, draft *ent.Letter) (*ent.Letter, error) {
	own, err := ownAddresses(ctx, in.tx.Conn, in.desk)
	if err != nil {
		return nil, err
	}
	sender, hold := screen(mail, in.desk.Relays, own)
	if sender.Key() != mail.From.Key() {
		draft.Relay = draft.FromAddress
		setSender(draft, sender)
	}
	if hold == Bounce {
		return in.takeBounce(ctx, mail, draft)
	}
	on, err := threadOf(ctx, in.tx.Conn, draft)
	if err != nil {
		return nil, err
	}
	if on != nil {
		draft.TaskID = &on.ID
	}
	tooMany, err := in.isFlood(ctx, draft)
	switch {
	case err != nil:
		return nil, err
	case hold == "" && draft.FromAddress == "":
		hold = NoSender
	case hold == "" && tooMany:
		hold = Flood
	}
	if hold != "" {
		return in.hold(ctx, draft, hold, mail.Sign)
	}
	row, err := in.keep(ctx, draft)
	if err != nil {
		return nil, err
	}
	return row, in.admit(ctx, row, on)
}

// admit adds a stored letter to its task, or to a new ticket, and has someone act on it.
func (in *intake) admit(ctx context.Context, row *ent.Letter, on *ent.Task) (err error) {
	var errand *task.Errand
	if on == nil {
		errand, err = in.open(ctx, row)
	} else {
		errand, err = task.Hold(ctx, in.tx, on.ID)
	}
	if err != nil {
		return err
	}
	row.TaskID, row.State = &errand.Task.ID, entletter.StateReceived
	err = db.Steps(
		func() error {
			return in.tx.Letter.UpdateOneID(row.ID).SetTaskID(*row.TaskID).SetState(row.State).SetOpenedTicket(on == nil).Exec(ctx)
		},
		func() error { return file.Deliver(ctx, in.tx, row.ID, *row.TaskID) },
		func() error { return errand.Log(ctx, "task.mail_received", nil, nil) },
	)
	if err != nil {
		return err
	}
	if !task.IsTicket(errand.Task) {
		sent, err := answeredMail(ctx, in.tx.Conn, row)
		if err != nil {
			return err
		}
		return errand.Resume(ctx, sent, row.ID)
	}
	update := in.tx.Ticket.UpdateOneID(*row.TaskID).ClearAnsweredAt()
	if row.FailedDmarc {
		update.SetFailedDmarc(true)
	}
	ticket, err := update.Save(ctx)
	if err != nil {
		return err
	}
	if !errand.NeedsWork() {
		if err := errand.Move(ctx, enttask.StatusOpen); err != nil {
			return err
		}
	}
	return dispatch(ctx, in.tx, errand, ticket, row)
}

func (in *intake) open(ctx context.Context, row *ent.Letter) (*task.Errand, error) {
	category := in.category
	if category == nil {
		categories, err := Categories(ctx, in.tx.Conn, row.BrandID)
		if err != nil {
			return nil, err
		}
		category = categorise(categories, row)
	}
	home, err := in.tx.Brand.Get(ctx, row.BrandID)
	if err != nil {
		return nil, err
	}
	in.desk.LastNumber++
	if err := saveDesk(ctx, in.tx, in.desk); err != nil {
		return nil, err
	}
	errand, err := task.OpenTicket(ctx, in.tx, task.TicketInput{
		BrandID: row.BrandID, CreatorID: in.keeperID, Number: in.desk.LastNumber, Text: row.Text,
		Subject: cmp.Or(topic(row.Subject), phrase.New("(no subject)").In(home.Language)), Name: cmp.Or(row.FromName, row.FromAddress), Address: row.FromAddress,
	})
	if err != nil {
		return nil, err
	}
	id := errand.Task.ID
	return errand, in.tx.Ticket.Create().SetID(id).SetTaskID(id).SetCreatedAt(in.tx.Now).SetBrandID(row.BrandID).SetCategoryID(category.ID).SetAddress(row.FromAddress).Exec(ctx)
}
