package retention

import (
	"slices"
	"strings"
	"time"

	"github.com/lib/pq"

	"tenure/server/admin/privacy/holding"
)

// The figures of a member's performance are counted from the entries of this long.
const figuresReach = 92 * 24 * time.Hour

// rule says which rows of a table are due under a period.
type rule struct {
	kind  Kind
	table string
	// where calls the row r, and the period's cutoff {cutoff}.
	where string
	// statements remove the rows whose ids are in $1. Without any, rows are erased as their table is declared.
	statements []string
}

const (
	openStates  = `('QUEUED', 'WORKING', 'WAITING_FOR_REPLY', 'WAITING_FOR_APPROVAL')`
	openFinding = `f.state IN ('OPEN', 'SNOOZED')`
	endedEffect = `r.state IN ('DONE', 'FAILED', 'NOT_RUN') AND r.created_at < {cutoff}`
	hasHistory  = `EXISTS (SELECT FROM conversations WHERE entry_id = r.id)`
	isCountedOn = `(EXISTS (SELECT FROM effects WHERE entry_id = r.id) OR EXISTS (SELECT FROM verdicts WHERE entry_id = r.id) OR EXISTS (SELECT FROM decisions WHERE task_id = r.subject_id AND entry_id = r.id))`
	// The entry is what keeps a briefing from its member in a conversation.
	isConfided      = `EXISTS (SELECT FROM tasks WHERE id = r.subject_id AND confidant_id IS NOT NULL)`
	unusedPreambles = `DELETE FROM preambles p WHERE created_at < $1 AND NOT EXISTS (SELECT FROM conversations WHERE preamble_id = p.id)`

	// A thread goes as a whole. One that open work or an open finding came with stays.
	quietThread = `r.created_at < {cutoff}
		AND NOT EXISTS (SELECT FROM entries WHERE channel_id = r.channel_id AND state IN ` + openStates + `)
		AND NOT EXISTS (SELECT FROM posts p WHERE (p.id = coalesce(r.thread_id, r.id) OR p.thread_id = coalesce(r.thread_id, r.id)) AND (p.created_at >= {cutoff}
			OR p.id IN (SELECT post_id FROM tasks WHERE status NOT IN ('DONE', 'CANCELLED'))
			OR EXISTS (SELECT FROM findings f WHERE f.channel_id = p.channel_id AND f.created_at <= p.created_at AND ` + openFinding + `)))`
)

// atRest holds for a task whose chain is closed, on which nothing waits, and which nobody has touched
// since the cutoff. For another subject, it holds while no member is working on it.
func atRest(column string) string {
	return strings.ReplaceAll(`
		NOT EXISTS (SELECT FROM tasks t JOIN tasks o ON o.chain_id = t.chain_id WHERE t.id = {id} AND (o.status NOT IN ('DONE', 'CANCELLED') OR o.updated_at >= {cutoff}))
		AND NOT EXISTS (SELECT FROM comments WHERE task_id = {id} AND created_at >= {cutoff})
		AND NOT EXISTS (SELECT FROM entries WHERE subject_id = {id} AND state IN `+openStates+`)
		AND NOT EXISTS (SELECT FROM decisions WHERE task_id = {id} AND closed_at IS NULL)
		AND NOT EXISTS (SELECT FROM verdicts WHERE task_id = {id} AND (learn_at IS NOT NULL OR created_at >= {cutoff}))
		AND NOT EXISTS (SELECT FROM findings f WHERE f.task_id = {id} AND `+openFinding+`)`, "{id}", column)
}

var deleteHistories = []string{
	`DELETE FROM steps WHERE entry_id = ANY($1)`,
	`DELETE FROM messages WHERE conversation_id IN (SELECT id FROM conversations WHERE entry_id = ANY($1))`,
	`DELETE FROM conversations WHERE entry_id = ANY($1)`,
	`UPDATE entries SET conversation_id = NULL WHERE id = ANY($1)`,
}

func deleting(table string, before ...string) []string {
	return append(slices.Clone(before), "DELETE FROM "+table+" WHERE id = ANY($1)")
}

func hasText(table string) string { return " AND (" + holding.Lookup(table).HasText() + ")" }

// rules lists those of the periods that are on, in the order in which they are applied.
func rules(now time.Time, cutoffs map[Kind]time.Time) []rule {
	at := func(where string, cutoff time.Time) string {
		return strings.ReplaceAll(where, "{cutoff}", pq.QuoteLiteral(cutoff.Format(time.RFC3339Nano)))
	}
	endedEntry := `r.state NOT IN ` + openStates + ` AND r.feeds_id IS NULL AND r.since < {cutoff} AND ` + atRest("r.subject_id")
	// A period that is off has the zero time, before which nothing lies.
	dispensable := `(` + at(`r.since < {cutoff}`, now.Add(-figuresReach)) + ` OR r.state <> 'DONE' OR r.subject_kind <> 'TASK') AND NOT ` + isCountedOn + ` AND NOT ` + isConfided +
		` AND (NOT ` + hasHistory + ` OR ` + at(endedEntry, cutoffs[Histories]) + `)`
	effects := endedEffect + hasText("effects") + ` AND ` + atRest("r.task_id")

	all := []rule{
		{Histories, "entries", endedEntry + ` AND ` + hasHistory, deleteHistories},
		{Histories, "effects", `r.type = 'READ' AND r.approval IS NULL AND ` + effects, nil},
		{Histories, "visits", `r.created_at < {cutoff} AND NOT EXISTS (SELECT FROM tasks WHERE chain_id = r.chain_id AND status NOT IN ('DONE', 'CANCELLED')) AND ` + atRest("r.task_id"), deleting("visits")},
		{Histories, "exams", `r.kind = 'REHEARSAL' AND r.ended_at < {cutoff}`, deleting("exams", `DELETE FROM exam_cases WHERE exam_id = ANY($1)`)},

		{Messages, "agent_chats", quietAgentChat, deleteAgentChats},

		{Inbox, "entries", endedEntry + ` AND ` + inNoAgentChat + ` AND ` + dispensable, deleting("entries", deleteHistories...)},
		{Inbox, "entries", endedEntry + ` AND ` + inNoAgentChat + ` AND NOT (` + dispensable + `)` + hasText("entries"), nil},
		{Inbox, "notifications", `r.created_at < {cutoff} AND NOT EXISTS (SELECT FROM decisions WHERE task_id = r.task_id AND closed_at IS NULL)`, nil},
		{Inbox, "findings", `r.state NOT IN ('OPEN', 'SNOOZED') AND r.seen_at < {cutoff}
			AND NOT EXISTS (SELECT FROM decisions WHERE matter_id = r.id AND closed_at >= {cutoff}) AND ` + atRest("r.task_id"), nil},

		{Notes, "notes", `r.created_at < {cutoff} AND ` + atRest("r.subject_id"), nil},
		{Messages, "posts", quietThread, deleting("posts",
			`DELETE FROM notifications WHERE post_id = ANY($1)`,
			`UPDATE channels c SET last_post_id = (SELECT max(id) FROM posts WHERE channel_id = c.id AND id <> ALL($1)) WHERE last_post_id = ANY($1)`)},
		{Messages, "bridge_threads", `r.created_at < {cutoff} AND ` + atRest("r.task_id"), deleting("bridge_threads")},
		{Mail, "letters", `r.task_id IS NOT NULL AND r.created_at < {cutoff} AND ` + atRest("r.task_id"), deleting("letters",
			`DELETE FROM file_contents WHERE id IN (SELECT id FROM files WHERE letter_id = ANY($1))`,
			`DELETE FROM files WHERE letter_id = ANY($1)`,
			`UPDATE tasks SET description = NULL WHERE ticket_number IS NOT NULL AND id IN (SELECT task_id FROM letters WHERE id = ANY($1))`)},

		{Approvals, "effects", `r.approval IS NOT NULL AND ` + effects, nil},
		{Actions, "effects", `r.type <> 'READ' AND r.approval IS NULL AND ` + effects, nil},
		{Actions, "accesses", `r.created_at < {cutoff}`, deleting("accesses")},
		{Actions, "delegations", `r.revoked_at < {cutoff}`, deleting("delegations", `DELETE FROM accesses WHERE delegation_id = ANY($1)`)},
		{Learning, "verdicts", `r.created_at < {cutoff} AND r.learn_at IS NULL` + hasText("verdicts") + ` AND ` + atRest("r.task_id"), nil},
		{Lessons, "lessons", `r.created_at < {cutoff} AND r.decided_at < {cutoff}
			AND NOT EXISTS (SELECT FROM citations WHERE source_id = r.id AND created_at >= {cutoff})
			AND NOT EXISTS (SELECT FROM decisions WHERE matter_id = r.id AND closed_at IS NULL)`,
			deleting("lessons", `DELETE FROM passages WHERE source_id = ANY($1)`, `DELETE FROM citations WHERE source_id = ANY($1)`)},
	}
	all = slices.DeleteFunc(all, func(next rule) bool { return cutoffs[next.kind].IsZero() })
	for i, next := range all {
		all[i].where = at(next.where, cutoffs[next.kind])
	}
	return all
}
