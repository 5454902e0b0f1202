package watch

import (
	"context"
	"errors"
	"strings"

	entmember "tenure/ent/member"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/meter"
	"tenure/server/wire/feed"
	"tenure/server/wire/fetch"
	"tenure/server/wire/search"
	"tenure/server/work/web"
)

// Preview is what a watch on a source would see now.
type Preview struct {
	Title, Text, Address *string
	Entries              []*Entry
	Feeds                []string
	Numbers              []*Number
}

// Entry is an entry of a feed, or a result of a search.
type Entry struct{ Title, Link *string }

// PreviewSource looks at a source on the web for a person. It calls no model, and the brand pays for a search.
func (w Watcher) PreviewSource(ctx context.Context, who *actor.Actor, brandID string, kind entwatch.SourceType, source string) (*Preview, error) {
	if err := who.Require(brandID, actor.TeamAssign); err != nil && !who.Holds(brandID, actor.TeamManage) {
		return nil, err
	}
	owner, err := w.Browser.DB.Read().Brand.Get(ctx, brandID)
	if err != nil {
		return nil, err
	}
	visitor := web.Visitor{Member: meter.Brand(owner)}
	switch kind {
	case entwatch.SourceTypeSearch:
		return w.previewSearch(ctx, visitor, source)
	case entwatch.SourceTypePage, entwatch.SourceTypeFeed:
	default:
		return nil, fault.Invalid("type", "Choose a page, a feed or a search.")
	}
	address, err := web.CleanAddress("source", source, owner)
	if err != nil {
		return nil, err
	}
	response, err := w.Browser.Get(ctx, visitor, fetch.Request{URL: address})
	if err != nil {
		return nil, err
	}
	if kind == entwatch.SourceTypePage {
		read, err := web.ReadPage(response)
		return &Preview{Title: input.OrNull(read.Title), Text: &read.Text, Address: &response.URL, Feeds: read.Feeds}, err
	}
	read, err := web.ReadFeed(response)
	entries := db.Map(read.Entries, func(listed feed.Entry) *Entry { return &Entry{input.OrNull(listed.Title), input.OrNull(listed.Link)} })
	return &Preview{Title: input.OrNull(read.Title), Address: &response.URL, Entries: entries}, err
}

func (w Watcher) previewSearch(ctx context.Context, visitor web.Visitor, typed string) (*Preview, error) {
	query, err := web.CleanQuery("source", typed)
	if err != nil {
		return nil, err
	}
	results, err := w.Browser.Search(ctx, visitor, query)
	if hold, held := errors.AsType[*web.Hold](err); held {
		err = fault.Conflict("%s", hold.Text)
	}
	return &Preview{Entries: db.Map(results, func(found search.Result) *Entry { return &Entry{input.OrNull(found.Title), &found.URL} })}, err
}

// PreviewOperation reads an operation as a member would, for a person who may give it that watch.
func (w Watcher) PreviewOperation(ctx context.Context, who *actor.Actor, memberID, tool string, given any) (*Preview, error) {
	conn := w.Browser.DB.Read()
	reader, err := db.Found(conn.Member.Query().Where(entmember.ID(memberID), entmember.StandingNEQ(entmember.StandingArchived)).WithBrand().Only(ctx))
	if err != nil {
		return nil, err
	}
	if err := EditRefusal(who, reader); err != nil {
		return nil, err
	}
	tool, arguments, err := readOperation(ctx, conn, who, w.Gate, reader, tool, given)
	if err != nil {
		return nil, err
	}
	answer, err := w.call(ctx, reader, tool, arguments)
	if err != nil {
		return nil, err
	}
	items, err := recordsOf(answer, nil)
	numbers := numbersOf(answer)
	return &Preview{Text: new(textOf(items)), Numbers: numbers[:min(len(numbers), maxNumbers)]}, err
}

func textOf(items []item) string {
	return strings.Join(db.Map(items, func(next item) string { return strings.TrimSpace(next.Text) }), "\n")
}
