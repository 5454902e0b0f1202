package mailbox

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"tenure/ent"
	entmailbox "tenure/ent/mailbox"
	"tenure/ent/outboxjob"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/org/notify"
	"tenure/server/org/trouble"
	"tenure/server/wire/imap"
	"tenure/server/work/delegation"
)

// Job is the kind of job that checks one mailbox.
const Job = "mailbox"

const (
	// With the sweep's own pace, this makes about a minute.
	checkEvery  = 50 * time.Second
	longestRest = 30 * time.Minute
	// A check whose worker has been silent for this long counts as lost.
	leaseLife = 30 * time.Second
	// A server that is away for a moment is no trouble.
	failuresBeforeTrouble = 3
	sweepBatch            = 200

	wakeDelegated = `
UPDATE mailboxes SET check_at = $1 WHERE id IN (SELECT id FROM mailboxes m WHERE check_at IS NULL
	AND EXISTS (SELECT FROM delegations d WHERE d.person_id = m.owner_id AND d.revoked_at IS NULL AND d.mailboxes ? m.id) FOR UPDATE SKIP LOCKED)`
)

// errOvertaken ends a check whose mailbox has been changed, removed or given to another worker meanwhile.
var errOvertaken = errors.New("the mailbox has changed")

// Sweep asks for a job for each mailbox that is due. A person's becomes due when it has been delegated.
func Sweep(ctx context.Context, tx *db.Tx) error {
	if _, err := tx.ExecContext(ctx, wakeDelegated, tx.Now); err != nil {
		return err
	}
	asked, err := tx.OutboxJob.Query().Where(outboxjob.Kind(Job)).Select(outboxjob.FieldSubjectID).Strings(ctx)
	if err != nil {
		return err
	}
	due, err := tx.Mailbox.Query().Where(entmailbox.CheckAtLTE(tx.Now), entmailbox.IDNotIn(asked...)).
		Order(entmailbox.ByCheckAt()).Limit(sweepBatch).ForUpdate(db.SkipLocked).IDs(ctx)
	for _, id := range due {
		if err := outbox.Add(ctx, tx, Job, id); err != nil {
			return err
		}
	}
	return err
}

// wake has a mailbox checked at once. A check that is under way is overtaken.
func wake(ctx context.Context, tx *db.Tx, id string) error {
	if err := tx.Mailbox.Update().Where(entmailbox.ID(id)).ClearLease().SetCheckAt(tx.Now).Exec(ctx); err != nil {
		return err
	}
	return outbox.Add(ctx, tx, Job, id)
}

// check is one worker's turn at a mailbox. Each of its writes is fenced by the lease.
type check struct {
	Reader
	row  *ent.Mailbox
	read *positions
	// views is nil for a mailbox of the desk.
	views   *delegation.Views
	session *imap.Session
	// examined is the folder that the session has open.
	examined string
	renewed  time.Time
	// more says that messages are left for another job.
	more bool
}

// Run reads a bounded part of what is new in a mailbox, and asks for another job if more is left.
func (r Reader) Run(ctx context.Context, job outbox.Job) error {
	c, err := db.Write(ctx, r.DB, func(tx *db.Tx) (*check, error) { return r.claim(ctx, tx, job) })
	if c == nil || err != nil {
		return err
	}
	leased := entmailbox.And(entmailbox.ID(c.row.ID), entmailbox.Lease(c.row.Lease))
	defer r.DB.KeepRenewing(ctx, leaseLife, func(ctx context.Context, conn db.Conn, until time.Time) error {
		return conn.Mailbox.Update().Where(leased).SetCheckAt(until).Exec(ctx)
	})()
	failure := c.run(ctx)
	if ctx.Err() != nil || errors.Is(failure, errOvertaken) || errors.Is(failure, delegation.ErrChanged) {
		c.more, failure = true, errOvertaken
	}
	lasting := context.WithoutCancel(ctx)
	err = r.DB.Write(lasting, func(tx *db.Tx) error { return c.finish(lasting, tx, job, failure) })
	if errors.Is(failure, errOvertaken) || problemOf(failure) != nil {
		return err
	}
	return errors.Join(failure, err)
}

// claim leases a mailbox that is due. While another worker has it, the job stays, to take over if that one dies.
func (r Reader) claim(ctx context.Context, tx *db.Tx, job outbox.Job) (*check, error) {
	row, err := db.OrNil(tx.Mailbox.Query().Where(entmailbox.ID(job.SubjectID)).ForUpdate().Only(ctx))
	if err != nil {
		return nil, err
	}
	if row == nil || row.CheckAt == nil || row.CheckAt.After(tx.Now) {
		if row == nil || row.Lease == "" {
			_, err = outbox.Take(ctx, tx, job)
		}
		return nil, err
	}
	c := &check{Reader: r, row: row, read: positionsOf(row), renewed: tx.Now}
	if row.OwnerID != nil {
		if c.views, err = delegation.ViewsOf(ctx, tx.Conn, row); err != nil {
			return nil, err
		}
		if c.views == nil {
			_, err := outbox.Take(ctx, tx, job)
			return nil, errors.Join(err, tx.Mailbox.UpdateOne(row).ClearCheckAt().ClearLease().ClearPositions().SetFailures(0).ClearTrouble().ClearTroubleSince().Exec(ctx))
		}
	}
	row.Lease = rand.Text()
	return c, tx.Mailbox.Update().Where(entmailbox.ID(row.ID)).SetLease(row.Lease).SetCheckAt(tx.Now.Add(leaseLife)).Exec(ctx)
}

func (c *check) run(ctx context.Context) (err error) {
	if c.session, err = c.open(ctx, c.row); err != nil {
		return err
	}
	defer c.session.Close()
	folders, err := c.session.Folders()
	switch {
	case err != nil:
		return err
	case c.views != nil:
		return c.fillViews(ctx, folders)
	}
	return c.serveDesk(ctx, foldersOfDesk(folders))
}

func (c *check) leased(tx *db.Tx) *ent.MailboxUpdate {
	return tx.Mailbox.Update().Where(entmailbox.ID(c.row.ID), entmailbox.Lease(c.row.Lease)).SetPositions(c.read.encode())
}

// write stores the positions and renews the lease, together with some more changes.
func (c *check) write(ctx context.Context, changes ...func(*db.Tx) error) error {
	return c.DB.Write(ctx, func(tx *db.Tx) error {
		held, err := c.leased(tx).SetCheckAt(tx.Now.Add(leaseLife)).Save(ctx)
		if c.renewed = tx.Now; held == 0 && err == nil {
			err = errOvertaken
		}
		for _, change := range changes {
			if err == nil {
				err = change(tx)
			}
		}
		return err
	})
}

// checkIn is for long stretches without a write: it stores the positions, and ends a check that was overtaken.
func (c *check) checkIn(ctx context.Context) error {
	if c.DB.Read().Now.Sub(c.renewed) < time.Minute {
		return nil
	}
	return c.write(ctx)
}

// finish gives the mailbox back, and says when its next turn is.
func (c *check) finish(ctx context.Context, tx *db.Tx, job outbox.Job, failure error) error {
	update, failed := c.leased(tx).ClearLease(), failure != nil && !errors.Is(failure, errOvertaken)
	rest := checkEvery
	if failed {
		rest = min(checkEvery<<min(c.row.Failures, 10), longestRest)
		update.AddFailures(1)
	} else if failure == nil {
		update.SetCheckedAt(tx.Now).SetFailures(0).ClearTrouble().ClearTroubleSince()
	}
	held, err := update.SetCheckAt(tx.Now.Add(rest)).Save(ctx)
	if err != nil {
		return err
	}
	if _, err := outbox.Take(ctx, tx, job); held == 0 || err != nil {
		return err
	}
	live.Touch(tx, input.Or(c.row.OwnerID, c.row.BrandID))
	switch {
	case failed:
		return c.noteTrouble(ctx, tx, failure)
	case c.more:
		return wake(ctx, tx, c.row.ID)
	}
	return nil
}

func (c *check) noteTrouble(ctx context.Context, tx *db.Tx, failure error) error {
	found := problemOf(failure)
	if found == nil {
		found = &problem{text: phrase.New("Tenure failed to take a mail in, and keeps trying. The server's log says why.")}
	}
	update := tx.Mailbox.Update().Where(entmailbox.ID(c.row.ID))
	switch {
	case c.row.TroubleSince != nil:
		return update.SetTrouble(found.text.Encode()).Exec(ctx)
	case !found.lasting && c.row.Failures+1 < failuresBeforeTrouble:
		return nil
	}
	notice := notify.Notice{Kind: notify.MailboxBroken, BrandID: c.row.BrandID, Detail: c.row.Address}
	if c.row.OwnerID != nil {
		notice.Kind = notify.OwnMailboxBroken
	}
	return trouble.Begin(ctx, tx, update.Where(entmailbox.TroubleSinceIsNil()), found.text.Encode(), notice, c.row.OwnerID)
}

// TroubleOf is why a mailbox cannot be read, and what to do about it.
func TroubleOf(row *ent.Mailbox) phrase.Text {
	if text := phrase.Decode(row.Trouble); text != nil {
		return *text
	}
	return phrase.Verbatim(row.Trouble)
}
