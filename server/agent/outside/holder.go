package outside

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"strconv"

	"tenure/ent/entry"
	"tenure/server/agent/session"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/money"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
	"tenure/server/org/inbox"
	"tenure/server/wire/lease"
	"tenure/server/wire/llm"
)

const (
	stepLimit   = 2000
	reasonLimit = 500
)

// CallTool runs one of the member's tools. With an id, the same call may be sent any number of times.
func (h *Holder) CallTool(ctx context.Context, name, arguments, id string) (result llm.Result, standing lease.Standing, err error) {
	work, err := h.Runner.DB.Read().Entry.Get(ctx, h.loan.EntryID)
	if err != nil {
		return result, standing, unknownIfGone(err)
	}
	// A hash, since the id is the runtime's own text, and its column is never searched or erased.
	call := llm.Call{ID: hex.EncodeToString(secret.Hash(cmp.Or(id, rand.Text()))[:16]), Name: name, Arguments: arguments}
	var meanings session.Meanings
	if work.Lease != "" && work.Lease == h.loan.Lease { // They may cost money, which an ended lease must not spend.
		meanings = h.prepare(ctx, work, []llm.Call{call})
	}
	standing, err = h.act(ctx, meanings, true, func(ctx context.Context, tx *db.Tx, guest *session.Guest) error {
		return h.byCall(ctx, tx, guest, func() (err error) {
			result, err = guest.TakeCall(ctx, h.loan.ConversationID, call, id != "")
			return err
		})
	})
	return result, standing, err
}

// byCall notes if a call ends the lease. Its program may then be left to finish, where any other is stopped.
func (h *Holder) byCall(ctx context.Context, tx *db.Tx, guest *session.Guest, call func() error) error {
	held := guest.Holds()
	if err := call(); err != nil || !held || guest.Holds() {
		return err
	}
	return tx.Loan.UpdateOneID(h.loan.ID).SetLease("").Exec(ctx)
}

// ReadNews gives what has arrived since the last step. Until then, nothing final runs past what must be heeded.
func (h *Holder) ReadNews(ctx context.Context, _ struct{}) (news lease.News, err error) {
	news.Standing, err = h.act(ctx, nil, true, func(ctx context.Context, _ *db.Tx, guest *session.Guest) (err error) {
		news.Text, err = guest.ReadNews(ctx)
		return err
	})
	return news, err
}

// KeepLease only renews, as every other call does too.
func (h *Holder) KeepLease(ctx context.Context, _ struct{}) (lease.Standing, error) {
	return h.act(ctx, nil, false, func(context.Context, *db.Tx, *session.Guest) error { return nil })
}

// TellStep shows on the card what the runtime does by its own means.
func (h *Holder) TellStep(ctx context.Context, step lease.Step) (lease.Standing, error) {
	var form input.Form
	if form.Text("text", &step.Text, stepLimit); form.Err() != nil {
		return lease.Standing{}, form.Err()
	}
	return h.act(ctx, nil, true, func(ctx context.Context, _ *db.Tx, guest *session.Guest) error { return guest.TakeStep(ctx, step.Text) })
}

// TellCost takes the lease's total so far, and books what is new of it. A repeated report books nothing.
func (h *Holder) TellCost(ctx context.Context, cost lease.Cost) (lease.Standing, error) {
	return h.act(ctx, nil, false, func(ctx context.Context, tx *db.Tx, guest *session.Guest) error {
		total, err := amountOf(cost, guest.Situation().Settings)
		if err != nil {
			return err
		}
		row, err := tx.Loan.Get(ctx, h.loan.ID)
		if err != nil || total <= row.Cost {
			return err
		}
		if err := tx.Loan.UpdateOne(row).SetCost(total).Exec(ctx); err != nil {
			return err
		}
		live.Touch(tx, guest.Work().BrandID, guest.Work().SubjectID)
		return guest.BookCost(ctx, total-row.Cost)
	})
}

// Surrender fails the work, or spends one of its attempts.
func (h *Holder) Surrender(ctx context.Context, given lease.Surrender) (lease.Standing, error) {
	var form input.Form
	if form.Line("reason", &given.Reason, reasonLimit); form.Err() != nil {
		return lease.Standing{}, form.Err()
	}
	return h.act(ctx, nil, true, func(ctx context.Context, tx *db.Tx, guest *session.Guest) error {
		if given.Retry {
			return guest.Lose(ctx, given.Reason)
		}
		return h.byCall(ctx, tx, guest, func() error { return guest.GiveUp(ctx, given.Reason) })
	})
}

// ReturnWork puts the work back in the queue, as a runtime does that is shutting down.
func (h *Holder) ReturnWork(ctx context.Context, _ struct{}) (lease.Standing, error) {
	return h.act(ctx, nil, false, func(ctx context.Context, _ *db.Tx, guest *session.Guest) error { return guest.GiveBack(ctx) })
}

func (h *Holder) act(
	ctx context.Context, meanings session.Meanings, settled bool, act func(context.Context, *db.Tx, *session.Guest) error,
) (standing lease.Standing, err error) {
	err = h.visit(ctx, h.loan.EntryID, h.loan.Lease, meanings, visit{settled, act, func(ctx context.Context, tx *db.Tx, guest *session.Guest) error {
		if guest.Holds() {
			standing = lease.Standing{News: guest.Work().HasInput}
			return nil
		}
		row, err := tx.Loan.Get(ctx, h.loan.ID)
		if err == nil {
			standing = lease.Standing{Ended: true, ByCall: row.Lease == "", Reason: whyEnded(guest)}
		}
		return unknownIfGone(err)
	}})
	return standing, err
}

func whyEnded(guest *session.Guest) string {
	work := guest.Work()
	reason := inbox.CauseOf(work).Reason()
	if work.State == entry.StateQueued {
		reason = cmp.Or(guest.Situation().Bar(), reason)
	}
	if reason != nil {
		return reason.Text.String()
	}
	return cmp.Or(endings[work.State], "The work has ended.")
}

var endings = map[entry.State]string{
	entry.StateQueued:     "The work is back in the queue.",
	entry.StateWorking:    "Another lease has the work now.",
	entry.StateDone:       "The work is done.",
	entry.StateHandedOver: "The work is handed over.",
}

func amountOf(cost lease.Cost, settings setting.Settings) (money.Amount, error) {
	total, err := money.Parse(strconv.FormatFloat(cost.Total, 'f', 6, 64))
	if err != nil {
		return 0, fault.Invalid("total", "Report an amount from 0 to one billion.")
	}
	var form input.Form
	currency := cmp.Or(cost.Currency, settings.Currency)
	if form.Currency("currency", &currency); form.Err() != nil {
		return 0, form.Err()
	}
	rate, known := settings.Rate(currency)
	if !known {
		return 0, fault.Invalid("currency", "There is no exchange rate for %s, so nothing was booked. Report in %s, or have the operator add the rate in the settings.", currency, settings.Currency)
	}
	return total.Times(rate), nil
}
