package mailbox

import (
	"context"
	"slices"

	"tenure/server/wire/imap"
	"tenure/server/wire/letter"
	"tenure/server/work/ticket"
)

// foldersOfDesk are the inbox, which some servers do not list, and those of sent mail.
func foldersOfDesk(all []imap.Folder) []imap.Folder {
	sent := slices.DeleteFunc(slices.Clone(all), func(folder imap.Folder) bool { return folder.Use != imap.Sent })
	return append([]imap.Folder{{Name: inbox, Path: []string{inbox}, Use: imap.Inbox}}, sent...)
}

// serveDesk finishes an import first, so that no reply is read before the mail that it answers.
func (c *check) serveDesk(ctx context.Context, folders []imap.Folder) error {
	w, places := &walk{check: c, since: c.row.ReadsFrom, remembers: true}, &c.read.Folders
	if c.read.Import != nil {
		w.until, places = c.read.Import.Until, &c.read.Import.Folders
	}
	if *places == nil {
		*places = cursors{}
	}
	w.places = *places
	if err := w.list(ctx, folders); err != nil {
		return err
	}
	if err := w.each(ctx, c.handIn); err != nil {
		return err
	}
	if c.read.Import != nil && !c.more {
		c.read.Import, c.more = nil, true
	}
	return nil
}

func (c *check) handIn(ctx context.Context, found *message) error {
	read, err := found.fetch(ctx)
	if read == nil {
		return err
	}
	// A relay names its customer in Reply-To.
	if erased, err := found.namesErased(ctx, append([]letter.Address{read.From}, read.ReplyTo...)); erased || err != nil {
		return err
	}
	_, err = c.Desk.Receive(ctx, ticket.Arrival{
		BrandID: c.row.BrandID, Mail: read.Letter, Sent: found.from.Use == imap.Sent, Partial: read.partial, At: found.Received,
	})
	return err
}
