package file

import (
	"context"
	"time"

	"tenure/ent"
	entfile "tenure/ent/file"
	"tenure/ent/filecontent"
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

// TieToLetter notes that files of a task have gone out with a letter.
func TieToLetter(ctx context.Context, tx *db.Tx, letterID string, ids []string) error {
	return tx.File.Update().Where(entfile.IDIn(ids...)).SetLetterID(letterID).Exec(ctx)
}

// Among reports whether one of some files has the name and the bytes of a prepared one.
func Among(ctx context.Context, conn db.Conn, files []*ent.File, prepared Prepared) (bool, error) {
	var alike []string
	for _, present := range files {
		if present.Name == prepared.Name && present.Size == len(prepared.Data) {
			alike = append(alike, present.ID)
		}
	}
	if len(alike) == 0 {
		return false, nil
	}
	return conn.FileContent.Query().Where(filecontent.IDIn(alike...), filecontent.Data(prepared.Data)).Exist(ctx)
}
