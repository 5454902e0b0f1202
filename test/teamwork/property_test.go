package teamwork_test

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/money"
	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const (
	sessionSteps, maxSessions = 6, 2
	maxDepth, maxOpen         = 2, 4
	rounds                    = 4
	// Each call of the paid model costs 0.50, so a chain meets its brake exactly.
	brake = 5 * money.Unit
)

var (
	crew   = []string{"Ada", "Ben", "Cleo", "Dev", "Eli"}
	partID = regexp.MustCompile(`(?:with the id|\(id) (\w{26})`)
)

// dice plays five members at random. The seed fixes each one's throws, but not who is quicker.
type dice struct {
	mu     sync.Mutex
	random *rand.Rand
}

func (d *dice) play(_ context.Context, prompt modelserver.Prompt) Answer {
	d.mu.Lock()
	defer d.mu.Unlock()
	someone := func() string { return crew[d.random.IntN(len(crew))] }
	text := func() string { return fmt.Sprintf("@%s, item %d", someone(), d.random.IntN(1e6)) }
	var ownPart string
	if ids := partID.FindAllStringSubmatch(prompt.Text(), -1); ids != nil {
		ownPart = ids[d.random.IntN(len(ids))][1]
	}
	moves := []Answer{
		assign(someone(), text()), Together(assign(someone(), text()), assign(someone(), text()), wait), Together(assign(someone(), text()), wait),
		assign("Olivia Owner", text()), Ask(text()), Ask(text()), handOver(someone()), handOver(someone()), consult(someone(), text()), wait,
		Call("wait", Vars{"until": "2027-03-11", "reason": text()}), Call("take_on", Vars{"plan": text()}), Report(text()), Report(text()), {Text: text()},
		Call("answer_question", Vars{"subtaskId": ownPart, "answer": text()}), Together(Call("answer_question", Vars{"subtaskId": ownPart, "answer": text()}), wait),
		Call("withdraw_subtask", Vars{"subtaskId": ownPart, "reason": text()}),
	}
	switch {
	case strings.Contains(prompt.System, "Someone has written to you"):
		moves = []Answer{makeTask(text()), Together(makeTask(text()), reply(text()))}
	case strings.Contains(prompt.System, "asks you a quick question"):
		moves = []Answer{{Text: text()}, {Text: text()}, consult(someone(), text()), declines}
	}
	move := moves[d.random.IntN(len(moves))]
	move.Usage = &llm.Usage{Input: 1000, Output: 500}
	return move
}

// TENURE_TEAM_SEED picks other throws.
func TestWhateverFiveMembersDoEndsOrWaitsOnAPersonWithinTheLimits(t *testing.T) {
	t.Parallel()
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("TENURE_TEAM_SEED"), "1"), 10, 64)
	require.NoError(t, err)
	for name, price := range map[string]string{"paid": "1000", "free": "0"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			co := WithoutModel(t)
			co.SaveModel(Vars{"inputPrice": "0", "outputPrice": price, "contextTokens": 200_000})
			co.UpdateSettings(Vars{"sessionSteps": sessionSteps, "maxSessions": maxSessions, "maxDepth": maxDepth, "maxOpenSubtasks": maxOpen})
			var members []*Member
			for i, name := range crew {
				members = append(members, co.Hire(name, (&dice{random: rand.New(rand.NewPCG(seed, uint64(i)))}).play, Vars{"monthlyBudget": "1000", "parallelTasks": 1 + i%2}))
			}
			watchLimits(co)
			for _, member := range members[:4] {
				co.Assign(member, "Begin")
			}
			channel(co, "general").send("@Dev @Eli begin")
			for range rounds {
				runDry(co)
				requireSound(co)
				attend(co)
			}
			runDry(co)
			requireSound(co)
			require.NotEmpty(t, found(co, `SELECT id FROM tasks WHERE parent_id IS NOT NULL`), "nobody delegated")
			t.Log(found(co, `SELECT state, reason, count(*), sum(model_calls) AS calls FROM entries WHERE state <> 'NOTED' GROUP BY 1, 2`))
		})
	}
}

// attend has the owner answer every question, and finish her own parts.
func attend(co *Company) {
	brand := Vars{"b": co.BrandID, "me": co.Owner.ID}
	for _, id := range Strings(co.Owner.Do(`query($b: ID!) { decisions(brandId: $b, kind: QUESTION, first: 100) { nodes { task { id } } } }`, brand).Get("nodes.#.task.id")) {
		Task{ID: id}.As(co.Owner).Comment("Go on.")
	}
	for _, id := range Strings(co.Owner.Do(`query($b: ID!, $me: ID) { tasks(brandId: $b, assigneeId: $me, status: OPEN, first: 100) { nodes { id } } }`, brand).Get("nodes.#.id")) {
		Task{ID: id}.As(co.Owner).SetStatus("DONE", "")
	}
}

// watchLimits has the database refuse a subtask past the limit, so that a breach shows even if it does not last.
func watchLimits(co *Company) {
	_, err := co.DB.SQL.ExecContext(co.T.Context(), fmt.Sprintf(`CREATE TABLE watched (); -- With a table of its own, the database goes to no later story.
		CREATE FUNCTION watch_limits() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			ASSERT NEW.depth <= %d AND (SELECT count(*) FROM tasks
				WHERE chain_id = NEW.chain_id AND parent_id IS NOT NULL AND status IN ('OPEN', 'IN_PROGRESS')) <= %d, 'past the limits';
			RETURN NULL; END $$;
		CREATE TRIGGER watch_limits AFTER INSERT ON tasks FOR EACH ROW EXECUTE FUNCTION watch_limits()`, maxDepth, maxOpen))
	require.NoError(co.T, err)
}

// runDry lets time pass until nothing is left to happen by itself.
func runDry(co *Company) {
	co.T.Helper()
	co.Await("all work to end or wait", func() bool {
		co.Pass(2 * time.Second)
		if found(co, `SELECT id FROM entries WHERE state = 'QUEUED' AND reason <> 'WAITING_UNTIL'`) == "" {
			co.Pass(24 * time.Hour)
		}
		return found(co, `SELECT id FROM entries WHERE state IN ('QUEUED', 'WORKING')`) == ""
	})
}

func found(co *Company, query string) (rows string) {
	co.T.Helper()
	require.NoError(co.T, co.DB.SQL.QueryRowContext(co.T.Context(), `SELECT coalesce(json_agg(found)::text, '') FROM (`+query+`) found`).Scan(&rows))
	return rows
}

// A task is with a person if it is theirs, waits for their decision, or waits for a task that is.
const withNobody = `
WITH RECURSIVE waits(task_id, on_id) AS (
	SELECT e.subject_id, t.id FROM entries e JOIN tasks t ON t.parent_id = e.subject_id
		WHERE e.reason = 'AWAITING_SUBTASKS' AND t.status IN ('OPEN', 'IN_PROGRESS')
		AND (t.assignee_id IN (SELECT id FROM accounts WHERE NOT is_ai) OR t.id IN (SELECT subject_id FROM entries WHERE state = 'WAITING_FOR_REPLY'))
	UNION SELECT t.id, t.parent_id FROM entries e JOIN tasks t ON t.id = e.subject_id WHERE e.reason = 'AWAITING_COLLEAGUE'
	UNION SELECT e.subject_id, other.subject_id FROM entries e JOIN entries other USING (chain_id, reason) WHERE reason = 'BRAKE'
), held(id) AS (
	SELECT task_id FROM decisions WHERE closed_at IS NULL AND task_id IS NOT NULL
	UNION SELECT t.id FROM tasks t JOIN accounts a ON a.id = t.assignee_id WHERE NOT a.is_ai
	UNION SELECT task_id FROM waits JOIN held ON held.id = on_id
)
SELECT t.id, t.status, (SELECT json_agg(state || ' ' || reason) FROM entries WHERE subject_id = t.id AND state <> 'NOTED') FROM tasks t
WHERE t.id NOT IN (SELECT id FROM held) AND (t.status IN ('OPEN', 'IN_PROGRESS') OR t.status = 'IN_REVIEW' AND t.parent_id IS NULL)`

// Each of the owner's comments may release a chain's brake, and gives the work on its task fresh sessions.
const ownersComments = `(SELECT count(*) FROM comments JOIN tasks t ON t.id = task_id JOIN accounts a ON a.id = author_id WHERE NOT a.is_ai AND `

func requireSound(co *Company) {
	co.T.Helper()
	for breach, query := range map[string]string{
		"waits for nobody":           withNobody,
		"waits without a name":       `SELECT id FROM entries WHERE state = 'WAITING_FOR_REPLY' AND (reason_detail = '' OR reason = 'CONSULTING')`,
		"past ping-pong":             `SELECT id FROM tasks WHERE hand_overs > 3`,
		"started by a member's word": `SELECT id FROM entries WHERE state <> 'NOTED' AND (occasion = 'MENTIONED' OR requester_id IN (SELECT id FROM accounts WHERE is_ai))`,
		"past its sessions":          fmt.Sprintf(`SELECT id FROM entries e WHERE model_calls > %d * (1 + %s t.id = e.subject_id))`, sessionSteps*maxSessions, ownersComments),
		"past the brake": fmt.Sprintf(`SELECT e.chain_id, sum(cost) FROM charges c JOIN entries e ON e.id = c.entry_id
			GROUP BY 1 HAVING sum(cost) > %d * (1 + %s t.chain_id = e.chain_id))`, int64(brake), ownersComments),
	} {
		require.Empty(co.T, found(co, query), breach)
	}
}
