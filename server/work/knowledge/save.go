package knowledge

import (
	"cmp"
	"context"
	"strconv"

	"tenure/ent"
	entarticle "tenure/ent/article"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/decision"
	"tenure/server/org/revision"
	"tenure/server/work/citation"
	"tenure/server/work/recall"
)

const (
	titleLimit   = 200
	articleLimit = 500_000
	factLimit    = 1000
	maxArticles  = 20_000
)

// Input adds or changes an article or a fact.
type Input struct {
	Content
	ID        *string
	BrandID   string
	Kind      *entarticle.Kind
	Published *bool
	// Version is the one that was edited.
	Version *int
}

// Save adds an article, or a version of one.
func Save(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Article, error) {
	if err := who.Require(in.BrandID, actor.KnowledgeManage); err != nil {
		return nil, err
	}
	next := ent.Article{BrandID: in.BrandID, Kind: entarticle.KindArticle}
	var former *ent.Article
	if in.ID != nil {
		var err error
		if former, err = lock(ctx, tx, who, *in.ID); err != nil {
			return nil, err
		}
		if _, err := revision.Next(former.Version, in.Version); err != nil {
			return nil, err
		}
		next = *former
	}
	next.Title, next.Body, next.Published = in.Title, in.Body, input.Or(in.Published, true)
	input.Replace(&next.Kind, in.Kind)
	return write(ctx, tx, who, former, next)
}

// Restore makes an earlier version the newest.
func Restore(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, version int) (*ent.Article, error) {
	former, err := lock(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	earlier, err := revision.Get[Content](ctx, tx.Conn, id, version)
	if err != nil {
		return nil, err
	}
	next := *former
	next.Title, next.Body = earlier.Title, earlier.Body
	return write(ctx, tx, who, former, next)
}

// Delete deletes an article with its versions.
func Delete(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, err := lock(ctx, tx, who, id)
	if err != nil {
		return err
	}
	return db.Steps(
		func() error { return tx.Article.DeleteOneID(id).Exec(ctx) },
		func() error { return revision.Remove(ctx, tx, id) },
		func() error { return recall.Remove(ctx, tx, id) },
		func() error { return citation.Forget(ctx, tx, id) },
		func() error { return decision.CloseMatter(ctx, tx, who, decision.Returned, id) },
		func() error {
			return audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: "article.deleted", SubjectID: id, SubjectName: row.Title})
		},
	)
}

func lock(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Article, error) {
	row, err := db.Found(tx.Article.Query().Where(entarticle.ID(id)).ForUpdate().Only(ctx))
	if err != nil {
		return nil, err
	}
	return row, who.Require(row.BrandID, actor.KnowledgeManage)
}

// write stores the next state of an article. Only new words make a new version.
func write(ctx context.Context, tx *db.Tx, who *actor.Actor, former *ent.Article, next ent.Article) (*ent.Article, error) {
	var form input.Form
	form.Line("title", &next.Title, titleLimit)
	form.Text("body", &next.Body, map[entarticle.Kind]int{entarticle.KindArticle: articleLimit, entarticle.KindFact: factLimit}[next.Kind])
	if form.Err() != nil {
		return nil, form.Err()
	}
	reworded := former == nil || former.Title != next.Title || former.Body != next.Body
	if reworded {
		next.Version, next.AuthorID, next.ReviewerID, next.ReviewedAt = next.Version+1, who.ID, nil, nil
	}
	saved, err := store(ctx, tx, &next)
	if err == nil && reworded {
		err = revision.Add(ctx, tx, who, saved.ID, saved.Version, Content{saved.Title, saved.Body})
	}
	if err == nil && (reworded || former.Published != saved.Published) {
		err = shelve(ctx, tx, who, saved)
	}
	if err != nil {
		return nil, err
	}
	return saved, audit.Record(ctx, tx, who, change(former, saved))
}

func store(ctx context.Context, tx *db.Tx, next *ent.Article) (*ent.Article, error) {
	if next.ID != "" {
		update := tx.Article.UpdateOneID(next.ID).SetUpdatedAt(tx.Now).SetKind(next.Kind).SetTitle(next.Title).SetBody(next.Body).
			SetPublished(next.Published).SetVersion(next.Version).SetAuthorID(next.AuthorID)
		if next.ReviewedAt == nil {
			update.ClearReviewerID().ClearReviewedAt()
		}
		return update.Save(ctx)
	}
	count, err := tx.Article.Query().Where(entarticle.BrandID(next.BrandID)).Count(ctx)
	if err != nil || count >= maxArticles {
		return nil, cmp.Or(err, fault.Conflict("A brand has at most %d articles and facts. Delete some first.", maxArticles))
	}
	return tx.Article.Create().SetCreatedAt(tx.Now).SetUpdatedAt(tx.Now).SetBrandID(next.BrandID).SetKind(next.Kind).SetTitle(next.Title).SetBody(next.Body).
		SetPublished(next.Published).SetVersion(next.Version).SetAuthorID(next.AuthorID).SetNillableTaskID(next.TaskID).SetNillableFileName(next.FileName).Save(ctx)
}

// shelve lets members find an article as long as it is published.
func shelve(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Article) error {
	if !row.Published {
		return recall.Remove(ctx, tx, row.ID)
	}
	if err := decision.CloseMatter(ctx, tx, who, decision.Accepted, row.ID); err != nil {
		return err
	}
	return recall.Put(ctx, tx, recall.Source{BrandID: row.BrandID, ShelfID: row.BrandID, ID: row.ID, Passages: recall.Split(row.Title, row.Body)})
}

func change(former, saved *ent.Article) audit.Event {
	fields := func(row *ent.Article, body string) audit.Fields {
		return audit.Fields{"title": row.Title, "body": body, "kind": string(row.Kind), "published": strconv.FormatBool(row.Published)}
	}
	event := audit.Event{BrandID: saved.BrandID, Action: "article.created", SubjectID: saved.ID, SubjectName: saved.Title, After: fields(saved, saved.Body)}
	if former != nil {
		from, to := input.Differing(former.Body, saved.Body)
		event.Action, event.Before, event.After, event.Correctable = "article.updated", fields(former, from), fields(saved, to), true
	}
	return event
}

// Reindex brings the search in line with articles that an erasure has reworded.
func Reindex(ctx context.Context, tx *db.Tx, ids []string) error {
	rows, err := tx.Article.Query().Where(entarticle.IDIn(ids...), entarticle.Published(true)).All(ctx)
	for _, row := range rows {
		if err := shelve(ctx, tx, nil, row); err != nil {
			return err
		}
	}
	return err
}
