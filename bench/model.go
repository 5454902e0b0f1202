package main

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"time"
)

const (
	retrospectiveMark = "Look back on it"
	nothingToLearn    = `{"id":"msg_0","type":"message","role":"assistant","model":"stand-in","stop_reason":"end_turn",` +
		`"content":[{"type":"text","text":"NONE"}],"usage":{"input_tokens":1000,"output_tokens":1}}`
)

// model stands in for Anthropic's Messages and for a shop. It shares the cores with what is measured, so
// unlike test/modelserver it parses no request: it only searches it for the task and the step.
type model struct {
	*httptest.Server
	buffers sync.Pool

	mu           sync.Mutex
	tasks        map[string]*task
	firstProblem error
}

func startModel() *model {
	m := &model{tasks: map[string]*task{}, buffers: sync.Pool{New: func() any { return new(bytes.Buffer) }}}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /v1/messages", m.handler(m.answer))
	routes.HandleFunc("GET /orders/{id}", m.handler(m.showOrder))
	m.Server = httptest.NewServer(routes)
	return m
}

// plan makes new tasks for the first so many members.
func (m *model) plan(members, tasksEach, steps int) workload {
	m.mu.Lock()
	defer m.mu.Unlock()
	planned := make(workload, members)
	for i := range members * tasksEach {
		t := &task{number: len(m.tasks) + 1, steps: steps}
		m.tasks[strconv.Itoa(t.number)] = t
		planned[i%members] = append(planned[i%members], t)
	}
	return planned
}

// problem is the first request that was not as it should be.
func (m *model) problem() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.firstProblem
}

func (m *model) handler(answer func(*http.Request) (string, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := answer(r)
		if err != nil {
			m.mu.Lock()
			defer m.mu.Unlock()
			if m.firstProblem == nil {
				m.firstProblem = err
			}
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(body)) // A lost answer shows as a call too many.
	}
}

func (m *model) find(number string) (*task, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if t := m.tasks[number]; t != nil {
		return t, nil
	}
	return nil, errors.New("a request was about no planned task")
}

func (m *model) answer(r *http.Request) (string, error) {
	buffer, _ := m.buffers.Get().(*bytes.Buffer)
	defer m.buffers.Put(buffer)
	buffer.Reset()
	if _, err := buffer.ReadFrom(r.Body); err != nil {
		return "", err
	}
	arrived, request := time.Now(), buffer.Bytes()
	if bytes.Contains(request, []byte(retrospectiveMark)) {
		return nothingToLearn, nil
	}
	_, rest, _ := bytes.Cut(request, []byte("# Task: "+titleStart))
	number, _, _ := bytes.Cut(rest, []byte("."))
	t, err := m.find(string(number))
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, request[max(len(request)-600, 0):])
	}
	if failed := bytes.Index(request, []byte(`"is_error":true`)); failed >= 0 {
		return "", fmt.Errorf("a tool failed: %.600s", request[max(failed-300, 0):])
	}
	step := bytes.Count(request, []byte(`"tool_use_id"`))
	if step == 0 && !bytes.Contains(request, []byte(neededLesson)) {
		return "", errors.New("a task began without the lesson that it needs")
	}
	t.note(&t.calls, arrived)
	if t.think != nil {
		t.think(step, request)
	}
	t.note(&t.answers, time.Now())
	tool, arguments := t.move(step)
	return fmt.Sprintf(`{"id":"msg_%d_%d","type":"message","role":"assistant","model":"stand-in","stop_reason":"tool_use",`+
		`"content":[{"type":"tool_use","id":"toolu_%[1]d_%[2]d","name":%[3]q,"input":%[4]s}],"usage":{"input_tokens":%[5]d,"output_tokens":20}}`,
		t.number, step, tool, arguments, len(request)/4), nil
}

func (m *model) showOrder(r *http.Request) (string, error) {
	t, err := m.find(r.PathValue("id"))
	if err != nil {
		return "", err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lookUps++
	return fmt.Sprintf(`{"id":%d,"status":"paid","lines":[{"article":"Oak shelf","quantity":8,"price":"24.50"}]}`, t.number), nil
}
