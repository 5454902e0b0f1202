package faults_test

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/test/client"
)

func (co *company) addAgent() {
	co.owner.do(`mutation($b: ID!, $r: ID!) { setAgentAllowance(brandId: $b, roleId: $r, monthlyBudget: "1000", workspace: ["shop:/"]) { workspace } }`,
		client.Vars{"b": co.acme.id, "r": co.roleID(co.acme, "admin")})
	co.agentID = co.save("saveAgent", "AgentInput", client.Vars{"brandId": co.acme.id, "name": "Ada"})
}

// agentChat has the owner's agent propose a refund. If that is approved, it also proposes a task, and answers.
func agentChat(decided ruling) func(*errand) {
	return func(e *errand) {
		e.ruling, e.isOffRecord, e.script = decided, true, []step{refund}
		ending, answer := "STOPPED", ""
		if decided == approves {
			made := e.part(takeOn, report)
			e.script = append(e.script, use("create_task", client.Vars{"title": made.tag, "assignee": e.clerk(0).name}), step{text: "Both are done. §"})
			ending, answer = "DONE", "Both are done. "+e.mark(2)
			e.meanwhile(made, made.finish)
		}
		read := e.askAgent()
		e.r.await(nothingStuck, func() string {
			run := read()
			switch state := run.Get("state").String(); {
			case state == ending:
				return ""
			case state == "FAILED" || state == "STOPPED" || state == "DONE":
				e.r.abort(nothingLost, "%s ended otherwise than it should: %s", e, run)
			case strings.HasPrefix(state, "WAITING") && run.Get("reason.text").String() == "":
				e.r.abort(nothingStuck, "%s waits, and does not say why: %s", e, run)
			}
			return fmt.Sprintf("%s has not ended: %s %v", e, run, e.decideAction(run.Get("steps.#(action.id)#.action|@reverse|0")))
		})
		e.checks = append(e.checks, func() {
			run := read()
			e.judgeEffect(run.Get(`steps.#(action.tool=="shop:refund")#.action`).Array())
			if run.Get("answer").String() != answer {
				e.r.log.broken(nothingLost, "%s: its answer is not %q: %s", e, answer, run)
			}
		})
	}
}

// askAgent opens the errand's conversation, and gives the way to read its run.
func (e *errand) askAgent() (read func() gjson.Result) {
	chats := func() []gjson.Result {
		return e.owner.do(`query($b: ID!) { agentChats(brandId: $b) { id title } }`, client.Vars{"b": e.brand.id}).Get(`#(title=="` + e.tag + `")#.id`).Array()
	}
	e.ensure("the conversation", func() bool { return len(chats()) > 0 }, `mutation($a: ID!, $m: String!) { startAgentChat(agentId: $a, message: $m) { id } }`,
		client.Vars{"a": e.r.company.agentID, "m": e.tag})
	e.checks = append(e.checks, func() { e.expect("its conversation", len(chats()), 1) })
	id := chats()[0].String()
	return func() gjson.Result {
		return e.owner.do(`query($id: ID!) { agentChat(id: $id) { runs { state since answer reason { text } steps { action { id tool state problem } } } } }`,
			client.Vars{"id": id}).Get("runs.0")
	}
}

// decideAction makes the person's move on their agent's latest action, if it is theirs.
func (e *errand) decideAction(action gjson.Result) error {
	id := action.Get("id").String()
	switch state := action.Get("state").String(); {
	case state == "UNKNOWN":
		return e.settle(`mutation($id: ID!, $h: Boolean!) { settleAgentAction(id: $id, happened: $h) { id } }`, id)
	case state != "WAITING":
		return nil
	case e.ruling == rejects:
		return e.clickTwice(`mutation($id: ID!) { rejectAgentAction(id: $id) { id } }`, client.Vars{"id": id})
	}
	e.consent()
	return e.clickTwice(`mutation($id: ID!) { approveAgentAction(id: $id) { id } }`, client.Vars{"id": id})
}
