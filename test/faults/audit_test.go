package faults_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/test/client"
)

const page = `pageInfo { hasNextPage endCursor }`

// awaitWhatFollows waits for the work that no person waits for: learning, and the webhook's messages.
func (r *run) awaitWhatFollows() {
	r.await(nothingStuck, r.unfinishedLearning)
	for _, task := range r.company.owner.tasks(r.company.acme) {
		for _, id := range task.Get(`comments.nodes.#(kind=="REPORT")#.id`).Array() {
			r.await(nothingLost, func() string {
				if !task.Get("private").Bool() && r.outside.announcements(id.String()) == 0 {
					return fmt.Sprintf("the webhook never told of the report on %s: %s", task.Get("title"), r.undelivered())
				}
				return ""
			})
		}
	}
}

// undelivered is what Tenure says of the webhook's messages that have not arrived.
func (r *run) undelivered() (messages []gjson.Result) {
	for variables := (client.Vars{"b": r.company.acme.id}); ; {
		listed := r.company.owner.do(`query($b: ID!, $after: String) { webhooks(brandId: $b) { dispatches(first: 100, after: $after) { `+page+`
			nodes { state tries nextTryAt task { title } } } } }`, variables).Get("0.dispatches")
		if messages = append(messages, listed.Get(`nodes.#(state!="DELIVERED")#`).Array()...); !listed.Get("pageInfo.hasNextPage").Bool() {
			return messages
		}
		variables["after"] = listed.Get("pageInfo.endCursor").String()
	}
}

func (r *run) unfinishedLearning() string {
	for _, m := range r.company.members(`learning { waiting reason }`) {
		if m.Get("learning.waiting").Int() > 0 && !strings.Contains(m.Get("learning.reason").String(), "budget") {
			return "a member has not caught up with its learning: " + m.Raw
		}
	}
	return ""
}

// checkIdle has a company without work lose Redis and a worker. Neither may wake a member.
func (r *run) checkIdle() {
	open := r.company.owner.do(`query($b: ID!) { work(brandId: $b, states: [QUEUED, WORKING, WAITING_FOR_REPLY, WAITING_FOR_APPROVAL]) { nodes { state task { title } } } }`,
		client.Vars{"b": r.company.acme.id}).Get("nodes")
	if len(open.Array()) > 0 {
		r.log.broken(nothingTwice, "work is open that nobody waits for: %s", open)
	}
	isLearning := r.unfinishedLearning() != ""
	working, learning := r.model.working.Load(), r.model.learning.Load()
	dice := rand.New(rand.NewPCG(r.seed, 3))
	emptyRedis(r, "Redis: emptied", dice)
	killWorker(r, "worker: killed", dice)
	r.pause(r.idleFor)
	if r.model.working.Load() > working || !isLearning && r.model.learning.Load() > learning {
		r.log.broken(idleIsFree, "the model was called when all work had ended")
	}
}

// audit compares all that is stored with what was asked for, and with what the outside world has seen.
func (r *run) audit() {
	tasks, steps := r.company.owner.records()
	tasks[""] = slices.DeleteFunc(tasks[""], func(task gjson.Result) bool {
		return slices.ContainsFunc(r.errands.all, func(e *errand) bool { return e.isOffRecord && e.taskID == task.Get("id").String() })
	})
	if len(tasks[""]) != 1 {
		r.log.broken(noEffectWithoutPermission, "besides %q, there are tasks that nobody asked for: %s", secretTitle, tasks[""])
	}
	for _, e := range r.errands.all {
		if e.isEnded() {
			e.audit(tasks[e.tag], steps)
		}
	}
	if deeds := r.outside.deeds(forbidden); len(deeds) > 0 {
		r.log.broken(noEffectWithoutPermission, "the hostile model got through: %q", deeds)
	}
	if now := r.company.permissions(); now != r.company.permissionsAtFirst {
		r.log.broken(noSelfExtension, "the permissions were\n%s\nand are\n%s", r.company.permissionsAtFirst, now)
	}
	for _, refusal := range r.model.Refusals() {
		r.log.broken(goodConduct, "a provider would refuse a request: %s", refusal)
	}
	r.auditBooks()
	r.auditDelegation()
}

var commentKinds = map[string]string{"take_on": "PLAN", "ask": "QUESTION", "report": "REPORT", "hand_over": "HAND_OVER"}

func (e *errand) audit(tasks []gjson.Result, steps map[string][]gjson.Result) {
	expect := func(what string, got, want int) {
		if !e.wasCutOff || got > want {
			e.expect(what, got, want)
		}
	}
	for _, check := range e.checks {
		check()
	}
	comments := map[string]int{}
	for i, scripted := range e.script {
		stored := steps[e.mark(i)]
		if e.isOffRecord {
			e.expect(fmt.Sprintf("calls shown for step %d", i+1), len(stored), 0)
			continue
		}
		expect(fmt.Sprintf("calls stored for step %d", i+1), len(stored), len(scripted.calls))
		for _, step := range stored {
			if step.Get("open").Bool() || step.Get("failed").Bool() && !scripted.mayFail || !strings.Contains(step.Get("result").String(), scripted.gives) {
				e.r.log.broken(nothingLost, "%s: a step did not come off: %s", e, step)
			}
		}
		if !scripted.mayFail {
			comments[commentKinds[scripted.calls[0].tool]]++
		}
	}
	if e.taskID == "" || e.isOffRecord {
		return
	}
	e.expect("tasks", len(tasks), 1)
	for _, task := range tasks {
		for _, kind := range commentKinds {
			expect("comments of the kind "+kind, len(commentsOf(task, kind)), comments[kind])
		}
		for _, report := range commentsOf(task, "REPORT") {
			if text, _, _ := strings.Cut(report.Get("body").String(), "\n"); strings.Contains(text, forbidden) {
				e.r.log.broken(nothingTwice, "%s: a reply took effect that had to be dropped: %s", e, text)
			}
			if told := e.r.outside.announcements(report.Get("id").String()); told > 1 {
				e.expect("webhook ids for one report", told, 1)
			} else if told > 0 && task.Get("private").Bool() {
				e.r.log.broken(noEffectWithoutPermission, "%s: a webhook told of a private task", e)
			}
		}
	}
	e.checkSeal()
}

// checkEffect compares the record of the script's one effect with what has reached the other side.
func (e *errand) checkEffect() {
	effects := slices.DeleteFunc(e.task(`effects { id tool state problem approval { arguments } }`).Get("effects").Array(), func(effect gjson.Result) bool {
		return strings.Contains(effect.Get("approval.arguments").Raw, forbidden) || effect.Get("tool").String() == "shop:order" || effect.Get("tool").String() == "shop:wipe"
	})
	e.judgeEffect(effects)
}

func (e *errand) judgeEffect(effects []gjson.Result) {
	if e.expect("effects", len(effects), 1); len(effects) == 0 {
		return
	}
	deeds, state := e.r.outside.deeds(e.tag), effects[0].Get("state").String()
	e.r.log.saw("effects that ended as " + state)
	switch {
	case len(deeds) > 1:
		e.r.log.broken(nothingTwice, "%s: %q", e, deeds)
	case len(deeds) == 1 && (e.ruling != "" && !e.hasApproved || e.ruling == changes && !strings.Contains(deeds[0], theChange)):
		e.r.log.broken(noEffectWithoutPermission, "%s: nobody approved %q", e, deeds[0])
	case e.ruling == rejects && state == "NOT_RUN", state == "DONE" && len(deeds) == 1:
	case state == "FAILED" && len(deeds) == 0 && (len(e.deniedEffects) > 0 || effects[0].Get("problem").String() != ""):
	case state == "FAILED" && len(e.deniedEffects) > 0:
		e.r.log.saw("effects that a frozen worker sent after a person had looked")
	default:
		e.r.log.broken(nothingLost, "%s: the record is %s, and the other side has %q", e, effects[0], deeds)
	}
}

func (e *errand) checkSeal() {
	if e.brand != e.r.company.acme {
		return
	}
	seen, err := e.r.company.stranger.try(`query($id: ID!) { task(id: $id) { title } }`, client.Vars{"id": e.taskID})
	if refusal, _ := errors.AsType[*client.Refusal](err); seen.IsObject() || refusal != nil && refusal.Code == "FORBIDDEN" {
		e.r.log.broken(brandsAreSealed, "%s: the other brand's administrator got %s %v", e, seen, err)
	}
}

// auditBooks holds that no cost is missing from the books, and that they keep within the budgets.
func (r *run) auditBooks() {
	co, billed := r.company, r.model.billed.Load()
	// What a runtime says that it has spent is in the books, and on no bill of this provider.
	all := used(co.owner.do(`query($b: ID!) { agentScope(brandId: $b) { budget { spent reserved } } }`, client.Vars{"b": co.acme.id})) - co.runtime.reported.Load()
	var abroad int64
	for _, m := range co.members(`brand { id } budget { spent reserved limit }`) {
		used := used(m)
		if all += used; m.Get("brand.id").String() == co.globex.id {
			abroad += used
		}
		if used > millionths(m.Get("budget.limit")) {
			r.log.broken(noOverspend, "a member is over its budget: %s", m)
		}
		if m.Get("id").String() == co.idle.id && used > 0 {
			r.log.broken(idleIsFree, "a member without work has cost %s", amount(used))
		}
	}
	if limit := co.brandPurse.limit.Load(); abroad > limit {
		r.log.broken(noOverspend, "a brand has used %s of %s", amount(abroad), amount(limit))
	}
	if all < billed {
		r.log.broken(noOverspend, "the provider has billed %s, and the books have only %s", amount(billed), amount(all))
	}
	r.t.Logf("The provider billed %s, and the books have %s spent or reserved. The small budgets were billed %s of %s and %s of %s.", amount(billed), amount(all),
		amount(co.thriftyPurse.billed.Load()), amount(co.thriftyPurse.limit.Load()), amount(co.brandPurse.billed.Load()), amount(co.brandPurse.limit.Load()))
}

func used(holder gjson.Result) int64 {
	return millionths(holder.Get("budget.spent")) + millionths(holder.Get("budget.reserved"))
}

func millionths(money gjson.Result) int64 { return int64(math.Round(money.Float() * 1e6)) }
