package mailbox

import (
	"context"
	"slices"

	"tenure/server/base/db"
	"tenure/server/wire/imap"
	"tenure/server/wire/letter"
	"tenure/server/work/delegation"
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
	terms := c.views.Fingerprint()
	if c.read.Terms != terms || c.read.Folders == nil {
		c.read = &positions{Folders: cursors{}}
	}
	c.read.Refused = c.views.Recall(c.read.Refused)
	isPrivate := func(folder imap.Folder) bool { return c.views.IsPrivate(nameOf(folder)) }
	folders := slices.DeleteFunc(withoutDiscarded(all), func(folder imap.Folder) bool { return folder.Use == imap.All && !isPrivate(folder) })
	w := &walk{check: c, places: c.read.Folders, since: c.views.Since(c.DB.Read().Now)}
	if err := w.list(ctx, folders); err != nil {
		return err
	}
	// Old private mail matters only to an answer: a new one, or one in the view whose parent may just have become private.
	withOld := c.read.Terms != terms || slices.ContainsFunc(w.queues, func(found *queue) bool {
		return isPrivate(found.Folder) || slices.ContainsFunc(found.heads, func(head imap.Head) bool { return head.IsAnswer || head.Withheld })
	})
	if len(w.queues) > 0 {
		private := slices.DeleteFunc(folders, func(folder imap.Folder) bool { return !isPrivate(folder) })
		if err := c.hide(ctx, private, w.since.Add(-privateReach), withOld); err != nil {
			return err
		}
		if err := c.write(ctx, func(tx *db.Tx) error { return c.views.RemoveHidden(ctx, tx) }); err != nil {
			return err
		}
	}
	c.read.Terms = terms
	return w.each(ctx, c.show)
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
		parties := slices.Concat([]letter.Address{read.From}, read.ReplyTo, read.To, read.Cc, read.Bcc)
		texts := append(db.Map(read.Attachments, func(attached letter.Attachment) string { return attached.Name }), read.Subject, read.FullText)
		if read.Bounced != nil {
			texts = append(texts, read.Bounced.Recipients...)
		}
		if erased, err := found.namesErased(ctx, parties, texts...); erased || err != nil {
			return err
		}
		seen.Mail, seen.Partial, seen.Blind = read.Letter, read.partial, read.blind
	}
	return c.write(ctx, func(tx *db.Tx) error { return c.views.Show(ctx, tx, seen) })
}
