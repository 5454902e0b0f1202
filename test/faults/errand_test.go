package faults_test

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"tenure/server/wire/lease"
	"tenure/test/client"
)

const (
	tagPattern = `Job\d{4}`
	// notRun begins the result of a call that Tenure has passed over.
	notRun = "Not run:"
	// Work that is queued says why after 15 seconds at the latest.
	longestSilence = 20 * time.Second

	taskFields = `id title status card { entryId state since reason reasonCode }`
)

var (
	anyTag  = regexp.MustCompile(tagPattern)
	anyMark = regexp.MustCompile(`(` + tagPattern + `)-step(\d+)`)
)

// errand is one piece of work, as the person who wants it done knows it. Its tag is in all that comes of it.
type errand struct {
	r          *run
	owner      person
	story, tag string
	number     int
	brand      *brand
	parts      sync.WaitGroup

	// These are set before the work is given.
	script    []step
	purse     *purse
	intercept func(ctx context.Context, done int, next step) step
	// ruling is how the person decides the script's effect. Without one, the member may act on its own.
	ruling ruling
	// leases are those that the outside runtime has been given for it.
	leases chan lease.Lease
	// exam takes the script's place in a hiring test.
	exam *exam
	// isOffRecord says that no list may show its steps in the end: they are an agent's, or erased.
	isOffRecord bool

	mischief atomic.Int32
	// inquiry asks Tenure about what the errand waits for, where no card tells.
	inquiry atomic.Pointer[func() string]

	// These are what the person has seen and done.
	taskID                           string
	hasApproved, wasCutOff, isErased bool
	// deniedEffects are those of which the person has said that they did not happen.
	deniedEffects []string
	// checks are made at the very end.
	checks  []func()
	endedAt time.Time
}

// errands are all of a run.
type errands struct {
	mu  sync.Mutex
	all []*errand
}

func (r *run) newErrand(story string) *errand {
	r.errands.mu.Lock()
	defer r.errands.mu.Unlock()
	number := len(r.errands.all)
	e := &errand{r: r, owner: r.company.owner, story: story, number: number, tag: fmt.Sprintf("Job%04d", number), brand: r.company.acme}
	r.errands.all = append(r.errands.all, e)
	return e
}

func (es *errands) find(tag string) *errand {
	es.mu.Lock()
	defer es.mu.Unlock()
	if at := slices.IndexFunc(es.all, func(e *errand) bool { return e.tag == tag }); at >= 0 {
		return es.all[at]
	}
	return nil
}

func (r *run) play(s story) {
	e := r.newErrand(s.name)
	defer r.waits.add(e.standing)()
	if e.see(func() { s.play(e) }) {
		r.log.finished(s.name)
	}
	e.parts.Wait()
}

// part is a further errand of the same story.
func (e *errand) part(script ...step) *errand {
	part := e.r.newErrand(e.story + ", a part")
	part.script = script
	return part
}

// meanwhile sees to a part beside the errand itself.
func (e *errand) meanwhile(part *errand, seeTo func()) {
	e.parts.Go(func() { part.see(seeTo) })
}

// see sees to the errand, and reports whether it came to its end.
func (e *errand) see(to func()) bool {
	if stage(to) {
		e.endedAt = time.Now()
	}
	return e.isEnded()
}

func (e *errand) isEnded() bool { return !e.endedAt.IsZero() }

func (e *errand) String() string       { return e.tag + " (" + e.story + ")" }
func (e *errand) mark(step int) string { return fmt.Sprintf("%s-step%d", e.tag, step+1) }
func (e *errand) customer() string     { return strings.ToLower(e.tag) + "@example.org" }

// clerk is one of those who ask before every effect. Further ones are its colleagues.
func (e *errand) clerk(further int) member {
	return e.r.company.clerks[(e.number+further)%len(e.r.company.clerks)]
}

func (e *errand) give(to member, script ...step) {
	e.brand, e.script = to.brand, script
	e.taskID = e.r.company.save("createTask", "CreateTaskInput", client.Vars{
		"brandId": e.brand.id, "title": e.tag, "description": "For " + e.brand.secret + " alone.", "assigneeId": to.accountID, "idempotencyKey": e.tag,
		"customer": client.Vars{"name": "Kim", "addresses": []string{e.customer()}},
	})
}

// look reads the errand's task, which does not exist until something has made it.
func (e *errand) look() gjson.Result {
	if e.taskID == "" {
		found := e.owner.do(`query($b: ID!, $tag: String) { tasks(brandId: $b, search: $tag, first: 5) { nodes { id title } } }`, client.Vars{"b": e.brand.id, "tag": e.tag})
		if e.taskID = found.Get(`nodes.#(title%"*` + e.tag + `*").id`).String(); e.taskID == "" {
			return gjson.Result{}
		}
	}
	return e.task(taskFields)
}

func (e *errand) task(fields string) gjson.Result {
	task := e.owner.do(`query($id: ID!) { task(id: $id) { `+fields+` } }`, client.Vars{"id": e.taskID})
	if !task.IsObject() {
		e.r.abort(nothingLost, "%s: its task is gone", e)
	}
	return task
}

// follow watches the task as its requester would, and decides whatever waits, until the task is as wanted.
func (e *errand) follow(wanted func(task gjson.Result) bool) {
	// Between two of a member's tasks the next has no reason to wait, however long it has been queued.
	var silentSince time.Time
	e.r.await(nothingStuck, func() string {
		asked, task := time.Now(), e.look()
		card := task.Get("card")
		state, hasReason := card.Get("state").String(), card.Get("reason").String() != "" && card.Get("reasonCode").String() != ""
		if hasReason || state != "QUEUED" || silentSince.IsZero() || card.Get("since").Time().After(silentSince) {
			silentSince = time.Now()
		}
		switch {
		case !task.Exists():
			return fmt.Sprintf("%s: no task came of it", e)
		case state == "FAILED":
			e.r.abort(nothingLost, "%s failed: %s", e, card)
		case !hasReason && (strings.HasPrefix(state, "WAITING") || state == "QUEUED" && asked.Sub(silentSince) > longestSilence):
			e.r.abort(nothingStuck, "%s waits, and does not say why: %s", e, card)
		case wanted(task):
			return ""
		}
		return fmt.Sprintf("%s has not ended: %s %v", e, task, e.decide(card.Get("reasonCode").String()))
	})
}

func isReported(task gjson.Result) bool { return task.Get("card.state").String() == "DONE" }

// finish sees the task to its report, and accepts that.
func (e *errand) finish() {
	e.follow(isReported)
	e.setStatus("DONE", nil)
}

// setStatus looks before each try, as a person does whose click got no answer.
func (e *errand) setStatus(status string, comment *string) {
	from := e.look().Get("status").String()
	e.ensure("the status "+status, func() bool { return from == status || e.look().Get("status").String() != from },
		`mutation($id: ID!, $s: TaskStatus!, $c: String) { setTaskStatus(id: $id, status: $s, comment: $c) { id } }`,
		client.Vars{"id": e.taskID, "s": status, "c": comment})
}

// ensure makes a change that is not safe to repeat: after a try without an answer, it looks whether that took.
func (e *errand) ensure(what string, isMade func() bool, mutation string, variables client.Vars) {
	e.r.await(nothingStuck, func() string {
		if isMade() {
			return ""
		}
		if _, err := e.owner.try(mutation, variables); err != nil {
			return fmt.Sprintf("%s: %s: %v", e, what, err)
		}
		if !isMade() {
			e.r.abort(nothingLost, "%s: %s was confirmed, and is not there", e, what)
		}
		return ""
	})
}

// awaitOne waits for something that must come of the errand, and has it counted again at the very end.
func (e *errand) awaitOne(what string, count func() int) {
	e.r.await(nothingLost, func() string {
		if count() == 0 {
			return fmt.Sprintf("%s: %s never came", e, what)
		}
		return ""
	})
	e.checks = append(e.checks, func() { e.expect(what, count(), 1) })
}

// deliverTwice repeats a request until it has been taken, and then does so again.
func (e *errand) deliverTwice(send func() error) {
	for range 2 {
		e.r.await(nothingStuck, func() string {
			if err := send(); err != nil {
				return fmt.Sprintf("%s was not taken: %v", e, err)
			}
			return ""
		})
	}
}

func (e *errand) expect(what string, got, want int) {
	if got > want {
		e.r.log.broken(nothingTwice, "%s: %s: %d, not %d", e, what, got, want)
	} else if got < want {
		e.r.log.broken(nothingLost, "%s: %s: %d, not %d", e, what, got, want)
	}
}
