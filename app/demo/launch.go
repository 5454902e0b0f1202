package demo

import (
	"regexp"
	"strings"
)

const (
	teamLead      = "Taylor"
	launchRequest = "Please prepare the launch of the spring blend."
	priceQuestion = "@Lisa what does the house blend cost wholesale?"
	launchTitle   = "Launch the spring blend"
	pricingTitle  = "Work out the spring blend's wholesale price"
)

var pricingPart = regexp.MustCompile(pricingTitle + ` \(id (\w+)\)`)

// answerFor is the script for the latest message of a conversation.
func answerFor(opening string) []call {
	switch latest := opening[max(strings.LastIndex(opening, `counts-as="instruction"`), 0):]; {
	case strings.Contains(latest, launchRequest):
		return []call{
			do("create_task", "title", launchTitle, "description", "Prepare the launch: a wholesale price, and a label that Maya has approved."),
			do("reply", "text", "I have made a task of it. Lisa gets the price, and you the label. I will report once both are in."),
		}
	case strings.Contains(opening, priceQuestion) && !strings.Contains(opening, `counts-as="your own words"`):
		return []call{do("reply", "text", "It is **24.50** a kilo, before VAT.")}
	}
	return []call{
		do("own_work", "rationale", "A script takes this step whatever the message says."),
		do("reply", "text", "This is the sample company: I run on a script and **have not read your message**. With a real model, my answer would stand here."),
	}
}

// teamScriptFor is the script for a task that no person wrote, or nil. The latest news names the lead's parts.
func teamScriptFor(opening, news string) []call {
	switch {
	case strings.Contains(opening, "# Task: "+launchTitle):
		return []call{
			do("take_on", "plan", "I will give out the price and the label, and merge the two."),
			do("find_colleagues", "query", "pricing label", "rationale", "To see whose responsibility each part is."),
			do("assign_subtask", "assigneeId", "Lisa", "title", pricingTitle, "description", "It costs us 16.20 a kilo. What should cafés pay?"),
			do("assign_subtask", "assigneeId", "Maya Lindqvist", "title", "Approve the spring blend's label", "description", "Set this to done once the label can go to print."),
			do("wait"),
			do("answer_question", "subtaskId", firstGroup(pricingPart, news), "answer", "Keep the 40% margin that we have on the house blend."),
			do("wait"),
			do("report", "text", "The launch is prepared.\n\n- **Price:** 27.00 a kilo wholesale, from Lisa.\n- **Label:** Maya's part has ended. As a script, I could not read how."),
		}
	case strings.Contains(opening, "# Task: "+pricingTitle):
		return []call{
			do("take_on", "plan", "I will add our margin to the cost."),
			do("ask", "question", "Which margin should I use?"),
			do("calculate", "expression", "16.20 / (1 - 0.40)", "rationale", "The price at a 40% margin."),
			do("report", "text", "Cafés should pay **27.00** a kilo, before VAT. That keeps a 40% margin."),
		}
	case strings.Contains(opening, "# Task: Weekly report"):
		return []call{
			do("take_on", "plan", "I will read the week's figures and sum them up."),
			do("team_report", "rationale", "The figures come from the records."),
			do("report", "text", "This is the sample company: I run on a script, and **cannot sum the figures up**. They are in my last step."),
		}
	}
	return nil
}
