package demo

import (
	"context"
	"strings"
	"time"

	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/wire/letter"
	"tenure/server/work/task"
	"tenure/server/work/ticket"
)

const deskAddress = "hello@harbour-coffee.example"

// request is a mail to the support desk, with the calls that the script makes for it.
type request struct {
	ago                         time.Duration
	from, subject, header, text string
	script                      []call
	// Maya approves the draft, closes the ticket, or leaves a comment.
	approved, closed bool
	comment          string
}

var requests = []request{
	{
		ago: 22 * time.Hour, from: "Studio Nord <orders@studio-nord.example>", subject: "Is delivery included?", approved: true, closed: true,
		text: "Hello,\n\nwe would like to go up to 8 kg. Do we pay for delivery then?\n\nThanks,\nRike",
		script: []call{
			do("search_knowledge", "query", "free delivery"),
			do("reply_ticket", "body", "Dear Rike,\n\nFrom 6 kg we deliver free of charge, so your 8 kg cost nothing extra.\n\nKind regards,\nLisa",
				"rationale", "The knowledge says that delivery is free from 6 kg."),
			do("report", "text", "I told Rike that delivery is free."),
		},
	},
	{
		ago: 9 * time.Hour, from: "Ada Brandt <ada.brandt@example.org>", subject: "How fresh is my coffee?", approved: true,
		text: "Hi,\n\non which days do you roast? I would like to time my next order.\n\nAda",
		script: []call{
			do("search_knowledge", "query", "roasting days"),
			do("reply_ticket", "body", "Dear Ada,\n\nWe roast on Mondays and Thursdays, and ship on the day after.\n\nKind regards,\nLisa",
				"rationale", "The days are in the knowledge."),
			do("report", "text", "Ada has our roasting days."),
		},
	},
	{
		ago: 6 * time.Hour, from: "Leo Santos <leo.santos@example.org>", subject: "Out of office", header: "Auto-Submitted: auto-replied\n",
		text: "I am away until Monday, and will read your mail then.",
	},
	{
		ago: 4 * time.Hour, from: "Noor Haddad <noor@pier-nine.example>", subject: "Wholesale terms for a second café",
		text:    "Dear Harbour team,\n\nwe open a second café in May: https://pier-nine.example/harbour-street\nCould we talk about terms for both?\n\nBest wishes,\nNoor",
		comment: "Together they would pass 50 kg a month. I will work out an offer before I answer.",
	},
	{
		ago: 2 * time.Hour, from: "Jon Okafor <jon.okafor@example.org>", subject: "Which coffee is in order 1043?",
		text: "Hello,\n\nI cannot find my confirmation. Did I order the house blend or the Sidama?\n\nJon Okafor",
		script: []call{
			do("invoke_operation", "operation", "shop:getOrder", "arguments", map[string]any{"orderId": "1043"}, "rationale", "To see what he ordered."),
			do("reply_ticket", "body", "Dear Mr Okafor,\n\nOrder 1043 is one bag of our house blend, 1 kg, for 24.50.\n\nKind regards,\nLisa",
				"rationale", "The order is under the address that he wrote from."),
			do("report", "text", "Mr Okafor knows what he ordered."),
		},
	},
}

var forAnyTicket = []call{
	do("reply_ticket", "body", "This is the sample company: I run on a script and have not read your mail. With a real model, my answer would stand here.",
		"rationale", "A script writes this whatever the mail says."),
	do("report", "text", "I sent the only reply that my script has."),
}

func ticketScriptFor(opening string) []call {
	for _, sample := range requests {
		// A ticket with a second mail has left its script behind.
		if sample.script != nil && strings.Contains(opening, "Subject: "+sample.subject) && strings.Count(opening, "Subject: ") == 1 {
			return sample.script
		}
	}
	return forAnyTicket
}

// openDesk gives general requests to Lisa and wholesale ones to Maya, and lets the last day's mail come in.
func (p past) openDesk(ctx context.Context) error {
	for _, in := range []ticket.CategoryInput{
		{ID: &p.brandID, Name: "General requests", PoolIDs: []string{p.accounts["Lisa"]}},
		{Name: "Wholesale", Clues: []string{"wholesale", "trade price"}, PoolIDs: []string{p.owner.ID}},
	} {
		in.BrandID = p.brandID
		if err := p.Door.DB.Write(ctx, func(tx *db.Tx) error { _, err := ticket.SaveCategory(ctx, tx, p.owner, in); return err }); err != nil {
			return err
		}
	}
	for _, next := range requests {
		p.Clock.passUntil(next.ago)
		if err := p.serve(ctx, next); err != nil {
			return err
		}
	}
	return nil
}

func (p past) serve(ctx context.Context, next request) error {
	played := chore{ago: next.ago, replies: db.Map(next.script, func(one call) []call { return []call{one} })}
	p.script.replaying.Store(&played)
	mail, err := letter.Parse([]byte(compose(next.from, deskAddress, next.subject, next.header, next.text)))
	if err != nil {
		return err
	}
	received, err := p.Tickets.Receive(ctx, ticket.Arrival{BrandID: p.brandID, Mail: mail})
	if err != nil {
		return err
	}
	if err = p.Worker.CatchUp(ctx); err == nil && next.approved {
		err = p.settle(ctx, played, *received.TaskID, 3*time.Minute)
	}
	if err != nil {
		return err
	}
	p.Clock.pass(10 * time.Minute)
	return p.act(ctx, 0, func(tx *db.Tx) (err error) {
		switch {
		case next.closed:
			_, err = task.SetStatus(ctx, tx, p.owner, *received.TaskID, enttask.StatusDone, nil)
		case next.comment != "":
			_, err = task.AddComment(ctx, tx, p.owner, *received.TaskID, next.comment, nil)
		}
		return err
	})
}
