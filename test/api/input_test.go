package api_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestSloppyInputGivesTheSameResultAsClean(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)

	co.Visitor().Do(signIn, credentials(" mailto:OLIVIA@Example.org\r\n", Password))
	task := co.CreateTask(co.Owner, " Write\tthe \x00offer\r\n", Vars{
		"description": "\uFEFFOne\r\n\r\nTwo\x00\rThree\n\n", "priority": "high", "type": "Customer_Request", "dueDate": " 31.3.2027",
	})
	lisa := co.Hire("\u200B Lisa  Lang ", nil, Vars{
		"jobTitle": "  ", "monthlyBudget": " 12,50 ", "dailyBudget": 2, "language": "de", "skills": []string{"Excel\r\n\r\nSQL", " excel", ""},
		"workingHours": Vars{"days": []string{"friday", "Monday", "FRIDAY"}, "from": "9", "to": "17.30", "timeZone": " europe/berlin"},
	})

	require.JSONEq(t, `{"title": "Write the offer", "description": "One\n\nTwo\nThree", "priority": "HIGH", "type": "CUSTOMER_REQUEST", "dueDate": "2027-03-31"}`,
		task.Get("title description priority type dueDate").Raw)
	require.JSONEq(t, `{"account": {"name": "Lisa Lang"}, "jobTitle": null, "monthlyBudget": "12.50", "dailyBudget": "2.00", "language": "DE",
		"skills": ["Excel", "SQL"], "workingHours": {"days": ["MONDAY", "FRIDAY"], "from": "09:00", "to": "17:30", "timeZone": "Europe/Berlin"}}`,
		lisa.Get("account { name } jobTitle monthlyBudget dailyBudget language skills workingHours { days from to timeZone }").Raw)
	require.Equal(t, []string{"TASKS_VIEW"}, Strings(co.Owner.Do(saveRole, role(co, nil, "Readers", "tasks_view", "TASKS_VIEW")).Get("rights")))
	require.Nil(t, postRaw(co.Owner, "Application/JSON; charset=utf-8", "\uFEFF"+`{"query": "{ me { id } }", "variables": null}`).Refusal())
}

func TestAmbiguousOrImpossibleInputGetsAMessage(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	task := co.CreateTask(co.Owner, "Offer")

	require.Equal(t, "dueDate", co.Owner.Refused("INVALID", createTask, newTask(co, Vars{"dueDate": "03/04/2027"})).Field)
	require.Equal(t, "monthlyBudget", co.Owner.Refused("INVALID", hire, hiring(co, Vars{"monthlyBudget": "1,000"})).Field)
	require.Equal(t, "body", co.Owner.Refused("INVALID", comment, Vars{"id": task.ID, "body": " \x00\r\n"}).Field)
	for _, id := range []string{"", "\x00", "' OR 1=1", strings.Repeat("9", 10_000)} {
		co.Owner.Refused("NOT_FOUND", readTask, Vars{"id": id})
	}
	require.Equal(t, http.StatusNotFound, co.Owner.Fetch("/files/%00%ff").Status)
	for _, body := range []string{
		``, `null`, `{}`, `{"query": 1}`, `{"query": "{ nothing }"}`, `{"query": "{ me { id } }", "operationName": "Other"}`,
		`{"query": "{ auditLog(first: 99999999999999999999) { totalCount } }"}`,
		`{"query": "query($n: Int) { auditLog(first: $n) { totalCount } }", "variables": {"n": 1.5}}`,
		`{"query": "query($s: [WorkState!]) { work(brandId: 1, states: $s) { totalCount } }", "variables": {"s": [null]}}`,
		`{"query": "mutation($in: SettingsInput!) { updateSettings(input: $in) { currency } }", "variables": {"in": {"exchangeRates": [null]}}}`,
		`{"query": "mutation { updateSettings(input: {defaultMonthlyBudget: {a: 99999999999999999999}}) { currency } }"}`,
	} {
		refusal := postRaw(co.Owner, "application/json", body).Refusal()
		require.NotNil(t, refusal, body)
		require.NotContains(t, []string{"", "INTERNAL"}, refusal.Code, body)
	}
}

func TestMessagesComeInThePersonsLanguageElseInTheBrowsers(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim, visitor := co.Invite("Kim Lee", "hr"), co.Visitor()
	messages := func() []string {
		return []string{
			kim.Refused("INVALID", createTask, newTask(co, Vars{"title": ""})).Message,
			kim.Refused("INVALID", createTask, newTask(co, Vars{"dueDate": "soon"})).Message,
			kim.Refused("FORBIDDEN", hire, hiring(co, nil)).Message,
			kim.Refused("INVALID", nested(3)).Message,
			kim.Fetch("/files/" + unknownID).Refusal().Message,
			kim.Do(`{ brands { hold { text } } }`).Get("0.hold.text").String(),
			visitor.Refused("UNAUTHENTICATED", whoAmI).Message,
		}
	}
	kim.Header.Set("Accept-Language", "de")
	before := messages()

	kim.Do(speakDE)
	kim.Header.Set("Accept-Language", "en")
	visitor.Header.Set("Accept-Language", "fr, de-CH;q=0.8, en;q=0.5")

	for i, german := range messages() {
		require.NotEqual(t, before[i], german)
	}
	require.Equal(t, "This cannot be empty.", before[0])
	co.CreateTask(co.Owner, "Offer", Vars{"assigneeId": kim.ID})
	require.Contains(t, list(co, kim, "notifications", "", "nodes { text }").Get("nodes.0.text").String(), "Aufgabe")
}

// expectingErrors lets a story's server log errors, which otherwise fails it.
type expectingErrors struct{ testing.TB }

func (t expectingErrors) Errorf(format string, arguments ...any) {
	if message := fmt.Sprintf(format, arguments...); !strings.HasPrefix(message, "the server logged an error") {
		t.Error(message)
	}
}

func TestAnInternalErrorShowsOnlyAReferenceToTheLog(t *testing.T) {
	t.Parallel()
	co := WithoutModel(expectingErrors{t}, NoWorker)
	task := Vars{"id": co.CreateTask(co.Owner, "Offer").ID}
	reference := regexp.MustCompile(`^Something went wrong on the server\. .* reference (\w{8})\.$`)

	// The first breaks the resolvers, and the second already the check of who calls.
	for _, table := range []string{"tasks", "credentials"} {
		_, err := co.DB.SQL.ExecContext(t.Context(), "ALTER TABLE "+table+" RENAME TO lost_"+table)
		require.NoError(t, err)
		_, onSocket := co.Owner.Follow(followCard, task).Next(Patience)

		for _, message := range []string{
			co.Owner.Refused("INTERNAL", readTask, task).Message,
			co.Owner.Refused("INTERNAL", createTask, newTask(co, nil)).Message,
			co.Owner.Fetch("/files/" + unknownID).Refusal().Message,
			strings.TrimPrefix(onSocket.Error(), "INTERNAL : "),
		} {
			require.Regexp(t, reference, message)
			require.Regexp(t, reference.FindStringSubmatch(message)[1]+".*"+table, co.Log())
		}
	}
}
