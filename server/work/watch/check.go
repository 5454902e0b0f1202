package watch

import (
	"context"
	"errors"
	"time"

	"tenure/ent"
	entmember "tenure/ent/member"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/wire/llm"
	"tenure/server/work/web"
)

const (
	// After a daily limit or a failure, a watch tries again this soon, unless its rhythm comes sooner.
	retryAfter = 2 * time.Hour
	// With this many failures in a row its owner is told, and it goes back to its rhythm.
	failuresBeforeNotice = 3
)

// check is one look at a leased watch, with what has come of it so far.
type check struct {
	*ent.Watch
	Circumstances

	outcome Outcome
	problem phrase.Text
	// again is when it goes on, if that may be before its rhythm says.
	again   *time.Time
	matches []match
	// An assessment is booked in the same commit that keeps its result.
	ticket *meter.Ticket
	answer meter.Outcome
}

func (w Watcher) check(ctx context.Context, row *ent.Watch) error {
	all, err := CircumstancesOf(ctx, w.Browser.DB.Read(), row.MemberID)
	if err != nil {
		return err
	}
	c := &check{Watch: row, Circumstances: all[row.MemberID]}
	if rest := c.Rest(row); rest != nil {
		c.outcome, c.problem = Resting, *rest
	} else if err := w.examine(ctx, c); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	return w.Browser.DB.Write(ctx, func(tx *db.Tx) error { return c.finish(ctx, tx) })
}

// examine changes the watch's memory only for what it has dealt with, so the rest is new next time too.
func (w Watcher) examine(ctx context.Context, c *check) error {
	now := w.Browser.DB.Read().Now
	seen, err := w.look(ctx, c.Watch, c.Circumstances)
	if said := web.Said(err); said != nil && ctx.Err() == nil {
		c.outcome, c.problem = Unreadable, *said
		if hold, held := errors.AsType[*web.Hold](err); held {
			if c.outcome = Resting; hold.IsLimit {
				c.again = new(now.Add(retryAfter))
			}
		}
		return nil
	}
	if c.outcome = NothingNew; err != nil || seen.unchanged {
		return err
	}

	known := memory(c.Fingerprints)
	if c.SourceType == entwatch.SourceTypePage || c.SourceType == entwatch.SourceTypeOperation {
		known = known.within(seen.items)
	}
	fresh := known.unseen(seen.items)
	dealtWith := fresh
	switch cooledAt := input.Or(c.HitAt, time.Time{}).Add(time.Duration(c.CooldownHours) * time.Hour); {
	case !c.Started:
		c.outcome, c.Started = Started, true
	case len(fresh) == 0:
	case now.Before(cooledAt):
		c.outcome, c.problem, c.again, dealtWith = Resting, phrase.New("There is something new, which waits for the cooldown to end."), &cooledAt, nil
	case c.Criteria == nil:
		c.outcome, c.matches = Hit, db.Map(fresh, func(next item) match { return match{next, input.Clip(next.Text, summaryLimit)} })
	default:
		if dealtWith, err = w.assess(ctx, c, portion(fresh, c.Model)); len(dealtWith) > 0 && len(dealtWith) < len(fresh) {
			c.again = new(now.Add(time.Minute))
		}
	}
	c.Fingerprints, c.Etag, c.LastModified = known.with(dealtWith), "", ""
	if len(dealtWith) == len(fresh) {
		c.Etag, c.LastModified = input.Storable(seen.etag), input.Storable(seen.lastModified)
	}
	return err
}

// assess has the model judge items, and returns them if it has.
func (w Watcher) assess(ctx context.Context, c *check, items []item) ([]item, error) {
	request, err := question(ctx, w.Browser.DB.Read(), c.Watch, c.Circumstances, items)
	if err != nil {
		return nil, err
	}
	var hold inbox.Code
	c.ticket, err = db.Write(ctx, w.Browser.DB, func(tx *db.Tx) (ticket *meter.Ticket, err error) {
		if ticket, hold, err = meter.AdmitAside(ctx, tx, c.Purse.Member, model.Watching, request); ticket == nil {
			return nil, err
		}
		return ticket, tx.Watch.Update().Where(entwatch.ID(c.ID), entwatch.Lease(c.Lease)).SetDueAt(ticket.Deadline()).Exec(ctx)
	})
	c.outcome, c.problem = NotAssessed, phrase.New("The model did not answer. The change is kept, and judged at the next check.")
	if c.ticket == nil {
		if hold == inbox.MonthlyBudget || hold == inbox.DailyBudget || hold == inbox.BrandBudget {
			c.outcome, c.problem = Resting, budgetUsedUp
		}
		return nil, err
	}
	if c.answer = w.Meter.Call(ctx, c.ticket); c.answer.Failure != nil {
		return nil, nil
	}
	matches, readable := readVerdicts(c.answer.Reply.Text, items)
	if !readable || c.answer.Reply.Stop != llm.Finished {
		c.problem = phrase.New("The model's answer could not be read. The change is kept, and judged at the next check.")
		return nil, nil
	}
	c.outcome, c.problem, c.matches = NotRelevant, phrase.Text{}, matches
	if len(matches) > 0 {
		c.outcome = Hit
	}
	return items, nil
}

// finish keeps the check's result, unless the watch has been changed or checked by another since.
func (c *check) finish(ctx context.Context, tx *db.Tx) error {
	if c.ticket != nil {
		if _, err := meter.Book(ctx, tx, c.ticket, c.answer); err != nil {
			return err
		}
	}
	failures, due := 0, nextCheck(c.Watch, brand.Local(c.Purse.Member.Edges.Brand, tx.Now))
	again := input.Or(c.again, due)
	switch c.outcome {
	case Resting:
		failures = c.Failures
	case Unreadable, NotAssessed:
		if failures = c.Failures + 1; failures < failuresBeforeNotice {
			again = tx.Now.Add(retryAfter)
		}
	}
	if again.Before(due) {
		due = again
	}
	update := tx.Watch.Update().Where(entwatch.ID(c.ID), entwatch.Lease(c.Lease)).SetLease("").SetDueAt(due).SetCheckedAt(tx.Now).
		SetOutcome(string(c.outcome)).SetProblem(c.problem.Encode()).SetFailures(failures).
		SetStarted(c.Started).SetFingerprints(c.Fingerprints).SetEtag(c.Etag).SetLastModified(c.LastModified)
	if c.outcome == Hit {
		update.SetHitAt(tx.Now)
	}
	if c.Purse.Member.Standing == entmember.StandingArchived {
		update.ClearDueAt()
	}
	if kept, err := update.Save(ctx); kept == 0 {
		return err
	}
	live.Touch(tx, c.BrandID)
	switch {
	case c.outcome == Hit:
		return c.deliver(ctx, tx)
	case failures == failuresBeforeNotice && c.Failures < failures:
		return c.tellOfFailure(ctx, tx)
	}
	return nil
}

func (c *check) tellOfFailure(ctx context.Context, tx *db.Tx) error {
	title, err := Title(ctx, tx.Conn, c.Watch)
	if err != nil {
		return err
	}
	person, err := recipient(ctx, tx.Conn, c.Watch, c.Purse.Member)
	if err != nil {
		return err
	}
	return notify.Send(ctx, tx, notify.Notice{Kind: notify.WatchFailing, BrandID: c.BrandID, MemberID: c.MemberID, Detail: title}, person.ID)
}

// recipient is the watch's owner, or the person above its member if the owner may no longer have it.
func recipient(ctx context.Context, conn db.Conn, row *ent.Watch, watcher *ent.Member) (*actor.Actor, error) {
	owner, err := auth.Actor(ctx, conn, row.OwnerID)
	if err != nil || EditRefusal(owner, watcher) == nil {
		return owner, err
	}
	supervisorID, err := member.HumanAbove(ctx, conn, watcher)
	if err != nil {
		return nil, err
	}
	return auth.Actor(ctx, conn, supervisorID)
}
