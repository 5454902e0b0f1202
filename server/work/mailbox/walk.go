package mailbox

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"tenure/server/guard/effect"
	"tenure/server/wire/imap"
)

const (
	inbox = "INBOX"
	// A job reads this many messages, and lists no further folder once it knows of that many.
	messagesPerJob = 50
	listedPerJob   = 500
)

// walk reads the messages of some folders that arrived from a time on, each once.
type walk struct {
	*check
	places cursors
	since  time.Time
	// until is zero but for an import.
	until time.Time
	// remembers spares what had been read before a folder got new UIDs, which may have been discarded since.
	remembers bool
	queues    []*queue
}

// queue is the next messages of one folder.
type queue struct {
	imap.Folder
	*cursor
	heads []imap.Head
	// isAll says that the folder holds no further ones.
	isAll bool
}

// keyOf is the same in whatever folder a message lies.
func keyOf(head imap.Head) string {
	if head.ID == "" {
		return effect.Fingerprint(head.From, head.Subject, head.Received.Unix())
	}
	return effect.Fingerprint(head.From, head.Subject, head.ID)
}

func (c *check) examine(ctx context.Context, folder imap.Folder) (state imap.State, err error) {
	if err := c.checkIn(ctx); err != nil {
		return state, err
	}
	c.examined = ""
	if state, err = c.session.Examine(folder.Name); err == nil {
		c.examined = folder.Name
	}
	return state, err
}

// list finds what is new. A folder other than the inbox may have gone, or be closed to this account.
func (w *walk) list(ctx context.Context, folders []imap.Folder) error {
	maps.DeleteFunc(w.places, func(name string, _ *cursor) bool {
		return !slices.ContainsFunc(folders, func(folder imap.Folder) bool { return folder.Name == name })
	})
	listed := 0
	for _, folder := range folders {
		if listed >= listedPerJob {
			w.more = true
			break
		}
		found, err := w.listOne(ctx, folder)
		switch {
		case errors.Is(err, imap.ErrNoFolder) && folder.Name != inbox:
		case err != nil:
			return err
		case len(found.heads) > 0:
			w.queues, listed = append(w.queues, found), listed+len(found.heads)
		}
	}
	return nil
}

func (w *walk) listOne(ctx context.Context, folder imap.Folder) (*queue, error) {
	state, err := w.examine(ctx, folder)
	if err != nil {
		return nil, err
	}
	place := w.places[folder.Name]
	if place == nil || place.Stale || place.Validity != state.Validity {
		if place, err = w.begin(place, state); err != nil {
			return nil, err
		}
		w.places[folder.Name] = place
	}
	found := &queue{Folder: folder, cursor: place}
	if place.Next < state.NextUID {
		if found.heads, err = w.session.From(place.Next, messagesPerJob); err != nil {
			return nil, err
		}
	}
	if found.isAll = len(found.heads) < messagesPerJob; len(found.heads) == 0 {
		place.Next, place.Whole = max(place.Next, state.NextUID), place.Newest
	}
	return found, nil
}

// begin finds the place in a folder that is new, or whose UIDs are.
func (w *walk) begin(former *cursor, state imap.State) (*cursor, error) {
	place, since := &cursor{Validity: state.Validity, Next: state.NextUID}, w.since
	if former != nil {
		place.Renumbered = state.NextUID
		if w.remembers {
			place.Known, place.Newest, place.Whole = former.Whole, former.Whole, former.Whole
		}
	}
	if place.Known.At.After(since) {
		since = place.Known.At
	}
	uids, err := w.session.Since(since)
	if len(uids) > 0 {
		place.Next = min(place.Next, uids[0])
	}
	return place, err
}

// each hands over the listed messages in the order of their arrival, up to a job's share.
func (w *walk) each(ctx context.Context, take func(context.Context, *message) error) error {
	for range messagesPerJob {
		if len(w.queues) == 0 {
			return nil
		}
		next := slices.MinFunc(w.queues, func(a, b *queue) int { return a.heads[0].Received.Compare(b.heads[0].Received) })
		head := next.heads[0]
		if w.wants(next.cursor, head) {
			if err := take(ctx, &message{walk: w, from: next, Head: head}); err != nil {
				return err
			}
		}
		next.pass(head, w.DB.Read().Now)
		if next.heads = next.heads[1:]; len(next.heads) == 0 && next.isAll {
			next.Whole = next.Newest
			w.queues = slices.DeleteFunc(w.queues, func(other *queue) bool { return other == next })
		}
	}
	w.more = w.more || len(w.queues) > 0
	return nil
}

func (w *walk) wants(place *cursor, head imap.Head) bool {
	isKnown := head.UID < place.Renumbered && place.Known.covers(head)
	return !isKnown && !head.Received.Before(w.since) && (w.until.IsZero() || head.Received.Before(w.until))
}
