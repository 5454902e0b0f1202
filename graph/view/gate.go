package view

import (
	"time"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/org/auth"
	"tenure/server/org/login"
	"tenure/server/work/mail"
)

// Approval is an effect as its approver sees it.
type Approval struct {
	*ent.Effect
	// Revealed takes the masks off.
	Revealed bool
}

// ApprovalConnection is a page of the list.
type ApprovalConnection struct{ db.List[*Approval] }

// OperationConnection is a page of the list.
type OperationConnection struct{ db.List[*ent.Operation] }

// Sum is money in its own currency.
type Sum struct {
	Amount   money.Amount
	Currency string
}

// MailPreview is a mail as its recipient will see it.
type MailPreview struct {
	Fixed                       bool
	From, Subject, Body, Notice string
	To, Cc                      []string
	Attachments                 []*ent.File
}

// Record is what a member read in a connected system.
type Record struct {
	Title  string
	ReadAt time.Time
	Fields []preview.Field
}

// AskReason is why a step needs a person.
type AskReason struct {
	Code permit.Ask
	Text string
}

// Permissions is what a member may do without asking.
type Permissions struct {
	Level       permit.Level
	Rules       []permit.Rule
	Scopes      []permit.Scope
	DailyCount  *int
	DailySum    *money.Amount
	CountToday  int
	SumToday    money.Amount
	Explanation []string
}

// RuleTool is a tool that a rule can name.
type RuleTool struct {
	Tool, Title string
	Effect      permit.Type
}

// Customer is whom a task is about.
type Customer struct {
	Name      string
	Addresses []string
}

// Link is a secret link, with how mailing it went.
type Link struct {
	*auth.Link
	Delivery *mail.Delivery
}

// AiNotice is the footer of members' mail.
type AiNotice struct {
	English, German               *string
	DefaultEnglish, DefaultGerman string
}

// Login is what is stored to sign in, without its secrets.
type Login struct {
	ID           string
	Kind         login.Kind
	Name         *string
	NeedsConsent bool
}

// Trouble is why a connection or a mail server does not work.
type Trouble struct {
	Detail string
	Since  time.Time
}

// WorkspaceMatch is what one workspace entry opens.
type WorkspaceMatch struct {
	Entry      string
	Count      int
	Operations []MatchedOperation
	Problem    *string
}

// MatchedOperation is an operation in a workspace.
type MatchedOperation struct {
	Tool, Title string
	Reads       bool
}
