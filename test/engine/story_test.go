package engine_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/base/money"
	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

var prose = Answer{Text: "I think that it is 42."}

func calculate(expression string) Answer { return Call("calculate", Vars{"expression": expression}) }

func read(name string) Answer { return Call("read_attachment", Vars{"name": name}) }

func fails(failure llm.Failure) Answer { return Answer{Fail: failure} }

// endless makes a new calculation in every call, and never reports.
func endless() modelserver.Brain {
	var calls atomic.Int64
	return func(context.Context, modelserver.Prompt) Answer {
		return calculate(fmt.Sprint(calls.Add(1), " + 1"))
	}
}

// hireHeld hires a member whose call of this number waits at the gate.
func hireHeld(co *Company, name string, call int, brain modelserver.Brain, fields ...Vars) (*Member, *Gate) {
	co.T.Helper()
	gate := NewGate(co.T)
	co.T.Cleanup(gate.Open)
	return co.Hire(name, gate.Holding(call, brain), fields...), gate
}

// finish gives a member a task, and waits until all is quiet.
func finish(co *Company, member *Member, title string, fields ...Vars) Task {
	co.T.Helper()
	task := co.Assign(member, title, fields...)
	co.Settle()
	return task
}

func attached(co *Company, name string, data []byte) Vars {
	co.T.Helper()
	return Vars{"attachmentIds": []string{co.Owner.UploadFile(co.BrandID, name, data)}}
}

func requireCard(t *testing.T, task Task, state, reasonCode string) {
	t.Helper()
	card := task.Card()
	require.Equal(t, [2]string{state, reasonCode}, [2]string{card.State, card.ReasonCode}, card.Reason)
}

func results(task Task) []string { return Strings(task.Steps().Get("#.result")) }

func assignee(task Task) string { return task.Get("assignee { name }").Get("assignee.name").String() }

// told counts a person's notifications of one kind.
func told(co *Company, person *User, kind string) int {
	co.T.Helper()
	return len(slices.DeleteFunc(co.Notifications(person), func(other string) bool { return other != kind }))
}

// history reads a member's entries that are more than noted, newest first.
func history(co *Company, member *Member) gjson.Result {
	co.T.Helper()
	return co.Owner.Do(`query($b: ID!, $m: ID) { work(brandId: $b, memberId: $m) { nodes { state occasion sessions reason { code } } } }`,
		Vars{"b": co.BrandID, "m": member.ID}).Get("nodes")
}

// titles lists the task of each of a member's calls.
func titles(member *Member) (worked []string) {
	for _, prompt := range member.Prompts() {
		_, rest, _ := strings.Cut(prompt.Messages[0].Text, "# Task: ")
		title, _, _ := strings.Cut(rest, "\n")
		worked = append(worked, title)
	}
	return worked
}

func amount(t *testing.T, text string) money.Amount {
	t.Helper()
	parsed, err := money.Parse(text)
	require.NoError(t, err)
	return parsed
}

func ownBudget(member *Member, field string) string {
	return member.Get("budget { " + field + " }").Get("budget." + field).String()
}
