package learning_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/mailserver"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

// school is a company with Lisa, whose model follows a script for each task, and a model that learns.
type school struct {
	*Company
	lisa    *Member
	learner *Player
	post    *mailserver.Server

	mu      sync.Mutex
	scripts map[string][]Answer
}

func newSchool(t *testing.T) *school {
	t.Helper()
	return furnish(New(t), "Lisa")
}

func furnish(co *Company, name string) *school {
	co.T.Helper()
	s := &school{Company: co, scripts: map[string][]Answer{}, post: mailserver.Start(mailserver.Options{Security: "NONE"})}
	co.T.Cleanup(s.post.Close)
	s.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": s.BrandID, "host": s.post.Host, "port": s.post.Port, "security": "NONE", "fromAddress": "team@acme.test",
	}})
	s.lisa, s.learner = s.hire(name), s.Models.Cast(Learner, says("NONE"))
	return s
}

func (s *school) hire(name string) *Member {
	s.T.Helper()
	return s.Hire(name, s.play, Vars{"monthlyBudget": "1000"})
}

func says(text string) modelserver.Brain { return Always(Answer{Text: text}) }

// connectShop gives Lisa the operations getOrder and notify, which both answer with this text.
func (s *school) connectShop(answer string) {
	s.T.Helper()
	shop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, answer) }))
	s.T.Cleanup(shop.Close)
	id := s.Owner.Do(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": s.BrandID, "name": "Shop", "baseUrl": shop.URL}}).Get("id").String()
	for _, form := range []Vars{
		{"name": "getOrder", "title": "Read an order", "method": "GET", "path": "/order"},
		{"name": "notify", "title": "Notify", "method": "POST", "path": "/notify", "parameters": []Vars{{"name": "text", "in": "BODY", "type": "STRING"}}},
	} {
		s.Owner.Do(`mutation($id: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $id, form: $form) { id } }`, Vars{"id": id, "form": form})
	}
	s.lisa.Update(Vars{"workspace": []string{"shop:/"}})
}

// play follows the script of the task's title, and then reports.
func (s *school) play(_ context.Context, prompt modelserver.Prompt) Answer {
	_, rest, _ := strings.Cut(prompt.Messages[0].Text, "# Task: ")
	title, _, _ := strings.Cut(rest, "\n")
	s.mu.Lock()
	defer s.mu.Unlock()
	left := s.scripts[title]
	if len(left) == 0 {
		return Done
	}
	s.scripts[title] = left[1:]
	return left[0]
}

// quiet waits until nothing is under way, not even an approved effect.
func (s *school) quiet() {
	s.T.Helper()
	s.Await("the school to be quiet", func() bool {
		var busy bool
		require.NoError(s.T, s.DB.SQL.QueryRowContext(s.T.Context(), `
			SELECT EXISTS (SELECT FROM outbox_jobs) OR EXISTS (SELECT FROM entries WHERE state = 'WORKING')
				OR EXISTS (SELECT FROM effects WHERE state = 'SENDING') OR EXISTS (SELECT FROM charges WHERE deadline IS NOT NULL)`).Scan(&busy))
		return !busy
	})
}

// does gives Lisa a task, and waits until she has reported or has to wait.
func (s *school) does(title string, fields Vars, answers ...Answer) job {
	s.T.Helper()
	s.mu.Lock()
	s.scripts[title] = answers
	s.mu.Unlock()
	begun := job{s.Assign(s.lisa, title, fields), s, s.Owner}
	s.quiet()
	return begun
}

// briefing is all that a member is told in a new task.
func (s *school) briefing(member *Member, title string, fields ...Vars) string {
	s.T.Helper()
	s.Assign(member, title, fields...)
	s.quiet()
	return member.LastPrompt()
}

// learns has Lisa learn this reply from the owner's objection to a new result.
func (s *school) learns(reply string, fields ...Vars) job {
	s.T.Helper()
	done := s.does(fmt.Sprint("Exercise ", len(s.scripts)), Merge(fields...))
	s.learner.Becomes(says(reply))
	done.rate("BAD", "Not like this.")
	return done
}

func (s *school) person(name string, rights ...string) *User {
	s.T.Helper()
	s.AddRole("Role of "+name, append(rights, "TASKS_VIEW", "TASKS_EDIT")...)
	return s.Invite(name, "Role of "+name)
}

func (s *school) lessons(fields string) gjson.Result {
	s.T.Helper()
	return s.lisa.Get(`lessons { nodes { ` + fields + ` } }`).Get("lessons.nodes")
}

// states are those of Lisa's lessons, by their text.
func (s *school) states() map[string]string {
	s.T.Helper()
	states := map[string]string{}
	for _, row := range s.lessons("text state").Array() {
		states[row.Get("text").String()] = row.Get("state").String()
	}
	return states
}

func (s *school) newestLesson() Vars {
	s.T.Helper()
	return Vars{"id": s.lessons("id").Get("0.id").String()}
}

// learned says what came of the latest decision.
func (s *school) learned() string {
	s.T.Helper()
	return s.lisa.Get(`verdicts(first: 1) { nodes { learned } }`).Get("verdicts.nodes.0.learned").String()
}

func (s *school) teach(text string) Vars {
	s.T.Helper()
	return Vars{"id": s.Owner.Do(teachLesson, Vars{"m": s.lisa.ID, "in": Vars{"text": text}}).Get("id").String()}
}

// letters are the mails that members wrote.
func (s *school) letters() []mailserver.Mail {
	return slices.DeleteFunc(s.post.Sent(), func(sent mailserver.Mail) bool { return sent.FromName == "Tenure" })
}
