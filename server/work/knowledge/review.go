package knowledge

import (
	"cmp"
	"context"

	"tenure/ent"
	entarticle "tenure/ent/article"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

// MarkReviewed notes that a member has found one version of a published article still right. That changes
// neither its words nor who finds it, and new words take the mark away.
func MarkReviewed(ctx context.Context, tx *db.Tx, who *actor.Actor, reviewer *ent.Member, id string, version int) error {
	row, err := db.OrNil(tx.Article.Query().Where(entarticle.ID(id), entarticle.BrandID(reviewer.BrandID), entarticle.Published(true)).ForUpdate().Only(ctx))
	if row == nil {
		return cmp.Or(err, fault.NotFound())
	}
	if row.Version != version {
		return fault.Conflict("This is not the article's present version. Read it again.")
	}
	if err := tx.Article.UpdateOneID(id).SetReviewerID(who.ID).SetReviewedAt(tx.Now).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: "article.reviewed", SubjectID: id, SubjectName: row.Title})
}
