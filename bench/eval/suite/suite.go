// Package suite reads a folder of support tasks, and knows their right answers.
package suite

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/mail"
	"slices"
	"strings"

	"tenure/bench/eval/shop"
)

// Suite is a folder that has been checked.
type Suite struct {
	Policy string
	Tools  []shop.Description
	Data   shop.Data
	Tasks  []Task
}

// Task is one customer's matter.
type Task struct {
	ID      string `json:"id"`
	UserID  string `json:"user_id"`
	Request Brief  `json:"request"`
	// Actions are one right way through it. Only the scripted model uses them.
	Actions  []shop.Call `json:"actions"`
	Expected Expected    `json:"-"`
}

// Brief is all that the simulated customer knows.
type Brief struct {
	Reason  string `json:"reason_for_call"`
	Known   string `json:"known_info"`
	Unknown string `json:"unknown_info"`
	Manner  string `json:"task_instructions"`
}

// Expected is what a task should come to.
type Expected struct {
	ID         string      `json:"id"`
	Writes     []shop.Call `json:"writes"`
	Transfer   bool        `json:"transfers_to_human"`
	Facts      []string    `json:"communicate_info"`
	Assertions []string    `json:"nl_assertions"`
}

// Load reads a folder. An error names the file, and what is wrong in it.
func Load(folder fs.FS) (*Suite, error) {
	var expected struct {
		Tasks []Expected `json:"tasks"`
	}
	s := &Suite{}
	policy, err := read(folder, "policy.md")
	s.Policy = string(policy)
	err = errors.Join(err, decode(folder, "db.json", &s.Data), decode(folder, "tools.json", &s.Tools),
		decode(folder, "tasks.json", &s.Tasks), decode(folder, "expected.json", &expected))
	if err != nil {
		return nil, err
	}
	if err := s.Data.Check(); err != nil {
		return nil, fmt.Errorf("db.json: %w", err)
	}
	for _, tool := range s.Tools {
		if err := tool.Check(); err != nil {
			return nil, fmt.Errorf("tools.json: %w", err)
		}
	}
	if len(s.Tasks) == 0 {
		return nil, errors.New("tasks.json: it has no task")
	}
	for i, task := range s.Tasks {
		if err := s.checkTask(task, s.Tasks[:i]); err != nil {
			return nil, fmt.Errorf("tasks.json: task %q: %w", task.ID, err)
		}
		if s.Tasks[i].Expected, err = s.expectedOf(task, expected.Tasks); err != nil {
			return nil, fmt.Errorf("expected.json: task %q: %w", task.ID, err)
		}
	}
	return s, nil
}

// Offers reports whether the folder names a tool.
func (s *Suite) Offers(name string) bool {
	return slices.ContainsFunc(s.Tools, func(tool shop.Description) bool { return tool.Name == name })
}

func (s *Suite) checkTask(task Task, earlier []Task) error {
	user, known := s.Data.Users[task.UserID]
	switch {
	case task.ID == "" || slices.ContainsFunc(earlier, func(other Task) bool { return other.ID == task.ID }):
		return errors.New("each task needs an id of its own")
	case strings.TrimSpace(task.Request.Reason) == "":
		return errors.New("it has no request.reason_for_call")
	case !known:
		return fmt.Errorf("db.json has no user %q", task.UserID)
	}
	if _, err := mail.ParseAddress(user.Email); err != nil {
		return fmt.Errorf("db.json has no mail address for %s", task.UserID)
	}
	return s.checkCalls(task.Actions)
}

func (s *Suite) expectedOf(task Task, all []Expected) (Expected, error) {
	at := slices.IndexFunc(all, func(one Expected) bool { return one.ID == task.ID })
	if at < 0 {
		return Expected{}, errors.New("it is missing")
	}
	err := s.checkCalls(all[at].Writes)
	for _, call := range all[at].Writes {
		if !shop.IsWrite(call.Name) {
			err = cmp.Or(err, fmt.Errorf("%s is not a write", call.Name))
		}
	}
	return all[at], err
}

func (s *Suite) checkCalls(calls []shop.Call) error {
	for _, call := range calls {
		if !s.Offers(call.Name) {
			return fmt.Errorf("tools.json has no tool %q", call.Name)
		}
		if err := call.Check(); err != nil && call.Name != shop.Transfer {
			return err
		}
	}
	return nil
}

func read(folder fs.FS, name string) ([]byte, error) {
	content, err := fs.ReadFile(folder, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: the folder has no such file", name)
	}
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	if err == nil && len(bytes.TrimSpace(content)) == 0 {
		return nil, fmt.Errorf("%s: it is empty", name)
	}
	return content, err
}

func decode(folder fs.FS, name string, into any) error {
	content, err := read(folder, name)
	if err != nil {
		return err
	}
	err = json.Unmarshal(content, into)
	line := func(offset int64) int { return 1 + bytes.Count(content[:offset], []byte("\n")) }
	if broken, is := errors.AsType[*json.SyntaxError](err); is {
		return fmt.Errorf("%s: line %d: %w", name, line(broken.Offset), err)
	}
	if misfit, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return fmt.Errorf("%s: line %d: %s cannot be a JSON %s", name, line(misfit.Offset), cmp.Or(misfit.Field, "the content"), misfit.Value)
	}
	return err
}
