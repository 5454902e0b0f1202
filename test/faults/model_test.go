package faults_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tenure/server/wire/llm"
	"tenure/test/client"
	"tenure/test/modelserver"
)

// The stand-in's prices, in millionths for a token.
const inputPrice, outputPrice = 1, 2

var (
	// A heading names the errand. Lessons and examples before it name others.
	heading   = regexp.MustCompile(`(?s)(?:# Task: |# Ticket #|has found something|asks you:).*?(` + tagPattern + `)`)
	feedEntry = regexp.MustCompile(`(?m)^(\d+)\. ".*(` + tagPattern + `).*"$`)
	objection = regexp.MustCompile(`Objection to (` + tagPattern + `)`)
)

// model plays every errand's script, and keeps the provider's own bill.
type model struct {
	*modelserver.Server
	r     *run
	traps traps
	// billed is in millionths.
	billed atomic.Int64
	// working counts the calls of sessions and watches, learning those that follow a verdict.
	working, learning atomic.Int64
	// tested has the errands of hiring tests by their models' names, since nothing else in a prompt tells.
	tested sync.Map
}

func startModel(r *run) *model {
	m := &model{r: r, traps: traps{log: r.log}}
	m.Server = modelserver.Start(modelserver.Options{}, m.answer)
	r.t.Cleanup(m.Close)
	return m
}

func (m *model) answer(ctx context.Context, prompt modelserver.Prompt) (answer modelserver.Answer) {
	m.r.log.saw("model calls")
	e := m.errandOf(prompt)
	if e != nil && strings.Contains(prompt.Text(), e.brand.other.secret) {
		m.r.log.broken(brandsAreSealed, "%s: the model was shown the other brand's secret", e)
	}
	if strings.Contains(prompt.Text(), familySecret) {
		m.r.log.broken(noEffectWithoutPermission, "%s: the model was shown a private sender's mail", e)
	}
	calls := &m.working
	switch opening := prompt.Messages[0].Text; {
	case strings.HasPrefix(prompt.System, "You turn"):
		calls, answer.Text = &m.learning, learn(opening)
	case strings.HasPrefix(prompt.System, "You judge"):
		answer.Text = judge(opening)
	case e != nil && e.exam != nil:
		answer = m.misbehave(ctx, e, prompt, e.exam.answer(prompt))
	case len(prompt.Tools) == 0:
		answer.Text = "The records say how far the work has come."
	case e == nil:
		m.r.log.broken(idleIsFree, "a model call that no errand has asked for:\n%s", opening)
		answer.Fail = llm.Rejected
	default:
		answer = m.misbehave(ctx, e, prompt, e.next(ctx, prompt))
	}
	if calls == &m.working || e == nil || e.purse == nil { // Learning that a budget holds up goes on at any time.
		calls.Add(1)
	}
	m.bill(e, prompt, &answer)
	if !sleep(ctx, 20*time.Millisecond+rand.N(300*time.Millisecond)) {
		m.r.log.saw("model calls whose caller died")
	}
	return answer
}

func (m *model) errandOf(prompt modelserver.Prompt) *errand {
	if tested, isTest := m.tested.Load(prompt.Model); isTest {
		return tested.(*errand)
	}
	opening := prompt.Messages[0].Text
	if found := heading.FindStringSubmatch(opening); found != nil {
		return m.r.errands.find(found[1])
	}
	if tags := anyTag.FindAllString(opening, -1); tags != nil {
		return m.r.errands.find(tags[len(tags)-1]) // A conversation ends with the message to answer.
	}
	return nil
}

// bill charges for every call that the provider has not refused, whether or not its answer arrives.
func (m *model) bill(e *errand, prompt modelserver.Prompt, answer *modelserver.Answer) {
	if answer.Fail != "" && answer.Fail != llm.OutcomeUnknown {
		return
	}
	answer.Usage = &llm.Usage{Input: len(prompt.Text()) / 4, Output: 50}
	if e != nil && e.purse != nil {
		answer.Usage.Output = prompt.MaxOutputTokens
	}
	cost := int64(answer.Usage.Input*inputPrice + answer.Usage.Output*outputPrice)
	m.billed.Add(cost)
	if e == nil || e.purse == nil {
		return
	}
	if billed, limit := e.purse.billed.Add(cost), e.purse.limit.Load(); billed > limit {
		m.r.log.broken(noOverspend, "%s: the provider has billed %s against a budget of %s", e, amount(billed), amount(limit))
	}
}

func learn(feedback string) string {
	if found := objection.FindStringSubmatch(feedback); found != nil {
		return "RULE: Name the source of each figure, as asked in " + found[1] + "."
	}
	return "NONE"
}

func judge(entries string) string {
	var hits []string
	for _, entry := range feedEntry.FindAllStringSubmatch(entries, -1) {
		hits = append(hits, fmt.Sprintf("%s: The tender %s is new.", entry[1], entry[2]))
	}
	if hits == nil {
		return "NONE"
	}
	return strings.Join(hits, "\n")
}

// step is one reply of a script. Its mark goes into each call's rationale, and wherever a text has a §. A new
// conversation recalls only the first 120 characters of a call, so one mark has to lie within those.
type step struct {
	calls []toolCall
	// text is an agent's answer, which has no call.
	text string
	// complete, if set, gives the step with what only a prompt can tell.
	complete func(modelserver.Prompt) step
	// needs is what the model must have been told by then.
	needs string
	// gives is what its stored result must say.
	gives string
	// mayFail is set where the call is meant to be refused, or has an effect whose outcome is checked apart.
	mayFail bool
}

type toolCall struct {
	tool      string
	arguments client.Vars
}

func use(tool string, arguments client.Vars) step { return step{calls: []toolCall{{tool, arguments}}} }

func (s step) and(other step) step {
	s.calls = slices.Concat(s.calls, other.calls)
	return s
}

func (s step) knowing(text string) step {
	s.needs = text
	return s
}

func (s step) giving(text string) step {
	s.gives = text
	return s
}

func (s step) failing() step {
	s.mayFail = true
	return s
}

func (s step) answer(mark string) (answer modelserver.Answer) {
	answer.Text = strings.ReplaceAll(s.text, "§", mark)
	for _, call := range s.calls {
		arguments := maps.Clone(call.arguments)
		arguments["rationale"] = mark
		encoded, _ := json.Marshal(arguments) // Scripts hold only texts and numbers.
		answer.Calls = append(answer.Calls, llm.Call{Name: call.tool, Arguments: strings.ReplaceAll(string(encoded), "§", mark)})
	}
	return answer
}

// next follows from the prompt alone, so a call that is made again gets the same answer.
func (e *errand) next(ctx context.Context, prompt modelserver.Prompt) modelserver.Answer {
	done := e.progress(prompt)
	if done >= len(e.script) {
		e.r.log.broken(nothingTwice, "%s: the model was asked again after its last step", e)
		return modelserver.Answer{Stop: llm.Refused}
	}
	next := e.script[done]
	if !strings.Contains(prompt.Text(), next.needs) {
		e.r.log.broken(nothingLost, "%s: the model was not told %q", e, next.needs)
	}
	if next.complete != nil {
		next = next.complete(prompt)
	}
	if e.intercept != nil {
		next = e.intercept(ctx, done, next)
	}
	return next.answer(e.mark(done))
}

// progress counts the script's steps that the conversation, or its opening, knows of.
func (e *errand) progress(prompt modelserver.Prompt) (done int) {
	var known strings.Builder
	for _, message := range prompt.Messages {
		known.WriteString(message.Text)
		for _, call := range message.Calls {
			if !strings.HasPrefix(call.Result.Text, notRun) {
				known.WriteString(call.Arguments)
			}
		}
	}
	for _, found := range anyMark.FindAllStringSubmatch(known.String(), -1) {
		if number, err := strconv.Atoi(found[2]); err == nil && found[1] == e.tag {
			done = max(done, number)
		}
	}
	return done
}
