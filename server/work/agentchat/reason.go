package agentchat

import (
	"tenure/ent"
	"tenure/server/base/phrase"
	"tenure/server/org/inbox"
)

// Reword says why a run waits or ended to its person, where the usual sentence speaks of members and tasks.
func Reword(run *ent.Entry, reason *inbox.Reason) *inbox.Reason {
	if reason == nil {
		return nil
	}
	text := reason.Text
	switch reason.Code {
	case inbox.MonthlyBudget:
		text = phrase.New("The monthly budget of your agents is used up. This waits until an administrator raises it, or until the new month.")
	case inbox.MemberBusy:
		text = phrase.New("Your agents are busy with other conversations. This follows in its turn.")
	case inbox.AwaitingApproval:
		text = phrase.New("An action waits for your confirmation.")
	case inbox.OutcomeUnknown:
		text = phrase.New("It is unknown whether an action took effect. Please check.")
	case inbox.SessionLimit, inbox.NoProgress, inbox.NoReport, inbox.TooCostly, inbox.ContextTooSmall:
		text = phrase.New("The agent did not get to an answer within its limits. Ask for less at a time.")
	case inbox.ModelRefused:
		text = phrase.New("The model declined to answer. Try other words.")
	case inbox.ProviderFailed:
		text = phrase.New("The model provider did not handle the request (%s). Try again, or tell the operator.", run.ReasonDetail)
	case inbox.Interrupted:
		text = phrase.New("The work broke off again and again. Have the operator check the server's log.")
	case inbox.NotPermitted:
		text = phrase.New("This ended when you left the brand.")
	}
	return &inbox.Reason{Code: reason.Code, Text: text}
}
