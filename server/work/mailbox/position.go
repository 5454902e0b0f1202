package mailbox

import (
	"encoding/json"
	"slices"
	"time"

	"tenure/ent"
	"tenure/server/wire/imap"
	"tenure/server/work/delegation"
)

// positions is how far a mailbox has been read.
type positions struct {
	Folders cursors `json:"folders,omitempty"`
	// Terms is the fingerprint of the views for which a person's folders were read.
	Terms   string              `json:"terms,omitempty"`
	Refused delegation.Refusals `json:"refused,omitempty"`
	Import  *backlog            `json:"import,omitempty"`
}

// backlog is an import that is under way, of the mail that arrived before Until.
type backlog struct {
	Until   time.Time `json:"until"`
	Folders cursors   `json:"folders,omitempty"`
}

// cursors are by the names of folders.
type cursors map[string]*cursor

// cursor is the place in one folder. Its UIDs hold only while the folder's validity does.
type cursor struct {
	Validity uint32 `json:"validity"`
	Next     uint32 `json:"next"`
	// Stale says that the validity may be another server's.
	Stale bool `json:"stale,omitempty"`
	// Tries counts how often reading the message Tried has begun.
	Tried uint32 `json:"tried,omitempty"`
	Tries int    `json:"tries,omitempty"`

	// Newest is the latest arrival that has been read. Whole is what that was when nothing was left to read.
	Newest mark `json:"newest,omitzero"`
	Whole  mark `json:"whole,omitzero"`
	// The messages below Renumbered were there when the folder got new UIDs. Those up to Known had been read.
	Renumbered uint32 `json:"renumbered,omitempty"`
	Known      mark   `json:"known,omitzero"`
}

// mark is a second, with the keys of the messages that arrived within it.
type mark struct {
	At   time.Time `json:"at"`
	Keys []string  `json:"keys"`
}

const maxKeysOfMark = 100

func (m mark) covers(head imap.Head) bool {
	return head.Received.Before(m.At) || head.Received.Equal(m.At) && slices.Contains(m.Keys, keyOf(head))
}

// pass moves the cursor beyond a message. A date in the future says nothing about what has been read.
func (c *cursor) pass(head imap.Head, now time.Time) {
	c.Next, c.Tried, c.Tries = head.UID+1, 0, 0
	switch {
	case head.Received.After(now):
	case head.Received.After(c.Newest.At):
		c.Newest = mark{head.Received, []string{keyOf(head)}}
	case !c.Newest.covers(head) && len(c.Newest.Keys) < maxKeysOfMark:
		c.Newest.Keys = append(slices.Clip(c.Newest.Keys), keyOf(head))
	}
}

// positionsOf starts anew if they are damaged. That loses nothing, since no message is taken twice.
func positionsOf(row *ent.Mailbox) *positions {
	var read positions
	if json.Unmarshal(row.Positions, &read) != nil {
		return &positions{}
	}
	return &read
}

func (p *positions) encode() json.RawMessage {
	encoded, _ := json.Marshal(p) // It holds only texts, numbers and times of the past.
	return encoded
}

func (p *positions) distrustNumbers() {
	for _, place := range p.Folders {
		place.Stale = true
	}
	if p.Import != nil {
		p.Import.Folders = nil
	}
}

// IsImporting reports whether older mail is still being taken in.
func IsImporting(row *ent.Mailbox) bool { return positionsOf(row).Import != nil }
