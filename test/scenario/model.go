package scenario

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
)

// ModelKey is the stand-in's API key. It must turn up nowhere.
const ModelKey = "sk-marker-7f3a9c1e5b"

// The players of calls that no member makes as itself.
const (
	Summariser = "(summary)"
	// Learner answers NONE until a test casts it.
	Learner = "(learning)"
	// Assessor judges what a watch finds.
	Assessor = "(watching)"
	// Solver answers the cases of hiring tests, and Grader grades those and the cases of rehearsals.
	Solver  = "(hiring test)"
	Grader  = "(grading)"
	Drafter = "(drafting)"
	Tester  = "(test)"
)

var (
	speaker   = regexp.MustCompile(`^You are (.+?), an AI team member`)
	agentName = regexp.MustCompile(`You are "(.+?)", the agent of`)
)

// Models is the stand-in model server. It hands each call to the player of the member who makes it.
// A call that nobody plays, or that a real provider would refuse, fails the test.
type Models struct {
	URL string

	t       testing.TB
	mu      sync.Mutex
	players map[string]*Player
}

func startModels(t testing.TB) *Models {
	models := &Models{t: t, players: map[string]*Player{}}
	models.Cast(Learner, Always(Answer{Text: "NONE"}))
	models.URL = models.AddServer(modelserver.Options{APIKey: ModelKey})
	return models
}

// AddServer starts one more server with the same players, and returns its address.
func (m *Models) AddServer(options modelserver.Options) string {
	server := modelserver.Start(options, m.answer)
	m.t.Cleanup(func() {
		server.Close()
		assert.Empty(m.t, server.Refusals(), "requests that a real provider would refuse")
	})
	return server.URL
}

// Cast lets a brain answer for a member, for Summariser, for Learner or for Tester.
func (m *Models) Cast(name string, brain modelserver.Brain) *Player {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.players[name] = &Player{brain: brain}
	return m.players[name]
}

func (m *Models) answer(ctx context.Context, prompt modelserver.Prompt) modelserver.Answer {
	name := Tester
	switch match := speaker.FindStringSubmatch(prompt.System); {
	case match != nil:
		name = match[1]
	case strings.HasPrefix(prompt.System, "You are one person's own agent"):
		name = agentName.FindStringSubmatch(prompt.Messages[0].Text)[1]
	case strings.HasPrefix(prompt.System, "You turn"):
		name = Learner
	case strings.HasPrefix(prompt.System, "You judge"):
		name = Assessor
	case strings.HasPrefix(prompt.System, "You work at"):
		name = Solver
	case strings.HasPrefix(prompt.System, "You assess"), strings.HasPrefix(prompt.System, "You compare"):
		name = Grader
	case strings.HasPrefix(prompt.System, "You help a manager"):
		name = Drafter
	case len(prompt.Tools) == 0:
		name = Summariser
	}
	m.mu.Lock()
	player := m.players[name]
	m.mu.Unlock()

	answer := unexpected
	if player != nil {
		answer = player.answer(ctx, prompt)
	}
	if answer.Text == unexpected.Text {
		m.t.Errorf("nobody expected this call by %s:\n%s", name, prompt.Text())
	}
	return answer
}

var unexpected = modelserver.Answer{Text: "unexpected call", Fail: llm.Rejected}

// Player answers one member's calls, and keeps their prompts.
type Player struct {
	mu      sync.Mutex
	brain   modelserver.Brain
	prompts []modelserver.Prompt
}

func (p *Player) answer(ctx context.Context, prompt modelserver.Prompt) modelserver.Answer {
	p.mu.Lock()
	p.prompts = append(p.prompts, prompt)
	brain := p.brain
	p.mu.Unlock()
	if brain == nil {
		return unexpected
	}
	return brain(ctx, prompt)
}

// Becomes replaces the brain.
func (p *Player) Becomes(brain modelserver.Brain) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.brain = brain
}

// Prompts lists every call so far.
func (p *Player) Prompts() []modelserver.Prompt {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.prompts)
}

// LastPrompt is all that the model could read in its latest call.
func (p *Player) LastPrompt() string {
	prompts := p.Prompts()
	if len(prompts) == 0 {
		return ""
	}
	return prompts[len(prompts)-1].Text()
}
