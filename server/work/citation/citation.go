// Package citation records which lessons, examples and articles a member was given in a piece of work.
package citation

import (
	"context"

	"github.com/lib/pq"
	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entcitation "tenure/ent/citation"
	"tenure/ent/entry"
	"tenure/server/base/db"
)

// Add notes that an entry was given these. Each counts once. What a person's agent looks up is nobody's business.
func Add(ctx context.Context, tx *db.Tx, work *ent.Entry, sourceIDs ...string) error {
	if len(sourceIDs) == 0 || work.SubjectKind == entry.SubjectKindAgentChat {
		return nil
	}
	ids := db.Map(sourceIDs, func(string) string { return ulid.Make().String() })
	_, err := tx.ExecContext(db.Later(ctx), `
		INSERT INTO citations (id, source_id, created_at, task_id, entry_id)
		SELECT id, source_id, $3, $4, $5 FROM unnest($1::text[], $2::text[]) AS given (id, source_id) ON CONFLICT (entry_id, source_id) DO NOTHING`,
		pq.Array(ids), pq.Array(sourceIDs), tx.Now, work.SubjectID, work.ID)
	return err
}

// OfEntry lists the ids of what an entry was given.
func OfEntry(ctx context.Context, conn db.Conn, entryID string) ([]string, error) {
	return conn.Citation.Query().Where(entcitation.EntryID(entryID)).Select(entcitation.FieldSourceID).Strings(ctx)
}

// OfTask lists the ids of what any member was given for a task.
func OfTask(ctx context.Context, conn db.Conn, taskID string) ([]string, error) {
	return conn.Citation.Query().Where(entcitation.TaskID(taskID)).Unique(true).Select(entcitation.FieldSourceID).Strings(ctx)
}

// Forget removes the citations of something that has been deleted.
func Forget(ctx context.Context, tx *db.Tx, sourceID string) error {
	_, err := tx.Citation.Delete().Where(entcitation.SourceID(sourceID)).Exec(ctx)
	return err
}
