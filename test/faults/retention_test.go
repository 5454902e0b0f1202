package faults_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/lib/pq"
	"github.com/tidwall/gjson"

	"tenure/test/client"
)

// The shortest period is a month, so the story turns dates back in the database. It judges by the API.
const (
	longAgo = `now() - interval '13 months'`
	ageWork = `
		UPDATE tasks SET updated_at = ` + longAgo + ` WHERE id = {id};
		UPDATE entries SET since = ` + longAgo + ` WHERE subject_id = {id};
		UPDATE comments SET created_at = ` + longAgo + ` WHERE task_id = {id};
		UPDATE verdicts SET created_at = ` + longAgo + ` WHERE task_id = {id};
		UPDATE notes SET created_at = ` + longAgo + ` WHERE subject_id = {id}`
	makeRunDue = `
		UPDATE installations SET created_at = ` + longAgo + `;
		UPDATE privacy_requests SET created_at = ` + longAgo + ` WHERE kind = 'RETENTION' AND finished_at < {asked}`
)

// retention has a run meet three tasks: one that is old and closed, one as old and open, and one that is young and closed.
func retention(e *errand) {
	e.r.company.retaining.Lock()
	defer e.r.company.retaining.Unlock()
	keeper, old, open, young := e.clerk(0), e.part(), e.part(), e.part()
	old.isOffRecord = true
	for _, part := range []*errand{old, open, young} {
		if !part.see(func() {
			part.give(keeper, takeOn, use("note", client.Vars{"text": "Prices are net. §"}), report)
			if part.follow(isReported); part != open {
				part.setStatus("DONE", nil)
			}
		}) {
			e.r.abort(nothingLost, "%s cannot go on without %s", e, part)
		}
	}
	due := func() gjson.Result { return e.owner.do(`{ retentionPreview { kind count } }`, nil).Get(`#(count>0)#`) }
	e.r.await(nothingStuck, func() string { // A task is not at rest before its member has learned from it.
		for _, part := range []*errand{open, old} {
			e.backdate(strings.ReplaceAll(ageWork, "{id}", pq.QuoteLiteral(part.taskID)))
		}
		if now := due(); !now.Get(`#(kind=="NOTES")`).Exists() || !now.Get(`#(kind=="HISTORIES")`).Exists() {
			return fmt.Sprintf("%s: its old task is not due: %s", e, now)
		}
		return ""
	})

	lastRun := func() string { return e.owner.do(`{ retention { lastRunAt } }`, nil).Get("lastRunAt").String() }
	before := lastRun()
	e.backdate(strings.ReplaceAll(makeRunDue, "{asked}", pq.QuoteLiteral(time.Now().Format(time.RFC3339Nano))))
	dice := rand.New(rand.NewPCG(e.r.seed, uint64(e.number)))
	e.r.poll(10*time.Second, nothingStuck, func() string {
		if lastRun() != before {
			return ""
		}
		killWorker(e.r, "worker: killed", dice) // A new one looks for a run that is due at once, and not in ten minutes.
		return fmt.Sprintf("%s: the run has not finished", e)
	})
	if left := due(); len(left.Array()) > 0 {
		e.r.log.broken(erasedIsGone, "%s: the run has finished, and has left %s", e, left)
	}
	e.checks = append(e.checks, func() { // The audit looks for the steps of all three.
		notes := fmt.Sprint(e.owner.list(`query($id: ID!, $after: String) { member(id: $id) { notes(first: 100, after: $after) { `+page+` nodes { text } } } }`,
			client.Vars{"id": keeper.id}, "notes"))
		e.expect("notes of its open task", strings.Count(notes, open.mark(1)), 1)
		e.expect("notes of its young task", strings.Count(notes, young.mark(1)), 1)
		if strings.Contains(notes, old.mark(1)) {
			e.r.log.broken(erasedIsGone, "%s: the note of its old task is still there", e)
		}
	})
}

// backdate repeats statements until the database has taken them.
func (e *errand) backdate(statements string) {
	database, err := sql.Open("postgres", e.r.cluster.env["TENURE_DATABASE_URL"])
	if err != nil {
		e.r.abort(goodConduct, "%s: %v", e, err)
	}
	defer database.Close()
	e.r.await(nothingStuck, func() string {
		if _, err := database.ExecContext(e.r.ctx, statements); err != nil {
			return fmt.Sprintf("%s: its dates were not turned back: %v", e, err)
		}
		return ""
	})
}
