package graph

import (
	"cmp"
	"context"

	"tenure/ent"
	entarticle "tenure/ent/article"
	entdecision "tenure/ent/decision"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/revision"
	"tenure/server/work/knowledge"
)

func (query) Articles(ctx context.Context, brandID string, kind *entarticle.Kind, published *bool, first *int, after *string) (*view.ArticleConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.ArticleConnection, error) {
		list, err := knowledge.List(ctx, conn, who, knowledge.Filter{BrandID: brandID, Kind: kind, Published: published}, db.Page{First: first, After: after})
		return &view.ArticleConnection{List: list}, err
	})
}

func (query) Article(ctx context.Context, id string) (*ent.Article, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Article, error) { return knowledge.Get(ctx, conn, who, id) })
}

func (q query) SearchKnowledge(ctx context.Context, brandID, typed string) ([]*knowledge.Hit, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*knowledge.Hit, error) {
		text, err := knowledge.CleanQuery(typed)
		if err := cmp.Or(knowledge.RequireReader(who, brandID), err, q.Throttle.Use(ctx, knowledge.Searches, who.ID)); err != nil {
			return nil, err
		}
		owner, err := load(ctx).brand.Load(ctx, brandID)
		if err != nil {
			return nil, err
		}
		return knowledge.Search(ctx, conn, q.Index, brandID, text, q.Index.Understand(ctx, owner, nil, text), knowledge.Found)
	})
}

func (mutation) SaveArticle(ctx context.Context, in knowledge.Input) (*ent.Article, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Article, error) { return knowledge.Save(ctx, tx, who, in) })
}

func (mutation) RestoreArticle(ctx context.Context, id string, version int) (*ent.Article, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Article, error) {
		return knowledge.Restore(ctx, tx, who, id, version)
	})
}

func (mutation) DeleteArticle(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return knowledge.Delete(ctx, tx, who, id) })
}

func (mutation) ImportKnowledge(ctx context.Context, brandID string, uploadIDs []string) ([]*knowledge.Imported, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) ([]*knowledge.Imported, error) {
		return knowledge.Import(ctx, tx, who, brandID, uploadIDs)
	})
}

func (taskResolver) CitedArticles(ctx context.Context, t *ent.Task) ([]*ent.Article, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Article, error) {
		return knowledge.CitedIn(ctx, conn, who, t.ID)
	})
}

func (decisionResolver) Article(ctx context.Context, waiting *ent.Decision) (*ent.Article, error) {
	return matter(ctx, waiting, load(ctx).article, entdecision.KindDraft)
}

type articleResolver struct{}

func (*root) Article() generated.ArticleResolver { return articleResolver{} }

func (articleResolver) Body(ctx context.Context, row *ent.Article) (string, error) {
	if row.Body != "" {
		return row.Body, nil
	}
	whole, err := load(ctx).article.Load(ctx, row.ID)
	return input.Or(whole, ent.Article{}).Body, err
}

func (articleResolver) Excerpt(ctx context.Context, row *ent.Article) (string, error) {
	return load(ctx).excerpt.Load(ctx, row.ID)
}

func (articleResolver) Author(ctx context.Context, row *ent.Article) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, row.AuthorID)
}

func (articleResolver) Reviewer(ctx context.Context, row *ent.Article) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, row.ReviewerID)
}

func (articleResolver) Task(ctx context.Context, row *ent.Article) (*ent.Task, error) {
	return visibleTask(ctx, row.TaskID)
}

func (articleResolver) HasOutsideContent(ctx context.Context, row *ent.Article) (bool, error) {
	on, err := load(ctx).task.Maybe(ctx, row.TaskID)
	return on != nil && !row.Published && audience.KeepsToItself(on), err
}

func (articleResolver) Versions(ctx context.Context, row *ent.Article, first *int, after *string) (*view.ArticleVersionConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.ArticleVersionConnection, error) {
		list, err := knowledge.Versions(ctx, conn, who, row, db.Page{First: first, After: after})
		return &view.ArticleVersionConnection{List: db.Convert(list, func(v *revision.Version[knowledge.Content]) *view.ArticleVersion {
			return &view.ArticleVersion{Version: v.Version, Title: v.Content.Title, Body: v.Content.Body, AuthorID: v.AuthorID, CreatedAt: v.CreatedAt}
		})}, err
	})
}

type articleVersionResolver struct{}

func (*root) ArticleVersion() generated.ArticleVersionResolver { return articleVersionResolver{} }

func (articleVersionResolver) Author(ctx context.Context, version *view.ArticleVersion) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, version.AuthorID)
}

type knowledgeImportResolver struct{}

func (*root) KnowledgeImport() generated.KnowledgeImportResolver { return knowledgeImportResolver{} }

func (knowledgeImportResolver) Problem(ctx context.Context, imported *knowledge.Imported) (*string, error) {
	return sayIfAny(ctx, imported.Problem), nil
}
