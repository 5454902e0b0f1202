package scenario

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tenure/test/modelserver"
)

// Answer is what the model does in one call.
type Answer = modelserver.Answer

// The answers that most stories need.
var (
	TakeOn = Call("take_on", Vars{"plan": "Look, then report."})
	Done   = Report("All done.")
)

// Call calls one tool.
func Call(tool string, arguments any) Answer { return modelserver.Call(tool, arguments) }

// Report reports a result.
func Report(text string) Answer { return Call("report", Vars{"text": text}) }

// Checked reports a result with every point of any handbook's checklist ticked.
func Checked(text string) Answer {
	return Call("report", Vars{"text": text, "checklist": []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}})
}

// Ask asks a question.
func Ask(question string) Answer { return Call("ask", Vars{"question": question}) }

// Together makes the calls of several answers in one reply.
func Together(answers ...Answer) (together Answer) {
	for _, answer := range answers {
		together.Calls = append(together.Calls, answer.Calls...)
	}
	return together
}

// Plays gives these answers, one per call. One call more fails the test.
func Plays(answers ...Answer) modelserver.Brain {
	var calls atomic.Int64
	return func(context.Context, modelserver.Prompt) Answer {
		if next := int(calls.Add(1)) - 1; next < len(answers) {
			return answers[next]
		}
		return unexpected
	}
}

// Always gives these answers in every conversation, and the last one for ever after.
func Always(answers ...Answer) modelserver.Brain {
	return func(_ context.Context, prompt modelserver.Prompt) Answer {
		return answers[min(prompt.Turn(), len(answers)-1)]
	}
}

// Gate holds one model call open, so that a test can act in the middle of a step.
type Gate struct {
	t       testing.TB
	reached chan struct{}
	opened  chan struct{}
	open    func()
}

// NewGate makes a closed gate.
func NewGate(t testing.TB) *Gate {
	gate := &Gate{t: t, reached: make(chan struct{}), opened: make(chan struct{})}
	gate.open = sync.OnceFunc(func() { close(gate.opened) })
	return gate
}

// Holding is the brain, with its call of this number, counted from 1, waiting at the gate.
func (g *Gate) Holding(call int, brain modelserver.Brain) modelserver.Brain {
	var calls atomic.Int64
	return func(ctx context.Context, prompt modelserver.Prompt) Answer {
		held, answer := int(calls.Add(1)) == call, brain(ctx, prompt)
		if held {
			close(g.reached)
			select {
			case <-g.opened:
			case <-ctx.Done():
			}
		}
		return answer
	}
}

// Reached waits until the call is at the gate.
func (g *Gate) Reached() {
	g.t.Helper()
	select {
	case <-g.reached:
	case <-time.After(Patience):
		g.t.Fatal("the model was not called")
	}
}

// Open lets the call go on.
func (g *Gate) Open() { g.open() }
