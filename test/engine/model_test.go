package engine_test

import (
	"encoding/hex"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/base/db"
	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const (
	saveModel   = `mutation($in: ModelInput!) { saveModel(input: $in) { id } }`
	testModel   = `mutation($in: ModelInput!) { testModel(input: $in) { reachable callsTools text } }`
	removeModel = `mutation($id: ID!) { removeModel(id: $id) }`
)

func models(co *Company, fields string) gjson.Result {
	return co.Owner.Do(`{ models { ` + fields + ` } }`)
}

func TestWorkWaitsForTheFirstModel(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	task := finish(co, co.Hire("Lisa", Plays(Done)), "Add up")
	requireCard(t, task, "QUEUED", "NO_MODEL")

	co.SaveModel(nil)
	co.Settle()

	requireCard(t, task, "DONE", "")
}

func TestOnlyAModelThatNobodyNeedsCanBeRemoved(t *testing.T) {
	t.Parallel()
	co := New(t)
	own := co.SaveModel(Vars{"name": "in-house"})
	tom := co.Hire("Tom", Plays(Done), Vars{"modelId": own})
	finish(co, tom, "Add up")

	require.Contains(t, co.Owner.Refused("CONFLICT", removeModel, Vars{"id": own}).Message, "as its own")
	require.Contains(t, co.Owner.Refused("CONFLICT", removeModel, Vars{"id": co.ModelID}).Message, "model for work")
	tom.Archive()
	co.Owner.Do(removeModel, Vars{"id": own})

	lisa, gate := hireHeld(co, "Lisa", 1, Plays(TakeOn))
	task := co.Assign(lisa, "Add up")
	gate.Reached()
	co.Owner.Do(removeModel, Vars{"id": co.ModelID})
	gate.Open()
	co.Settle()

	requireCard(t, task, "QUEUED", "NO_MODEL")
}

func TestTheConnectionTestSaysWhatIsWrongAndSavesNothing(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.Models.Cast(Tester, Plays(Call("confirm", Vars{"word": "ready"}), prose, fails(llm.UnknownModel), fails(llm.Unavailable)))
	try := func(changes Vars, reachable, callsTools bool, says string) {
		t.Helper()
		trial := co.Owner.Do(testModel, Vars{"in": co.ModelInput(changes)})
		require.Contains(t, trial.Get("text").String(), says)
		require.Equal(t, []bool{reachable, callsTools}, []bool{trial.Get("reachable").Bool(), trial.Get("callsTools").Bool()})
	}

	try(nil, true, true, "uses tools")
	try(nil, true, false, "did not use the tool")
	try(nil, false, false, "no such model")
	try(nil, false, false, "did not answer")
	try(Vars{"apiKey": "sk-wrong"}, false, false, "refuses the key")

	require.Empty(t, models(co, "id").Array())
	require.Empty(t, co.Notifications(co.Owner))
	require.Contains(t, co.Invite("Paul Planner", "admin").Refused("FORBIDDEN", testModel, Vars{"in": co.ModelInput(nil)}).Message, "operator")
}

func TestAStoredKeyNeverFollowsToAnotherAddress(t *testing.T) {
	t.Parallel()
	co := New(t)
	kept := Vars{"id": co.ModelID, "apiKey": nil}
	moved := Vars{"in": co.ModelInput(Merge(kept, Vars{"baseUrl": co.Models.AddServer(modelserver.Options{})}))}

	require.Equal(t, "apiKey", co.Owner.Refused("INVALID", saveModel, moved).Field)
	require.Equal(t, "apiKey", co.Owner.Refused("INVALID", testModel, moved).Field)

	co.SaveModel(Merge(kept, Vars{"baseUrl": " " + co.Models.URL + "/v1/ "}))
	requireCard(t, finish(co, co.Hire("Lisa", Plays(Done)), "Add up"), "DONE", "")
}

func TestTheKeyIsInNoTableLogOrPrompt(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.SaveModel(Vars{"apiKey": ` "Bearer ` + ModelKey + "\"\n"})
	lisa := co.Hire("Lisa", Plays(TakeOn, fails(llm.BadKey)))
	finish(co, lisa, "Add up")

	var stored string
	require.NoError(t, co.DB.SQL.QueryRowContext(db.Afresh(t.Context()), `SET xmlbinary = hex; SELECT schema_to_xml('public', true, false, '')`).Scan(&stored))

	require.Contains(t, stored, "Add up")
	require.NotRegexp(t, "(?i)"+ModelKey+"|"+hex.EncodeToString([]byte(ModelKey)), stored+co.Log()+lisa.LastPrompt())
}

func TestConsentIsForOneDestination(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t, NoWorker)
	stored := func() gjson.Result { return models(co, "consentedAt destination { host hosted }").Get("0") }

	id := co.SaveModel(Vars{"baseUrl": "Models.Example.org/v1", "consent": true})
	co.SaveModel(Vars{"id": id, "baseUrl": "https://models.example.org/v1", "inputPrice": "5"})
	require.JSONEq(t, `{"host": "models.example.org", "hosted": true}`, stored().Get("destination").Raw)
	require.NotEmpty(t, stored().Get("consentedAt").String())

	co.SaveModel(Vars{"id": id, "baseUrl": "https://other.example.org"})
	require.Empty(t, stored().Get("consentedAt").String())

	co.SaveModel(Vars{"id": id})
	require.False(t, stored().Get("destination.hosted").Bool())
}
