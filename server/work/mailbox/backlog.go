package mailbox

import (
	"context"
	"slices"
	"time"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/imap"
)

const (
	maxImported    = 500
	maxImportDays  = 90
	shownInPreview = 10
)

// Preview is what an import would take from the inbox.
type Preview struct {
	Count, Limit int
	Newest       []*imap.Head
}

// Preview counts the mail that arrived between a time and the one from which a support mailbox is read.
func (r Reader) Preview(ctx context.Context, who *actor.Actor, id string, since time.Time) (*Preview, error) {
	conn := r.DB.Read()
	row, err := getToManage(ctx, conn, who, id)
	switch {
	case err != nil:
		return nil, err
	case row.OwnerID != nil:
		return nil, fault.Conflict("Only a mailbox of the support desk can import older mail.")
	case since.Before(conn.Now.AddDate(0, 0, -maxImportDays-1)):
		return nil, fault.Invalid("since", "Choose a day within the last %d days.", maxImportDays)
	case !since.Before(row.ReadsFrom):
		return nil, fault.Invalid("since", "The mail from this day on is read already. Choose an earlier day.")
	}
	preview := &Preview{Limit: maxImported}
	err = r.look(ctx, row, func(session *imap.Session, _ []imap.Folder) error { return preview.fill(session, since, row.ReadsFrom) })
	if failure := problemOf(err); failure != nil {
		return nil, &fault.Error{Code: fault.CodeConflict, Text: failure.text}
	}
	return preview, err
}

func (p *Preview) fill(session *imap.Session, since, until time.Time) error {
	uids, err := session.Since(since)
	if err != nil {
		return err
	}
	read, err := session.Since(until)
	if err != nil {
		return err
	}
	uids = slices.DeleteFunc(uids, func(uid uint32) bool {
		_, isRead := slices.BinarySearch(read, uid)
		return isRead
	})
	heads, err := session.Heads(uids[max(len(uids)-shownInPreview, 0):])
	for _, head := range slices.Backward(heads) {
		head.Subject = input.OneLine(head.Subject)
		p.Newest = append(p.Newest, &head)
	}
	p.Count = len(uids)
	return err
}

// Import has a support mailbox read from an earlier time on.
func (r Reader) Import(ctx context.Context, who *actor.Actor, id string, since time.Time) (*ent.Mailbox, error) {
	preview, err := r.Preview(ctx, who, id, since)
	if err != nil {
		return nil, err
	}
	if preview.Count > maxImported {
		return nil, fault.Invalid("since", "That would be %d mails, and an import takes at most %d. Choose a later day.", preview.Count, maxImported)
	}
	return db.Write(ctx, r.DB, func(tx *db.Tx) (*ent.Mailbox, error) {
		row, err := lockRow(ctx, tx, id)
		if err != nil {
			return nil, err
		}
		read := positionsOf(row)
		if read.Import != nil || !since.Before(row.ReadsFrom) {
			return nil, fault.Conflict("An import is under way. Wait until it has finished.")
		}
		read.Import = &backlog{Until: row.ReadsFrom}
		if row, err = tx.Mailbox.UpdateOne(row).SetReadsFrom(since).SetPositions(read.encode()).Save(ctx); err != nil {
			return nil, err
		}
		event := eventOf(row, "mailbox.import_started")
		event.After = audit.Fields{"since": since.Format(time.RFC3339)}
		return row, db.Steps(func() error { return wake(ctx, tx, id) }, func() error { return audit.Record(ctx, tx, who, event) })
	})
}
