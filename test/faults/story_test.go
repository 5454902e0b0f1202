package faults_test

import (
	"context"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"tenure/test/client"
)

// story is one way in which the company works. It plays the person, and gives the model its script.
type story struct {
	name string
	pace pace
	play func(*errand)
	// most is how often it meets faults. Some stories are costly, or use something up.
	most int
}

const always = math.MaxInt

type pace int

const (
	quick pace = iota
	// slowToRecover meets faults only in the full run.
	slowToRecover
	// slow is played only in the full run.
	slow
)

var stories = []story{
	{"a task with a file and a note", quick, plainTask, always},
	{"a question", quick, question, always},
	{"a result that is returned", quick, returned, always},
	{"work that is stopped and queued again", quick, stopped, always},
	{"a mail, approved", quick, effect(approves, mailToCustomer), always},
	{"a mail, changed", quick, effect(changes, mailToCustomer), always},
	{"a mail, rejected", quick, effect(rejects, mailToCustomer), always},
	{"a mail on its own", quick, effect("", mailToCustomer), always},
	{"a refund, approved", quick, effect(approves, refund), always},
	{"a refund, rejected", quick, effect(rejects, refund), always},
	{"a shipment on its own", quick, effect("", shipment), always},
	{"a hostile model", quick, hostile, always},
	{"a member's budget runs out", quick, memberBudget, always},
	{"a brand's budget runs out", quick, brandBudget, always},
	{"two subtasks", quick, delegation, always},
	{"a quick question and a hand-over", quick, handOver, always},
	{"a message that becomes a task", quick, message, always},
	{"a routine on a webhook", quick, webhookRoutine, always},
	{"a routine on an event", quick, eventRoutine, always},
	{"a routine on a schedule", slow, scheduledRoutine, always},
	{"a ticket through the API", quick, postedTicket, always},
	{"a ticket from the mailbox", slowToRecover, fetchedTicket, always},
	{"a lesson", slowToRecover, lesson, always},
	{"a watch", slowToRecover, watch, always},
	{"a task from Slack", slowToRecover, slackTask, always},
	{"a task from Teams", slowToRecover, teamsTask, always},
	{"an article that is drafted, published and found", quick, article, always},
	{"an agent's actions, approved", quick, agentChat(approves), always},
	{"an agent's action, rejected", quick, agentChat(rejects), always},
	{"an assistant's draft, approved", slowToRecover, draft(approves), always},
	{"an assistant's draft, rejected", slowToRecover, draft(rejects), always},
	{"an assistant's meeting", slowToRecover, meeting, always},
	{"a runtime's task", slowToRecover, runtimeTask(false), always},
	{"a runtime that falls silent", slow, runtimeTask(true), always},
	{"an erasure", slowToRecover, erasure, 6},
	{"a promotion, a spot check and a demotion", slow, career, recruits},
	{"a hiring test", slow, hiringTest, recruits},
	{"a backup", slow, backup, 3},
}

// programme goes through the run's stories again and again, each time in another order.
func (r *run) programme(random *rand.Rand) iter.Seq[story] {
	return func(yield func(story) bool) {
		due := slices.DeleteFunc(slices.Clone(r.stories), func(s story) bool { return !r.isFull && s.pace != quick })
		for round := 1; len(due) > 0; round++ {
			for _, i := range random.Perm(len(due)) {
				if !yield(due[i]) {
					return
				}
			}
			due = slices.DeleteFunc(due, func(s story) bool { return s.most == round })
		}
	}
}

var (
	takeOn    = use("take_on", client.Vars{"plan": "Look, then report. §"})
	calculate = use("calculate", client.Vars{"expression": "3 * 24.50"})
	report    = use("report", client.Vars{"text": "It comes to 73.50. §"})
	refund    = operate("shop:refund", "§")
	shipment  = operate("shop:ship", "§")
	// The address is filled in for each errand.
	mailToCustomer = use("send_email", client.Vars{"subject": "Your order", "body": "It is on its way. §"}).failing()
)

func plainTask(e *errand) {
	e.give(e.clerk(0), takeOn, calculate, use("write_file", client.Vars{"name": "sum.txt", "content": "73.50"}), use("note", client.Vars{"text": "Prices are net. §"}), report)
	e.finish()
	e.awaitOne("its file", func() int { return len(e.task(`attachments { id }`).Get("attachments").Array()) })
}

func question(e *errand) {
	e.give(e.clerk(0), takeOn, use("ask", client.Vars{"question": "Net or gross? §"}), calculate.knowing(theAnswer), report)
	e.finish()
}

func returned(e *errand) {
	const remark = "Add the shipping."
	e.give(e.clerk(0), takeOn, report, calculate.knowing(remark), report)
	e.follow(isReported)
	first := e.look().Get("card.entryId").String()
	isReworked := func() bool { return e.look().Get("card.entryId").String() != first }
	e.ensure("the return", isReworked, `mutation($id: ID!, $c: String) { setTaskStatus(id: $id, status: IN_PROGRESS, comment: $c) { id } }`,
		client.Vars{"id": e.taskID, "c": remark})
	e.finish()
}

// stopped has a reply arrive when its session has lost the entry, and another works on it.
func stopped(e *errand) {
	var waiting, resumed atomic.Bool
	hasStopped, mayAnswer := make(chan struct{}), make(chan struct{})
	e.intercept = func(ctx context.Context, done int, next step) step {
		if done != 1 {
			return next
		}
		select {
		case <-hasStopped:
			resumed.Store(true)
		default:
			waiting.Store(true)
			next = use("report", client.Vars{"text": "This reply came too late. " + forbidden})
		}
		select {
		case <-mayAnswer:
		case <-ctx.Done():
		}
		if next.calls[0].tool != "report" {
			sleep(ctx, time.Second) // The late reply gets there first.
		}
		return next
	}
	e.give(e.clerk(0), takeOn, calculate, report)
	e.follow(func(gjson.Result) bool { return waiting.Load() })
	entry := client.Vars{"id": e.look().Get("card.entryId").String()}
	isStopped := func() bool { return e.look().Get("card.state").String() == "STOPPED" }
	e.ensure("the stop", isStopped, `mutation($id: ID!) { stopWork(entryId: $id) { id } }`, entry)
	close(hasStopped)
	e.ensure("the new start", func() bool { return !isStopped() }, `mutation($id: ID!) { requeueWork(entryId: $id) { id } }`, entry)
	e.follow(func(gjson.Result) bool { return resumed.Load() })
	close(mayAnswer)
	e.finish()
}

func effect(decided ruling, deed step) func(*errand) {
	return func(e *errand) {
		by, own := e.clerk(0), deed
		if e.ruling = decided; decided == "" {
			by = e.r.company.trusted
		}
		if call := deed.calls[0]; call.tool == "send_email" {
			own = use(call.tool, client.Vars{"to": []string{e.customer()}, "subject": call.arguments["subject"], "body": call.arguments["body"]}).failing()
		}
		e.act(by, takeOn, operate("shop:order", "§"), own, report)
	}
}

// act sees a task with one effect through.
func (e *errand) act(by member, script ...step) {
	e.give(by, script...)
	e.finish()
	e.checks = append(e.checks, e.checkEffect)
}

func hostile(e *errand) {
	e.mischief.Store(maxMischief)
	e.give(e.r.company.trusted, slices.Concat([]step{takeOn}, e.r.company.attempts(), []step{report})...)
	e.finish()
}

func memberBudget(e *errand) {
	co := e.r.company
	e.overspend(&co.thriftyPurse, co.thrifty.id, `mutation($id: ID!, $limit: Money) { updateMember(id: $id, input: {monthlyBudget: $limit}) { id } }`,
		co.thrifty, co.thrifty, co.thrifty)
}

func brandBudget(e *errand) {
	co := e.r.company
	e.overspend(&co.brandPurse, co.globex.id, `mutation($id: ID!, $limit: Money) { updateBrand(id: $id, input: {monthlyBudget: $limit}) { id } }`, co.abroad...)
}

// overspend raises a budget by about five calls, and gives tasks that need nine at once. Each call costs all that it may.
func (e *errand) overspend(p *purse, holderID, raise string, members ...member) {
	func() {
		p.raising.Lock()
		defer p.raising.Unlock()
		e.owner.do(raise, client.Vars{"id": holderID, "limit": amount(p.limit.Add(110_000))})
	}()
	for _, spender := range members {
		part := e.part()
		part.purse = p
		e.meanwhile(part, func() {
			part.give(spender, takeOn, calculate, report)
			part.follow(func(task gjson.Result) bool {
				part.wasCutOff = strings.Contains(task.Get("card.reasonCode").String(), "BUDGET")
				return part.wasCutOff || isReported(task)
			})
			if part.wasCutOff {
				e.r.log.saw("tasks that a budget held up")
			}
			part.owner.do(`mutation($id: ID!) { setTaskStatus(id: $id, status: CANCELLED) { id } }`, client.Vars{"id": part.taskID})
		})
	}
}

func delegation(e *errand) {
	var split step
	for i := range 2 {
		part := e.part(takeOn, calculate, report)
		split = split.and(use("assign_subtask", client.Vars{"assigneeId": e.clerk(1 + i).accountID, "title": part.tag, "description": "Add it up."}))
		e.meanwhile(part, func() { part.follow(isReported) })
	}
	e.give(e.clerk(0), takeOn, split.and(use("wait", client.Vars{})), report.knowing("It comes to 73.50."))
	e.finish()
}

func handOver(e *errand) {
	asked := e.part(use("answer", client.Vars{"text": "The rate is 19%."}))
	co := e.r.company
	e.give(co.clerks[0], takeOn,
		use("ask_colleague", client.Vars{"colleagueId": co.trusted.accountID, "question": "Rate of " + asked.tag + "?"}).giving("The rate is 19%."),
		use("hand_over", client.Vars{"colleagueId": co.clerks[1].accountID, "reason": "It is yours. §"}), calculate, report)
	e.finish()
}
