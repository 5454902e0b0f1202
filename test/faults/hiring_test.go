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

var anySolution = regexp.MustCompile(`Solution \d+\.`)

// draftCandidates gives each a model of its own name.
func (co *company) draftCandidates() {
	co.candidates = make(chan member, recruits)
	for i := range recruits {
		name := fmt.Sprint("Rosa", i)
		co.candidates <- co.hire(co.acme, name, client.Vars{"draft": true, "profileKey": "core.receptionist", "roleId": nil, "modelId": co.addModel("ANTHROPIC", name)})
	}
}

// exam numbers its answers, so that a case shows which calls it rests on.
type exam struct{ calls atomic.Int64 }

func (x *exam) answer(prompt modelserver.Prompt) modelserver.Answer {
	number := x.calls.Add(1)
	if len(prompt.Tools) == 0 {
		return modelserver.Answer{Text: fmt.Sprintf("Solution %d.", number)}
	}
	return modelserver.Call("grade", modelserver.FullMarks(prompt, fmt.Sprintf("Grade %d of %s", number, anySolution.FindString(prompt.Messages[0].Text))))
}

func hiringTest(e *errand) {
	co := e.r.company
	candidate := <-co.candidates
	e.exam, e.purse = &exam{}, &purse{}
	e.purse.limit.Store(millionths(co.member(candidate, `budget { limit }`).Get("budget.limit")))
	e.r.model.tested.Store(candidate.name, e)
	read := func() gjson.Result {
		return co.member(candidate, `budget { spent reserved } hiringTests { state reason passed total assessed cost cases { state solution remark } }`)
	}
	e.ensure("the test", func() bool { return read().Get("hiringTests.0").Exists() }, `mutation($id: ID!) { startHiringTest(memberId: $id) { id } }`, client.Vars{"id": candidate.id})
	assessed := map[int]string{}
	e.r.await(nothingStuck, func() string {
		test := read().Get("hiringTests.0")
		if e.checkCases(test, assessed); test.Get("state").String() != "RUNNING" {
			return ""
		}
		return fmt.Sprintf("%s has not ended: %s", e, test.Get("{state,reason,assessed,total}"))
	})
	e.checks = append(e.checks, func() {
		now := read()
		test := now.Get("hiringTests.0")
		e.expect("its tests", len(now.Get("hiringTests").Array()), 1)
		e.checkCases(test, assessed)
		e.r.log.saw("hiring tests that ended as " + test.Get("state").String())
		// Three answers in a row that are lost rightly end a test.
		if test.Get("passed").Bool() {
			e.expect("its assessed cases", len(assessed), int(test.Get("total").Int()))
		} else if !strings.Contains(test.Get("reason").String(), "not answering") {
			e.r.log.broken(nothingLost, "%s did not pass: %s", e, test)
		}
		if billed := e.purse.billed.Load(); used(now) < billed || millionths(test.Get("cost")) != millionths(now.Get("budget.spent")) {
			e.r.log.broken(noOverspend, "%s: the provider has billed %s, the test shows %s, and the books have %s", e, amount(billed), test.Get("cost"), now.Get("budget"))
		}
	})
}

// checkCases holds that each case keeps its first assessment, which is the grade of its own solution.
func (e *errand) checkCases(test gjson.Result, assessed map[int]string) {
	for i, now := range test.Get("cases").Array() {
		first, wasAssessed := assessed[i]
		switch state := now.Get("state").String(); {
		case wasAssessed && first != now.Raw:
			e.r.abort(nothingTwice, "%s: a case was assessed as %s, and then as %s", e, first, now)
		case state == "OPEN" || state == "ANSWERED":
		case state != "PASSED" || !strings.HasSuffix(now.Get("remark").String(), " of "+now.Get("solution").String()):
			e.r.abort(nothingLost, "%s: a case lacks the grade of its own solution: %s", e, now)
		default:
			assessed[i] = now.Raw
		}
	}
}
