package view

import (
	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/work/mail"
)

// MailboxSMTP is where a person's drafts leave from.
type MailboxSMTP struct {
	Host     string
	Port     int
	Security mail.Security
}

// MailboxTrial is how the test of a mailbox went.
type MailboxTrial struct {
	Works   bool
	Text    string
	Folders []string
}

// Delegable is what a person could delegate.
type Delegable struct {
	Mailboxes   []*ent.Mailbox
	HasCalendar bool
}

// DelegationDetails is the private part of a delegation.
type DelegationDetails struct {
	MailboxIDs, PrivateFolders, PrivateSenders []string
	MailsInView                                int
}

// DelegationUseConnection is a page of a delegation's log.
type DelegationUseConnection struct{ db.List[*ent.Access] }
