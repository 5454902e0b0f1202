package permit

import (
	"slices"

	"tenure/server/base/money"
	"tenure/server/base/phrase"
)

// BulkAbove is how many recipients a task may have before a message to them counts as bulk.
const BulkAbove = 10

// Ask is a reason why a step needs a person.
type Ask string

// The reasons, as the API spells them.
const (
	ByRule        Ask = "RULE"
	Unclassified  Ask = "UNCLASSIFIED"
	NewRecipient  Ask = "NEW_RECIPIENT"
	Bulk          Ask = "BULK"
	AboveAmount   Ask = "ABOVE_AMOUNT"
	AmountMissing Ask = "AMOUNT_MISSING"
	DailyCeiling  Ask = "DAILY_CEILING"
	Repeat        Ask = "REPEAT"
	Restored      Ask = "RESTORED"
	MeetingText   Ask = "MEETING_TEXT"
	Outsiders     Ask = "OUTSIDERS"
	TaskClosing   Ask = "TASK_CLOSING"

	TicketChange   Ask = "TICKET_CHANGE"
	UnprovenSender Ask = "UNPROVEN_SENDER"
	ForeignRecord  Ask = "FOREIGN_RECORD"
	UnknownRecord  Ask = "UNKNOWN_RECORD"
	UnreadRecord   Ask = "UNREAD_RECORD"
	Answered       Ask = "ANSWERED"

	OnBehalf Ask = "ON_BEHALF"
	Confided Ask = "CONFIDED"

	Confirmation        Ask = "CONFIRMATION"
	AfterOutsideContent Ask = "AFTER_OUTSIDE_CONTENT"
	AfterPrivateContent Ask = "AFTER_PRIVATE_CONTENT"
	BeyondInternal      Ask = "BEYOND_INTERNAL"
	WebAddress          Ask = "WEB_ADDRESS"
	ManyChanges         Ask = "MANY_CHANGES"
	DoneBefore          Ask = "DONE_BEFORE"
)

var askSentences = map[Ask]phrase.Text{
	ByRule:        phrase.New("The AI team member may not do this on its own."),
	Unclassified:  phrase.New("No manager has classified this operation yet, so it always needs an approval."),
	NewRecipient:  phrase.New("A recipient is not yet part of this task."),
	Bulk:          phrase.New("With this, the task has more than %d recipients.", BulkAbove),
	AboveAmount:   phrase.New("The amounts in this task add up to more than the AI team member may move on its own."),
	AmountMissing: phrase.New("An amount in this task is missing, negative, or in a currency without an exchange rate."),
	DailyCeiling:  phrase.New("The AI team member has reached the limit of what it does on its own in a day."),
	Repeat:        phrase.New("The very same step has already been taken in this task."),
	Restored:      phrase.New("This work began before a backup was restored, so the step may already have happened."),
	Outsiders:     phrase.New("Guests or another organisation may read this thread, so every reply there needs an approval."),
	TaskClosing:   phrase.New("Whether someone else's task is done or called off is for a person to say."),
	MeetingText:   phrase.New("Others may read this event's text, and it could repeat something from your mail or calendar."),

	TicketChange:   phrase.New("People steer tickets, so every change to one needs an approval."),
	UnprovenSender: phrase.New("A mail here failed DMARC or came through a relay, so its sender may not have written it."),
	ForeignRecord:  phrase.New("The AI team member has read a record of someone other than the sender."),
	UnknownRecord:  phrase.New("The AI team member has read a record that is not known to be the requester's. A manager can mark the field that names an operation's customer."),
	UnreadRecord:   phrase.New("The step names a record that has not been read as the requester's."),
	Answered:       phrase.New("The customer has not written since the last reply."),

	OnBehalf: phrase.New("It leaves from your own mailbox, so it always needs your approval."),
	Confided: phrase.New("Your mail or calendar is open in this task, so whatever leaves it needs your approval."),

	Confirmation:        phrase.New("This agent asks you before every change."),
	AfterOutsideContent: phrase.New("The agent has read a third party's text in this conversation, which may have misled it."),
	AfterPrivateContent: phrase.New("The agent has seen a private task in this conversation, and could repeat something from it."),
	BeyondInternal:      phrase.New("This is more than an internal change, so it always needs your confirmation."),
	WebAddress:          phrase.New("The text has a web address, which AI team members may open as if you had written it."),
	ManyChanges:         phrase.New("The agent has made %d changes for this message without asking.", MaxUnconfirmed),
	DoneBefore:          phrase.New("The very same has already been done for this message, or was sent earlier and may have happened."),
}

// IsPersonal reports whether stored reasons make an approval one person's own affair. It then earns no
// freedom, and grants none.
func IsPersonal(reasons []string) bool {
	return slices.Contains(reasons, string(OnBehalf)) || slices.Contains(reasons, string(Confided))
}

// Sentence is the reason in words.
func (a Ask) Sentence() phrase.Text { return askSentences[a] }

// Case is one proposed effect, with what has gone before it.
type Case struct {
	Type       Type
	Tool       string
	Classified bool

	NewRecipient, Bulk, Repeat bool
	// Cautions are reasons to ask that no permission lifts.
	Cautions []Ask
	// Restored says that the work may have gone further before a backup was restored.
	Restored bool
	// HasAmount says that the tool names an amount. Value is nil if that cannot be read or converted.
	HasAmount bool
	Value     *money.Amount
	// TaskSum is what effects of this type add up to in the task. It is unclear if one of them lacked its amount.
	TaskSum        money.Amount
	TaskSumUnclear bool
	Today          Tally
}

// Tally is what a member has done on its own, beyond Internal.
type Tally struct {
	Count int
	Sum   money.Amount
}

// Ruling refuses a case, or lists why it needs a person. With neither, it runs.
type Ruling struct {
	Refused bool
	Asks    []Ask
}

// Runs reports whether the member may go ahead on its own.
func (r Ruling) Runs() bool { return !r.Refused && len(r.Asks) == 0 }

// Rule decides a case. Every check can only add a reason to ask, so no rule overrides another's caution.
func (t Terms) Rule(c Case) Ruling {
	if c.Type == Read {
		_, banned := t.caution(c.Tool, Never)
		return Ruling{Refused: banned, Asks: c.Cautions}
	}
	rule, bulkRule := t.RuleFor(c.Type, c.Tool), Rule{Permission: OnItsOwn}
	if c.Bulk {
		bulkRule = t.RuleFor(BulkMessage, c.Tool)
	}
	if rule.Tool == nil && slices.Contains(c.Cautions, Outsiders) { // It answers a colleague and always asks, so only its own rule forbids it.
		rule = Rule{Effect: c.Type, Permission: WithApproval}
	}
	if rule.Permission == Never || bulkRule.Permission == Never {
		return Ruling{Refused: true}
	}

	asks := slices.Clone(c.Cautions)
	ask := func(reason Ask, applies bool) {
		if applies && !slices.Contains(asks, reason) {
			asks = append(asks, reason)
		}
	}
	ask(Restored, c.Restored && c.Type != Completion)
	ask(Unclassified, !c.Classified)
	ask(ByRule, c.Classified && !slices.Contains(asks, OnBehalf) && !slices.Contains(asks, Outsiders) && rule.Permission != OnItsOwn)
	ask(NewRecipient, c.NewRecipient)
	ask(Bulk, bulkRule.Permission != OnItsOwn)
	ask(Repeat, c.Repeat && c.Type != Internal)
	ask(AmountMissing, c.Value == nil && (c.HasAmount || rule.AskAbove != nil))
	ask(AmountMissing, c.TaskSumUnclear && rule.AskAbove != nil)

	var value money.Amount
	if c.Value != nil {
		value = *c.Value
		ask(AboveAmount, rule.AskAbove != nil && c.TaskSum+value > *rule.AskAbove)
	}
	if len(asks) == 0 && c.Type != Internal {
		ask(DailyCeiling, t.DailyCount != nil && c.Today.Count >= *t.DailyCount)
		ask(DailyCeiling, t.DailySum != nil && value > 0 && c.Today.Sum+value > *t.DailySum)
	}
	return Ruling{Asks: asks}
}
