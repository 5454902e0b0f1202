package imapserver

import (
	"bytes"
	"maps"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	protocol "github.com/emersion/go-imap/v2/imapserver"
)

var errNoFolder = &imap.Error{Type: imap.StatusResponseTypeNo, Code: imap.ResponseCodeNonExistent, Text: "No such mailbox"}

type session struct {
	server   *Server
	selected *folder
	// known are the UIDs that the client has been told of, in the order of their sequence numbers.
	known []uint32
}

func (s *session) Close() error { return nil }

func (s *session) List(w *protocol.ListWriter, reference string, patterns []string, _ *imap.ListOptions) error {
	defer s.server.lock()()
	for _, name := range slices.Sorted(maps.Keys(s.server.folders)) {
		if slices.ContainsFunc(patterns, func(pattern string) bool { return protocol.MatchList(name, '/', reference, pattern) }) {
			if err := w.WriteList(&imap.ListData{Mailbox: name, Delim: '/', Attrs: s.server.folders[name].attributes}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *session) nextUID(of *folder) imap.UID {
	if s.server.options.NoNextUID {
		return 0
	}
	return imap.UID(of.last + 1)
}

func (s *session) Select(name string, options *imap.SelectOptions) (*imap.SelectData, error) {
	if !options.ReadOnly {
		// Even this alone takes the mark \Recent from new mail.
		s.note("SELECT " + name)
	}
	defer s.server.lock()()
	found := s.server.folders[name]
	if found == nil || slices.Contains(found.attributes, imap.MailboxAttrNoSelect) {
		return nil, errNoFolder
	}
	s.selected, s.known = found, nil
	for _, each := range found.messages {
		s.known = append(s.known, each.uid)
	}
	return &imap.SelectData{NumMessages: uint32(len(s.known)), UIDValidity: found.validity, UIDNext: s.nextUID(found)}, nil
}

func (s *session) Unselect() error {
	s.selected, s.known = nil, nil
	return nil
}

func (s *session) Status(name string, _ *imap.StatusOptions) (*imap.StatusData, error) {
	defer s.server.lock()()
	found := s.server.folders[name]
	if found == nil {
		return nil, errNoFolder
	}
	count := uint32(len(found.messages))
	return &imap.StatusData{Mailbox: name, NumMessages: &count, NumUnseen: &count, UIDValidity: found.validity, UIDNext: s.nextUID(found)}, nil
}

// Poll tells the client of deleted and new mail.
func (s *session) Poll(w *protocol.UpdateWriter, allowExpunge bool) error {
	if s.selected == nil {
		return nil
	}
	defer s.server.lock()()
	for place := len(s.known) - 1; place >= 0 && allowExpunge; place-- {
		if _, found := s.selected.find(s.known[place]); !found {
			s.known = slices.Delete(s.known, place, place+1)
			if err := w.WriteExpunge(uint32(place + 1)); err != nil {
				return err
			}
		}
	}
	firstNew, _ := s.selected.find(s.lastKnown() + 1)
	if firstNew == len(s.selected.messages) {
		return nil
	}
	for _, each := range s.selected.messages[firstNew:] {
		s.known = append(s.known, each.uid)
	}
	return w.WriteNumMessages(uint32(len(s.known)))
}

func (s *session) Idle(w *protocol.UpdateWriter, stop <-chan struct{}) error {
	<-stop
	return s.Poll(w, true)
}

func (s *session) lastKnown() uint32 {
	if len(s.known) == 0 {
		return 0
	}
	return s.known[len(s.known)-1]
}

// covers reads "*" as the highest number, so that "n:*" holds the last message even if that is below n.
func covers[N ~uint32](start, stop N, number, highest uint32) bool {
	ends := []uint32{uint32(start), uint32(stop)}
	for i, end := range ends {
		if end == 0 {
			ends[i] = highest
		}
	}
	return slices.Min(ends) <= number && number <= slices.Max(ends)
}

func (s *session) holds(set imap.NumSet, place int) bool {
	if uids, ok := set.(imap.UIDSet); ok {
		return slices.ContainsFunc(uids, func(r imap.UIDRange) bool { return covers(r.Start, r.Stop, s.known[place], s.lastKnown()) })
	}
	return slices.ContainsFunc(set.(imap.SeqSet), func(r imap.SeqRange) bool {
		return covers(r.Start, r.Stop, uint32(place+1), uint32(len(s.known)))
	})
}

// matching gives the messages that are in every set and still exist, by their sequence numbers.
func (s *session) matching(sets ...imap.NumSet) map[uint32]message {
	defer s.server.lock()()
	matches := map[uint32]message{}
	for place, uid := range s.known {
		if slices.ContainsFunc(sets, func(set imap.NumSet) bool { return !s.holds(set, place) }) {
			continue
		}
		if at, found := s.selected.find(uid); found {
			matches[uint32(place+1)] = s.selected.messages[at]
		}
	}
	return matches
}

// Search knows numbers and days of arrival. A message's day is that in its own zone.
func (s *session) Search(kind protocol.NumKind, criteria *imap.SearchCriteria, _ *imap.SearchOptions) (*imap.SearchData, error) {
	var sets []imap.NumSet
	for _, set := range criteria.UID {
		sets = append(sets, set)
	}
	for _, set := range criteria.SeqNum {
		sets = append(sets, set)
	}
	var numbers imap.SeqSet
	var uids imap.UIDSet
	for number, each := range s.matching(sets...) {
		day := time.Date(each.received.Year(), each.received.Month(), each.received.Day(), 0, 0, 0, 0, time.UTC)
		if !day.Before(criteria.Since) && (criteria.Before.IsZero() || day.Before(criteria.Before)) {
			numbers.AddNum(number)
			uids.AddNum(imap.UID(each.uid))
		}
	}
	if kind == protocol.NumKindSeq {
		return &imap.SearchData{All: numbers}, nil
	}
	return &imap.SearchData{All: uids}, nil
}

func (s *session) Fetch(w *protocol.FetchWriter, set imap.NumSet, options *imap.FetchOptions) error {
	if slices.ContainsFunc(options.BodySection, func(section *imap.FetchItemBodySection) bool { return !section.Peek }) {
		s.note("FETCH without PEEK")
	}
	if slices.ContainsFunc(options.BodySection, s.withholds) {
		return &imap.Error{Type: imap.StatusResponseTypeNo, Text: "Some messages could not be fetched"}
	}
	matches := s.matching(set)
	for _, number := range slices.Sorted(maps.Keys(matches)) {
		each, answer := matches[number], w.CreateMessage(number)
		answer.WriteUID(imap.UID(each.uid))
		if options.RFC822Size {
			answer.WriteRFC822Size(int64(len(each.raw)))
		}
		if options.InternalDate {
			answer.WriteInternalDate(each.received)
		}
		for _, section := range options.BodySection {
			data := s.extract(each.raw, section)
			literal := answer.WriteBodySection(section, int64(len(data)))
			// A failure to write shows when the answer is closed.
			_, _ = literal.Write(data)
			_ = literal.Close()
		}
		if err := answer.Close(); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) withholds(section *imap.FetchItemBodySection) bool {
	defer s.server.lock()()
	if s.selected.withheld == 0 || s.selected.bodiesOnly && section.Specifier != imap.PartSpecifierNone {
		return false
	}
	s.selected.withheld--
	return true
}

// extract gives a whole message byte for byte, even one that the library cannot read.
func (s *session) extract(raw []byte, section *imap.FetchItemBodySection) []byte {
	if section.Specifier != imap.PartSpecifierNone || len(section.Part) > 0 {
		return protocol.ExtractBodySection(bytes.NewReader(raw), section)
	}
	defer s.server.lock()()
	s.server.fetched++
	if part, size := section.Partial, int64(len(raw)); part != nil {
		return raw[min(part.Offset, size):min(part.Offset+part.Size, size)]
	}
	return raw
}
