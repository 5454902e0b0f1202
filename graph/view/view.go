// Package view holds the few types that exist only for the API. The schema describes their fields.
package view

import (
	"time"

	"tenure/ent"
	"tenure/server/base/db"
)

// Installation is what anybody may know.
type Installation struct {
	NeedsSetUp bool
	Currency   string
	Demo       *DemoAccess
	SignOn     *SignOnOffer
}

// DemoAccess signs in to the sample company.
type DemoAccess struct{ Email, Password string }

// Colleague is an account in one brand.
type Colleague struct {
	Account *ent.Account
	BrandID string
}

// ModelTrouble is a refusal that only the operator can mend.
type ModelTrouble struct {
	Text, Detail string
	Since        time.Time
}

// The pages of lists. They need names, since the generator binds no generic types.
type (
	// ColleagueConnection is a page of the list.
	ColleagueConnection struct{ db.List[*Colleague] }
	// PersonConnection is a page of the list.
	PersonConnection struct{ db.List[*ent.Membership] }
	// MemberConnection is a page of the list.
	MemberConnection struct{ db.List[*ent.Member] }
	// TaskConnection is a page of the list.
	TaskConnection struct{ db.List[*ent.Task] }
	// CommentConnection is a page of the list.
	CommentConnection struct{ db.List[*ent.Comment] }
	// WorkEntryConnection is a page of the list.
	WorkEntryConnection struct{ db.List[*ent.Entry] }
	// StepConnection is a page of the list.
	StepConnection struct{ db.List[*ent.Step] }
	// DecisionConnection is a page of the list.
	DecisionConnection struct{ db.List[*ent.Decision] }
	// NotificationConnection is a page of the list.
	NotificationConnection struct{ db.List[*ent.Notification] }
	// AuditEventConnection is a page of the list.
	AuditEventConnection struct{ db.List[*ent.AuditEvent] }
)
