package notify

import (
	"cmp"

	"tenure/ent"
	"tenure/server/base/phrase"
)

// Kind is what a notification tells.
type Kind string

// The kinds, as the API spells them.
const (
	Assigned           Kind = "ASSIGNED"
	Mentioned          Kind = "MENTIONED"
	Commented          Kind = "COMMENTED"
	StatusChanged      Kind = "STATUS_CHANGED"
	Question           Kind = "QUESTION"
	Report             Kind = "REPORT"
	Failure            Kind = "FAILURE"
	PingPong           Kind = "PING_PONG"
	MemberBudgetLow    Kind = "MEMBER_BUDGET_LOW"
	MemberBudgetUsedUp Kind = "MEMBER_BUDGET_USED_UP"
	BrandBudgetLow     Kind = "BRAND_BUDGET_LOW"
	BrandBudgetUsedUp  Kind = "BRAND_BUDGET_USED_UP"
	ModelTrouble       Kind = "MODEL_TROUBLE"
	ProviderOutage     Kind = "PROVIDER_OUTAGE"
	Approval           Kind = "APPROVAL"
	ApprovalReminder   Kind = "APPROVAL_REMINDER"
	ApprovalEscalated  Kind = "APPROVAL_ESCALATED"
	OutcomeUnknown     Kind = "OUTCOME_UNKNOWN"
	ConnectionBroken   Kind = "CONNECTION_BROKEN"
	ConnectionChanged  Kind = "CONNECTION_CHANGED"
	ConnectionRemoved  Kind = "CONNECTION_REMOVED"

	CalendarBroken Kind = "CALENDAR_BROKEN"
	ChatBroken     Kind = "CHAT_BROKEN"
	ChatLinked     Kind = "CHAT_LINKED"

	SpotCheck         Kind = "SPOT_CHECK"
	PromotionProposed Kind = "PROMOTION_PROPOSED"
	Promoted          Kind = "PROMOTED"
	Demoted           Kind = "DEMOTED"
	ModelChanged      Kind = "MODEL_CHANGED"

	MessageMention Kind = "MESSAGE_MENTION"
	MessageReply   Kind = "MESSAGE_REPLY"

	WatchCreated Kind = "WATCH_CREATED"
	WatchFailing Kind = "WATCH_FAILING"

	RoutinePaused   Kind = "ROUTINE_PAUSED"
	RoutineHeldUp   Kind = "ROUTINE_HELD_UP"
	WebhookGivenUp  Kind = "WEBHOOK_GIVEN_UP"
	WebhookDisabled Kind = "WEBHOOK_DISABLED"
	WebhookHeld     Kind = "WEBHOOK_HELD"

	NewTicket        Kind = "NEW_TICKET"
	TicketUnassigned Kind = "TICKET_UNASSIGNED"
	MailReceived     Kind = "MAIL_RECEIVED"
	MailBounced      Kind = "MAIL_BOUNCED"
	MailHeld         Kind = "MAIL_HELD"

	MailboxBroken    Kind = "MAILBOX_BROKEN"
	OwnMailboxBroken Kind = "OWN_MAILBOX_BROKEN"

	BackupFailed   Kind = "BACKUP_FAILED"
	BackupRestored Kind = "BACKUP_RESTORED"
)

// Sentence says what a notification tells, given the name of its actor.
func Sentence(row *ent.Notification, actorName string) phrase.Text {
	name := cmp.Or(row.Detail, actorName)
	switch Kind(row.Kind) {
	case Assigned:
		return phrase.New("%s gave you a task.", name)
	case NewTicket:
		return phrase.New("A ticket has come to you.")
	case TicketUnassigned:
		return phrase.New("A ticket waits for someone to take it.")
	case MailReceived:
		return phrase.New("A mail has come in.")
	case MailBounced:
		return phrase.New("A mail has come back undelivered.")
	case MailHeld:
		return phrase.New("One sender has written so often that further mail is held. See under Tickets.")
	case BackupFailed:
		return phrase.New("A backup has failed. The settings say why, under Backups.")
	case BackupRestored:
		return phrase.New("A backup was restored, and AI was switched off. See the settings, under Backups.")
	case WebhookHeld:
		return phrase.New("Messages to the webhook “%s” may already have been sent before a restore. Send or drop them.", name)
	case WatchCreated:
		return phrase.New("%s has set up a watch for you.", name)
	case WatchFailing:
		return phrase.New("The watch “%s” keeps failing, so it may miss what is new. See why in the profile.", name)
	case MessageReply:
		return phrase.New("%s replied in a thread.", name)
	case Mentioned, MessageMention:
		return phrase.New("%s mentioned you.", name)
	case Commented:
		return phrase.New("%s wrote a comment.", name)
	case Question:
		return phrase.New("%s has a question for you.", name)
	case Report:
		return phrase.New("%s reported a result.", name)
	case Failure:
		return phrase.New("%s could not complete a task.", name)
	case PingPong:
		return phrase.New("A task went back and forth between AI team members too often and is now with you.")
	case MemberBudgetLow:
		return phrase.New("%s has used 80%% of the monthly budget.", name)
	case MemberBudgetUsedUp:
		return phrase.New("%s has used up the monthly budget. Work waits for a higher budget or the new month.", name)
	case BrandBudgetLow:
		return phrase.New("The AI team has used 80%% of the brand's monthly budget.")
	case BrandBudgetUsedUp:
		return phrase.New("The brand's monthly budget is used up. Work waits for a higher budget or the new month.")
	case ModelTrouble:
		return phrase.New("The provider refuses calls to %s. Work waits until you mend this in the model settings.", name)
	case ProviderOutage:
		return phrase.New("The model provider is not answering. %s keeps trying.", name)
	case Approval:
		return phrase.New("%s needs your approval.", name)
	case ApprovalReminder:
		return phrase.New("%s is still waiting for your approval.", name)
	case ApprovalEscalated:
		return phrase.New("An approval for %s was left lying and is now yours.", name)
	case OutcomeUnknown:
		return phrase.New("It is unknown whether a step by %s took effect. Please check.", name)
	case ConnectionBroken, MailboxBroken, OwnMailboxBroken, ChatBroken:
		return phrase.New("%s does not work. Check it in the settings.", name)
	case ChatLinked:
		return phrase.New("Your account was linked in %s. If that was not you, unlink it in the settings and change your password.", name)
	case CalendarBroken:
		return phrase.New("Your calendar does not work. Your settings say why.")
	case ConnectionChanged:
		return phrase.New("Operations of %s have changed. They need approvals until they are classified again.", name)
	case ConnectionRemoved:
		return phrase.New("The connection %s was removed, so an AI team member who reports to you can no longer use it.", name)
	case SpotCheck:
		return phrase.New("Something that %s did without asking was drawn for your spot check.", name)
	case PromotionProposed:
		return phrase.New("%s has earned a promotion. Look at the evidence and decide.", name)
	case Promoted:
		return phrase.New("%s was promoted automatically. You can revoke that under Performance.", name)
	case Demoted:
		return phrase.New("After objections, %s has to ask for approvals again.", name)
	case ModelChanged:
		return phrase.New("%s now works on another model. Its streaks start over, and spot checks are back at the full rate.", name)
	case RoutinePaused:
		return phrase.New("The routine “%s” has switched itself off after repeated failures. Look at its history.", name)
	case RoutineHeldUp:
		return phrase.New("The routine “%s” gives no new task until its last one is finished or cancelled.", name)
	case WebhookGivenUp:
		return phrase.New("A message to the webhook “%s” was given up after three days. Look at its log.", name)
	case WebhookDisabled:
		return phrase.New("The webhook “%s” was switched off. Whoever manages webhooks can see why on its page.", name)
	default:
		return phrase.New("%s changed the status.", name)
	}
}
