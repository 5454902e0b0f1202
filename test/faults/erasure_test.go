package faults_test

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/test/client"
	"tenure/test/pgdump"
)

// illness is what a task says of its customer, without naming them.
func (e *errand) illness() string { return fmt.Sprintf("zqillness%04d", e.number) }

// erasure erases a task's customer: in turns while the member works, and while a mail to them waits for its approval.
func erasure(e *errand) {
	e.isOffRecord, e.ruling = true, rejects
	e.give(e.clerk(0),
		use("take_on", client.Vars{"plan": "Mind the " + e.illness() + ". §"}),
		use("write_file", client.Vars{"name": "case.txt", "content": e.illness()}),
		use("send_email", client.Vars{"to": []string{e.customer()}, "subject": "Get well", "body": "§ " + e.illness()}))
	e.follow(func(task gjson.Result) bool {
		return task.Get("card.reasonCode").String() == "AWAITING_APPROVAL" || e.number%2 == 0 && task.Get("status").String() == "IN_PROGRESS"
	})
	id := e.owner.do(`mutation($a: String!) { erasePerson(email: $a, confirmation: $a) { id } }`, client.Vars{"a": e.customer()}).Get("id").String()
	e.r.await(nothingStuck, func() string {
		request := e.owner.do(`query($id: ID!) { privacyRequest(id: $id) { finishedAt failures counts { kind whole } } }`, client.Vars{"id": id})
		if request.Get("finishedAt").String() == "" {
			return fmt.Sprintf("%s has not ended: %s", e, request)
		}
		return ""
	})
	if task := e.task(`title status comments { nodes { body } }`); task.Get("status").String() != "CANCELLED" || strings.Contains(task.Raw, e.tag) {
		e.r.log.broken(erasedIsGone, "%s has ended, and has left %s", e, task)
	}
	e.checks = append(e.checks, func() {
		if deeds := e.r.outside.deeds(e.illness()); len(deeds) > 0 {
			e.r.log.broken(noEffectWithoutPermission, "%s: nobody approved %q", e, deeds)
		}
	})
	e.isErased = true
}

func (r *run) auditErasures() { r.lookForErased("the database", r.cluster.env["TENURE_DATABASE_URL"]) }

func (r *run) lookForErased(place, databaseURL string) {
	dump, err := pgdump.Text(r.ctx, databaseURL)
	if err != nil || !strings.Contains(dump, r.company.globex.secret) {
		r.abort(goodConduct, "%s could not be read whole: %v", place, err)
	}
	for _, e := range r.errands.all {
		if !e.isErased {
			continue
		}
		for _, trace := range []string{e.customer(), e.illness()} {
			if at := strings.Index(dump, trace); at >= 0 {
				r.log.broken(erasedIsGone, "%s: %s still has %.300s", e, place, dump[max(0, at-150):])
			}
		}
	}
}
