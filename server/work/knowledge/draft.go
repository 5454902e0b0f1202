package knowledge

import (
	"context"
	"strings"

	"tenure/ent"
	entarticle "tenure/ent/article"
	entdecision "tenure/ent/decision"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/decision"
)

const (
	maxDraftsPerTask = 10
	draftLimit       = 50_000
)

// Draft keeps a member's article for a person to publish. It replaces one of that title which the member
// drafted in the same task and nobody has touched.
func Draft(ctx context.Context, tx *db.Tx, who *actor.Actor, author *ent.Member, on *ent.Task, content Content) (*ent.Article, error) {
	if on.Private {
		return nil, fault.Forbidden("This task is private, so nothing from it goes into the knowledge.")
	}
	var form input.Form
	form.Line("title", &content.Title, titleLimit)
	if form.Text("body", &content.Body, draftLimit); form.Err() != nil {
		return nil, form.Err()
	}
	drafts, err := tx.Article.Query().Where(entarticle.BrandID(on.BrandID), entarticle.TaskID(on.ID)).ForUpdate().All(ctx)
	if err != nil {
		return nil, err
	}
	for _, former := range drafts {
		if !former.Published && former.AuthorID == who.ID && strings.EqualFold(former.Title, content.Title) {
			next := *former
			next.Body = content.Body
			return write(ctx, tx, who, former, next)
		}
	}
	if len(drafts) >= maxDraftsPerTask {
		return nil, fault.Conflict("One task can bring at most %d drafts.", maxDraftsPerTask)
	}
	drafted, err := write(ctx, tx, who, nil, ent.Article{BrandID: on.BrandID, Kind: entarticle.KindArticle, Title: content.Title, Body: content.Body, TaskID: &on.ID})
	if err != nil {
		return nil, err
	}
	_, err = decision.OpenMatter(ctx, tx, decision.Matter{Kind: entdecision.KindDraft, ID: drafted.ID, Member: author})
	return drafted, err
}
