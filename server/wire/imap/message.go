package imap

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"time"

	protocol "github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"tenure/server/wire/letter"
)

const (
	datesAtOnce = 500
	headsAtOnce = 200
	// maxHeadBytes is as much as is read of the fields of a Head.
	maxHeadBytes = 32 << 10
)

// Head is what is known of a message without fetching it.
type Head struct {
	UID uint32
	// Size is the server's word. Microsoft's is an estimate.
	Size     int64
	Received time.Time
	// ID, From and Subject are as letter.Parse gives them. From is the bare address.
	ID, From, Subject string
	// IsAnswer says that it has Parents.
	IsAnswer bool
	// Withheld says that the server did not give these fields, so that nothing follows from their being empty.
	Withheld bool
}

// Heads describes those of the messages that still exist, in ascending order.
func (s *Session) Heads(uids []uint32) ([]Head, error) {
	section := &protocol.FetchItemBodySection{
		Peek: true, Specifier: protocol.PartSpecifierHeader, HeaderFields: []string{"Message-ID", "From", "Subject", "In-Reply-To", "References"},
		Partial: &protocol.SectionPartial{Size: maxHeadBytes},
	}
	var all []Head
	for batch := range slices.Chunk(slices.Compact(slices.Sorted(slices.Values(uids))), headsAtOnce) {
		// Asking apart for the fields keeps a message in the list even if the server cannot give them.
		heads, err := s.arrivals(batch)
		if err != nil {
			return nil, err
		}
		var fields map[uint32][]byte
		ask := func() (err error) {
			fields, err = s.sections(batch, section, maxHeadBytes)
			return err
		}
		// The library takes news of a message's flags for the answer, and then drops the real one.
		if err = s.exchange(ask); err == nil && len(fields) < len(heads) {
			err = s.exchange(ask)
		}
		if err != nil && !isRefusal(err) {
			return nil, err
		}
		for _, head := range heads {
			if read, err := letter.Parse(fields[head.UID]); err == nil {
				head.ID, head.From, head.Subject, head.IsAnswer = read.ID, read.From.Address, read.Subject, len(read.Parents) > 0
			}
			head.Withheld = len(fields[head.UID]) == 0 && head.Size > 0
			all = append(all, head)
		}
	}
	return all, nil
}

// arrivals gives heads without their fields.
func (s *Session) arrivals(uids []uint32) ([]Head, error) {
	if !s.examined {
		return nil, errNotExamined
	}
	var heads []Head
	ask := func() error {
		heads = nil
		return s.fetch(uids, &protocol.FetchOptions{UID: true, RFC822Size: true, InternalDate: true}, func(message *imapclient.FetchMessageData) {
			if data, err := message.Collect(); err == nil {
				heads = append(heads, Head{UID: uint32(data.UID), Size: data.RFC822Size, Received: data.InternalDate})
			}
		})
	}
	err := s.exchange(ask)
	// A server may refuse because of a message that was just deleted, or send new flags in the
	// place of an answer. Once it has told its news, it does neither.
	if isRefusal(err) || err == nil && slices.ContainsFunc(heads, func(head Head) bool { return head.Received.IsZero() }) {
		err = s.exchange(func() error { return errors.Join(s.client.Noop().Wait(), ask()) })
	}
	if err != nil {
		return nil, worded(err)
	}
	slices.SortFunc(heads, func(a, b Head) int { return cmp.Compare(a.UID, b.UID) })
	return heads, nil
}

// Fetch gives a whole message. It refuses one that is larger than letter.MaxBytes with
// letter.ErrTooLarge, and the session goes on.
func (s *Session) Fetch(uid uint32) ([]byte, error) {
	head, err := s.arrival(uid)
	if err != nil {
		return nil, err
	}
	if head.Size > letter.MaxBytes {
		return nil, letter.ErrTooLarge
	}
	raw, err := s.section(uid, protocol.PartSpecifierNone, letter.MaxBytes+1)
	if len(raw) > letter.MaxBytes {
		return nil, letter.ErrTooLarge
	}
	return raw, err
}

// FetchHeader gives the header of a message of any size, cut off at letter.MaxHeaderBytes.
func (s *Session) FetchHeader(uid uint32) ([]byte, error) {
	if !s.examined {
		return nil, errNotExamined
	}
	return s.section(uid, protocol.PartSpecifierHeader, letter.MaxHeaderBytes)
}

func (s *Session) arrival(uid uint32) (Head, error) {
	heads, err := s.arrivals([]uint32{uid})
	if len(heads) == 0 {
		return Head{}, cmp.Or(err, ErrGone)
	}
	return heads[0], nil
}

func (s *Session) section(uid uint32, part protocol.PartSpecifier, limit int64) ([]byte, error) {
	const slack = 1 << 20
	section := &protocol.FetchItemBodySection{Peek: true, Specifier: part, Partial: &protocol.SectionPartial{Size: limit}}
	// The first answer may be lost to a passing refusal, or to news of the message's flags.
	for range 2 {
		var found map[uint32][]byte
		err := s.within(fetchTimeouts*s.timeout, limit+slack, func() (err error) {
			found, err = s.sections([]uint32{uid}, section, limit)
			return err
		})
		if err != nil && !isRefusal(err) {
			return nil, err
		}
		if err == nil && len(found[uid]) > 0 {
			return found[uid], nil
		}
		// Servers give a deleted message as nothing, as empty, or as a refusal. Only one that is really
		// gone may be called so, since the caller will not ask for it again.
		if err := s.exchange(func() error { return s.client.Noop().Wait() }); err != nil {
			return nil, worded(err)
		}
		if head, err := s.arrival(uid); err != nil || head.Size == 0 {
			return nil, err
		}
	}
	return nil, ErrWithheld
}

// sections gives at most limit bytes of each message.
func (s *Session) sections(uids []uint32, section *protocol.FetchItemBodySection, limit int64) (map[uint32][]byte, error) {
	found := map[uint32][]byte{}
	options := &protocol.FetchOptions{UID: true, BodySection: []*protocol.FetchItemBodySection{section}}
	err := s.fetch(uids, options, func(message *imapclient.FetchMessageData) {
		var uid uint32
		for item := message.Next(); item != nil; item = message.Next() {
			switch item := item.(type) {
			case imapclient.FetchItemDataUID:
				uid = uint32(item.UID)
			case imapclient.FetchItemDataBodySection:
				if item.Literal != nil && found[uid] == nil {
					data := bytes.NewBuffer(make([]byte, 0, min(item.Literal.Size(), limit)+bytes.MinRead))
					// If the connection breaks here, the command fails too.
					_, _ = data.ReadFrom(io.LimitReader(item.Literal, limit))
					found[uid] = data.Bytes()
				}
			}
		}
	})
	return found, err
}

func (s *Session) fetch(uids []uint32, options *protocol.FetchOptions, read func(*imapclient.FetchMessageData)) error {
	var set protocol.UIDSet
	for _, uid := range uids {
		// To the library, zero means the last message.
		if uid != 0 {
			set.AddNum(protocol.UID(uid))
		}
	}
	if len(set) == 0 {
		return nil
	}
	command := s.client.Fetch(set, options)
	for message := command.Next(); message != nil; message = command.Next() {
		read(message)
	}
	return command.Close()
}
