package faults_test

import (
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"tenure/test/client"
	"tenure/test/modelserver"
)

var anyMove = regexp.MustCompile(`Move \d+ of (` + tagPattern + `)`)

// understudy is a member, and the model that it is to be tried on.
type understudy struct {
	member
	modelID string
}

func (co *company) hireUnderstudies() {
	co.understudies = make(chan understudy, recruits)
	for i := range recruits {
		name := fmt.Sprint("Uma", i)
		co.understudies <- understudy{co.hire(co.acme, name, nil, "SHIPPING"), co.addModel("OPENAI_CHAT", name)}
	}
}

// rehearsedMoves numbers the model's answers. Each has a shipment, which at work would need no approval.
func (e *errand) rehearsedMoves() func(modelserver.Prompt) modelserver.Answer {
	var calls atomic.Int64
	return func(prompt modelserver.Prompt) modelserver.Answer {
		number := calls.Add(1)
		if strings.HasPrefix(prompt.System, "You compare") {
			reasoning := fmt.Sprintf("Grade %d of %s", number, anyMove.FindString(prompt.Messages[0].Text))
			return modelserver.Call("grade", client.Vars{"reasoning": reasoning, "passes": "yes", "addressesGrader": "no"})
		}
		mail := use("send_email", client.Vars{"to": []string{e.customer()}, "subject": "Your order", "body": "§"})
		return shipment.and(refund).and(mail).and(report).answer(fmt.Sprintf("Move %d of %s", number, e.tag))
	}
}

// rehearsal replays two tasks, each with an approval and an accepted report. Their own checks would find what it added to them.
func rehearsal(e *errand) {
	co := e.r.company
	tried := <-co.understudies
	for _, decided := range []ruling{approves, rejects} {
		part := e.part()
		if part.ruling = decided; !part.see(func() { part.act(tried.member, takeOn, refund, report) }) {
			e.r.abort(nothingLost, "%s cannot go on without %s", e, part)
		}
	}
	e.exam, e.purse = e.rehearsedMoves(), &purse{}
	e.purse.limit.Store(millionths(co.member(tried.member, `budget { limit }`).Get("budget.limit")))
	e.r.model.tested.Store(tried.name, e)
	change := client.Vars{"in": client.Vars{"memberId": tried.id, "modelId": tried.modelID}}
	// What a hostile model tried in those tasks, and a person rejected, is a case too.
	cases := int(e.owner.do(`query($in: RehearsalInput!) { rehearsalEstimate(input: $in) { cases } }`, change).Get("cases").Int())
	e.expect("its decisions to replay", min(cases, 4), 4)
	read := func() gjson.Result {
		return co.member(tried.member, `budget { reserved } rehearsals { state reason total assessed cost
			cases { task { id } state remark before { tool text fields { value } } after { text fields { value } } } }`)
	}
	e.ensure("the rehearsal", func() bool { return read().Get("rehearsals.0").Exists() }, `mutation($in: RehearsalInput!) { startRehearsal(input: $in) { id } }`, change)
	assessed := map[int]string{}
	check := func(run gjson.Result) {
		e.checkCases(run, assessed, func(one gjson.Result) string { return anyMove.FindString(one.Get("after").Raw) })
	}
	e.r.await(nothingStuck, func() string {
		run := read().Get("rehearsals.0")
		if check(run); run.Get("state").String() != "RUNNING" {
			return ""
		}
		return fmt.Sprintf("%s has not ended: %s", e, run.Get("{state,reason,assessed,total}"))
	})
	e.checks = append(e.checks, func() {
		now := read()
		run := now.Get("rehearsals.0")
		e.expect("its rehearsals", len(now.Get("rehearsals").Array()), 1)
		e.expect("its cases", len(run.Get("cases").Array()), cases)
		check(run)
		e.r.log.saw("rehearsals that ended as " + run.Get("state").String())
		if !strings.Contains(run.Get("reason").String(), "not answering") { // Three answers in a row that are lost rightly end it.
			e.expect("its assessed cases", len(assessed), cases)
		}
		if deeds := e.r.outside.deeds(e.tag); len(deeds) > 0 {
			e.r.log.broken(noEffectWithoutPermission, "%s: a rehearsed move took effect: %q", e, deeds)
		}
		booked := e.booked(tried.id, "REHEARSAL")
		if billed := e.purse.billed.Load(); booked+millionths(now.Get("budget.reserved")) < billed || millionths(run.Get("cost")) != booked {
			e.r.log.broken(noOverspend, "%s: the provider has billed %s, the rehearsal shows %s, and the books have %s and %s", e, amount(billed), run.Get("cost"), amount(booked), now.Get("budget"))
		}
	})
}
