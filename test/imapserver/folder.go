package imapserver

import (
	"cmp"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
)

type folder struct {
	attributes     []imap.MailboxAttr
	validity, last uint32
	messages       []message
	// withheld is how many more requests for any part of a message are refused, and bodiesOnly spares headers.
	withheld   int
	bodiesOnly bool
}

type message struct {
	uid      uint32
	raw      []byte
	received time.Time
}

func (f *folder) add(raw []byte, received time.Time) uint32 {
	f.last++
	f.messages = append(f.messages, message{f.last, raw, received.Truncate(time.Second)})
	return f.last
}

func (f *folder) find(uid uint32) (int, bool) {
	return slices.BinarySearchFunc(f.messages, uid, func(m message, uid uint32) int { return cmp.Compare(m.uid, uid) })
}

// AddFolder makes a folder, or sets the attributes of one, such as `\Sent` or `\Noselect`. A slash
// in the name sets off a subfolder.
func (s *Server) AddFolder(name string, attributes ...string) {
	defer s.lock()()
	made := s.folder(name)
	made.attributes = nil
	for _, attribute := range attributes {
		made.attributes = append(made.attributes, imap.MailboxAttr(attribute))
	}
}

func (s *Server) folder(name string) *folder {
	if s.folders[name] == nil {
		s.validity++
		s.folders[name] = &folder{validity: s.validity}
	}
	return s.folders[name]
}

// Deliver files a mail and gives its UID. It makes the folder if there is none.
func (s *Server) Deliver(folder string, raw []byte, receivedAt time.Time) uint32 {
	defer s.lock()()
	return s.folder(folder).add(raw, receivedAt)
}

// Move files a mail in another folder, as its owner would, and gives its UID there.
func (s *Server) Move(from string, uid uint32, to string) uint32 {
	s.t.Helper()
	defer s.lock()()
	moved := s.take(from, uid)
	return s.folder(to).add(moved.raw, moved.received)
}

// Delete removes a mail for good.
func (s *Server) Delete(folder string, uid uint32) {
	s.t.Helper()
	defer s.lock()()
	s.take(folder, uid)
}

func (s *Server) take(name string, uid uint32) message {
	s.t.Helper()
	source := s.folder(name)
	place, found := source.find(uid)
	if !found {
		s.t.Fatalf("imapserver: %s has no message %d", name, uid)
	}
	taken := source.messages[place]
	source.messages = slices.Delete(source.messages, place, place+1)
	return taken
}

// Withhold answers the next requests for headers or whole messages in a folder with a plain NO.
func (s *Server) Withhold(folder string, times int) {
	defer s.lock()()
	s.folder(folder).withheld, s.folder(folder).bodiesOnly = times, false
}

// WithholdBodies is Withhold for whole messages only.
func (s *Server) WithholdBodies(folder string, times int) {
	defer s.lock()()
	s.folder(folder).withheld, s.folder(folder).bodiesOnly = times, true
}

// SkipUIDs leaves a gap before the next UID, as deleted mail does.
func (s *Server) SkipUIDs(folder string, count uint32) {
	defer s.lock()()
	s.folder(folder).last += count
}

// Renumber gives a folder a new UIDVALIDITY and each of its messages another UID, as a move to another
// server does. Old UIDs may then mean other messages. It drops every connection.
func (s *Server) Renumber(name string) {
	defer s.DropConnections()
	defer s.lock()()
	old := s.folder(name)
	delete(s.folders, name)
	fresh := s.folder(name)
	fresh.attributes = old.attributes
	if len(old.messages) > 0 && old.messages[0].uid == 1 {
		fresh.last = old.last
	}
	for _, each := range old.messages {
		fresh.add(each.raw, each.received)
	}
}
