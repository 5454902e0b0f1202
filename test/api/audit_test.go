package api_test

import (
	"encoding/hex"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/graph"
	. "tenure/test/scenario"
)

const eventFields = "nodes { action byAI actor { name } subjectName changes { field from to } }"

func events(co *Company, arguments string) gjson.Result {
	co.T.Helper()
	return list(co, co.Owner, "auditLog", "first: 100, "+arguments, eventFields).Get("nodes")
}

func about(id string) string { return fmt.Sprintf("subjectId: %q", id) }

func TestTheLogSaysWhoChangedWhatFromAndTo(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	lisa := co.Hire("Lisa", nil, Vars{"tone": "Brisk"})

	lisa.Update(Vars{"monthlyBudget": "35", "tone": nil, "jobTitle": "Analyst", "name": "Lisa"})
	lisa.Update(Vars{"monthlyBudget": "35.00"})
	co.Owner.Refused("INVALID", updateMember, Vars{"id": lisa.ID, "in": Vars{"monthlyBudget": "99", "name": ""}})

	log := events(co, about(lisa.ID))
	require.Equal(t, []string{"member.updated", "member.hired"}, Strings(log.Get("#.action")))
	require.JSONEq(t, `{"action": "member.updated", "byAI": false, "actor": {"name": "Olivia Owner"}, "subjectName": "Lisa", "changes": [
		{"field": "jobTitle", "from": null, "to": "Analyst"},
		{"field": "monthlyBudget", "from": "20.00", "to": "35.00"},
		{"field": "tone", "from": "Brisk", "to": null}]}`, log.Get("0").Raw)
}

func TestTheLogMarksWhatAnAIDid(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Assign(co.Hire("Lisa", Plays(TakeOn, Done)), "Count the stock")
	co.Settle()

	byAI := events(co, "aiOnly: true")

	require.Contains(t, Strings(byAI.Get("#.changes.0.to")), "IN_REVIEW")
	for _, event := range events(co, "").Array() {
		require.Equal(t, event.Get("actor.name").String() == "Lisa", event.Get("byAI").Bool())
	}
	require.NotContains(t, byAI.Raw, "Olivia")
}

func TestTheLogHoldsNothingThatATaskSaidWhilePrivate(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim := co.Invite("Kim Lee", "hr")
	madePrivate := co.CreateTask(kim, "Dismiss "+marker, Vars{"attachmentIds": []string{kim.UploadFile(co.BrandID, marker+".txt", []byte("a"))}})
	madePublic := co.CreateTask(kim, "Raise for "+marker, Vars{"private": true, "description": marker})

	madePrivate.Update(Vars{"private": true})
	madePrivate.Comment(marker)
	madePublic.Update(Vars{"private": false, "title": "Salary round", "description": nil})

	require.NotContains(t, events(co, "").Raw, marker)
	require.Len(t, events(co, about(madePrivate.ID)).Array(), 4)
	require.JSONEq(t, `[{"field": "private", "from": "true", "to": "false"}]`, events(co, about(madePublic.ID)).Get("0.changes").Raw)
}

func TestTheInstallationsLogIsForTheOperator(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.UpdateSettings(Vars{"maxSessions": 3})
	read := `{ auditLog { ` + eventFields + ` } }`

	require.JSONEq(t, `[{"field": "maxSessions", "from": "8", "to": "3"}]`, co.Owner.Do(read).Get("nodes.0.changes").Raw)
	co.Invite("Adam Admin", "admin").Refused("FORBIDDEN", read)
}

func TestNoSecretTurnsUpInALogAnAnswerOrATable(t *testing.T) {
	t.Parallel()
	const wrongKey = "sk-wrong-marker-51d2"
	co := New(t)
	kim := co.Invite("Kim Lee", "hr")
	server, err := url.Parse(co.URL)
	require.NoError(t, err)
	secrets := []string{
		ModelKey, wrongKey, Password, SetUpToken, "a secret key for tests", kim.HTTP.Jar.Cookies(server)[0].Value,
		kim.Do(newToken).Get("secret").String(), resetting(co.Owner, kim)["token"].(string), invited(co, co.Owner, "max@example.org", "hr")["token"].(string),
	}
	lisa := co.Hire("Lisa", Plays(TakeOn, Done))
	task := co.Assign(lisa, "Count the stock")
	co.Settle()

	seen := []string{
		co.Owner.Do(`mutation($in: ModelInput!) { testModel(input: $in) { text } }`, Vars{"in": co.ModelInput(Vars{"apiKey": wrongKey})}).Raw,
		string(post(co.Owner, `mutation($in: ModelInput!) { saveModel(input: $in) { id } }`, Vars{"in": co.ModelInput(Vars{"apiKey": ModelKey + " ü"})}).Body),
		string(postRaw(co.Owner, "application/json", `{"variables": {"apiKey": "`+ModelKey+`"`).Body),
		string(postRaw(co.Owner, "application/json", `[{"variables": {"password": "`+Password+`"}}]`).Body),
		task.Comments().Raw, task.Steps().Raw, lisa.LastPrompt(),
	}
	for _, field := range []string{"models", "settings", "auditLog", "apiTokens", "me"} {
		seen = append(seen, string(post(co.Owner, wholeOf(co, field)).Body))
	}
	seen = append(seen, events(co, "").Raw, co.Log())

	everything := strings.Join(append(seen, everyRow(co.Installation)...), "\n")
	require.Contains(t, everything, `"hasApiKey":true`)
	require.Contains(t, everything, "$argon2id$")
	for _, secret := range secrets {
		require.NotContains(t, everything, secret)
		require.NotContains(t, everything, hex.EncodeToString([]byte(secret)))
	}
}

// wholeOf is a query for everything under a root field that needs no id.
func wholeOf(co *Company, field string) string {
	root := graph.Schema().Query
	return writer{t: co.T, root: root, field: root.Fields.ForName(field)}.operation(func(slot) string { return "" })
}
