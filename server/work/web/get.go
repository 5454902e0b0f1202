package web

import (
	"context"
	"errors"

	entvisit "tenure/ent/visit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/wire/feed"
	"tenure/server/wire/fetch"
	"tenure/server/wire/page"
)

var problems = map[fetch.Problem]phrase.Text{
	fetch.BadAddress:        phrase.New("This is no web address. Enter one such as https://example.org/news, of up to %d characters and without a user name or password.", fetch.MaxURLBytes),
	fetch.Private:           phrase.New("This address is on a private network, which members do not reach. The operator can allow it with TENURE_FETCH_ALLOW."),
	fetch.Blocked:           phrase.New("This domain is on the brand's block list."),
	fetch.Robots:            phrase.New("The site's robots.txt does not allow reading this page."),
	fetch.RobotsUnreachable: phrase.New("The site's robots.txt could not be fetched, so nothing there is read for now."),
	fetch.TooLarge:          phrase.New("This page is larger than 2 MB."),
	fetch.Timeout:           phrase.New("The site did not answer within 10 seconds."),
	fetch.Unreachable:       phrase.New("No connection to the site came about. Check the address."),
	fetch.Login:             phrase.New("This page needs a login, or refuses programs."),
	fetch.Redirects:         phrase.New("This address redirects too often."),
	fetch.Unsupported:       phrase.New("This is neither a page in HTML or text nor a feed. Downloads are not read."),
	fetch.Unreadable:        phrase.New("What the site sent could not be read."),
}

// Explain turns a failure to fetch or to parse into a refusal of the field "source".
func Explain(err error) error {
	failure, ours := errors.AsType[*fetch.Error](err)
	switch {
	case !ours:
		return err
	case failure.Problem == fetch.Status:
		return fault.Invalid("source", "The site answered with the status %d.", failure.Status)
	}
	return fault.Invalid("source", "%s", problems[failure.Problem])
}

// Get counts and fetches one address. Its error is a refusal, a Hold, or internal.
func (b Browser) Get(ctx context.Context, v Visitor, request fetch.Request) (fetch.Response, error) {
	response, _, err := b.get(ctx, v, request)
	return response, err
}

func (b Browser) get(ctx context.Context, v Visitor, request fetch.Request) (response fetch.Response, visitID string, err error) {
	visitID, err = db.Write(ctx, b.DB, func(tx *db.Tx) (string, error) {
		settings, err := setting.Load(ctx, tx.Conn)
		if err != nil {
			return "", err
		}
		return v.begin(ctx, tx, settings.Web, entvisit.KindPage)
	})
	if err != nil {
		return response, "", err
	}
	request.Refuses = func(host string) bool { return blocks(v.Member.Edges.Brand, host) }
	response, err = b.Fetch.Get(ctx, request)
	return response, visitID, Explain(err)
}

// ReadPage reads a response as a page, and says so if it is a feed.
func ReadPage(response fetch.Response) (page.Page, error) {
	if _, err := feed.Read(response); err == nil {
		return page.Page{}, fault.Invalid("source", "This address is a feed. Choose that as the kind of source.")
	}
	read, err := page.Read(response)
	return read, Explain(err)
}

// ReadFeed reads a response as a feed, and names a page's own feed where it was given the page.
func ReadFeed(response fetch.Response) (feed.Feed, error) {
	read, err := feed.Read(response)
	if err == nil {
		return read, nil
	}
	if other, err := page.Read(response); err == nil && len(other.Feeds) > 0 {
		return read, fault.Invalid("source", "This is a page, not a feed. It names this feed: %s", other.Feeds[0])
	}
	return read, fault.Invalid("source", "This is no RSS or Atom feed that could be read.")
}
