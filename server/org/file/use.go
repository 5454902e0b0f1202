package file

import (
	"context"
	"slices"

	"tenure/ent"
	entfile "tenure/ent/file"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/wire/document"
)

const portraitSide = 256

// Attach puts the actor's unused uploads on a task, with the comment that they came with, if any.
func Attach(ctx context.Context, tx *db.Tx, who *actor.Actor, task *ent.Task, commentID *string, ids []string) ([]*ent.File, error) {
	files, err := LockUnused(ctx, tx, who, task.BrandID, "attachmentIds", ids...)
	if err != nil {
		return nil, err
	}
	return files, tx.File.Update().Where(entfile.IDIn(ids...)).SetTaskID(task.ID).SetNillableCommentID(commentID).ClearExpiresAt().Exec(ctx)
}

// MakePortrait turns one of the actor's unused uploads into a profile picture: a small JPEG that
// keeps nothing else of the original.
func MakePortrait(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, id string) error {
	files, err := LockUnused(ctx, tx, who, brandID, "pictureId", id)
	if err != nil {
		return err
	}
	if !files[0].IsPicture {
		return fault.Invalid("pictureId", "Choose a PNG or JPEG picture.")
	}
	content, err := Readable(ctx, tx.Conn, id)
	if err != nil {
		return err
	}
	if err := tx.AllowPause(ctx); err != nil { // The parsers may be busy.
		return err
	}
	portrait, err := document.Thumbnail(content.Picture, portraitSide)
	if err != nil {
		return err
	}
	if err := tx.FileContent.UpdateOneID(id).SetData(portrait).ClearPicture().Exec(ctx); err != nil {
		return err
	}
	return tx.File.UpdateOneID(id).SetMediaType("image/jpeg").SetSize(len(portrait)).ClearExpiresAt().Exec(ctx)
}

// Portrait reads a profile picture from one of the actor's brands.
func Portrait(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.File, error) {
	return db.Found(conn.File.Query().
		Where(entfile.ID(id), entfile.BrandIDIn(who.BrandIDs()...), entfile.TaskIDIsNil(), entfile.ExpiresAtIsNil()).
		Only(ctx))
}

// LockUnused reads uploads of the actor's that have not been put to use, and refuses any other.
func LockUnused(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, field string, ids ...string) ([]*ent.File, error) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	files, err := tx.File.Query().
		Where(entfile.IDIn(ids...), entfile.AuthorID(who.ID), entfile.BrandID(brandID), entfile.ExpiresAtNotNil(), entfile.LetterIDIsNil()).
		Order(entfile.ByID()).ForUpdate().All(ctx)
	if err == nil && len(files) < len(ids) {
		err = fault.Invalid(field, "This upload is already in use, or older than a day. Upload the file again.")
	}
	return files, err
}

// Present ties the files that an author has put on a task without a comment to this one.
func Present(ctx context.Context, tx *db.Tx, comment *ent.Comment) error {
	return tx.File.Update().
		Where(entfile.TaskID(comment.TaskID), entfile.AuthorID(comment.AuthorID), entfile.CommentIDIsNil()).
		SetCommentID(comment.ID).Exec(db.Later(ctx))
}
