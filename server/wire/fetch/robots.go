package fetch

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"tenure/server/wire/robots"
)

const (
	robotsLifetime = time.Hour
	maxRobotsSites = 2000
	maxRobotsBytes = 4 << 20
)

// robotsCache holds the rules of the sites read last. It keeps no failure, so a site that is back is read at once.
type robotsCache struct {
	now     func() time.Time
	flights singleflight.Group

	mu    sync.Mutex
	sites *simplelru.LRU[string, siteRules]
	bytes int
}

type siteRules struct {
	robots.Rules
	until time.Time
}

func newRobotsCache(now func() time.Time) *robotsCache {
	cache := &robotsCache{now: now}
	// Only a size below one fails.
	cache.sites, _ = simplelru.NewLRU(maxRobotsSites, func(_ string, gone siteRules) { cache.bytes -= gone.Size() })
	return cache
}

func (c *robotsCache) get(file string) (robots.Rules, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	site, found := c.sites.Get(file)
	return site.Rules, found && c.now().Before(site.until)
}

func (c *robotsCache) put(file string, rules robots.Rules) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sites.Remove(file)
	c.sites.Add(file, siteRules{rules, c.now().Add(robotsLifetime)})
	for c.bytes += rules.Size(); c.bytes > maxRobotsBytes; {
		c.sites.RemoveOldest()
	}
}

// robotsOutcome is what concurrent requests to one site share.
type robotsOutcome struct {
	rules   robots.Rules
	failure *Error
}

func (c *Client) obeyRobots(ctx context.Context, page *url.URL, request Request) *Error {
	file := &url.URL{Scheme: page.Scheme, Host: page.Host, Path: "/robots.txt"}
	var outcome robotsOutcome
	var isOwn bool
	select {
	case <-ctx.Done():
		return &Error{Problem: Timeout}
	case shared := <-c.robots.flights.DoChan(file.String(), func() (any, error) {
		// Others may wait for this, so it outlives the request that started it.
		detached, cancel := context.WithTimeout(context.WithoutCancel(ctx), maxTime)
		defer cancel()
		isOwn = true
		return c.rulesAt(detached, file, request), nil
	}):
		outcome = shared.Val.(robotsOutcome)
	}
	if !isOwn && outcome.failure != nil && outcome.failure.Problem == Blocked {
		// That was another request's block list.
		outcome = c.rulesAt(ctx, file, request)
	}
	if outcome.failure == nil && !outcome.rules.Allows(page.RequestURI()) {
		return &Error{Problem: Robots}
	}
	return outcome.failure
}

func (c *Client) rulesAt(ctx context.Context, file *url.URL, request Request) robotsOutcome {
	if rules, found := c.robots.get(file.String()); found {
		return robotsOutcome{rules: rules}
	}
	text, failure := c.readRobots(ctx, file, request)
	if failure != nil {
		return robotsOutcome{failure: failure}
	}
	rules := robots.Parse(text, productToken)
	c.robots.put(file.String(), rules)
	return robotsOutcome{rules: rules}
}

// readRobots gives no text for a file that is missing, refused or lost in redirects, which allows
// everything. A site that cannot be reached at all fails with that cause, which says more.
func (c *Client) readRobots(ctx context.Context, file *url.URL, request Request) (string, *Error) {
	answer, failure := c.follow(ctx, file, http.Header{"Accept": {"text/plain, */*;q=0.8"}}, request.refusal)
	if failure != nil && failure.Problem == Redirects {
		return "", nil
	}
	if failure != nil {
		return "", failure
	}
	defer answer.Body.Close()
	switch status := answer.StatusCode; {
	case status >= http.StatusInternalServerError, status == http.StatusTooManyRequests:
		return "", &Error{Problem: RobotsUnreachable, Status: status}
	case status >= http.StatusMultipleChoices:
		return "", nil
	}
	body, err := io.ReadAll(io.LimitReader(answer.Body, robots.MaxBytes+1))
	if err != nil {
		return "", &Error{Problem: RobotsUnreachable}
	}
	return Response{Body: body}.Text(), nil
}
