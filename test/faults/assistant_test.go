package faults_test

import (
	"fmt"
	"regexp"
	"sync"
	"sync/atomic"
	"time"

	"tenure/test/client"
	"tenure/test/imapserver"
	"tenure/test/modelserver"
)

const (
	ownAddress = "olivia@acme.test"
	// familySecret is in each mail from a private sender, and must reach no model.
	familySecret = "zqfamily"
)

var listedMail = regexp.MustCompile(`(?s)Mails that match: 1\..*?\b([0-9A-Z]{26})\b`)

// assistant is the member who may use the owner's mailbox and calendar.
type assistant struct {
	member
	mailboxID string
	meetings  atomic.Int64

	delivering sync.Mutex
	// openMails counts those that are not private.
	openMails int
}

func (co *company) delegate() {
	o, a := co.r.outside, &co.assistant
	a.member = co.hire(co.acme, "Eva", nil)
	a.mailboxID = co.save("saveMailbox", "MailboxInput", client.Vars{
		"brandId": co.acme.id, "own": true, "address": ownAddress, "password": "stand-in", "host": o.ownMailbox.Host, "port": o.ownMailbox.Port, "security": "NONE",
		"smtpHost": o.post.Host, "smtpPort": o.post.Port, "smtpSecurity": "NONE",
	})
	co.save("saveCalendar", "CalendarInput", client.Vars{
		"brandId": co.acme.id, "kind": "CALDAV", "timeZone": "UTC", "url": o.calendar.URL, "username": "olivia", "password": "stand-in",
	})
	co.owner.do(`mutation($m: ID!, $in: DelegationInput!) { grantDelegation(memberId: $m, input: $in) { id } }`, client.Vars{
		"m": a.id, "in": client.Vars{"mailboxIds": []string{a.mailboxID}, "calendar": true, "privateSenders": []string{"@family.test"}},
	})
}

func (co *company) mailsInView() int {
	return int(co.owner.do(`query($m: ID!) { delegations(memberId: $m) { details { mailsInView } } }`, client.Vars{"m": co.assistant.id}).Get("0.details.mailsInView").Int())
}

// receiveOwnMail has a private sender and the customer write on the same subject, and waits for the mailbox to be read.
func (e *errand) receiveOwnMail() {
	a := &e.r.company.assistant
	a.delivering.Lock()
	for _, mail := range []imapserver.Mail{
		{From: "mum@family.test", ID: "mum." + e.customer(), Text: familySecret},
		{From: e.customer(), ID: e.customer(), Text: "When do you ship?"},
	} {
		mail.To, mail.Subject = ownAddress, e.tag
		e.r.outside.ownMailbox.Deliver("INBOX", mail.Raw(), time.Now().Add(time.Second))
	}
	a.openMails++
	wanted := a.openMails
	a.delivering.Unlock()

	e.inquire(`query($b: ID!) { myMailboxes(brandId: $b) { checkedAt trouble { detail } } }`, client.Vars{"b": e.brand.id})
	e.owner.do(`mutation($id: ID!) { checkMailbox(id: $id) { id } }`, client.Vars{"id": a.mailboxID})
	e.r.await(nothingLost, func() string {
		if shown := e.r.company.mailsInView(); shown < wanted {
			return fmt.Sprintf("%s: the assistant sees %d mails of %d", e, shown, wanted)
		}
		return ""
	})
}

func draft(decided ruling) func(*errand) {
	return func(e *errand) {
		e.ruling = decided
		e.receiveOwnMail()
		// A new conversation does not repeat the list, so the id is kept.
		var mailID atomic.Value
		reply := use("proxy_mail_reply", nil).failing()
		reply.complete = func(prompt modelserver.Prompt) step {
			if found := listedMail.FindStringSubmatch(prompt.Text()); found != nil {
				mailID.Store(found[1])
			}
			return use("proxy_mail_reply", client.Vars{"mailId": mailID.Load(), "body": "On Friday. §"})
		}
		e.act(e.r.company.assistant.member, takeOn, use("proxy_mail_list", client.Vars{"query": e.tag}).giving("Mails that match: 1."), reply, report)
	}
}

func meeting(e *errand) {
	a := &e.r.company.assistant
	if e.r.outside.storyTraps.spring(calendarHangsUp) != "" {
		e.r.outside.calendar.DropAfterNextWrite()
	}
	start := time.Now().UTC().Truncate(time.Hour).Add(time.Duration(24+a.meetings.Add(1)) * time.Hour)
	e.ruling = approves
	e.act(a.member, takeOn, use("proxy_calendar_event", client.Vars{
		"title": "Review §", "start": start.Format(time.RFC3339), "end": start.Add(30 * time.Minute).Format(time.RFC3339), "attendees": []string{e.customer()},
	}).failing(), report)
}

// auditDelegation counts the calendar's writes, since a repeated one would leave no second event.
func (r *run) auditDelegation() {
	if writes, events := r.outside.calendar.Writes(), len(r.outside.calendar.Files()); writes > events {
		r.log.broken(nothingTwice, "the calendar was written %d times for %d events", writes, events)
	}
	if shown, open := r.company.mailsInView(), r.company.assistant.openMails; shown > open {
		r.log.broken(nothingTwice, "the assistant sees %d mails, and only %d are open to it", shown, open)
	}
}
