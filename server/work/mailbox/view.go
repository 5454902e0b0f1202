package mailbox

import (
	"context"
	"errors"
	"slices"
	"time"

	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/wire/imap"
	"tenure/server/wire/letter"
	"tenure/server/work/delegation"
)

const (
	// Some mail programs give the copy in a private folder the mail's own date, which is a little earlier.
	privateReach = 2 * 24 * time.Hour
	maxPrivate   = 20_000
	headsAtOnce  = 1000
)

// withoutDiscarded leaves out junk, trash and drafts, and the folders below them.
func withoutDiscarded(all []imap.Folder) []imap.Folder {
	discarded := slices.DeleteFunc(slices.Clone(all), func(folder imap.Folder) bool {
		return folder.Use != imap.Junk && folder.Use != imap.Trash && folder.Use != imap.Drafts
	})
	return slices.DeleteFunc(slices.Clone(all), func(folder imap.Folder) bool {
		return slices.ContainsFunc(discarded, func(above imap.Folder) bool {
			return slices.Equal(folder.Path[:min(len(above.Path), len(folder.Path))], above.Path)
		})
	})
}

// foldersOfView also leaves out those that only show the mail of others again.
func foldersOfView(all []imap.Folder) []imap.Folder {
	return slices.DeleteFunc(withoutDiscarded(all), func(folder imap.Folder) bool { return folder.Use == imap.All })
}

// fillViews lists what is new, then reads the headers in the private folders, and only then shows anything. So a
// mail that arrives with two labels is known to be private whichever was looked at first.
func (c *check) fillViews(ctx context.Context, all []imap.Folder) error {
	if terms := c.views.Fingerprint(); c.read.Terms != terms || c.read.Folders == nil {
		c.read = &positions{Terms: terms, Folders: cursors{}}
	}
	isPrivate := func(folder imap.Folder) bool { return c.views.IsPrivate(nameOf(folder)) }
	folders := slices.DeleteFunc(withoutDiscarded(all), func(folder imap.Folder) bool { return folder.Use == imap.All && !isPrivate(folder) })
	w := &walk{check: c, places: c.read.Folders, since: c.views.Since(c.DB.Read().Now)}
	if err := w.list(ctx, folders); err != nil || len(w.queues) == 0 {
		return err
	}
	private := slices.DeleteFunc(folders, func(folder imap.Folder) bool { return !isPrivate(folder) })
	if err := c.hide(ctx, private, w.since.Add(-privateReach)); err != nil {
		return err
	}
	if err := c.write(ctx, func(tx *db.Tx) error { return c.views.RemoveHidden(ctx, tx) }); err != nil {
		return err
	}
	return w.each(ctx, c.show)
}

// hide tells the views what lies in private folders. If that cannot be known, nothing is shown.
func (c *check) hide(ctx context.Context, private []imap.Folder, since time.Time) error {
	count := 0
	for _, folder := range private {
		_, err := c.examine(ctx, folder)
		if errors.Is(err, imap.ErrNoFolder) {
			return &problem{text: phrase.New("The private folder “%s” cannot be opened, so no new mail is shown. Check the account's access to it.", nameOf(folder))}
		}
		if err != nil {
			return err
		}
		uids, err := c.session.Since(since)
		if err != nil {
			return err
		}
		if count += len(uids); count > maxPrivate {
			return &problem{phrase.New("More than %d mails of the last month lie in private folders, so no new mail is shown. Delete some.", maxPrivate), true}
		}
		for batch := range slices.Chunk(uids, headsAtOnce) {
			heads, err := c.session.Heads(batch)
			if err == nil {
				err = c.keepLease(ctx)
			}
			if err != nil {
				return err
			}
			c.views.Hide(nameOf(folder), slices.Concat(db.Map(heads, keyOf), db.Map(heads, func(head imap.Head) string { return head.ID })))
		}
	}
	return nil
}

func (c *check) show(ctx context.Context, found *message) error {
	seen := delegation.Sighting{Key: keyOf(found.Head), Folder: nameOf(found.from.Folder), Received: found.Received, Outgoing: found.from.Use == imap.Sent}
	lacked, err := c.views.Lack(ctx, c.DB.Read(), seen)
	if err != nil {
		return err
	}
	if lacked {
		read, err := found.fetch(ctx)
		if read == nil {
			return err
		}
		// An erasure deletes from a view whatever names the person, and new terms have the mailbox read again.
		parties := slices.Concat([]letter.Address{read.From}, read.ReplyTo, read.To, read.Cc)
		texts := append(db.Map(read.Attachments, func(attached letter.Attachment) string { return attached.Name }), read.Subject, read.FullText)
		if erased, err := found.namesErased(ctx, parties, texts...); erased || err != nil {
			return err
		}
		seen.Mail, seen.Partial, seen.Blind = read.Letter, read.partial, read.blind
	}
	return c.write(ctx, func(tx *db.Tx) error { return c.views.Show(ctx, tx, seen) })
}
