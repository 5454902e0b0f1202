package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"tenure/server/work/watch"
	"tenure/test/binary"
	"tenure/test/client"
)

const (
	watchCount     = 2000
	entriesPerFeed = 20
)

// serveFeed sends no validators, so that every check has to fetch, parse and compare the whole feed.
func serveFeed(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/robots.txt" {
		http.NotFound(w, r)
		return
	}
	var entries strings.Builder
	for i := range entriesPerFeed {
		fmt.Fprintf(&entries, `<item><title>Tender %d</title><link>https://example.org/%[1]d</link><description>Bids close on Friday.</description></item>`, i)
	}
	w.Header().Set("Content-Type", "application/rss+xml")
	_, _ = fmt.Fprintf(w, `<rss version="2.0"><channel><title>Tenders</title>%s</channel></rss>`, &entries) // A check that gets no answer fails the measurement.
}

// watches makes all watches due at once, and times tasks while they are being checked. The time runs from
// their falling due, so it includes the wait for the sweep.
func (b *bench) watches(ctx context.Context) error {
	if err := b.setUp(ctx); err != nil {
		return err
	}
	count := scaled(watchCount)
	feeds := httptest.NewServer(http.HandlerFunc(serveFeed))
	defer feeds.Close()
	if err := b.addWatches(ctx, feeds.URL, count); err != nil {
		return err
	}
	if _, err := b.awaitChecks(ctx, watch.Started, count, doNothing); err != nil {
		return err
	}
	due := time.Now()
	if _, err := b.database.ExecContext(ctx, `UPDATE watches SET due_at = $1`, due); err != nil {
		return err
	}
	if _, err := b.awaitChecks(ctx, watch.NothingNew, 1, doNothing); err != nil {
		return err
	}
	began := time.Now()
	var samples []time.Duration
	ended, err := b.awaitChecks(ctx, watch.NothingNew, count, func() error {
		sample, err := b.pickUp(ctx)
		samples = append(samples, sample)
		return err
	})
	if err != nil {
		return err
	}
	report(fmt.Sprintf("Checking %d due watches", count), "%.1f s, of which %.1f s until the first check", ended.Sub(due).Seconds(), began.Sub(due).Seconds())
	report("Assignment to first model call meanwhile", "%s", spread(samples))
	// They must not fall due during a later measurement.
	_, err = b.database.ExecContext(ctx, `UPDATE watches SET paused = true, due_at = NULL`)
	return err
}

func doNothing() error {
	time.Sleep(100 * time.Millisecond)
	return nil
}

func (b *bench) addWatches(ctx context.Context, origin string, count int) error {
	_, err := b.company.Call(ctx, `mutation($in: WebSettingsInput!) { updateWebSettings(input: $in) { provider } }`,
		client.Vars{"in": client.Vars{"watchesPerMember": count/memberCount + 1}})
	for i := 0; i < count && err == nil; i++ {
		_, err = b.company.Call(ctx, `mutation($in: WatchInput!) { saveWatch(input: $in) { id } }`, client.Vars{"in": client.Vars{
			"memberId": b.members[i%memberCount].id, "sourceType": "FEED",
			"source": fmt.Sprint(origin, "/feeds/", i), "criteria": "Tenders for web development",
		}})
	}
	return err
}

// awaitChecks repeats something until so many watches have an outcome, and returns when the last got it.
func (b *bench) awaitChecks(ctx context.Context, outcome watch.Outcome, wanted int, meanwhile func() error) (last time.Time, err error) {
	for deadline := time.Now().Add(10 * binary.Patience); time.Now().Before(deadline); {
		if err := meanwhile(); err != nil {
			return last, err
		}
		var count int
		err = b.database.QueryRowContext(ctx, `SELECT count(*), coalesce(max(checked_at), now()) FROM watches WHERE outcome = $1`, outcome).Scan(&count, &last)
		if err != nil || count >= wanted {
			return last, err
		}
	}
	return last, fmt.Errorf("fewer than %d watches came to %s:\n%s", wanted, outcome, b.server.Output())
}
