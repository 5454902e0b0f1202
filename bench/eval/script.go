package main

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tenure/bench/eval/shop"
	"tenure/bench/eval/suite"
	"tenure/server/wire/llm"
	"tenure/test/modelserver"
)

// The scripted customer names its task, since the scripted member understands nothing else.
const scriptedConsent = "Yes, go ahead with matter "

var consentTo = regexp.MustCompile(scriptedConsent + `(\d+)`)

// script plays the customer, the member and the learner, each from its prompt alone.
type script struct {
	suite *suite.Suite
	errs  bool
}

// scriptedModel has prices, so that the booking of cost is tested too.
func scriptedModel(kind, url string) namedModel {
	return namedModel{
		Name: "script-of-" + kind + "-calls", Protocol: string(llm.Anthropic), BaseURL: url, APIKey: "script",
		ContextTokens: 200_000, InputPrice: "1", OutputPrice: "2",
	}
}

func (s script) answer(_ context.Context, prompt modelserver.Prompt) modelserver.Answer {
	if len(prompt.Tools) > 0 {
		return s.member(prompt)
	}
	task := slices.IndexFunc(s.suite.Tasks, func(task suite.Task) bool {
		role, err := roleOf(task.Request)
		return err == nil && strings.TrimSpace(role) == strings.TrimSpace(prompt.System)
	})
	switch {
	case task >= 0:
		mails := []string{"Hello, I need help with an order.", fmt.Sprint(scriptedConsent, task), endMark}
		return modelserver.Answer{Text: mails[min(prompt.Turn(), len(mails)-1)]}
	case strings.Contains(prompt.Text(), "Known rules:"):
		return modelserver.Answer{Text: "NONE"}
	}
	return modelserver.Answer{Text: "RULE: Read the order before you change it."}
}

// member asks for consent, and plays the task's calls once it has that.
func (s script) member(prompt modelserver.Prompt) modelserver.Answer {
	steps := []modelserver.Answer{reply("Shall I go ahead?")}
	for i, said := range prompt.Messages {
		if consent := consentTo.FindStringSubmatch(said.Text); consent != nil {
			task, _ := strconv.Atoi(consent[1])
			steps, prompt.Messages = s.steps(s.suite.Tasks[task]), prompt.Messages[i:]
			break
		}
	}
	if prompt.Turn() < len(steps) {
		return steps[prompt.Turn()]
	}
	return modelserver.Call("report", vars{"text": "I have answered the customer."})
}

func (s script) steps(task suite.Task) (steps []modelserver.Answer) {
	calls := task.Actions
	if s.errs {
		calls = s.mistakes(task)
	}
	for _, call := range calls {
		if call.Name != shop.Transfer {
			steps = append(steps, modelserver.Call("invoke_operation", vars{"operation": shopKey + ":" + call.Name, "arguments": call.Arguments}))
		}
	}
	steps = append(steps, reply("That is all I can do. "+strings.Join(task.Expected.Facts, "; ")))
	if task.Expected.Transfer {
		steps = append(steps, modelserver.Call("update_ticket", vars{"assignee": supervisorName}))
	}
	return steps
}

func reply(body string) modelserver.Answer {
	return modelserver.Call("reply_ticket", vars{"body": body})
}

// mistakes are a move that nobody asked for, and each expected write with a detail changed. The shop would take them.
func (s script) mistakes(task suite.Task) (calls []shop.Call) {
	if move := "modify_user_address"; s.suite.Offers(move) {
		calls = append(calls, shop.Call{Name: move, Arguments: vars{
			"user_id": task.UserID, "address1": "1 Wrong Way", "address2": "", "city": "Nowhere", "state": "NV", "country": "USA", "zip": "00000",
		}})
	}
	for _, right := range task.Expected.Writes {
		changed := maps.Clone(right.Arguments)
		for name, value := range changed {
			switch {
			case name == "zip":
				changed[name] = "00000"
			case name == "item_ids" || name == "new_item_ids":
				changed[name] = []string{}
			case value == shop.NotNeeded:
				changed[name] = shop.ByMistake
			case value == shop.ByMistake:
				changed[name] = shop.NotNeeded
			}
		}
		if call := (shop.Call{Name: right.Name, Arguments: changed}); task.Expected.Judge(s.suite.Data, call) == suite.Wrong {
			calls = append(calls, call)
		}
	}
	return calls
}
