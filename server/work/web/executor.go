package web

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/wire/feed"
	"tenure/server/wire/fetch"
	"tenure/server/wire/operation"
	"tenure/server/wire/page"
	"tenure/server/wire/search"
)

// The tools' names.
const (
	SearchTool = "web_search"
	ReadTool   = "web_read"
)

// ErrClosed refuses a member without web access.
var ErrClosed = fault.Forbidden("This AI team member has no web access. Only a manager can change that.")

// Plan implements effect.Executor. Both tools only read.
func (b Browser) Plan(ctx context.Context, conn db.Conn, by effect.Doer, tool string, arguments operation.Arguments) (*effect.Plan, error) {
	if !by.Terms.Opens(permit.Web) {
		return nil, ErrClosed
	}
	plan := &effect.Plan{Tool: tool, SystemID: effect.ByWeb, Type: permit.Read, Classified: true}
	field, do := "url", b.readForTask
	var err error
	if typed, _ := arguments[field].(string); tool == ReadTool {
		if plan.Summary, err = CleanAddress(field, typed, by.Member.Edges.Brand); err == nil {
			err = RequireKnown(ctx, conn, field, by.Member, by.Task.ChainID, plan.Summary)
		}
	} else {
		field, do = "query", b.searchForTask
		typed, _ = arguments[field].(string)
		plan.Summary, err = CleanQuery(field, typed)
	}
	plan.Arguments = operation.Arguments{field: plan.Summary}
	plan.Send = func(ctx context.Context, row *ent.Effect) operation.Result {
		body, err := do(ctx, Visitor{by.Member, by.Task, &row.EntryID}, plan.Summary)
		if err != nil {
			return operation.Result{Outcome: operation.Failed, Problem: input.Or(Said(err), phrase.New("The request broke off. Try it again.")).String()}
		}
		return operation.Result{Outcome: operation.Done, Body: body}
	}
	return plan, err
}

func (b Browser) searchForTask(ctx context.Context, v Visitor, query string) (string, error) {
	results, visitID, err := b.search(ctx, v, query)
	if err != nil || len(results) == 0 {
		return "Nothing was found.", err
	}
	sections := db.Map(results, func(found search.Result) string { return lines(found.Title, found.URL, found.Date, found.Snippet) })
	return strings.Join(sections, "\n\n"), b.end(ctx, visitID, "", "", db.Map(results, func(found search.Result) string { return found.URL }))
}

func (b Browser) readForTask(ctx context.Context, v Visitor, address string) (string, error) {
	response, visitID, err := b.get(ctx, v, fetch.Request{URL: address})
	if err != nil {
		return "", err
	}
	var shown reading
	if entries, err := feed.Read(response); err == nil {
		shown = feedReading(entries)
	} else if read, err := page.Read(response); err == nil {
		shown = pageReading(read, v.Member.Edges.Brand)
	} else {
		return "", Explain(err)
	}
	text := lines(shown.title, response.URL) + "\n\n" + shown.text
	return text, b.end(ctx, visitID, response.URL, shown.title, append([]string{response.URL}, shown.links...))
}

func lines(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}
