package file

import (
	"context"
	"time"

	"tenure/ent"
	entfile "tenure/ent/file"
	"tenure/server/base/db"
)

// Enclose keeps a letter's attachment until a time, unless the letter joins a task by then.
func Enclose(ctx context.Context, tx *db.Tx, letter *ent.Letter, authorID string, prepared Prepared, until time.Time) error {
	_, err := insert(ctx, tx, tx.File.Create().SetBrandID(letter.BrandID).SetAuthorID(authorID).SetLetterID(letter.ID).SetExpiresAt(until), prepared)
	return err
}

// Deliver puts a letter's attachments on a task.
func Deliver(ctx context.Context, tx *db.Tx, letterID, taskID string) error {
	return tx.File.Update().Where(entfile.LetterID(letterID)).SetTaskID(taskID).ClearExpiresAt().Exec(ctx)
}
