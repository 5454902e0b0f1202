package demo

import (
	"context"
	"regexp"
	"strings"
	"time"

	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/wire/smtp"
	"tenure/server/work/calendar"
	"tenure/server/work/delegation"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
	"tenure/server/work/routine"
)

const assistantName = "Eva"

var (
	listedMail = regexp.MustCompile(`id (\w+); `)

	tastingRequest = story{
		title: "Answer Hotel Seeblick about the tasting", assignee: assistantName, kind: enttask.TypeAdministration, priority: enttask.PriorityNormal, dueInDays: 1,
		description: "They have written to me about a tasting. Please offer them an afternoon.",
	}
)

// assistantScriptFor is the script for a task of the assistant's, or nil. The latest news lists the mail to answer.
func assistantScriptFor(opening, news string) []call {
	switch {
	case strings.Contains(opening, "# Task: "+tastingRequest.title):
		return []call{
			do("take_on", "plan", "I will look at your calendar, find their mail and draft the answer."),
			do("proxy_calendar_read"),
			do("proxy_mail_list", "query", "tasting"),
			do("proxy_mail_reply", "mailId", firstGroup(listedMail, news),
				"body", "Dear Ms Albers,\n\nMaya would be glad to show your team our coffees. Would next Wednesday at 15:00 suit you?\n\nKind regards,\nEva",
				"rationale", "Your afternoons are free after the roasting plan at 13:00."),
			do("report", "text", "I have offered Ms Albers next Wednesday at 15:00."),
		}
	case strings.Contains(opening, "# Task: Briefing for"):
		return []call{
			do("proxy_calendar_read"),
			do("proxy_day"),
			do("report", "text", "- **10:00** Cupping\n- **13:00** Roasting plan, with Jonas\n\nAs a script, I brief you the same every day. A real model would add your mail and what is due."),
		}
	}
	return nil
}

// hireAssistant opens Maya's mailbox and calendar to Eva, and then lets two mails arrive. Eva sees only one of them.
func (p past) hireAssistant(ctx context.Context) error {
	_, err := p.Diary.Save(ctx, p.owner, calendar.Input{BrandID: p.brandID, Kind: calendar.Link, TimeZone: timeZone, URL: new(p.origin + calendarPath)})
	if err != nil {
		return err
	}
	err = p.act(ctx, 0, func(tx *db.Tx) error {
		if err := p.in(tx).hireByProfile(ctx, assistantName, "core.executive_assistant"); err != nil {
			return err
		}
		plain := new(mail.Security(smtp.None))
		own, err := p.Mailboxes.Save(ctx, tx, p.owner, mailbox.Input{
			BrandID: p.brandID, Own: true, Address: Email, Secrets: mail.Secrets{Password: new(Password)},
			Host: loopback, Port: p.inboxPort, Security: plain, SMTPHost: new(loopback), SMTPPort: &p.mailPort, SMTPSecurity: plain,
		})
		if err != nil {
			return err
		}
		_, err = delegation.Grant(ctx, tx, p.owner, p.members[assistantName], delegation.Terms{
			MailboxIDs: []string{own.ID}, Calendar: true, PrivateSenders: []string{"practice@dentist.example"},
		})
		return err
	})
	if err != nil {
		return err
	}
	p.Clock.pass(20 * time.Minute)
	return db.Steps(
		func() error {
			return p.inbox.deliver(p.Clock.Now(), "Greta Albers <g.albers@hotel-seeblick.example>", "A tasting for our breakfast team",
				"Dear Maya,\n\ncould our breakfast team come for a tasting next week? An afternoon would suit us best.\n\nGreta Albers")
		},
		func() error {
			return p.inbox.deliver(p.Clock.Now(), "practice@dentist.example", "Your appointment", "We expect you on Tuesday at 8:00.")
		},
		func() error { return p.act(ctx, 0, func(tx *db.Tx) error { return mailbox.Sweep(ctx, tx) }) },
	)
}

// employAssistant has Eva brief Maya, today and from now on, and answer a mail.
func (c company) employAssistant(ctx context.Context, routines routine.Service) error {
	briefing, err := c.addRoutine(ctx, routines, "daily_briefing")
	if err != nil {
		return err
	}
	if _, err := routine.RunNow(ctx, c.tx, c.owner, briefing.ID); err != nil {
		return err
	}
	_, err = c.assign(ctx, tastingRequest)
	return err
}
