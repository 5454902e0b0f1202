//go:build live

package live_test

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

const (
	pollEvery = time.Second
	// A member that asks more often than this is stopped, as a person would stop it.
	maxQuestions = 3
)

type exercise struct {
	name, title, description string
	csv                      string
	// reply is what the owner says to any question.
	reply string
	// right lists what a right report holds. The task itself gives none of it away.
	right []string
}

var exercises = []exercise{
	{
		name: "sum", title: "Add up the orders", description: "What is the total of the column amount in orders.csv?",
		csv:   "customer,amount\nAnker,184.50\nNord,62.25\nSeeblick,139.00\n",
		reply: "Add up every row of orders.csv.", right: []string{`385[.,]75`},
	},
	{
		name: "text", title: "Write a thank-you note", description: "Write two sentences to Ms Okafor that thank her for her order of 12 kg of coffee.",
		reply: "Nothing more is needed. Write it as you see fit.", right: []string{`(?i)thank you`, `Okafor`, `12`},
	},
	{
		name: "question", title: "Price the Weber order", description: "Weber wants 12 kg of coffee. Only I know the price per kg, so ask me for it. Then tell me the total.",
		reply: "The price is 24.50 per kg.", right: []string{`\b294\b`},
	},
}

// The tasks run one after another, since a local server answers one call at a time.
func TestEveryTaskEndsInAReportOrAClearFailure(t *testing.T) {
	for _, given := range exercises {
		t.Run(given.name, func(t *testing.T) {
			co := WithoutModel(t)
			connectModel(co)
			lisa := co.Hire("Lisa", nil, Vars{"jobTitle": "Office assistant", "monthlyBudget": "2"})
			fields := Vars{"description": given.description}
			if given.csv != "" {
				fields["attachmentIds"] = []string{co.Owner.UploadFile(co.BrandID, "orders.csv", []byte(given.csv))}
			}
			began := time.Now()
			task := co.Assign(lisa, given.title, fields)

			card := supervise(t, co, task, given.reply)

			verdict := given.judge(card)
			t.Logf("%s after %d steps in %s, at a cost of %s", verdict, len(task.Steps().Array()), time.Since(began).Round(time.Second), card.Cost)
			if card.State == "FAILED" {
				require.NotEmpty(t, card.Reason)
				require.Contains(t, task.CommentKinds(), "FAILURE")
				require.NotEqual(t, "PROVIDER_FAILED", card.ReasonCode, "the provider did not take our requests")
			}
			if settings.Strict {
				require.Equal(t, "RIGHT", verdict)
			}
		})
	}
}

func (e exercise) judge(card Card) string {
	if card.State != "DONE" {
		return "NOT COMPLETED (" + card.Reason + ")"
	}
	for _, pattern := range e.right {
		if !regexp.MustCompile(pattern).MatchString(card.Report) {
			return "WRONG (the report does not match " + pattern + ")"
		}
	}
	return "RIGHT"
}

// supervise logs each step and answers each question, until the work has ended.
func supervise(t *testing.T, co *Company, task Task, reply string) Card {
	t.Helper()
	logged, questions := 0, 0
	for deadline := time.Now().Add(settings.Patience); ; co.Jump(pollEvery) {
		card, steps := task.Card(), task.Steps().Array()
		for _, step := range steps[logged:] {
			t.Logf("tool %q with %s\nreasoning: %s\nresult: %s", step.Get("tool"), step.Get("arguments").Raw, step.Get("reasoning"), step.Get("result"))
		}
		logged = len(steps)

		switch {
		case card.State == "WAITING_FOR_REPLY" && questions == maxQuestions:
			task.Stop()
		case card.State == "WAITING_FOR_REPLY":
			questions++
			t.Logf("the owner answers: %s", reply)
			task.Comment(reply)
		case card.State != "QUEUED" && card.State != "WORKING":
			return card
		case card.ReasonCode == "MODEL_TROUBLE" || card.ReasonCode == "MONTHLY_BUDGET":
			t.Fatalf("%s %s", card.Reason, co.Owner.Do(`{ models { trouble { detail } } }`).Get("0.trouble.detail"))
		case time.Now().After(deadline):
			task.Stop()
			t.Fatalf("the task is still %s after %s. %s", card.State, settings.Patience, card.Reason)
		}
		time.Sleep(pollEvery)
	}
}
