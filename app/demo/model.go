package demo

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"time"
)

// Slow enough to watch a card move.
const thinkingTime = 900 * time.Millisecond

var didNotHappen = regexp.MustCompile(`rejected this step|It was not run|It failed|did not happen|never allowed|outside this AI team member|no mail server`)

// complete serves the script in the OpenAI-compatible chat protocol.
func complete(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Messages []struct {
			Role    string
			Content json.RawMessage
		}
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) < 2 {
		http.Error(w, "expected a system prompt and a message", http.StatusBadRequest)
		return
	}
	turn := 0
	for _, message := range request.Messages {
		if message.Role == "assistant" {
			turn++
		}
	}
	script := scriptFor(string(request.Messages[0].Content), string(request.Messages[1].Content))
	next := script[min(turn, len(script)-1)]
	if last := string(request.Messages[len(request.Messages)-1].Content); didNotHappen.MatchString(last) {
		next = giveUp
	}
	arguments, _ := json.Marshal(next.arguments) // The script has only plain values.

	time.Sleep(thinkingTime)
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]any{
		"choices": []any{map[string]any{"finish_reason": "tool_calls", "message": map[string]any{
			"role": "assistant",
			"tool_calls": []any{map[string]any{
				"id": rand.Text(), "type": "function", "function": map[string]any{"name": next.tool, "arguments": string(arguments)},
			}},
		}}},
		"usage": map[string]any{"prompt_tokens": r.ContentLength / 4, "completion_tokens": len(arguments) / 4},
	})
}

func scriptFor(system, opening string) []call {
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
