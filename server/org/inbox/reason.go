package inbox

import (
	"tenure/ent"
	"tenure/server/base/phrase"
)

// Code is the stable name of a reason why work waits or ended.
type Code string

// Why a member cannot work. These are derived whenever they are read, and never stored.
const (
	NoModel        Code = "NO_MODEL"
	AIOff          Code = "AI_OFF"
	TeamOff        Code = "TEAM_OFF"
	ModelTrouble   Code = "MODEL_TROUBLE"
	MemberDraft    Code = "MEMBER_DRAFT"
	MemberPaused   Code = "MEMBER_PAUSED"
	OutsideHours   Code = "OUTSIDE_HOURS"
	MonthlyBudget  Code = "MONTHLY_BUDGET"
	DailyBudget    Code = "DAILY_BUDGET"
	BrandBudget    Code = "BRAND_BUDGET"
	MemberBusy     Code = "MEMBER_BUSY"
	NoWorker       Code = "NO_WORKER"
	MemberArchived Code = "MEMBER_ARCHIVED"
	NoRuntime      Code = "NO_RUNTIME"
)

// Why one entry waits or ended. These are stored with it.
const (
	BudgetReserved   Code = "BUDGET_RESERVED"
	ProviderOutage   Code = "PROVIDER_OUTAGE"
	AwaitingReply    Code = "AWAITING_REPLY"
	AwaitingApproval Code = "AWAITING_APPROVAL"
	Approved         Code = "APPROVED"
	OutcomeUnknown   Code = "OUTCOME_UNKNOWN"
	SessionLimit     Code = "SESSION_LIMIT"
	NoProgress       Code = "NO_PROGRESS"
	NoReport         Code = "NO_REPORT"
	ModelRefused     Code = "MODEL_REFUSED"
	ProviderFailed   Code = "PROVIDER_FAILED"
	ContextTooSmall  Code = "CONTEXT_TOO_SMALL"
	Interrupted      Code = "INTERRUPTED"
	NotPermitted     Code = "NOT_PERMITTED"
	AccessEnded      Code = "ACCESS_ENDED"
	PingPong         Code = "PING_PONG"
	AnsweredByPerson Code = "ANSWERED_BY_PERSON"
	StoppedByPerson  Code = "STOPPED_BY_PERSON"
	Reassigned       Code = "REASSIGNED"
	TaskClosed       Code = "TASK_CLOSED"

	RuntimeRetry  Code = "RUNTIME_RETRY"
	RuntimeLost   Code = "RUNTIME_LOST"
	RuntimeGaveUp Code = "RUNTIME_GAVE_UP"

	AwaitingSubtasks  Code = "AWAITING_SUBTASKS"
	AwaitingColleague Code = "AWAITING_COLLEAGUE"
	Consulting        Code = "CONSULTING"
	WaitingUntil      Code = "WAITING_UNTIL"
	Brake             Code = "BRAKE"
	TooCostly         Code = "TOO_COSTLY"
	Unanswered        Code = "UNANSWERED"
	ActionRejected    Code = "ACTION_REJECTED"
)

// Reason is a code with its sentence, which says whose move it is.
type Reason struct {
	Code Code
	Text phrase.Text
}

// Cause is a reason as it is stored. Detail is a name, or the provider's own words.
type Cause struct {
	Code   Code
	Detail string
}

// CauseOf is what an entry has stored.
func CauseOf(work *ent.Entry) Cause { return Cause{Code(work.Reason), work.ReasonDetail} }

// Reason puts the cause into words, or is nil if there is none.
func (c Cause) Reason() *Reason {
	if c.Code == "" {
		return nil
	}
	return &Reason{c.Code, c.sentence()}
}

func (c Cause) sentence() phrase.Text {
	switch c.Code {
	case BudgetReserved:
		return phrase.New("What is left of the budget is set aside for other calls. The work goes on by itself once they are settled.")
	case ProviderOutage:
		return phrase.New("The model provider is not answering (%s). The work goes on by itself once it does.", c.Detail)
	case AwaitingReply, AwaitingColleague, Consulting:
		return phrase.New("Waiting for an answer from %s.", c.Detail)
	case AwaitingSubtasks:
		return phrase.New("Waiting for the subtasks of %s.", c.Detail)
	case WaitingUntil:
		return phrase.New("Put aside until %s, at no cost. A comment takes it up sooner.", c.Detail)
	case Brake:
		return phrase.New("The task chain has reached the emergency brake. Waiting for %s to say whether it goes on.", c.Detail)
	case TooCostly:
		return phrase.New("The work has cost as much as a chain may before a person is asked.")
	case Unanswered:
		return phrase.New("The colleague is no longer working, or needed more than a quick look.")
	case ActionRejected:
		return phrase.New("You rejected an action, so the agent stopped here.")
	case AwaitingApproval:
		return phrase.New("Waiting for %s to approve a step.", c.Detail)
	case Approved:
		return phrase.New("The step is allowed and on its way.")
	case OutcomeUnknown:
		return phrase.New("It is unknown whether a step took effect. Waiting for %s to check.", c.Detail)
	case SessionLimit:
		return phrase.New("The work took more sessions than are allowed. Split the task, or put it back in the queue.")
	case NoProgress:
		return phrase.New("The same step gave the same result three times. Add what is missing to the task, then put it back in the queue.")
	case NoReport:
		return phrase.New("The model kept answering without reporting a result. Put the task back in the queue, or choose a model that is better at using tools.")
	case ModelRefused:
		return phrase.New("The model declined this task. Reword it, or give it to a person.")
	case ProviderFailed:
		return phrase.New("The model provider did not handle the request (%s). Check the model's settings, then put the task back in the queue.", c.Detail)
	case ContextTooSmall:
		return phrase.New("The model's context is too small for this task. Choose a larger model, then put the task back in the queue.")
	case Interrupted:
		return phrase.New("The work broke off again and again. Have the operator check the server's log, then put the task back in the queue.")
	case RuntimeRetry:
		return phrase.New("%s The work waits for its next attempt.", c.breakOff())
	case RuntimeLost:
		return phrase.New("%s That was its last attempt. Have whoever runs it check its log, then put the task back in the queue.", c.breakOff())
	case RuntimeGaveUp:
		return phrase.New("The outside runtime gave up (%s). Mend the cause, then put the task back in the queue.", c.Detail)
	case NotPermitted:
		return phrase.New("The AI team member's role does not allow work on this task. Change the role, then put the task back in the queue.")
	case AccessEnded:
		return phrase.New("The delegated access that this task used has ended. Cancel the task, or give access again and put it back in the queue.")
	case PingPong:
		return phrase.New("The task went back and forth between AI team members too often and is now with %s.", c.Detail)
	case StoppedByPerson:
		return phrase.New("%s stopped the work.", c.Detail)
	case AnsweredByPerson:
		return phrase.New("A person has replied to the customer.")
	case Reassigned:
		return phrase.New("The task was given to someone else.")
	case MemberArchived:
		return phrase.New("The AI team member was archived.")
	default:
		return phrase.New("A person moved the task on before the work had ended.")
	}
}

func (c Cause) breakOff() phrase.Text {
	if c.Detail == "" {
		return phrase.New("The outside runtime went silent.")
	}
	return phrase.New("The outside runtime broke off (%s).", c.Detail)
}
