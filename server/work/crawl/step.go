package crawl

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"

	"tenure/ent"
	entcrawl "tenure/ent/crawl"
	entoutboxjob "tenure/ent/outboxjob"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/guard/meter"
	"tenure/server/org/auth"
	"tenure/server/wire/fetch"
	"tenure/server/wire/page"
	"tenure/server/wire/sitemap"
	"tenure/server/work/knowledge"
	"tenure/server/work/web"
)

// Crawler fetches the pages.
type Crawler struct{ Browser web.Browser }

// visit is what one address has given.
type visit struct {
	address   string
	content   *knowledge.Content
	links     []string
	isSitemap bool
}

// Run imports the next page. The job is taken in the commit that keeps that page, so each counts once.
func (c Crawler) Run(ctx context.Context, job outbox.Job) error {
	conn := c.Browser.DB.Read()
	if waits, err := conn.OutboxJob.Query().Where(entoutboxjob.ID(job.ID)).Exist(ctx); !waits {
		return err
	}
	row, err := conn.Crawl.Get(ctx, job.SubjectID)
	if err != nil {
		return err
	}
	owner, err := conn.Brand.Get(ctx, row.BrandID)
	if err != nil {
		return err
	}
	var seen visit
	var refusal error
	if row.FinishedAt == nil {
		if seen, refusal = c.visit(ctx, owner, row.Addresses[row.Visited]); refusal != nil && fault.From(refusal) == nil || ctx.Err() != nil {
			return refusal
		}
	}
	return c.Browser.DB.Write(ctx, func(tx *db.Tx) error {
		if taken, err := outbox.Take(ctx, tx, job); !taken {
			return err
		}
		row, err := tx.Crawl.Query().Where(entcrawl.ID(job.SubjectID)).ForUpdate().Only(ctx)
		if err != nil || row.FinishedAt != nil {
			return err
		}
		return keep(ctx, tx, row, seen, refusal)
	})
}

func (c Crawler) visit(ctx context.Context, owner *ent.Brand, address string) (visit, error) {
	response, err := c.Browser.Get(ctx, web.Visitor{Member: meter.Brand(owner)}, fetch.Request{URL: address})
	if err != nil {
		return visit{}, err
	}
	pages, sitemaps, err := sitemap.Read(response)
	if failure, failed := errors.AsType[*fetch.Error](err); failed && failure.Problem == fetch.TooLarge {
		return visit{}, fault.Conflict("This sitemap has more than 50,000 addresses or 10 MB.")
	}
	if err == nil {
		return visit{address: response.URL, links: append(pages, sitemaps...), isSitemap: true}, nil
	}
	read, err := page.Read(response)
	return visit{
		address: response.URL, content: &knowledge.Content{Title: cmp.Or(read.Title, response.URL), Body: read.Text},
		links: db.Map(read.AllLinks, func(link page.Link) string { return link.URL }),
	}, web.Explain(err)
}

func keep(ctx context.Context, tx *db.Tx, row *ent.Crawl, seen visit, refusal error) error {
	who, err := auth.Actor(ctx, tx.Conn, row.OwnerID)
	if err != nil {
		return err
	}
	asked := row.Addresses[row.Visited]
	if row.Visited == 0 && refusal == nil { // Where the first address leads is the site.
		row.Address, row.FollowsLinks = seen.address, !seen.isSitemap
	}
	if refusal == nil && !belongs(row, seen.address) {
		refusal = fault.Conflict("This address leads away from the site.")
	}
	if refusal == nil && seen.isSitemap && !slices.ContainsFunc(seen.links, func(link string) bool { return belongs(row, link) }) {
		refusal = fault.Conflict("This sitemap lists no page of its own site.")
	}
	// A page that several addresses lead to is imported once, under its own.
	if isTwin := seen.address != asked && slices.Contains(row.Addresses, seen.address); refusal == nil && seen.content != nil && !isTwin {
		row.Addresses[row.Visited] = seen.address
		refusal = tx.Attempt(ctx, func() error { return knowledge.ImportPage(ctx, tx, who, row.BrandID, seen.address, *seen.content) })
		if refusal == nil {
			row.Imported++
		}
	}
	if said := web.Said(refusal); said != nil {
		row.Problems[asked] = said.Encode()
	} else if refusal != nil {
		return refusal
	}
	if (seen.isSitemap || row.FollowsLinks) && belongs(row, seen.address) {
		follow(row, seen)
	}

	live.Touch(tx, row.BrandID)
	update := tx.Crawl.UpdateOneID(row.ID).AddVisited(1).SetImported(row.Imported).SetAddress(row.Address).SetAddresses(row.Addresses).
		SetFollowsLinks(row.FollowsLinks).SetCut(row.Cut).SetProblems(row.Problems)
	if row.Visited+1 == len(row.Addresses) || !who.Holds(row.BrandID, actor.KnowledgeManage) {
		return update.SetFinishedAt(tx.Now).Exec(ctx)
	}
	return cmp.Or(update.Exec(ctx), outbox.Add(ctx, tx, Job, row.ID))
}

func follow(row *ent.Crawl, seen visit) {
	most := maxAddresses
	if !row.FollowsLinks {
		most++ // The sitemap is no page.
	}
	for _, link := range seen.links {
		if !seen.isSitemap { // A query sorts or filters the same pages without end.
			link, _, _ = strings.Cut(link, "?")
		}
		switch {
		case link == row.Address || !belongs(row, link) || slices.Contains(row.Addresses, link):
		case len(row.Addresses) >= most:
			row.Cut = true
			return
		default:
			row.Addresses = append(row.Addresses, link)
		}
	}
}

// belongs reports whether an address is on the site's host, with or without www, and, where links are
// followed, below its first page.
func belongs(row *ent.Crawl, address string) bool {
	site, _ := url.Parse(row.Address) // It was cleaned.
	other, err := url.Parse(address)
	if err != nil || strings.TrimPrefix(other.Host, "www.") != strings.TrimPrefix(site.Host, "www.") {
		return false
	}
	folder := site.Path
	if path.Ext(folder) != "" {
		folder = path.Dir(folder)
	}
	return !row.FollowsLinks || strings.HasPrefix(other.Path+"/", strings.TrimSuffix(folder, "/")+"/")
}
