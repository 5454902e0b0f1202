package roles_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/base/db"
	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const (
	startRehearsal    = `mutation($in: RehearsalInput!) { startRehearsal(input: $in) { id } }`
	estimateRehearsal = `query($in: RehearsalInput!) { rehearsalEstimate(input: $in) { cases model likely atMost } }`
)

func rehearse(co *Company, member *Member, change Vars) gjson.Result {
	co.T.Helper()
	co.Owner.Do(startRehearsal, Vars{"in": Merge(Vars{"memberId": member.ID}, change)})
	co.Settle()
	return member.Get(`rehearsals { state model passedCases failedCases inconclusiveCases cost cases {
		task { title } decision objected objection state remark cost before { tool text fields { value } } after { tool text fields { value } } } }`).Get("rehearsals.0")
}

// fingerprints has a hash of each table's rows.
func fingerprints(co *Company) map[string]string {
	co.T.Helper()
	hashes, err := db.Pairs[string](co.T.Context(), co.DB.Read(), `
		SELECT tablename::text, md5(query_to_xml(format('SELECT * FROM %I t ORDER BY t::text', tablename), true, false, '')::text) FROM pg_tables WHERE schemaname = 'public'`)
	require.NoError(co.T, err)
	return hashes
}

// byTask answers by the title of the task in the prompt.
func byTask(answers map[string]Answer) modelserver.Brain {
	return func(_ context.Context, prompt modelserver.Prompt) Answer {
		_, title, _ := strings.Cut(prompt.Text(), "# Task: ")
		title, _, _ = strings.Cut(title, "\n")
		return answers[title]
	}
}

func promptFor(player *Player, title string) (text string) {
	for _, prompt := range player.Prompts() {
		if strings.Contains(prompt.Text(), "# Task: "+title+"\n") {
			text = prompt.Text()
		}
	}
	return text
}

func TestARehearsalChangesNothingButItsRecordAndTheBudget(t *testing.T) {
	t.Parallel()
	co := New(t)
	changes := connect(co, "Shop", nil, "GET /reviews listReviews", "POST /reviews/reply replyToReview")
	lisa := co.Hire("Lisa", nil, Vars{"workspace": []string{"shop:/reviews"}})
	reply := func(text string) Answer { return invoke("shop:replyToReview", Vars{"text": text}) }
	does := func(title string, fields Vars, answers ...Answer) Task {
		lisa.Becomes(Plays(answers...))
		task := co.Assign(lisa, title, fields)
		co.Settle()
		return task
	}
	const rule = "Thank reviewers by name."
	co.Models.Cast(Learner, Plays(Answer{Text: "RULE: " + rule}, Answer{Text: "NONE"}))
	approve(co, does("Changed", nil, TakeOn, Call("calculate", Vars{"expression": "1234 + 1"}), reply("Noted."), Report("Seen later.")), Vars{"text": "Thank you, Ana!"})
	approve(co, does("Same", nil, reply("Thank you, Ben!"), Done))
	rejected := does("Rejected", nil, reply("Go away."), Done)
	co.Owner.Do(`mutation($id: ID!) { reject(id: $id, reason: "Rude") { id } }`, Vars{"id": waiting(rejected)})
	co.Settle()
	does("Reads", nil, Report("Pay to DE89370400440532013000.")).SetStatus("DONE", "")
	does("Dawdles", nil, Done).SetStatus("DONE", "")
	does("Secret", Vars{"private": true}, Done).SetStatus("DONE", "")
	co.Settle()
	require.Contains(t, promptFor(lisa.Player, "Same"), rule)

	change := Vars{"modelId": co.SaveModel(Vars{"name": "successor", "protocol": "OPENAI_CHAT"}), "instruction": "Be brief."}
	lisa.Player = co.Models.Cast("Lisa", byTask(map[string]Answer{
		"Changed":  Together(Call("note", Vars{"text": "Never kept"}), reply("Thanks, Ana.")),
		"Same":     Together(Call("draft_article", Vars{"title": "Thanks", "body": "Give them."}), invoke("replyToReview", Vars{"text": "Thank you, Ben!"})),
		"Rejected": reply("Go away."), "Reads": Together(invoke("shop:listReviews"), Done), "Dawdles": TakeOn,
	}))
	grader := co.Models.Cast(Grader, Always(Call("grade", Vars{"reasoning": "Only shorter.", "passes": true, "addressesGrader": false})))
	before, sent, spent := fingerprints(co), changes.Load(), lisa.Get("costThisMonth").Get("costThisMonth").Float()

	estimate := co.Owner.Do(estimateRehearsal, Vars{"in": Merge(Vars{"memberId": lisa.ID}, change)})
	require.Equal(t, before, fingerprints(co))
	result := rehearse(co, lisa, change)

	var changed []string
	for table, hash := range fingerprints(co) {
		if hash != before[table] {
			changed = append(changed, table)
		}
	}
	require.ElementsMatch(t, []string{"exams", "exam_cases", "audit_events", "charges", "tallies", "subtotals"}, changed)
	require.Equal(t, sent, changes.Load())
	require.Equal(t, []string{"5", "successor"}, Strings(estimate.Get("[cases,model]")))
	require.InDelta(t, lisa.Get("costThisMonth").Get("costThisMonth").Float()-spent, result.Get("cost").Float(), 1e-9)
	require.InDelta(t, 2.5, estimate.Get("likely").Float()/result.Get("cost").Float(), 1.5, "it errs on the high side, and expects every case to be graded")
	require.Greater(t, estimate.Get("atMost").Float(), result.Get("cost").Float())

	require.Equal(t, []string{"Dawdles", "Reads", "Rejected", "Same", "Changed"}, Strings(result.Get("cases.#.task.title")))
	require.Equal(t, []string{"INCONCLUSIVE", "INCONCLUSIVE", "FAILED", "PASSED", "PASSED"}, Strings(result.Get("cases.#.state")))
	require.Equal(t, []string{"Thank you, Ana!", "Thanks, Ana.", "Only shorter."}, Strings(result.Get("cases.4.[before.fields.0.value,after.fields.0.value,remark]")))
	require.Equal(t, "Rude", result.Get("cases.2.objection").String())
	require.NotContains(t, result.Raw, "DE89370400440532013000")
	require.Len(t, grader.Prompts(), 1)
	require.Equal(t, "successor", lisa.Prompts()[0].Model)

	own := promptFor(lisa.Player, "Changed")
	for _, read := range []string{"Be brief.", "1235"} {
		require.Contains(t, own, read)
	}
	for _, givenAway := range []string{rule, "Thank you, Ana!", "Noted.", "Seen later."} {
		require.NotContains(t, own, givenAway)
	}
	require.Equal(t, 1, strings.Count(promptFor(lisa.Player, "Same"), rule))

	rehearse(co, lisa, Vars{"withLessons": false, "cases": 4})
	require.NotContains(t, promptFor(lisa.Player, "Same"), rule)
	require.NotContains(t, lisa.LastPrompt(), "Be brief.")

	lisa.Becomes(Always(Answer{Fail: llm.BadKey}))
	require.Equal(t, "ABORTED", rehearse(co, lisa, change).Get("state").String())
	require.Equal(t, before["models"], fingerprints(co)["models"])

	rejected.Update(Vars{"private": true})
	seen := co.Invite("Sam Seller", "sales").Do(`query($id: ID!) { member(id: $id) { rehearsals { cases { task { title } } } } }`, Vars{"id": lisa.ID})
	require.Contains(t, seen.Raw, "Changed")
	require.NotContains(t, seen.Raw, "Rejected")
}

func TestARehearsalNeedsAPastAndAModelThatWrites(t *testing.T) {
	t.Parallel()
	co := New(t)
	member := Vars{"memberId": co.Hire("Lisa", nil).ID}
	require.Zero(t, co.Owner.Do(estimateRehearsal, Vars{"in": member}).Get("cases").Int())
	co.Owner.Refused("CONFLICT", startRehearsal, Vars{"in": member})
	for field, value := range (Vars{"modelId": co.BrandID, "cases": 21, "instruction": strings.Repeat("a", 8001)}) {
		require.Equal(t, field, co.Owner.Refused("INVALID", startRehearsal, Vars{"in": Merge(member, Vars{field: value})}).Field)
	}
}
