package privacy_test

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/outbox"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

func TestAColleagueIsErasedFromEveryBrandAndTheirWorkIsPassedOn(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	other := o.OtherBrand("Rival", "Zq.Marker Quuxmarker")
	leaver, person := other.Owner, Vars{"email": zora}
	require.Equal(t, zora, leaver.Email)
	token := leaver.Do(`mutation { createApiToken(name: "zqitis") { secret } }`).Get("secret").String()
	lisa := other.Hire("Lisa", Always(Answer{Text: "Sorry about the zqitis."}))
	rival := office{Company: other}
	rival.say(leaver, Vars{"channelId": rival.direct(leaver, lisa.AccountID), "body": "I have zqitis."})
	o.Settle()
	lisa.Becomes(Always(Ask("Net or gross?")))
	given := other.Assign(lisa, "Plan my leave for zqitis", Vars{"private": true})
	o.Settle()

	require.Contains(t, o.search(person).Get("obstacle").String(), "only administrator of Rival")
	o.Owner.Refused("CONFLICT", erasePerson, person, Vars{"again": zora})
	heir := other.Invite("Hanna Heir", "admin")
	asked := other.CreateTask(heir, "Order paper", Vars{"assigneeId": leaver.ID})
	asked.As(leaver).Comment("Later, I have zqitis.")
	asked.Comment("Get well soon.")
	kept := other.CreateTask(heir, "Add up the orders", Vars{"assigneeId": lisa.AccountID})
	o.Settle()

	found := o.search(person)
	require.Equal(t, []string{"Zq.Marker Quuxmarker"}, Strings(found.Get("names")))
	require.True(t, found.Get("hasAccount").Bool())
	require.Equal(t, http.StatusForbidden, heir.Fetch(found.Get("archiveUrl").String()).Status)
	files := o.archive(found)
	for _, told := range []string{"Plan my leave", "I have zqitis.", "Sorry about the zqitis.", "Order paper", "member.hired"} {
		require.Contains(t, files["index.html"], told)
	}
	require.NotContains(t, files["records.json"], "hash")

	require.Equal(t, "confirmation", o.Owner.Refused("INVALID", erasePerson, person, Vars{"again": kim}).Field)
	require.Contains(t, o.Owner.Refused("INVALID", erasePerson, person, Vars{"again": zora, "names": "Hanna"}).Message, "Hanna Heir")
	o.Owner.Refused("CONFLICT", erasePerson, Vars{"email": o.Owner.Email, "again": o.Owner.Email})
	o.Owner.Refused("CONFLICT", erasePerson, Vars{"email": "team@acme.test", "again": "team@acme.test"})
	heir.Refused("FORBIDDEN", erasePerson, person, Vars{"again": zora})
	o.erase(person)
	o.Settle()

	o.requireNoTrace()
	leaver.Refused("UNAUTHENTICATED", `{ brands { id } }`)
	script := o.Visitor()
	script.Header.Set("Authorization", "Bearer "+token)
	script.Refused("UNAUTHENTICATED", `{ brands { id } }`)
	require.Equal(t, "Hanna Heir", asked.Get("assignee { name }").Get("assignee.name").String())
	require.Equal(t, []string{"[erased]", "Get well soon."}, Strings(asked.Comments().Get("#.body")))
	require.Equal(t, "Hanna Heir", heir.Do(`query($id: ID!) { member(id: $id) { supervisor { name } } }`, Vars{"id": lisa.ID}).Get("supervisor.name").String())
	require.Zero(t, o.count("entries WHERE state <> 'STOPPED' AND state <> 'NOTED' AND subject_id = '"+given.ID+"'"))

	lisa.Becomes(Always(Done))
	kept.Comment("Net.")
	o.Settle()
	require.Equal(t, "IN_REVIEW", kept.Status(), "other work goes on under the new supervisor")
	o.requireNoTrace()
}

func TestCallsUnderWayCannotWriteThePersonBack(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	var gates []*Gate
	holding := func(call int, brain modelserver.Brain) modelserver.Brain {
		gates = append(gates, NewGate(t))
		return gates[len(gates)-1].Holding(call, brain)
	}
	remembers := Together(Call("note", Vars{"text": zora + " has zqitis."}), Report(zora+" has zqitis."))

	judged := o.Assign(o.Hire("Lena", Always(Done)), "Write to the customer")
	rita := o.Hire("Rita", Always(Done))
	reviewed := o.Assign(rita, "Count the shelves")
	o.Settle()
	o.Models.Cast(Learner, holding(1, Always(Answer{Text: "RULE: Spare " + zora + ", who has zqitis."})))
	o.Owner.Do(`mutation($id: ID!, $why: String) { rateResult(entryId: $id, rating: BAD, reason: $why) { id } }`, Vars{"id": judged.Card().EntryID, "why": zora + " has zqitis"})
	hers := o.Assign(o.Hire("Lisa", holding(1, Plays(remembers))), "Help "+zora)
	thinking := Call("read_attachment", Vars{"name": "all.csv"})
	thinking.Reasoning = "The list will tell."
	otto := o.Hire("Otto", holding(2, Plays(thinking, remembers, Done, Done))) // A later round of the erasure may drop one more call.
	list := o.Owner.UploadFile(o.BrandID, "all.csv", []byte("mail,note\n"+zora+",zqitis\n"))
	other := o.Assign(otto, "Count the customers", Vars{"attachmentIds": []string{list}})
	reviewed.SetStatus("DONE", "")
	rita.Becomes(holding(1, Plays(remembers, Done)))
	o.Owner.Do(`mutation($id: ID!) { startRehearsal(input: {memberId: $id}) { id } }`, Vars{"id": rita.ID})
	for _, gate := range gates {
		gate.Reached()
	}

	o.erase(Vars{"email": zora})
	for _, gate := range gates {
		gate.Open()
	}
	o.Settle()

	o.requireNoTrace()
	require.Equal(t, "CANCELLED", hers.Status())
	require.Equal(t, "All done.", other.Card().Report)
	last := otto.Prompts()[2]
	require.Zero(t, last.Turn(), "the work went on in a new conversation")
	require.NotRegexp(t, traces, last.Text())
}

func TestAnErasureThatBreaksOffIsFinishedLaterAndRepeatedAfterARestore(t *testing.T) {
	t.Parallel()
	o := newOffice(t, NoWorker)
	ctx, office := t.Context(), o.Worker.Privacy
	exec := func(statement string) {
		_, err := o.DB.SQL.ExecContext(ctx, statement)
		require.NoError(t, err)
	}
	plantTask := func() Task {
		task := o.CreateTask(o.Owner, "Help "+zoraName)
		task.Comment("She has zqitis.")
		task.Update(Vars{"description": "It is zqitis."})
		return task
	}
	plantTask()
	id := o.order(Vars{"email": zora, "names": zoraName})
	waiting, err := outbox.Waiting(ctx, o.DB.Read())
	require.NoError(t, err)
	job := waiting[len(waiting)-1]

	// The worker dies halfway: the task no longer names the person, and its comment is still there.
	blocker, err := o.DB.SQL.BeginTx(ctx, nil)
	require.NoError(t, err)
	_, err = blocker.ExecContext(ctx, `LOCK TABLE comments IN SHARE MODE`)
	require.NoError(t, err)
	dying, die := context.WithCancel(ctx)
	died := make(chan error)
	go func() { died <- office.Fulfil(dying, job) }()
	o.Await("the erasure to wait", func() bool {
		return o.count("pg_locks WHERE NOT granted AND relation = 'comments'::regclass AND database = (SELECT oid FROM pg_database WHERE datname = current_database())") > 0
	})
	require.NoError(t, office.Fulfil(ctx, job), "a repeat of the job leaves it to the first")
	die()
	require.NoError(t, <-died)
	require.NoError(t, blocker.Rollback())
	require.False(t, o.isFinished(id))
	require.Contains(t, o.holding(traces), "comments")

	// A try that loses its connection, as in a restart of PostgreSQL, leaves its job for the next.
	office.Keep = func(context.Context, []byte) error {
		exec(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity JOIN pg_locks USING (pid)
			WHERE datname = current_database() AND state = 'idle in transaction' AND locktype = 'advisory'`)
		return errors.New("the database is away")
	}
	o.Await("the dead worker's lock to go", func() bool { return office.Fulfil(ctx, job) != nil })
	require.Zero(t, o.Owner.Do(`{ erasures { failures } }`).Get("0.failures").Int())

	var ledger []byte
	office.Keep = func(context.Context, []byte) error { return errors.New("the folder is gone") }
	require.ErrorContains(t, office.Fulfil(ctx, job), "the folder is gone")
	require.EqualValues(t, 1, o.Owner.Do(`{ erasures { failures } }`).Get("0.failures").Int())
	o.requireNoTrace()
	o.Worker.Privacy.Keep = func(_ context.Context, kept []byte) error { ledger = kept; return nil }
	o.Jump(10 * time.Minute)
	require.NoError(t, o.Worker.CatchUp(ctx))
	require.True(t, o.isFinished(id))
	require.NotRegexp(t, `(?i)marker|example`, string(ledger))

	restored := plantTask()
	exec(`DELETE FROM privacy_requests`)
	_, err = o.Worker.Privacy.EraseAgain(ctx, append([]byte("{broken\n"), ledger...))
	require.ErrorContains(t, err, "line 1")
	for _, want := range []int{1, 0} {
		repeated, err := o.Worker.Privacy.EraseAgain(ctx, append(ledger, ledger...))
		require.NoError(t, err)
		require.Equal(t, want, repeated)
	}
	o.requireNoTrace()
	require.Equal(t, "CANCELLED", restored.Status())
	require.JSONEq(t, `[{"requester": null}]`, o.Owner.Do(`{ erasures { requester { name } } }`).Raw)
}
