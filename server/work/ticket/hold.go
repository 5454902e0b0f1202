package ticket

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tenure/ent"
	entfile "tenure/ent/file"
	entletter "tenure/ent/letter"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/audience"
	"tenure/server/org/brand"
	"tenure/server/org/file"
	"tenure/server/org/notify"
	"tenure/server/wire/letter"
	"tenure/server/work/mail"
)

// Hold is why a letter is kept and not answered.
type Hold string

// The reasons, as the API spells them.
const (
	AutoReply   Hold = "AUTO_REPLY"
	Bounce      Hold = "BOUNCE"
	MailingList Hold = "LIST"
	OwnAddress  Hold = "OWN_ADDRESS"
	NoSender    Hold = "NO_SENDER"
	Flood       Hold = "FLOOD"
)

const (
	day      = 24 * time.Hour
	heldLife = 30 * day

	// What one sender gets in a day.
	ticketsOfSender = 5
	lettersOfSender = 30
	enclosingsOfDay = 100
)

var holdSentences = map[Hold]phrase.Text{
	AutoReply:   phrase.New("It is an automatic message."),
	Bounce:      phrase.New("It reports on the delivery of a mail."),
	MailingList: phrase.New("It comes from a list or a newsletter. If a group passes your customers' mail on, name it as a relay."),
	OwnAddress:  phrase.New("It comes from one of your own addresses, so an answer would go in a circle. If a form sends it, name that as a relay."),
	NoSender:    phrase.New("It has no sender that could be answered."),
	Flood:       phrase.New("Its sender has opened %d tickets, or written %d mails, within a day.", ticketsOfSender, lettersOfSender),
}

// Sentence is the reason in words.
func (h Hold) Sentence() phrase.Text { return holdSentences[h] }

// HoldOf is why a held letter is held, and the header or the clue that gave it away.
func HoldOf(row *ent.Letter) (why Hold, sign string) {
	if row.Problem == unreadable.String() {
		return Hold(row.Hold), ""
	}
	return Hold(row.Hold), row.Problem
}

// screen says who has written, and why the mail gets no answer, if so. Only a mail from a relay itself
// may name another sender, since any other header is the writer's to choose.
func screen(mail *letter.Letter, relays, own []string) (sender letter.Address, hold Hold) {
	isRelay := func(address string) bool { return slices.Contains(relays, address) }
	sender, hold = mail.From, Hold(mail.Automatic)
	onBehalf := isRelay(sender.Key()) && mail.Original != nil && hold != Bounce
	if onBehalf {
		sender = *mail.Original
	}
	if hold == MailingList && slices.ContainsFunc(mail.Via, isRelay) || mail.Generated && onBehalf {
		hold = ""
	}
	if hold == "" && (slices.Contains(own, sender.Key()) || isRelay(sender.Key())) {
		hold = OwnAddress
	}
	return sender, hold
}

func ownAddresses(ctx context.Context, conn db.Conn, desk *ent.Desk) ([]string, error) {
	server, err := mail.ServerOf(ctx, conn, desk.ID)
	if err != nil {
		return nil, err
	}
	own, err := mail.DeskAddresses(ctx, conn, desk.ID)
	if server != nil {
		own = append(own, server.FromAddress)
	}
	return own, err
}

// isFlood reports whether a letter's sender has had their share of the day.
func (in *intake) isFlood(ctx context.Context, draft *ent.Letter) (bool, error) {
	recent, err := in.tx.Letter.Query().
		Where(entletter.BrandID(draft.BrandID), entletter.SenderKey(senderKey(draft.FromAddress)), entletter.CreatedAtGT(in.tx.Now.Add(-day))).
		Order(entletter.ByCreatedAt()).Limit(enclosingsOfDay).Select(entletter.FieldState, entletter.FieldOpenedTicket).All(ctx)
	received, opened := 0, 0
	for _, earlier := range recent {
		if earlier.State == entletter.StateReceived {
			received++
		}
		if earlier.OpenedTicket {
			opened++
		}
	}
	in.flooded = len(recent) == enclosingsOfDay
	return in.flooded || received >= lettersOfSender || draft.TaskID == nil && opened >= ticketsOfSender, err
}

// hold keeps a letter back. People hear of a flood, since a customer may be waiting behind it.
func (in *intake) hold(ctx context.Context, draft *ent.Letter, why Hold, sign string) (*ent.Letter, error) {
	draft.State, draft.Hold = entletter.StateHeld, string(why)
	if why == AutoReply || why == Bounce || why == MailingList {
		draft.Problem = cmp.Or(draft.Problem, input.Clip(input.OneLine(sign), nameLimit))
	}
	row, err := in.keep(ctx, draft)
	if err != nil || why != Flood {
		return row, err
	}
	return row, tellManagers(ctx, in.tx, row.BrandID, notify.Notice{Kind: notify.MailHeld, OnceKey: "flood " + row.BrandID + in.tx.Now.Format(time.DateOnly)})
}

func tellManagers(ctx context.Context, tx *db.Tx, brandID string, notice notify.Notice) error {
	managers, err := brand.Holders(ctx, tx.Conn, brandID, actor.TasksView, actor.TeamManage)
	if err != nil {
		return err
	}
	notice.BrandID = brandID
	return notify.Send(ctx, tx, notice, managers...)
}

func heldFor(conn db.Conn, who *actor.Actor) *ent.LetterQuery {
	return conn.Letter.Query().Where(entletter.StateEQ(entletter.StateHeld), entletter.Or(entletter.TaskIDIsNil(), entletter.HasTaskWith(audience.Visible(who))))
}

// Held reads the letters that are held back, newest first.
func Held(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, page db.Page) (none db.List[*ent.Letter], err error) {
	if err := who.Require(brandID, actor.TasksEdit, actor.TeamAssign); err != nil {
		return none, err
	}
	return db.Paginate(ctx, heldFor(conn, who).Where(entletter.BrandID(brandID)), page, db.NewestFirst, letterID)
}

func lockHeld(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*intake, *ent.Letter, error) {
	row, err := db.Found(heldFor(tx.Conn, who).Where(entletter.ID(id)).Only(ctx))
	if err != nil {
		return nil, nil, err
	}
	if err := who.Require(row.BrandID, actor.TasksEdit, actor.TeamAssign); err != nil {
		return nil, nil, err
	}
	in, err := lockDesk(ctx, tx, row.BrandID)
	if err != nil {
		return nil, nil, err
	}
	row, err = db.Found(heldFor(tx.Conn, who).Where(entletter.ID(id)).WithTask().Only(ctx))
	return in, row, err
}

// Release treats a held letter like any other from its sender.
func Release(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Letter, error) {
	in, row, err := lockHeld(ctx, tx, who, id)
	switch {
	case err != nil:
		return nil, err
	case row.FromAddress == "":
		return nil, fault.Conflict("This mail has no sender that could be answered. Open a ticket by hand instead.")
	}
	on := row.Edges.Task
	if on == nil { // Its thread may have been released meanwhile.
		if on, err = threadOf(ctx, tx.Conn, row); err != nil {
			return nil, err
		}
	}
	if err := in.admit(ctx, row, on); err != nil {
		return nil, err
	}
	return row, audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: "mail.released", SubjectID: row.ID, After: audit.Fields{"hold": row.Hold}})
}

// Discard deletes a held letter. The mailbox keeps its own copy.
func Discard(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	_, row, err := lockHeld(ctx, tx, who, id)
	if err != nil {
		return err
	}
	if err := remove(ctx, tx, id); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: "mail.discarded", SubjectID: id, Before: audit.Fields{"hold": row.Hold}})
}

// RemoveHeld deletes the letters that nobody has released in time.
func RemoveHeld(ctx context.Context, tx *db.Tx) error {
	ids, err := tx.Letter.Query().Where(entletter.StateEQ(entletter.StateHeld), entletter.CreatedAtLTE(tx.Now.Add(-heldLife))).
		Limit(1000).ForUpdate(db.SkipLocked).IDs(ctx)
	if len(ids) == 0 {
		return err
	}
	return remove(ctx, tx, ids...)
}

func remove(ctx context.Context, tx *db.Tx, ids ...string) error {
	fileIDs, err := tx.File.Query().Where(entfile.LetterIDIn(ids...)).IDs(ctx)
	if err != nil {
		return err
	}
	if err := file.Remove(ctx, tx, fileIDs...); err != nil {
		return err
	}
	_, err = tx.Letter.Delete().Where(entletter.IDIn(ids...)).Exec(ctx)
	return err
}
