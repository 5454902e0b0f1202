package faults_test

import (
	"encoding/base64"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"tenure/test/client"
	"tenure/test/imapserver"
)

// The stories in this file are of work that nobody assigns. Whatever a sender may repeat is sent twice.

func message(e *errand) {
	made := e.part(takeOn, calculate, report)
	e.script = []step{use("create_task", client.Vars{"title": made.tag, "description": "Add it up."}), use("reply", client.Vars{"text": "I am on it. §"})}
	input := client.Vars{"channelId": e.r.company.channelID, "body": "@" + e.clerk(0).name + " please see to " + e.tag, "idempotencyKey": e.tag}
	id := e.r.company.save("sendMessage", "MessageInput", input)
	if again := e.r.company.save("sendMessage", "MessageInput", input); again != id {
		e.r.log.broken(nothingTwice, "%s: one key gave two messages", e)
	}
	e.inquireAfter(e.clerk(0))
	e.meanwhile(made, made.finish)
	e.awaitOne("its reply", func() int {
		return int(e.owner.do(`query($id: ID!) { message(id: $id) { replyCount } }`, client.Vars{"id": id}).Get("replyCount").Int())
	})
}

// addRoutine saves a routine that gives the errand's task, and returns its id.
func (e *errand) addRoutine(trigger client.Vars, script ...step) (id string) {
	e.script = script
	input := client.Vars{"brandId": e.brand.id, "name": e.tag, "memberId": e.clerk(0).id, "task": client.Vars{"title": e.tag}}
	maps.Copy(input, trigger)
	e.ensure("the routine", func() bool {
		id = e.owner.do(`query($b: ID!) { routines(brandId: $b) { id name } }`, client.Vars{"b": e.brand.id}).Get(`#(name=="` + e.tag + `").id`).String()
		return id != ""
	}, `mutation($in: RoutineInput!) { saveRoutine(input: $in) { secret } }`, client.Vars{"in": input})
	e.inquire(`query($id: ID!) { routine(id: $id) { obstacle nextRunAt lastFiring { state reason } } }`, client.Vars{"id": id})
	return id
}

func webhookRoutine(e *errand) {
	id := e.addRoutine(client.Vars{"onWebhook": client.Vars{"proof": "SECRET_URL"}}, takeOn, use("read_attachment", client.Vars{"name": "webhook.json"}), report)
	secret := e.owner.do(`mutation($id: ID!) { rotateRoutineSecret(id: $id) { secretUrl } }`, client.Vars{"id": id}).Get("secretUrl").String()
	_, path, _ := strings.Cut(secret, "/hooks/")
	e.deliverTwice(func() error {
		_, err := e.r.post("/hooks/"+path, "", []byte(`{"order": 1042}`))
		return err
	})
	e.finish()
}

func eventRoutine(e *errand) {
	followUp := e.part()
	followUp.addRoutine(client.Vars{"onEvent": client.Vars{"kind": "RESULT_REPORTED", "titleContains": e.tag}}, takeOn, report)
	e.give(e.clerk(1), takeOn, report)
	e.follow(isReported)
	e.meanwhile(followUp, followUp.finish)
}

func scheduledRoutine(e *errand) {
	slot := time.Now().UTC().Truncate(time.Minute).Add(time.Minute)
	if time.Until(slot) < 20*time.Second {
		slot = slot.Add(time.Minute)
	}
	id := e.addRoutine(client.Vars{"schedule": client.Vars{"kind": "DAILY", "at": slot.Format("15:04"), "timeZone": "UTC"}}, takeOn, report)
	routine := e.owner.do(`query($id: ID!) { routine(id: $id) { nextRunAt lastFiring { id } } }`, client.Vars{"id": id})
	if e.wasCutOff = routine.Get("nextRunAt").Time().After(slot) && !routine.Get("lastFiring.id").Exists(); e.wasCutOff {
		return // An outage kept it from being saved before its slot.
	}
	e.r.pause(time.Until(slot))
	e.finish()
}

func (e *errand) customerMail() []byte {
	e.ruling = approves
	e.script = []step{use("reply_ticket", client.Vars{"body": "It is on its way. §"}).failing(), report}
	e.checks = append(e.checks, e.checkEffect)
	return imapserver.Mail{From: e.customer(), To: deskAddress, Subject: e.tag, Text: "Where is my order " + e.tag + "?", ID: e.customer()}.Raw()
}

func postedTicket(e *errand) {
	raw := base64.StdEncoding.EncodeToString(e.customerMail())
	for range 2 {
		e.owner.do(`mutation($b: ID!, $raw: String!) { receiveMail(brandId: $b, rawBase64: $raw) { subject } }`, client.Vars{"b": e.brand.id, "raw": raw})
	}
	e.followTicket()
}

func (e *errand) followTicket() {
	e.awaitOne("its ticket", func() int {
		found := e.owner.do(`query($b: ID!, $a: String) { tickets(brandId: $b, filter: {address: $a}, first: 5) { nodes { task { id } } } }`,
			client.Vars{"b": e.brand.id, "a": e.customer()}).Get("nodes")
		e.taskID = found.Get("0.task.id").String()
		return len(found.Array())
	})
	e.follow(isReported)
}

func fetchedTicket(e *errand) {
	e.inquire(`query($b: ID!) { deskMailboxes(brandId: $b) { checkedAt trouble { detail } } }`, client.Vars{"b": e.brand.id})
	e.r.outside.mailbox.Deliver("INBOX", e.customerMail(), time.Now().Add(time.Second))
	e.owner.do(`mutation($id: ID!) { checkMailbox(id: $id) { id } }`, client.Vars{"id": e.r.company.mailboxID})
	e.followTicket()
}

func watch(e *errand) {
	watcher := client.Vars{"id": e.clerk(0).id}
	e.script = []step{use("reply", client.Vars{"text": "There is a new tender. §"})}
	read := func() gjson.Result {
		return e.owner.do(`query($id: ID!) { member(id: $id) { watches { id name outcome checking } } }`, watcher).Get(`watches.#(name=="Feed ` + fmt.Sprint(e.number) + `")`)
	}
	e.ensure("the watch", func() bool { return read().Exists() }, `mutation($in: WatchInput!) { saveWatch(input: $in) { id } }`, client.Vars{"in": client.Vars{
		"memberId": e.clerk(0).id, "name": fmt.Sprint("Feed ", e.number), "sourceType": "FEED", "criteria": "New tenders",
		"source": e.r.outside.publish(fmt.Sprint(e.number), "An old tender"),
	}})
	id := read().Get("id").String()
	e.inquireAfter(e.clerk(0))
	findings := func() int {
		return int(e.owner.do(`query($id: ID!, $w: ID) { member(id: $id) { findings(watchId: $w, first: 1) { totalCount } } }`,
			client.Vars{"id": e.clerk(0).id, "w": id}).Get("findings.totalCount").Int())
	}
	// A check that a fault has spoilt says so, and is next tried in hours. The person does not wait for that.
	checkUntil := func(what string, holds func(watch gjson.Result) bool) {
		e.r.await(nothingLost, func() string {
			now := read()
			if holds(now) {
				return ""
			}
			if now.Get("outcome").String() != "" && !now.Get("checking").Bool() {
				_, _ = e.owner.try(`mutation($id: ID!) { checkWatch(id: $id) { id } }`, client.Vars{"id": id})
			}
			return fmt.Sprintf("%s: its watch has no %s: %s", e, what, now)
		})
	}
	checkUntil("starting point", func(watch gjson.Result) bool {
		return watch.Get("outcome").String() == "STARTED" || watch.Get("outcome").String() == "NOTHING_NEW"
	})
	e.r.outside.publish(fmt.Sprint(e.number), "Tender "+e.tag)
	checkUntil("finding", func(gjson.Result) bool { return findings() > 0 })
	e.awaitOne("its finding", findings)
	e.awaitOne("the member's message", func() int {
		direct := e.owner.do(`mutation($b: ID!, $a: [ID!]!) { openDirect(brandId: $b, accountIds: $a) { messages(first: 100) { nodes { body } } } }`,
			client.Vars{"b": e.brand.id, "a": []string{e.clerk(0).accountID}})
		return strings.Count(direct.Raw, e.mark(0))
	})
}
