package trackrecord

import (
	"cmp"
	"context"
	"math"

	"tenure/ent"
	entmilestone "tenure/ent/milestone"
	enttask "tenure/ent/task"
	"tenure/server/base/phrase"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/work/calendar"
	"tenure/server/work/mail"
	"tenure/server/work/planning"
	"tenure/server/work/task"
	"tenure/server/work/ticket"
)

// Title is an area in words, given the title of its operation.
func Title(area verdict.Area, operation string) phrase.Text {
	switch {
	case area.Effect == permit.Completion:
		return phrase.New("Complete tasks: %s", task.TypeNames[enttask.Type(area.Tool)])
	case area.Tool == "":
		return phrase.New("What it writes in Tenure")
	case area.Tool == mail.Tool && area.Effect == permit.BulkMessage:
		return phrase.New("Send mail in bulk")
	case area.Tool == mail.Tool:
		return phrase.New("Send a mail")
	case area.Tool == calendar.EventTool && area.Effect != permit.BulkMessage:
		return calendar.EventTitle
	case area.Tool == ticket.ReplyTool:
		return phrase.New("Reply to the customer")
	case area.Tool == ticket.UpdateTool:
		return phrase.New("Change the ticket")
	case area.Tool == planning.GiveTool:
		return phrase.New("Create a task")
	case area.Tool == planning.StatusTool:
		return phrase.New("Set a task's status")
	case area.Effect == permit.BulkMessage:
		return phrase.New("%s, in bulk", cmp.Or(operation, area.Tool))
	}
	return phrase.Verbatim(cmp.Or(operation, area.Tool))
}

// Question is a proposal as one question.
func Question(proposal *ent.Milestone, name string) phrase.Text {
	if AreaOf(proposal).Effect == permit.Completion {
		return phrase.New("May %s complete tasks of the type “%s” without a review from now on?", name, task.TypeNames[enttask.Type(proposal.Tool)])
	}
	return phrase.New("May %s do “%s” without asking from now on?", name, Title(AreaOf(proposal), proposal.Title))
}

// Meaning says in plain words what a number of clean results rules out, and what it does not.
func Meaning(clean int) phrase.Text {
	percent := int(math.Round(100 * ErrorRate(clean)))
	if percent < 1 {
		return phrase.New("Approving decisions in a row: %d. With 95%% confidence, it gets less than 1 in 100 such steps wrong, as long as the work stays alike.", clean)
	}
	return phrase.New("Approving decisions in a row: %d. With 95%% confidence, that rules out more than about %d wrong in 100, as long as the work stays alike. Up to that many are still possible.", clean, percent)
}

// Safeguards lists what still holds once a proposal is granted.
func (r Record) Safeguards(ctx context.Context, proposal *ent.Milestone) ([]phrase.Text, error) {
	area, settings := AreaOf(proposal), r.Settings
	var sentences []phrase.Text
	if settings.SpotCheckPercent > 0 {
		sentences = append(sentences, phrase.New("%d%% of what it does here comes to you as a spot check, and less as its record grows.", settings.SpotCheckPercent))
	}
	sentences = append(sentences, phrase.New("The freedom ends by itself when objections within %d days reach %d. You can also revoke it at any time.", settings.DemotionDays, settings.DemotionCases))
	if area.Effect == permit.External || area.Effect == permit.BulkMessage {
		sentences = append(sentences, phrase.New("It still asks before it writes to a new recipient."))
	}
	dropped, err := r.droppedAmount(ctx, area)
	if askAbove := cmp.Or(r.Terms.RuleFor(area.Effect, "").AskAbove, dropped); askAbove != nil {
		sentences = append(sentences, phrase.New("It still asks above %s in one task.", askAbove.Display(settings.Currency)))
	}
	if r.Terms.DailyCount != nil {
		sentences = append(sentences, phrase.New("After %d steps on its own in one day, it asks again.", *r.Terms.DailyCount))
	}
	if r.Terms.DailySum != nil && area.Effect == permit.Money {
		sentences = append(sentences, phrase.New("It moves at most %s on its own in one day.", r.Terms.DailySum.Display(settings.Currency)))
	}
	return sentences, err
}

// Sentence is a milestone in words.
func Sentence(row *ent.Milestone) phrase.Text {
	title := Title(AreaOf(row), row.Title)
	switch row.Kind {
	case entmilestone.KindProposed:
		return phrase.New("Earned a proposal for “%s”.", title)
	case entmilestone.KindPromoted:
		if row.PersonID == nil {
			return phrase.New("Promoted automatically: “%s” needs no approval.", title)
		}
		return phrase.New("Promoted: “%s” needs no approval.", title)
	case entmilestone.KindDeferred:
		return phrase.New("Not now for “%s”. The streak starts over.", title)
	case entmilestone.KindRevoked:
		return phrase.New("Revoked: “%s” needs an approval again.", title)
	case entmilestone.KindModelChanged:
		if row.Title == outsideRuntime.Name {
			return phrase.New("Works through an outside runtime now. Streaks start over, and spot checks are back at the full rate.")
		}
		return phrase.New("Works on %s now. Streaks start over, and spot checks are back at the full rate.", row.Title)
	}
	if former := formerRule(row); former.Tool == nil {
		return phrase.New("Demoted after objections to “%s”: all of “%s” needs an approval again.", title, former.Effect.Name())
	}
	return phrase.New("Demoted after objections: “%s” needs an approval again.", title)
}
