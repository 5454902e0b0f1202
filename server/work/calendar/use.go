package calendar

import (
	"context"
	"errors"
	"slices"
	"time"

	"tenure/ent"
	entcalendar "tenure/ent/calendar"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/org/login"
	"tenure/server/org/notify"
	wire "tenure/server/wire/calendar"
	"tenure/server/wire/operation"
)

const (
	trialDays   = 30
	trialEvents = 5
)

// opened is a stored calendar, ready for calls. None of them belongs inside a transaction.
type opened struct {
	Diary
	row  *ent.Calendar
	zone *time.Location
	// addresses are the owner's. The first is the one that the calendar knows them by.
	addresses []string
	// watcherID is whoever sees an outcome at once, and so needs no notice of it.
	watcherID string
}

func (d Diary) open(ctx context.Context, conn db.Conn, brandID, ownerID string) (*opened, error) {
	row, err := Of(ctx, conn, brandID, ownerID)
	if err != nil {
		return nil, err
	}
	if row == nil {
		return nil, errNoCalendar
	}
	owner, err := conn.Account.Get(ctx, ownerID)
	if err != nil {
		return nil, err
	}
	o := &opened{Diary: d, row: row, zone: zoneOf(row), addresses: []string{input.Or(owner.Email, "")}}
	if address, ok := input.Email(input.Or(row.Username, "")); ok {
		o.addresses = slices.Insert(o.addresses, 0, address)
	}
	return o, nil
}

func (o *opened) isOwner(address string) bool { return slices.Contains(o.addresses, address) }

// reading is what a calendar holds in a window. With a problem, nothing is known.
type reading struct {
	events  []wire.Event
	partial bool
	problem *phrase.Text
}

func (o *opened) read(ctx context.Context, from, to time.Time) (got reading) {
	_, got.problem = o.call(ctx, func(w *way) (operation.Result, error) {
		var err error
		got.events, err = wire.Events(ctx, w.Source, from, to)
		if got.partial = errors.Is(err, wire.ErrPartial); err == nil || got.partial {
			return operation.Result{Outcome: operation.Done}, nil
		}
		return operation.Result{Outcome: operation.Failed, Unauthorized: errors.Is(err, wire.ErrUnauthorized)}, err
	})
	return got
}

func (o *opened) write(ctx context.Context, change func(wire.Source) operation.Result) operation.Result {
	result, problem := o.call(ctx, func(w *way) (operation.Result, error) {
		result := change(w.Source)
		switch {
		case result.Unauthorized:
			return result, wire.ErrUnauthorized
		case result.Unreachable:
			return result, wire.ErrUnreachable
		}
		return result, nil
	})
	if problem != nil {
		result.Problem = problem.String()
	}
	return result
}

// call signs in, and keeps the calendar's trouble up to date. An error of attempt is such trouble.
func (o *opened) call(ctx context.Context, attempt func(*way) (operation.Result, error)) (result operation.Result, problem *phrase.Text) {
	result = o.Vault.With(ctx, o.row.LoginID, func(secrets login.Login) operation.Result {
		w := o.wayTo(o.row, secrets, o.addresses[0])
		result, err := attempt(w)
		if problem = nil; err != nil {
			problem = new(w.explain(err))
		}
		return result
	})
	switch {
	case problem == nil && result.Unauthorized:
		problem = &consentAgain
	case problem == nil && result.Unreachable:
		problem = new(phrase.New("The calendar's provider does not renew the sign-in at present. Try again later."))
	}
	if ctx.Err() == nil && (problem != nil || result.Outcome == operation.Done && o.row.TroubleSince != nil) {
		// The result matters more than this note, which the next call would make again.
		_ = o.Vault.DB.Write(ctx, func(tx *db.Tx) error { return o.noteTrouble(ctx, tx, problem) })
	}
	return result, problem
}

// noteTrouble tells the owner once for each spell of trouble.
func (o *opened) noteTrouble(ctx context.Context, tx *db.Tx, problem *phrase.Text) error {
	live.Touch(tx, o.row.OwnerID)
	if problem == nil {
		return ClearTrouble(ctx, tx, o.row.LoginID)
	}
	same := entcalendar.LoginID(o.row.LoginID)
	if err := tx.Calendar.Update().Where(same).SetTrouble(problem.Encode()).Exec(ctx); err != nil {
		return err
	}
	began, err := tx.Calendar.Update().Where(same, entcalendar.TroubleSinceIsNil()).SetTroubleSince(tx.Now).Save(ctx)
	if began == 0 {
		return err
	}
	return notify.Send(ctx, tx, notify.Notice{Kind: notify.CalendarBroken, BrandID: o.row.BrandID, ActorID: o.watcherID}, o.row.OwnerID)
}

// ClearTrouble notes that the calendar with this login, if there is one, works again.
func ClearTrouble(ctx context.Context, tx *db.Tx, loginID string) error {
	return tx.Calendar.Update().Where(entcalendar.LoginID(loginID)).ClearTrouble().ClearTroubleSince().Exec(ctx)
}

// Trial is how reading one's own calendar went.
type Trial struct {
	Works, Partial bool
	Text           phrase.Text
	Events         []wire.Event
}

// Test reads the actor's next few events.
func (d Diary) Test(ctx context.Context, who *actor.Actor, brandID string) (*Trial, error) {
	if err := who.Require(brandID, actor.AccessDelegate); err != nil {
		return nil, err
	}
	conn := d.Vault.DB.Read()
	own, err := d.open(ctx, conn, brandID, who.ID)
	if err != nil {
		return nil, err
	}
	own.watcherID = who.ID
	got := own.read(ctx, conn.Now, conn.Now.AddDate(0, 0, trialDays))
	trial := &Trial{Works: got.problem == nil, Partial: got.partial, Events: got.events[:min(len(got.events), trialEvents)]}
	switch {
	case got.problem != nil:
		trial.Text = *got.problem
	case got.partial:
		trial.Text = phrase.New("The calendar answers, but some of its events cannot be read. No free slots are offered for the days around them.")
	case len(got.events) == 0:
		trial.Text = phrase.New("The calendar works. It has no events in the next %d days.", trialDays)
	default:
		trial.Text = phrase.New("The calendar works. These are your next events.")
	}
	return trial, nil
}
