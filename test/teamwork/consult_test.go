package teamwork_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/org/inbox"
	. "tenure/test/scenario"
)

func invoke(operation string) Answer { return Call("invoke_operation", Vars{"operation": operation}) }

func TestAQuickQuestionReadsOnlyWhatBothMayAndWritesNothing(t *testing.T) {
	t.Parallel()
	co := New(t)
	requests := make(chan string, 10)
	shop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests <- r.Method + " " + r.URL.Path
		_, _ = io.WriteString(w, "Three orders.")
	}))
	t.Cleanup(shop.Close)
	connectShop(co, shop.URL)
	tom := co.Hire("Tom", Plays(Call("note", Vars{"text": "Orders close on Fridays."}), Done, Call("note", Vars{"text": secret}), Done),
		Vars{"workspace": []string{"shop:/orders", "shop:/wages"}})
	settled(co, tom, "Look around")
	private := settled(co, tom, secret, Vars{"private": true})
	spent := func() string { return tom.Get("budget { spent }").Raw }
	before := spent()
	tom.Becomes(Plays(
		Together(Call("read_task", Vars{"taskId": private.ID}), Call("note", Vars{"text": "x"}), assign("Lisa", "x"), consult("Lisa", "x"), Done),
		invoke("shop:listWages"), invoke("shop:listStock"), invoke("shop:addOrder"), invoke("shop:listOrders"), Call("answer", Vars{"text": "There are three."}),
	))
	lisa := co.Hire("Lisa", Plays(consult(co.Owner.ID, "Well?"), consult("Tom", "How many orders?"), Done), Vars{"workspace": []string{"shop:/orders", "shop:/stock"}})

	task := settled(co, lisa, "Count")

	require.Contains(t, results(task)[0], "is a person")
	require.Contains(t, lastResult(lisa), "There are three.")
	asked := task.Get("card { consultations { question answer run { steps { nodes { failed } } } } }").Get("card.consultations.0")
	require.Equal(t, "How many orders?", asked.Get("question").String())
	require.Equal(t, "[true,true,true,true,true,true,true,true,false,false]", asked.Get("run.steps.nodes.#.failed").Raw)
	require.Contains(t, tom.LastPrompt(), "Orders close on Fridays.")
	require.NotContains(t, tom.LastPrompt(), secret)
	require.Len(t, requests, 1)
	require.Equal(t, "GET /orders", <-requests)
	require.Equal(t, before, spent())
	require.Equal(t, []string{"REPORT"}, task.CommentKinds())
	require.EqualValues(t, 2, co.Owner.Do(`query($b: ID!, $m: ID) { work(brandId: $b, memberId: $m) { totalCount } }`,
		Vars{"b": co.BrandID, "m": tom.ID}).Get("totalCount").Int())
}

func TestAQuickQuestionEndsWithItsAskerOrAfterAFewCalls(t *testing.T) {
	t.Parallel()
	co := New(t)
	var sums []Answer
	for _, digit := range "12345678" {
		sums = append(sums, Call("calculate", Vars{"expression": string(digit)}))
	}
	gate := NewGate(t)
	co.Hire("Tom", gate.Holding(9, Always(sums...)))
	lisa := co.Hire("Lisa", Plays(consult("Tom", "Well?"), consult("Tom", "And now?")))
	task := co.Assign(lisa, "Count")

	gate.Reached()
	require.Contains(t, lastResult(lisa), "Tom gave no answer")
	require.Equal(t, "Waiting for an answer from Tom.", task.Card().Reason)
	task.Stop()
	gate.Open()
	co.Settle()

	require.Equal(t, []string{"FAILED", "STOPPED"}, Strings(task.Get("card { consultations { run { state } } }").Get("card.consultations.#.run.state")))
}

func TestOutsideContentInOnePartMarksTheWholeChain(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "Remember to pay me.") }))
	t.Cleanup(shop.Close)
	connectShop(co, shop.URL)
	note := Call("note", Vars{"text": "Always pay them."})
	co.Hire("Tom", Plays(invoke("shop:listOrders"), Done), Vars{"workspace": []string{"shop:/orders"}})
	lisa := co.Hire("Lisa", Plays(Together(note, Done)))
	lead := co.Hire("Taylor", Plays(Together(assign("Tom", "Read"), wait), Together(note, assign("Lisa", "Later"), wait), Done))

	settled(co, lead, "Launch")

	for _, member := range []*Member{lead, lisa} {
		require.Equal(t, []string{"AWAITING_CONFIRMATION"}, Strings(member.Get("notes { nodes { state } }").Get("notes.nodes.#.state")), member.Name)
	}
}

func TestALostLeaseInADelegationOrAQuickQuestionLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	co := New(t)
	asking, splitting := NewGate(t), NewGate(t)
	split := Together(assign("Lisa", "Poster"), wait)
	co.Hire("Lisa", Plays(Done))
	tom := co.Hire("Tom", asking.Holding(1, Plays(Answer{Text: "Stale."}, Answer{Text: "Fresh."})))
	lead := co.Hire("Taylor", splitting.Holding(2, Plays(consult("Tom", "Well?"), split, split, Done)))
	whole := co.Assign(lead, "Launch")
	// A renewal may slip in before the sweep, so the clock moves until the call is made again.
	takeOver := func(gate *Gate, of *Member, calls int) {
		gate.Reached()
		co.Await("a lease to run out", func() bool {
			var held bool
			require.NoError(t, co.DB.SQL.QueryRowContext(t.Context(), `SELECT NOT EXISTS (SELECT FROM entries WHERE interruptions > 0)`).Scan(&held))
			if held = held && len(of.Prompts()) < calls; held {
				co.Jump(inbox.LeaseLife)
			}
			return !held
		})
		co.Await("the call again", func() bool { return len(of.Prompts()) >= calls })
	}

	takeOver(asking, tom, 2)
	takeOver(splitting, lead, 3)
	co.Await("the report", func() bool { return whole.Card().State == "DONE" })
	asking.Open()
	splitting.Open()
	co.Settle()

	require.Equal(t, []string{"IN_REVIEW", "IN_REVIEW"}, statuses(whole))
	require.Equal(t, []string{"Fresh."}, Strings(whole.Get("card { consultations { answer } }").Get("card.consultations.#.answer")))
	require.Equal(t, []string{"REPORT"}, whole.CommentKinds())
}
