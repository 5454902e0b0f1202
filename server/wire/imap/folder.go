package imap

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	protocol "github.com/emersion/go-imap/v2"
)

// MaxFolders is as many as Folders gives.
const MaxFolders = 2000

// Use says what a folder is for. It is empty for one that a person made.
type Use string

const (
	Inbox  Use = "INBOX"
	Sent   Use = "SENT"
	Drafts Use = "DRAFTS"
	Junk   Use = "JUNK"
	Trash  Use = "TRASH"
	// All marks a view of mail that lies in other folders, such as Gmail's All Mail or Starred.
	All Use = "ALL"
)

// Folder is a folder that can hold mail.
type Folder struct {
	// Name is what Examine takes.
	Name string
	Path []string
	Use  Use
}

// State describes a folder at one moment. Its UIDs mean the same messages while Validity stays.
type State struct {
	Validity, NextUID uint32
	Count             int
}

var (
	useByAttribute = map[string]Use{
		`\sent`: Sent, `\drafts`: Drafts, `\junk`: Junk, `\spam`: Junk, `\trash`: Trash,
		`\all`: All, `\allmail`: All, `\flagged`: All, `\starred`: All, `\important`: All,
	}
	usualNames = map[Use][]string{
		Sent:   {"sent", "sent items", "sent mail", "sent messages", "gesendet", "gesendete elemente", "gesendete objekte", "gesendete nachrichten"},
		Drafts: {"drafts", "draft", "entwürfe", "entwurf"},
		Junk:   {"junk", "junk email", "junk e-mail", "junk-e-mail", "junk mail", "spam", "bulk mail", "spamverdacht"},
		Trash:  {"trash", "bin", "deleted", "deleted items", "deleted messages", "papierkorb", "gelöscht", "gelöschte elemente", "gelöschte objekte"},
	}
	// gmailViews are views only below Gmail's own folder. Elsewhere "Important" is a person's.
	gmailViews = []string{"all mail", "starred", "important", "alle nachrichten", "markiert", "wichtig"}
)

// Folders lists the folders by name, after the inbox. Several may have the same use, since each mail
// program makes its own. Beyond MaxFolders, those without a use are left out.
func (s *Session) Folders() ([]Folder, error) {
	var special, others []Folder
	err := s.exchange(func() error {
		offered := s.client.Caps()
		options := &protocol.ListOptions{ReturnSpecialUse: offered.Has(protocol.CapSpecialUse) && offered.Has(protocol.CapListExtended)}
		list := s.client.List("", "*", options)
		for entry := list.Next(); entry != nil; entry = list.Next() {
			switch folder, selectable := folderOf(entry); {
			case selectable && folder.Use != "" && len(special) < MaxFolders:
				special = append(special, folder)
			case selectable && len(others) < MaxFolders:
				others = append(others, folder)
			}
		}
		return list.Close()
	})
	if err != nil {
		return nil, worded(err)
	}
	folders := slices.Concat(special, others[:min(len(others), MaxFolders-len(special))])
	rank := func(folder Folder) string { return strings.TrimPrefix(folder.Name, "INBOX") }
	slices.SortFunc(folders, func(a, b Folder) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Name, b.Name)) })
	return slices.CompactFunc(folders, func(a, b Folder) bool { return a.Name == b.Name }), nil
}

func folderOf(entry *protocol.ListData) (folder Folder, selectable bool) {
	const maxNameBytes = 1000
	if entry.Mailbox == "" || len(entry.Mailbox) > maxNameBytes || strings.Contains(entry.Mailbox, "\x00") {
		return folder, false
	}
	folder = Folder{Name: entry.Mailbox, Path: []string{entry.Mailbox}}
	if entry.Delim != 0 {
		folder.Path = strings.Split(entry.Mailbox, string(entry.Delim))
	}
	for _, each := range entry.Attrs {
		attribute := strings.ToLower(string(each))
		if attribute == `\noselect` || attribute == `\nonexistent` {
			return folder, false
		}
		folder.Use = cmp.Or(folder.Use, useByAttribute[attribute])
	}
	if folder.Name == "INBOX" {
		folder.Use = Inbox
	}
	folder.Use = cmp.Or(folder.Use, useByName(folder.Path))
	return folder, true
}

// useByName looks only where mail programs put their folders. "Offers/Sent" is a person's.
func useByName(path []string) Use {
	name := strings.ToLower(path[len(path)-1])
	parent := strings.ToLower(strings.Join(path[:len(path)-1], "/"))
	inGmail := parent == "[gmail]" || parent == "[google mail]"
	if inGmail && slices.Contains(gmailViews, name) {
		return All
	}
	for use, names := range usualNames {
		if (parent == "" || parent == "inbox" || inGmail) && slices.Contains(names, name) {
			return use
		}
	}
	return ""
}

// Examine opens a folder for reading.
func (s *Session) Examine(name string) (State, error) {
	var data *protocol.SelectData
	err := s.exchange(func() (err error) {
		data, err = s.client.Select(name, &protocol.SelectOptions{ReadOnly: true}).Wait()
		return err
	})
	s.examined = err == nil
	// Microsoft says BAD to an account that is signed in and may not read the mailbox.
	if refusal, ok := errors.AsType[*protocol.Error](err); ok && refusal.Type == protocol.StatusResponseTypeNo {
		return State{}, ErrNoFolder
	}
	if err != nil {
		return State{}, worded(err)
	}
	state := State{Validity: data.UIDValidity, NextUID: uint32(data.UIDNext), Count: int(data.NumMessages)}
	if state.NextUID == 0 {
		state.NextUID, err = s.nextUID(name)
	}
	return state, err
}

func (s *Session) nextUID(name string) (uint32, error) {
	var status *protocol.StatusData
	err := s.exchange(func() (err error) {
		status, err = s.client.Status(name, &protocol.StatusOptions{UIDNext: true}).Wait()
		return err
	})
	if err != nil && !isRefusal(err) {
		return 0, err
	}
	if err == nil && status.UIDNext != 0 {
		return uint32(status.UIDNext), nil
	}
	last, err := s.lastUID()
	return last + 1, err
}
