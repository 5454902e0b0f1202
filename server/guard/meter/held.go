package meter

import (
	"tenure/server/base/phrase"
	"tenure/server/org/inbox"
)

// Held says why a call outside a session was not made, or gave no answer.
func Held(code inbox.Code) phrase.Text {
	switch code {
	case inbox.NoModel:
		return phrase.New("No model is connected.")
	case inbox.AIOff:
		return phrase.New("AI is switched off.")
	case inbox.TeamOff:
		return phrase.New("The AI team is switched off.")
	case inbox.ModelTrouble:
		return phrase.New("The provider refuses calls to the model. The operator can mend this in the model settings.")
	case inbox.MonthlyBudget:
		return phrase.New("The AI team member's monthly budget is used up.")
	case inbox.DailyBudget:
		return phrase.New("The AI team member's daily budget is used up.")
	case inbox.BrandBudget:
		return phrase.New("The brand's monthly budget is used up.")
	case inbox.BudgetReserved:
		return phrase.New("What is left of the budget is set aside for other calls.")
	case inbox.ContextTooSmall:
		return phrase.New("The model's context is too small for this.")
	case inbox.ProviderFailed:
		return phrase.New("The model provider rejected the request.")
	default:
		return phrase.New("The model provider is busy or not answering.")
	}
}
