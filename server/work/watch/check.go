package watch

import (
	"context"
	"errors"
	"time"

	"tenure/ent"
	entwatch "tenure/ent/watch"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
	"tenure/server/work/web"
)

// However much a source changes, one check costs no more than this many model calls.
const callsPerCheck = 10

// check is one look at a leased watch, with what has come of it so far.
type check struct {
	*ent.Watch
	Circumstances
	// givenUp is set where its checks keep getting lost, so that they end as a failure and cost no more.
	givenUp bool

	// With matches, the outcome that is kept is a hit, whatever stopped the check after them.
	outcome Outcome
	problem phrase.Text
	matches []match
	// again is when it goes on, if that may be before its rhythm says.
	again *time.Time
}

func (w Watcher) check(ctx context.Context, c *check) error {
	if rest := c.Rest(c.Watch); rest != nil {
		c.outcome, c.problem = Resting, *rest
	} else if c.givenUp {
		c.outcome, c.problem = Unreadable, phrase.New("The check broke off, and is made again at the next time. The operator's log may say why.")
	} else if err := w.examine(ctx, c); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	return w.write(ctx, func(tx *db.Tx) error { return c.finish(ctx, tx) })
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

	known, isPage := memory(c.Fingerprints), c.SourceType == entwatch.SourceTypePage
	replaced := isPage && known.replacedBy(seen.items)
	switch {
	case replaced:
		known = known.with([]item{standIn})
	case isPage:
		seen.items = known.withRemovals(seen.items, c.Source, c.language())
		known = known.within(seen.items)
	case c.SourceType == entwatch.SourceTypeOperation:
		known = known.within(seen.items)
	}
	fresh := known.unseen(seen.items)
	dealtWith := len(fresh)
	switch cooledAt := input.Or(c.HitAt, time.Time{}).Add(time.Duration(c.CooldownHours) * time.Hour); {
	case !c.Started:
		c.outcome, c.Started = Started, true
	case len(fresh) == 0:
	case now.Before(cooledAt):
		c.outcome, c.problem, c.again, dealtWith = Resting, phrase.New("There is something new, which waits for the cooldown to end."), &cooledAt, 0
	case c.Criteria == nil:
		c.matches = db.Map(fresh, func(next item) match { return match{next, input.Clip(next.Text, summaryLimit)} })
	default:
		dealtWith, err = w.assess(ctx, c, fresh)
	}
	if known = known.with(fresh[:dealtWith]); isPage && !replaced {
		known = known.inOrderOf(seen.items)
	}
	c.Fingerprints, c.Etag, c.LastModified = known, "", ""
	if dealtWith == len(fresh) {
		c.Etag, c.LastModified = seen.etag, seen.lastModified
	}
	return err
}

// assess has the model judge items, and returns how many of the first it has judged.
func (w Watcher) assess(ctx context.Context, c *check, items []item) (judged int, err error) {
	c.outcome = NotAssessed
	for range callsPerCheck {
		next := portion(items[judged:], c.Model)
		reply, err := w.ask(ctx, c, next)
		if reply == nil {
			return judged, err
		}
		matches, readable := readVerdicts(reply.Text, next)
		if !readable || reply.Stop != llm.Finished {
			c.problem = phrase.New("The model's answer could not be read. The change is kept, and judged at the next check.")
			return judged, nil
		}
		if c.matches, judged = append(c.matches, matches...), judged+len(next); judged == len(items) {
			c.outcome = NotRelevant
			return judged, nil
		}
	}
	c.problem = phrase.New("More is new than one check judges. The rest is kept for the next. A narrower source would help.")
	return judged, nil
}

// ask makes and books one call. If there is no reply, it notes why.
func (w Watcher) ask(ctx context.Context, c *check, items []item) (*llm.Reply, error) {
	request, err := question(ctx, w.Browser.DB.Read(), c.Watch, c.Circumstances, items)
	if err != nil {
		return nil, err
	}
	var hold inbox.Code
	ticket, err := db.Write(ctx, w.Browser.DB, func(tx *db.Tx) (ticket *meter.Ticket, err error) {
		if ticket, hold, err = meter.AdmitAside(ctx, tx, c.Purse.Member, model.Watching, request); ticket == nil {
			return nil, err
		}
		kept, err := c.leased(tx).SetDueAt(tx.Now.Add(leaseLife)).Save(ctx)
		if kept == 0 && err == nil {
			err = errOvertaken
		}
		return ticket, err
	})
	switch {
	case err != nil:
		return nil, err
	case hold == inbox.MonthlyBudget || hold == inbox.DailyBudget || hold == inbox.BrandBudget:
		c.outcome, c.problem = Resting, budgetUsedUp
		return nil, nil
	case ticket != nil:
		answer := w.Meter.Call(ctx, ticket)
		ctx = context.WithoutCancel(ctx)
		_, err = db.Write(ctx, w.Browser.DB, func(tx *db.Tx) (bool, error) { return meter.Book(ctx, tx, ticket, answer) })
		if answer.Failure == nil && err == nil {
			return &answer.Reply, nil
		}
	}
	c.problem = phrase.New("The model did not answer. The change is kept, and judged at the next check.")
	return nil, err
}
