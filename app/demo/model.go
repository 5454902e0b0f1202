package demo

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"tenure/server/base/db"
	"tenure/server/base/input"
)

// Slow enough to watch a card move.
const thinkingTime = 900 * time.Millisecond

var (
	didNotHappen = regexp.MustCompile(`rejected this step|It was not run|It failed|did not happen|never allowed|outside this AI team member|no mail server`)
	personSaid   = regexp.MustCompile(`(?m)^The person said: (".*")$`)
)

// script stands in for a model, in the OpenAI-compatible chat protocol.
type script struct {
	// replaying is the chore of the company's past that is being done, if any.
	replaying atomic.Pointer[chore]
}

func (s *script) isReplaying() bool { return s.replaying.Load() != nil }

type message struct {
	Role    string
	Content json.RawMessage
}

func (m message) text() (text string) {
	if json.Unmarshal(m.Content, &text) != nil {
		return string(m.Content)
	}
	return text
}

func (s *script) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct{ Messages []message }
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) < 2 {
		http.Error(w, "expected a system prompt and a message", http.StatusBadRequest)
		return
	}
	choice := map[string]any{"finish_reason": "stop"}
	system := request.Messages[0].text()
	switch form, asked := formFor(system, request.Messages[1].text()); {
	case asked:
		choice["finish_reason"], choice["message"] = "tool_calls", map[string]any{"role": "assistant", "tool_calls": []any{onTheWire(form)}}
	case strings.HasPrefix(system, "You work at"), strings.HasPrefix(system, "You help a manager"):
		choice["message"] = map[string]any{"role": "assistant", "content": cannotSolve}
	case strings.HasPrefix(system, "You turn"):
		choice["message"] = map[string]any{"role": "assistant", "content": s.learn(request.Messages[1].text())}
	case strings.HasPrefix(system, "You judge"):
		choice["message"] = map[string]any{"role": "assistant", "content": "1: Something is new. As a script, I cannot judge whether it matters."}
	default:
		calls := s.work(request.Messages)
		if strings.Contains(system, "# Your handbook") {
			calls = db.Map(calls, ticked)
		}
		choice["finish_reason"], choice["message"] = "tool_calls", map[string]any{"role": "assistant", "tool_calls": db.Map(calls, onTheWire)}
		if calls[0].tool == "" {
			choice["finish_reason"], choice["message"] = "stop", map[string]any{"role": "assistant", "content": calls[0].arguments["text"]}
		}
	}
	encoded, _ := json.Marshal(choice) // The script has only plain values.
	answer(w, http.StatusOK, map[string]any{
		"choices": []any{choice}, "usage": map[string]any{"prompt_tokens": r.ContentLength / 4, "completion_tokens": len(encoded) / 8},
	})
}

func onTheWire(next call) map[string]any {
	arguments, _ := json.Marshal(next.arguments) // The script has only plain values.
	return map[string]any{"id": rand.Text(), "type": "function", "function": map[string]any{"name": next.tool, "arguments": string(arguments)}}
}

func (s *script) work(messages []message) []call {
	turn := 0
	for _, sent := range messages {
		if sent.Role == "assistant" {
			turn++
		}
	}
	if done := s.replaying.Load(); done != nil {
		return done.replies[min(turn, len(done.replies)-1)]
	}
	time.Sleep(thinkingTime)
	calls := scriptFor(messages[0].text(), messages[1].text(), messages[len(messages)-1].text())
	if didNotHappen.Match(messages[len(messages)-1].Content) {
		if calls[len(calls)-1].tool == "" {
			return []call{say(givingUp)}
		}
		return []call{do("report", "text", givingUp)}
	}
	return []call{calls[min(turn, len(calls)-1)]}
}

// learn cannot word a rule, so it makes one of a person's objection just as it was written.
func (s *script) learn(material string) string {
	if done := s.replaying.Load(); done != nil {
		if number := regexp.MustCompile(`(?m)^(\d+)\. .*` + regexp.QuoteMeta(done.overrules)).FindStringSubmatch(material); number != nil && done.overrules != "" {
			return done.teaches + "\nCONTRADICTS: " + number[1]
		}
		return cmp.Or(done.teaches, "NONE")
	}
	said := personSaid.FindStringSubmatch(material)
	if said == nil || strings.Contains(material, "A person answered") || strings.Contains(material, "A person was content") {
		return "NONE"
	}
	remark, _ := strconv.Unquote(said[1]) // An empty rule teaches nothing.
	return "RULE: " + input.OneLine(remark)
}

func scriptFor(system, opening, latest string) []call {
	if strings.Contains(system, "Someone has written to you.") {
		return answerFor(opening)
	}
	if strings.HasPrefix(system, "You are one person's own agent") {
		return agentScriptFor(opening)
	}
	if calls := assistantScriptFor(opening, latest); calls != nil {
		return calls
	}
	if strings.Contains(opening, "# Ticket #") {
		return ticketScriptFor(opening)
	}
	if strings.Contains(opening, "# Task: "+researchTitle) && strings.Contains(opening, "has given you this task") {
		return researchScript(latest)
	}
	if calls := teamScriptFor(opening, latest); calls != nil {
		return calls
	}
	for _, sample := range stories {
		switch {
		case !strings.Contains(opening, "# Task: "+sample.title):
		case strings.Contains(system, "You are "+sample.assignee+",") && strings.Contains(opening, "has given you this task"):
			return sample.script
		case strings.Contains(opening, "has handed this task over"):
			return afterHandOver
		}
	}
	return forAnyTask
}

func firstGroup(pattern *regexp.Regexp, text string) string {
	if found := pattern.FindStringSubmatch(text); found != nil {
		return found[1]
	}
	return ""
}
