package watch

import (
	"context"
	"fmt"
	"slices"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	entfinding "tenure/ent/finding"
	entwatch "tenure/ent/watch"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/wire/feed"
	"tenure/server/wire/fetch"
	"tenure/server/wire/search"
	"tenure/server/work/web"
)

const (
	// A colleague's findings are handed on while they are no older than this and the cooldown.
	handOnFor = 8 * 24 * time.Hour
	maxHandOn = 500
)

// sight is what a check has seen at its source.
type sight struct {
	items []item
	// unchanged is set where the server has said so, and sent nothing.
	unchanged          bool
	etag, lastModified string
}

// look reads a watch's source. Its error is a refusal, a web.Hold, or internal.
func (w Watcher) look(ctx context.Context, row *ent.Watch, c Circumstances) (seen sight, err error) {
	visitor := web.Visitor{Member: c.Purse.Member}
	switch row.SourceType {
	case entwatch.SourceTypeColleague:
		seen.items, err = handedOn(ctx, w.Browser.DB.Read(), row, c.Settings)
		return seen, err
	case entwatch.SourceTypeOperation:
		answer, err := w.call(ctx, visitor.Member, row.Source, row.Arguments)
		if err == nil {
			seen.items, err = recordsOf(answer, ThresholdOf(row))
		}
		return seen, err
	case entwatch.SourceTypeSearch:
		results, err := w.Browser.Search(ctx, visitor, row.Source)
		return sight{items: db.Map(results, func(found search.Result) item {
			return item{Key: found.URL, Text: found.Title + "\n" + found.Snippet, Link: found.URL}
		})}, err
	}

	response, err := w.Browser.Get(ctx, visitor, fetch.Request{URL: row.Source, ETag: row.Etag, LastModified: row.LastModified})
	seen = sight{unchanged: response.NotModified, etag: response.ETag, lastModified: response.LastModified}
	if err != nil || seen.unchanged {
		return seen, err
	}
	if row.SourceType == entwatch.SourceTypeFeed {
		read, err := web.ReadFeed(response)
		seen.items = db.Map(read.Entries, func(listed feed.Entry) item {
			return item{Key: listed.Key, Text: listed.Title + "\n" + listed.Summary, Link: listed.Link}
		})
		return seen, err
	}
	read, err := web.ReadPage(response)
	seen.items = linesOf(read, response.URL)
	return seen, err
}

// handedOn is a colleague's recent findings, but for those that have been through this member or too many others.
func handedOn(ctx context.Context, conn db.Conn, row *ent.Watch, settings setting.Settings) (items []item, err error) {
	cooldown := row.CooldownHours
	if !row.Started { // No later change of the cooldown may bring up what came before the starting point.
		cooldown = longestCooldown
	}
	since := conn.Now.Add(-handOnFor - time.Duration(cooldown)*time.Hour)
	findings, err := conn.Finding.Query().
		Where(entfinding.MemberID(row.Source), entfinding.SeenAtGT(since), entfinding.StateNEQ(entfinding.StateIrrelevant)).
		Order(entfinding.BySeenAt(entsql.OrderDesc())).Limit(maxHandOn).All(ctx)
	for _, found := range slices.Backward(findings) {
		if !slices.Contains(found.Trail, row.MemberID) && len(found.Trail) <= settings.MaxDepth {
			items = append(items, item{
				Key: fmt.Sprint(found.ID, " ", found.Revision), Text: found.Summary + "\n" + found.Evidence, Link: input.Or(found.Link, ""),
				About: found.ID, Trail: found.Trail, SeenAt: &found.SeenAt,
			})
		}
	}
	return items, err
}
