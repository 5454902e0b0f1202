package toolbox

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	entarticle "tenure/ent/article"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/wire/llm"
	"tenure/server/work/citation"
	"tenure/server/work/knowledge"
)

const (
	searchKnowledgeTool = "search_knowledge"
	reviewTool          = "mark_article_reviewed"
	knowledgeFound      = 5
)

type knowledgeSearch struct {
	Query string `json:"query" jsonschema:"A question, or a few words."`
}

// KnowledgeQuery is what a call would search the knowledge for, or empty.
func KnowledgeQuery(call llm.Call) string {
	arguments, _ := tool.Parse(call.Arguments)
	typed, _ := arguments["query"].(string)
	if query, err := knowledge.CleanQuery(typed); err == nil && call.Name == searchKnowledgeTool {
		return query
	}
	return ""
}

func searchKnowledge(ctx context.Context, env Env, args knowledgeSearch) (llm.Result, error) {
	query, err := knowledge.CleanQuery(args.Query)
	if err != nil {
		return llm.Result{}, err
	}
	hits, err := knowledge.Search(ctx, env.Tx.Conn, env.Index, env.Member.BrandID, query, env.Meanings[query], knowledgeFound)
	if len(hits) == 0 {
		return tool.Say("The company's knowledge has nothing on this. Do not make it up."), err
	}
	sections := db.Map(hits, func(hit *knowledge.Hit) string { return cite(hit.Article) + "\n" + prompt.Quote(hit.Passage) })
	ids := db.Map(hits, func(hit *knowledge.Hit) string { return hit.Article.ID })
	return tool.Say("%s", strings.Join(sections, "\n\n")), citation.Add(ctx, env.Tx, env.Entry, ids...)
}

func readKnowledge(ctx context.Context, env Env, args struct {
	ID string `json:"id" jsonschema:"The end of an article's link."`
}) (llm.Result, error) {
	read, err := db.OrNil(env.Tx.Article.Query().
		Where(entarticle.ID(path.Base(strings.Trim(args.ID, " ()"))), entarticle.BrandID(env.Member.BrandID), entarticle.Published(true)).Only(ctx))
	if read == nil {
		return llm.Result{}, cmp.Or(err, tool.Mistaken("There is no such article. Find one with `search_knowledge`."))
	}
	edition := fmt.Sprintf("Version %d, last changed on %s", read.Version, read.UpdatedAt.UTC().Format(time.DateOnly))
	if read.ReviewedAt != nil {
		edition += ", reviewed on " + read.ReviewedAt.UTC().Format(time.DateOnly)
	}
	return tool.Say("%s\n%s\n\n%s.", cite(read), prompt.Quote(read.Body), edition), citation.Add(ctx, env.Tx, env.Entry, read.ID)
}

func markArticleReviewed(ctx context.Context, env Env, args struct {
	ID      string `json:"id" jsonschema:"The end of the article's link."`
	Version int    `json:"version" jsonschema:"The one that you read, as read_knowledge names it."`
}) (llm.Result, error) {
	id := path.Base(strings.Trim(args.ID, " ()"))
	if given, err := citation.OfEntry(ctx, env.Tx.Conn, env.Entry.ID); !slices.Contains(given, id) {
		return llm.Result{}, cmp.Or(err, tool.Mistaken("Read the article with `read_knowledge` first."))
	}
	return tool.Say("It is marked as reviewed."), knowledge.MarkReviewed(ctx, env.Tx, env.Actor, env.Member, id, args.Version)
}

func draftArticle(ctx context.Context, env Env, args struct {
	Title string `json:"title"`
	Body  string `json:"body" jsonschema:"Markdown."`
}) (llm.Result, error) {
	drafted, err := knowledge.Draft(ctx, env.Tx, env.Actor, env.Member, env.Task, knowledge.Content(args))
	if err != nil {
		return llm.Result{}, err
	}
	return tool.Say("The draft %s waits for a person to publish it.", prompt.Quote(knowledge.Link(drafted))), nil
}

func cite(article *ent.Article) string { return "## " + prompt.Quote(knowledge.Link(article)) }
