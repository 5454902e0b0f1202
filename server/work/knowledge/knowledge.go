// Package knowledge keeps a brand's articles and facts, with every version. Members search them and may
// draft one. Only a person publishes, so what members find here is the company's own word.
package knowledge

import (
	"context"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	entarticle "tenure/ent/article"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/throttle"
	"tenure/server/org/revision"
	"tenure/server/work/citation"
	"tenure/server/work/recall"
)

const (
	queryLimit = 500
	// Found is how many hits a search gives at most.
	Found = 20
)

// Searches limits a person's searches, each of which may call a model.
var Searches = throttle.Limit{Name: "knowledge-search", Count: 120, Period: time.Minute}

// Content is what one version says.
type Content struct {
	Title string `json:"title"`
	Body  string `json:"body"`
}

var brackets = strings.NewReplacer("[", "(", "]", ")")

// Link is an article's title in Markdown, leading to its page.
func Link(row *ent.Article) string {
	return "[" + brackets.Replace(row.Title) + "](/knowledge/" + row.ID + ")"
}

// CanSee reports whether the actor may read an article.
func CanSee(who *actor.Actor, row *ent.Article) bool {
	return who.Holds(row.BrandID, actor.KnowledgeManage) || row.Published && who.Holds(row.BrandID, actor.TasksView)
}

// RequireReader refuses an actor who may read none of a brand's knowledge.
func RequireReader(who *actor.Actor, brandID string) error {
	if who.Holds(brandID, actor.KnowledgeManage) {
		return nil
	}
	return who.Require(brandID, actor.TasksView)
}

// Get reads one article or fact.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Article, error) {
	row, err := db.Found(conn.Article.Get(ctx, id))
	if err == nil && !CanSee(who, row) {
		return nil, fault.NotFound()
	}
	return row, err
}

// Filter narrows a brand's knowledge.
type Filter struct {
	BrandID   string
	Kind      *entarticle.Kind
	Published *bool
}

// List reads facts, and articles without their text, newest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter, page db.Page) (none db.List[*ent.Article], err error) {
	if err := RequireReader(who, filter.BrandID); err != nil {
		return none, err
	}
	query := conn.Article.Query().Where(entarticle.BrandID(filter.BrandID))
	if !who.Holds(filter.BrandID, actor.KnowledgeManage) {
		query.Where(entarticle.Published(true))
	}
	if filter.Published != nil {
		query.Where(entarticle.Published(*filter.Published))
	}
	if filter.Kind != nil {
		query.Where(entarticle.KindEQ(*filter.Kind))
	}
	list, err := db.Paginate(ctx, query.Select(entarticle.FieldID).ArticleQuery, page, db.NewestFirst, idOf)
	if err != nil {
		return none, err
	}
	list.Nodes, err = listed(ctx, conn, db.Map(list.Nodes, idOf))
	slices.Reverse(list.Nodes)
	return list, err
}

// Versions reads the history of an article that the actor can see. Earlier versions may never have
// been published, so only those who manage knowledge get them.
func Versions(ctx context.Context, conn db.Conn, who *actor.Actor, row *ent.Article, page db.Page) (db.List[*revision.Version[Content]], error) {
	from := row.Version
	if who.Holds(row.BrandID, actor.KnowledgeManage) {
		from = 1
	}
	return revision.List[Content](ctx, conn, row.ID, from, page)
}

// CitedIn reads what members read for a task that the actor has been allowed to read.
func CitedIn(ctx context.Context, conn db.Conn, who *actor.Actor, taskID string) ([]*ent.Article, error) {
	ids, err := citation.OfTask(ctx, conn, taskID)
	if err != nil {
		return nil, err
	}
	rows, err := listed(ctx, conn, ids[:min(len(ids), db.MaxPageSize)])
	return slices.DeleteFunc(rows, func(row *ent.Article) bool { return !CanSee(who, row) }), err
}

// Hit is a fact, or an article without its text, with the passage that matches best.
type Hit struct {
	Article *ent.Article
	Passage string
}

// CleanQuery holds a search to its limit.
func CleanQuery(query string) (string, error) {
	var form input.Form
	form.Line("query", &query, queryLimit)
	return query, form.Err()
}

// Search finds a brand's published knowledge, best first, for a caller who has been allowed to read it.
func Search(ctx context.Context, conn db.Conn, index *recall.Index, brandID, text string, meaning recall.Meaning, limit int) (hits []*Hit, err error) {
	found, err := index.Search(ctx, conn, recall.Query{ShelfID: brandID, Text: text, Meaning: meaning, Limit: limit})
	if len(found) == 0 {
		return nil, err
	}
	rows, err := listed(ctx, conn, db.Map(found, func(hit recall.Hit) string { return hit.SourceID }))
	byID := db.Index(rows, idOf)
	for _, hit := range found {
		if row := byID[hit.SourceID]; row != nil && row.Published {
			hits = append(hits, &Hit{row, strings.TrimSpace(strings.TrimPrefix(hit.Passage, row.Title))})
		}
	}
	return hits, err
}
