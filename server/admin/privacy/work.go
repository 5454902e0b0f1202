package privacy

import (
	"context"
	"slices"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/membership"
	"tenure/server/admin/privacy/holding"
	"tenure/server/admin/staffing"
	"tenure/server/base/db"
	"tenure/server/org/inbox"
	"tenure/server/work/agentchat"
	"tenure/server/work/task"
)

const (
	tasksUnderWay = `
SELECT id FROM tasks t WHERE id = ANY($1) AND (status NOT IN ('DONE', 'CANCELLED') OR bridged
	OR EXISTS (SELECT FROM entries WHERE subject_id = t.id AND state IN ('QUEUED', 'WORKING', 'WAITING_FOR_REPLY', 'WAITING_FOR_APPROVAL'))) ORDER BY id`

	// Nobody can judge what is no longer there. A lesson or a draft that stays can still be decided.
	lapseDecisions = `
UPDATE decisions SET closed_at = $3, outcome = 'LAPSED' WHERE closed_at IS NULL
	AND (task_id = ANY($1) AND (matter_id IS NULL OR kind = 'SPOT_CHECK') OR matter_id IN (SELECT id FROM draws WHERE effect_id = ANY($2)))`

	heldUpRuns = `subject_kind = 'AGENT_CHAT' AND id IN (SELECT entry_id FROM effects WHERE id = ANY($1) AND state IN ('WAITING', 'READY'))`

	touchedConversations = `
SELECT unnest($1::text[]) UNION SELECT id FROM conversations WHERE preamble_id = ANY($2)
UNION SELECT conversation_id FROM messages WHERE id = ANY($3) OR id IN (SELECT message_id FROM steps WHERE id = ANY($4))`

	abortExams = `
UPDATE exams SET state = 'ABORTED', due_at = NULL, turn = turn + 1, ended_at = $3
WHERE state = 'RUNNING' AND (id = ANY($1) OR id IN (SELECT exam_id FROM exam_cases WHERE id = ANY($2)))`
)

func (e *erasure) ids(table string, least holding.Tie) any {
	return pq.Array(e.found.IDs(table, least))
}

// endWork leaves nothing waiting on what is about to be erased. Parents come before their parts, so that
// no lead is woken only to be stopped.
func (e *erasure) endWork(ctx context.Context) error {
	conn, taskIDs := e.db.Read(), e.ids("tasks", holding.Named)
	underWay, err := holding.Texts(ctx, conn, tasksUnderWay, taskIDs)
	if err != nil {
		return err
	}
	for _, id := range underWay {
		if err := e.db.Write(ctx, func(tx *db.Tx) error { return task.EndForErasure(ctx, tx, e.who, id, e.mark) }); err != nil {
			return err
		}
	}
	return db.Steps(
		func() error {
			return e.exec(ctx, `UPDATE tasks SET erased_at = $2 WHERE id = ANY($1) AND erased_at IS NULL`, taskIDs, conn.Now)
		},
		func() error { return e.exec(ctx, lapseDecisions, taskIDs, e.ids("effects", holding.Named), conn.Now) },
		func() error {
			return e.exec(ctx, abortExams, e.ids("exams", holding.Mentioned), e.ids("exam_cases", holding.Mentioned), conn.Now)
		},
		func() error {
			return e.eachOpenEntry(ctx, `channel_id IS NOT NULL AND id = ANY($1)`, e.ids("entries", holding.Named), func(tx *db.Tx, work *ent.Entry) error {
				return inbox.End(ctx, tx, work, entry.StateStopped, inbox.Cause{Code: inbox.StoppedByPerson, Detail: e.who.Name}, nil)
			})
		},
		func() error {
			return e.eachOpenEntry(ctx, heldUpRuns, e.ids("effects", holding.Named), func(tx *db.Tx, run *ent.Entry) error {
				return agentchat.End(ctx, tx, run, entry.StateStopped, inbox.Cause{Code: inbox.StoppedByPerson, Detail: e.who.Name})
			})
		},
		func() error { return e.db.Write(ctx, func(tx *db.Tx) error { return e.dismiss(ctx, tx) }) },
	)
}

// dismiss takes the person out of their brands. What they looked after goes to the operator, or else to
// another administrator there.
func (e *erasure) dismiss(ctx context.Context, tx *db.Tx) error {
	leaverIDs := e.found.IDs("accounts", holding.Named)
	memberships, err := tx.Membership.Query().Where(membership.AccountIDIn(leaverIDs...)).Order(membership.ByBrandID()).All(ctx)
	for _, held := range memberships {
		heirs, err := heirsIn(ctx, tx.Conn, held.BrandID, leaverIDs)
		if err != nil {
			return err
		}
		heirID := e.who.ID
		if len(heirs) > 0 && !slices.Contains(heirs, heirID) {
			heirID = heirs[0]
		}
		if err := staffing.Dismiss(ctx, tx, e.who, held, heirID); err != nil {
			return err
		}
	}
	return err
}

// cutOff drops the model calls that are under way with what has been erased, so that their replies cannot
// bring it back. A provider's own blocks cannot be read, so all of a touched conversation's go, and its work
// goes on in a new one.
func (e *erasure) cutOff(ctx context.Context) error {
	ids, err := holding.Texts(ctx, e.db.Read(), touchedConversations,
		e.ids("conversations", holding.Named), e.ids("preambles", holding.Mentioned), e.ids("messages", holding.Named), e.ids("steps", holding.Mentioned))
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(ids, holding.Batch) {
		touched := pq.Array(batch)
		err := db.Steps(
			func() error {
				return e.exec(ctx, `UPDATE conversations SET model_key = '' WHERE id = ANY($1) AND model_key <> ''`, touched)
			},
			func() error {
				return e.eachOpenEntry(ctx, `state = 'WORKING' AND conversation_id = ANY($1)`, touched, func(tx *db.Tx, work *ent.Entry) error {
					if work.State != entry.StateWorking || work.ConversationID == nil || !slices.Contains(batch, *work.ConversationID) {
						return nil
					}
					return inbox.Queue(ctx, tx, work)
				})
			},
			func() error {
				return e.exec(ctx, `UPDATE messages SET opaque = NULL WHERE conversation_id = ANY($1) AND opaque IS NOT NULL`, touched)
			},
		)
		if err != nil {
			return err
		}
	}
	if len(e.found) == 0 {
		return nil
	}
	// Any of these calls may have been shown a lesson or a record that names the person. The sweep makes them again.
	now := e.db.Read().Now
	if err := e.exec(ctx, `UPDATE exams SET turn = turn + 1, due_at = $1, setbacks = 0 WHERE state = 'RUNNING' AND kind = 'REHEARSAL'`, now); err != nil {
		return err
	}
	return e.exec(ctx, `UPDATE verdicts SET learning = false, learn_at = $1 WHERE learn_at IS NOT NULL AND learning`, now)
}

func (e *erasure) eachOpenEntry(ctx context.Context, where string, arg any, change func(*db.Tx, *ent.Entry) error) error {
	ids, err := holding.Texts(ctx, e.db.Read(),
		`SELECT id FROM entries WHERE state IN ('QUEUED', 'WORKING', 'WAITING_FOR_REPLY', 'WAITING_FOR_APPROVAL') AND `+where, arg)
	for _, id := range ids {
		err := e.db.Write(ctx, func(tx *db.Tx) error {
			work, err := inbox.Lock(ctx, tx, id)
			if err != nil || !inbox.IsOpen(work) {
				return err
			}
			return change(tx, work)
		})
		if err != nil {
			return err
		}
	}
	return err
}

func (e *erasure) exec(ctx context.Context, statement string, args ...any) error {
	return e.db.Write(ctx, func(tx *db.Tx) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	})
}
