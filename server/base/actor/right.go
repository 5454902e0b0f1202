package actor

import (
	"slices"

	"tenure/server/base/phrase"
)

// Right is something that a role allows within one brand.
type Right string

// The rights, as the API spells them.
const (
	TasksView    Right = "TASKS_VIEW"
	TasksEdit    Right = "TASKS_EDIT"
	TeamView     Right = "TEAM_VIEW"
	TeamAssign   Right = "TEAM_ASSIGN"
	TeamManage   Right = "TEAM_MANAGE"
	PeopleManage Right = "PEOPLE_MANAGE"
	BrandManage  Right = "BRAND_MANAGE"
	AuditView    Right = "AUDIT_VIEW"

	MailPropose       Right = "MAIL_PROPOSE"
	ApprovalsDecide   Right = "APPROVALS_DECIDE"
	ConnectionsManage Right = "CONNECTIONS_MANAGE"
	KnowledgeManage   Right = "KNOWLEDGE_MANAGE"
	PayView           Right = "PAY_VIEW"
	AccessDelegate    Right = "ACCESS_DELEGATE"
	AgentsUnconfirmed Right = "AGENTS_UNCONFIRMED"
)

// AllRights lists every right, in the order in which they are shown.
var AllRights = []Right{
	TasksView, TasksEdit, TeamView, TeamAssign, TeamManage, PeopleManage, BrandManage, AuditView,
	MailPropose, ApprovalsDecide, ConnectionsManage, KnowledgeManage, PayView, AccessDelegate, AgentsUnconfirmed,
}

// An allow list, so that a right added later is closed to AI until someone decides otherwise.
var openToAI = []Right{TasksView, TasksEdit, TeamView, TeamAssign, MailPropose}

var labels = map[Right]phrase.Text{
	TasksView:    phrase.New("Read tasks"),
	TasksEdit:    phrase.New("Create and change tasks"),
	TeamView:     phrase.New("See the AI team and its cost"),
	TeamAssign:   phrase.New("Give tasks to the AI team"),
	TeamManage:   phrase.New("Hire and manage the AI team"),
	PeopleManage: phrase.New("Manage people, teams and roles"),
	BrandManage:  phrase.New("Change the brand and its budget"),
	AuditView:    phrase.New("Read the audit log"),

	MailPropose:       phrase.New("Propose mail, as an AI team member"),
	ApprovalsDecide:   phrase.New("Decide approvals"),
	ConnectionsManage: phrase.New("Manage mail and connections"),
	KnowledgeManage:   phrase.New("Manage knowledge and instructions"),
	PayView:           phrase.New("Allow pay in a task"),
	AccessDelegate:    phrase.New("Delegate one's own mailbox and calendar"),
	AgentsUnconfirmed: phrase.New("Let one's own agents act without confirmation"),
}

// Label is the right's name for people.
func (r Right) Label() phrase.Text { return labels[r] }

// Granted is what a role's stored rights give an account. An AI never gets an administrative right,
// and may always pass work to an AI colleague.
func Granted(stored []string, isAI bool) []Right {
	rights := []Right{}
	for _, right := range AllRights {
		held := slices.Contains(stored, string(right))
		if isAI {
			held = right == TeamAssign || held && slices.Contains(openToAI, right)
		}
		if held {
			rights = append(rights, right)
		}
	}
	return rights
}
