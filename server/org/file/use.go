package file

import (
	"context"
	"slices"

	"tenure/ent"
	entfile "tenure/ent/file"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

// Attach puts the actor's unused uploads on a task, with the comment that they came with, if any.
func Attach(ctx context.Context, tx *db.Tx, who *actor.Actor, task *ent.Task, commentID *string, ids []string) ([]*ent.File, error) {
	files, err := LockUnused(ctx, tx, who, task.BrandID, "attachmentIds", ids...)
	if err != nil {
		return nil, err
	}
	return files, tx.File.Update().Where(entfile.IDIn(ids...)).SetTaskID(task.ID).SetNillableCommentID(commentID).ClearExpiresAt().Exec(ctx)
}

// LockUnused reads uploads of the actor's that have not been put to use, and refuses any other.
func LockUnused(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, field string, ids ...string) ([]*ent.File, error) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	files, err := tx.File.Query().
		Where(entfile.IDIn(ids...), entfile.BrandID(brandID), unusedOf(who)).
		Order(entfile.ByID()).ForUpdate().All(ctx)
	if err == nil && len(files) < len(ids) {
		err = fault.Invalid(field, "This upload is already in use, or older than a day. Upload the file again.")
	}
	return files, err
}

func unusedOf(who *actor.Actor) predicate.File {
	return entfile.And(entfile.AuthorID(who.ID), entfile.ExpiresAtNotNil(), entfile.LetterIDIsNil())
}

// Present ties the files that an author has put on a task without a comment to this one.
func Present(ctx context.Context, tx *db.Tx, comment *ent.Comment) error {
	return tx.File.Update().
		Where(entfile.TaskID(comment.TaskID), entfile.AuthorID(comment.AuthorID), entfile.CommentIDIsNil()).
		SetCommentID(comment.ID).Exec(db.Later(ctx))
}
