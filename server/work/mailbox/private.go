package mailbox

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/wire/imap"
)

const (
	// Some mail programs give the copy in a private folder the mail's own date, which is a little earlier.
	privateReach = 2 * 24 * time.Hour
	// maxPrivate holds for the recent mail in private folders, and again for the old.
	maxPrivate  = 20_000
	headsAtOnce = 1000
)

// shelf is a private folder, with the UIDs of its recent mail and the number of all.
type shelf struct {
	imap.Folder
	recent []uint32
	count  int
}

// hide tells the views what has arrived in private folders since a time, and if asked what lay there before. If
// that cannot be known, nothing is shown.
func (c *check) hide(ctx context.Context, private []imap.Folder, since time.Time, withOld bool) error {
	var shelves []shelf
	count := 0
	for _, folder := range private {
		state, err := c.examinePrivate(ctx, folder)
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
		if err := c.hideMessages(ctx, folder, uids); err != nil {
			return err
		}
		if withOld && state.Count > len(uids) {
			shelves = append(shelves, shelf{folder, uids, state.Count})
		}
	}
	return c.hideOld(ctx, shelves)
}

// hideOld reads the last filed of each folder. The small ones come first, and leave the rest of their share to the large.
func (c *check) hideOld(ctx context.Context, shelves []shelf) error {
	slices.SortFunc(shelves, func(a, b shelf) int { return cmp.Compare(a.count-len(a.recent), b.count-len(b.recent)) })
	left := maxPrivate
	for i, each := range shelves {
		if _, err := c.examinePrivate(ctx, each.Folder); err != nil {
			return err
		}
		uids, err := c.session.Since(time.Time{})
		if err != nil {
			return err
		}
		uids = slices.DeleteFunc(uids, func(uid uint32) bool {
			_, isRecent := slices.BinarySearch(each.recent, uid)
			return isRecent
		})
		share := min(len(uids), left/(len(shelves)-i))
		if err := c.hideMessages(ctx, each.Folder, uids[len(uids)-share:]); err != nil {
			return err
		}
		left -= share
	}
	return nil
}

func (c *check) examinePrivate(ctx context.Context, folder imap.Folder) (imap.State, error) {
	state, err := c.examine(ctx, folder)
	if errors.Is(err, imap.ErrNoFolder) {
		err = &problem{text: phrase.New("The private folder “%s” cannot be opened, so no new mail is shown. Check the account's access to it.", nameOf(folder))}
	}
	return state, err
}

func (c *check) hideMessages(ctx context.Context, examined imap.Folder, uids []uint32) error {
	for batch := range slices.Chunk(uids, headsAtOnce) {
		heads, err := c.session.Heads(batch)
		if err == nil {
			err = c.checkIn(ctx)
		}
		if err != nil {
			return err
		}
		if slices.ContainsFunc(heads, func(head imap.Head) bool { return head.Withheld }) {
			return &problem{text: phrase.New("A mail in the private folder “%s” cannot be read, so no new mail is shown. Check the account's access to it, or delete the damaged mail.", nameOf(examined))}
		}
		c.views.Hide(nameOf(examined), slices.Concat(db.Map(heads, keyOf), db.Map(heads, func(head imap.Head) string { return head.ID })))
	}
	return nil
}
