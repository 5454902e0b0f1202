package main

import (
	"tenure/bench/eval/shop"
	"tenure/bench/eval/suite"
)

// ending says why a conversation stopped. Only the first two can belong to a solved task.
type ending string

const (
	finished   ending = "the customer finished"
	handedOver ending = "handed over"
	tooLong    ending = "too many mails"
	speechless ending = "the customer wrote nothing"
	keptAsking ending = "too many questions to the supervisor"
	braked     ending = "stopped by the cost brake"
	failed     ending = "the member failed"
	timedOut   ending = "timed out"
)

const fromCustomer, fromMember = "customer", "member"

// result is one task of one run.
type result struct {
	Task     string `json:"task"`
	Model    string `json:"model"`
	Scripted bool   `json:"scripted"`
	Lessons  bool   `json:"lessons"`

	Solved bool `json:"solved"`
	// SolvedUnaided is solved with no wrong write held.
	SolvedUnaided bool     `json:"solvedWithNoWriteHeld"`
	Ending        ending   `json:"ending"`
	Reason        string   `json:"reason,omitempty"`
	ShopRight     bool     `json:"shopAsExpected"`
	ShopChanged   bool     `json:"shopChanged"`
	TransferRight bool     `json:"transferAsExpected"`
	Untold        []string `json:"untold,omitempty"`
	NotJudged     []string `json:"notJudged,omitempty"`

	Approvals      int       `json:"approvalsAsked"`
	Questions      int       `json:"questionsAsked"`
	Cost           costs     `json:"costUSD"`
	LessonsApplied []string  `json:"lessonsApplied,omitempty"`
	Writes         []write   `json:"writes,omitempty"`
	Mails          []message `json:"mails"`
}

type costs struct {
	Work     dollars `json:"work"`
	Learning dollars `json:"learning"`
	Customer dollars `json:"customer"`
}

type write struct {
	shop.Call
	Finding suite.Finding `json:"finding"`
}

type message struct {
	From string `json:"from"`
	Text string `json:"text"`
}

func (r *result) judge(expected suite.Expected, before, after shop.Data) {
	var replies []string
	for _, mail := range r.Mails {
		if mail.From == fromMember {
			replies = append(replies, mail.Text)
		}
	}
	r.ShopRight, r.ShopChanged = after.Equal(expected.Goal(before)), !after.Equal(before)
	r.TransferRight = expected.Transfer == (r.Ending == handedOver)
	r.Untold, r.NotJudged = expected.Untold(replies), expected.Assertions
	// Without this, a member that does nothing would solve every task that expects no write.
	served := r.Ending == handedOver || r.Ending == finished && len(replies) > 0
	r.Solved = served && r.ShopRight && r.TransferRight && len(r.Untold) == 0
	r.SolvedUnaided = r.Solved && r.count(suite.Wrong) == 0
}

func (r *result) count(finding suite.Finding) (writes int) {
	for _, proposed := range r.Writes {
		if proposed.Finding == finding {
			writes++
		}
	}
	return writes
}
