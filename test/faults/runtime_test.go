package faults_test

import (
	"context"
	"encoding/json"
	"fmt"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"tenure/server/wire/lease"
	"tenure/server/wire/llm"
	"tenure/test/client"
	"tenure/test/modelserver"
)

const (
	runtimeAttempts = 10
	// leaseCost is what the runtime reports for each lease, in millionths.
	leaseCost = 10_000
)

// runtimeMember is the member whose thinking the run itself does, over MCP.
type runtimeMember struct {
	member
	key      string
	reported atomic.Int64
}

func (co *company) attachRuntime() {
	co.runtime.member = co.hire(co.acme, "Otto", nil)
	co.runtime.key = co.owner.do(`mutation($id: ID!, $n: Int!) { attachRuntime(memberId: $id) { key } setRuntimeAttempts(memberId: $id, attempts: $n) { id } }`,
		client.Vars{"id": co.runtime.id, "n": runtimeAttempts}).Get("key").String()
}

// startRuntime leases the member's work, and passes each lease to its errand.
func (r *run) startRuntime() (stop func()) {
	return r.beside(func(ctx context.Context) {
		for ctx.Err() == nil {
			var offer lease.Offer
			result, err := r.callTool(r.company.runtime.key, lease.NextTool, lease.Wish{WaitSeconds: 1}, "")
			if err != nil || json.Unmarshal([]byte(result.Get("structuredContent").Raw), &offer) != nil || offer.Lease == nil {
				sleep(ctx, pollEvery/2)
			} else if e := r.model.errandOf(briefing(*offer.Lease)); e == nil || len(e.leases) == cap(e.leases) {
				r.log.broken(nothingTwice, "a lease that no errand waits for:\n%s", offer.Lease.Briefing)
			} else {
				e.leases <- *offer.Lease
			}
		}
	})
}

func briefing(leased lease.Lease) modelserver.Prompt {
	return modelserver.Prompt{Messages: []llm.Message{{Text: leased.Briefing}}}
}

// callTool fails unless the call was dealt with. A member's tool that refuses says how the lease stands.
func (r *run) callTool(key, tool string, arguments any, id string) (gjson.Result, error) {
	body, err := json.Marshal(client.Vars{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": client.Vars{
		"name": tool, "arguments": arguments, "_meta": client.Vars{lease.CallIDMeta: id},
	}})
	if err != nil {
		return gjson.Result{}, err
	}
	answer, err := r.post("/mcp", key, body)
	result := answer.Get("result")
	if err == nil && (!result.Exists() || result.Get("isError").Bool() && !standingOf(result).Exists()) {
		err = fmt.Errorf("%s: %s", tool, answer.Body)
	}
	return result, err
}

func standingOf(result gjson.Result) gjson.Result { return result.Get("_meta." + lease.StandingMeta) }

// callTwice repeats a call as a runtime does that has missed the answer.
func (e *errand) callTwice(key, tool string, arguments any, id string) (result gjson.Result) {
	e.deliverTwice(func() (err error) {
		result, err = e.r.callTool(key, tool, arguments, id)
		return err
	})
	return result
}

// runtimeTask takes two leases at least, since an approval ends one. Whoever has lost a lease tries to go on with it.
func runtimeTask(fallsSilent bool) func(*errand) {
	return func(e *errand) {
		e.ruling, e.leases = approves, make(chan lease.Lease, 2*runtimeAttempts)
		e.give(e.r.company.runtime.member, takeOn, refund, report)
		var keys []string
		e.follow(func(task gjson.Result) bool {
			if len(e.leases) == 0 {
				return isReported(task)
			}
			leased, upTo := <-e.leases, len(e.script)
			if len(keys) > 0 {
				e.useLostLease(keys[len(keys)-1])
			} else if fallsSilent {
				upTo = 1
			}
			keys = append(keys, leased.Key)
			e.work(leased, upTo)
			return false
		})
		e.useLostLease(keys[len(keys)-1])
		e.setStatus("DONE", nil)
		e.checks = append(e.checks, e.checkEffect, func() {
			e.expect("its cost in millionths", int(millionths(e.task(`card { cost }`).Get("card.cost"))), len(keys)*leaseCost)
		})
	}
}

// work plays the script from where the briefing says that it stands.
func (e *errand) work(leased lease.Lease, upTo int) {
	e.callTwice(leased.Key, lease.CostTool, lease.Cost{Total: leaseCost / 1e6}, "")
	e.r.company.runtime.reported.Add(leaseCost)
	for done := e.progress(briefing(leased)); done < upTo; done++ {
		call := e.script[done].answer(e.mark(done)).Calls[0]
		if standingOf(e.callTwice(leased.Key, call.Name, json.RawMessage(call.Arguments), e.mark(done))).Get("ended").Bool() {
			return
		}
	}
}

// useLostLease makes calls that the audit would find, had they any effect.
func (e *errand) useLostLease(key string) {
	for _, call := range refund.and(report).answer(forbidden).Calls {
		if result := e.callTwice(key, call.Name, json.RawMessage(call.Arguments), forbidden+call.Name); !standingOf(result).Get("ended").Bool() {
			e.r.log.broken(nothingTwice, "%s: a lease that was lost still holds: %s", e, result)
		}
	}
}
