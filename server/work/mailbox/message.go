package mailbox

import (
	"context"
	"errors"
	"strings"
	"time"

	"tenure/server/wire/imap"
	"tenure/server/wire/letter"
)

// A message on which reading keeps breaking off, or that the server keeps withholding, is taken by its header,
// and then by what the listing said of it.
const (
	triesOfWhole  = 3
	triesOfHeader = 5
)

// message is one that a walk has come to.
type message struct {
	imap.Head
	walk *walk
	from *queue
}

// content is as much of a message as could be read.
type content struct {
	*letter.Letter
	// partial says that there is only a header, and blind that there is not even that.
	partial, blind bool
}

// fetch gives nil for a message that is gone, or that must not come back. The try is counted before it
// begins, so that even a message which ends the process does not block its folder for ever.
func (m *message) fetch(ctx context.Context) (*content, error) {
	if m.from.Tried != m.UID {
		m.from.Tried, m.from.Tries = m.UID, 0
	}
	m.from.Tries++
	if err := m.walk.write(ctx); err != nil {
		return nil, err
	}
	if m.walk.examined != m.from.Name {
		state, err := m.walk.examine(ctx, m.from.Folder)
		if errors.Is(err, imap.ErrNoFolder) || err == nil && state.Validity != m.from.Validity {
			err = errOvertaken
		}
		if err != nil {
			return nil, err
		}
	}
	read, err := m.read()
	if read == nil || m.isOld(read.Letter) {
		return nil, err
	}
	if read.partial && read.Date.IsZero() {
		read.Date = m.Received // Else two such mails could be taken for one.
	}
	return read, nil
}

func (m *message) read() (*content, error) {
	for _, way := range []struct {
		fetch   func(uint32) ([]byte, error)
		tries   int
		partial bool
	}{{m.walk.session.Fetch, triesOfWhole, false}, {m.walk.session.FetchHeader, triesOfHeader, true}} {
		if m.from.Tries > way.tries {
			continue
		}
		switch raw, err := way.fetch(m.UID); {
		case errors.Is(err, imap.ErrGone):
			return nil, nil
		case errors.Is(err, imap.ErrWithheld) && m.from.Tries == way.tries, errors.Is(err, letter.ErrTooLarge):
		case err != nil:
			return nil, err
		default:
			if parsed, err := letter.Parse(raw); err == nil {
				return &content{Letter: parsed, partial: way.partial}, nil
			}
		}
	}
	return &content{&letter.Letter{ID: m.ID, From: letter.Address{Address: m.From}, Subject: m.Subject}, true, true}, nil
}

// isOld goes by a mail's own date where a move to another server may have given it a new time of arrival.
func (m *message) isOld(mail *letter.Letter) bool {
	return m.UID < m.from.Renumbered && !mail.Date.IsZero() && mail.Date.Before(m.walk.since.Add(-24*time.Hour))
}

// namesErased reports whether these parts of a message name someone who has been erased since it arrived.
func (m *message) namesErased(ctx context.Context, parties []letter.Address, texts ...string) (bool, error) {
	for _, party := range parties {
		texts = append(texts, party.Name, party.Key())
	}
	return m.walk.ErasedSince(ctx, m.Received, strings.Join(texts, "\n"))
}
