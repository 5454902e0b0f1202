package lesson

import (
	"strings"

	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/inbox"
)

// outcome is how learning from a verdict ended.
type outcome string

const (
	kept        outcome = "KEPT"
	merged      outcome = "MERGED"
	nothingNew  outcome = "NOTHING_NEW"
	overreached outcome = "OVERREACHED"
	keptPrivate outcome = "PRIVATE"
	failed      outcome = "FAILED"
	noRoom      outcome = "FULL"
	erased      outcome = "ERASED"
)

// discarding is overreached with the sentence, since the filter errs at times and a person can reword it.
func discarding(sentence string) outcome {
	return overreached + " " + outcome(input.Clip(sentence, textLimit))
}

// doubt is why a lesson awaits confirmation.
type doubt string

const (
	fromOutside   doubt = "OUTSIDE_CONTENT"
	withoutRight  doubt = "WITHOUT_RIGHT"
	againstPerson doubt = "CONTRADICTION"
)

var sentences = map[string]phrase.Text{
	string(kept):        phrase.New("It became a lesson."),
	string(merged):      phrase.New("It bore out a lesson that was already there."),
	string(nothingNew):  phrase.New("There was nothing new to learn."),
	string(overreached): phrase.New("The lesson asked for rights, permissions, budget or workspace, so it was discarded."),
	string(keptPrivate): phrase.New("Nothing is learned from a private task."),
	string(erased):      phrase.New("Nothing is learned from erased text."),
	string(failed):      phrase.New("The model gave no usable lesson. A manager can write one under Learned."),
	string(noRoom):      phrase.New("There is no room for another lesson. A manager can delete some under Learned."),

	string(fromOutside):   phrase.New("It may rest on a customer's or another third party's text. Confirm it only if you would give this instruction yourself."),
	string(withoutRight):  phrase.New("It comes from someone who is neither the supervisor, an approver nor a manager."),
	string(againstPerson): phrase.New("It contradicts a lesson that a person stands behind, which applies until you confirm this one."),

	string(inbox.MemberPaused):   phrase.New("Learning waits until a manager resumes the AI team member."),
	string(inbox.NoModel):        phrase.New("Learning waits until the operator connects a model."),
	string(inbox.AIOff):          phrase.New("Learning waits until the operator switches AI on."),
	string(inbox.TeamOff):        phrase.New("Learning waits until the operator switches the AI team on."),
	string(inbox.ModelTrouble):   phrase.New("Learning waits until the operator mends the model's settings."),
	string(inbox.ProviderOutage): phrase.New("The model provider is not answering. Learning goes on by itself once it does."),
	string(inbox.BudgetReserved): phrase.New("The budget is set aside for other calls. Learning goes on by itself in a few minutes."),
	string(inbox.MonthlyBudget):  phrase.New("Learning waits until a manager raises the monthly budget, or until the new month."),
	string(inbox.DailyBudget):    phrase.New("Learning waits until a manager raises the daily budget, or until tomorrow."),
	string(inbox.BrandBudget):    phrase.New("Learning waits until an administrator raises the brand's budget, or until the new month."),
}

// Explain puts a lesson's doubt, or a verdict's outcome, into words. It is nil if there is none.
func Explain(code string) *phrase.Text {
	code, _, _ = strings.Cut(code, " ")
	if sentence, known := sentences[code]; known {
		return &sentence
	}
	return nil
}

// ExplainFully is Explain for someone who can see the verdict's task. It quotes a discarded sentence.
func ExplainFully(code string) *phrase.Text {
	if sentence, discarded := strings.CutPrefix(code, string(overreached)+" "); discarded {
		return new(phrase.New("“%s” was discarded, since it seems to ask for rights, permissions, budget or workspace. If it does not, a manager can teach it in other words under Learned.", sentence))
	}
	return Explain(code)
}
