// Package feed reads RSS, Atom and JSON feeds.
package feed

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/mmcdole/gofeed"

	"tenure/server/wire/fetch"
	"tenure/server/wire/page"
)

const (
	maxTitleRunes   = 300
	maxSummaryRunes = 2000
	maxEntries      = 10_000
)

// Feed lists its entries in the publisher's order. All its texts are plain.
type Feed struct {
	Title   string
	Entries []Entry
}

// Entry is one item. Its Key is its GUID, else its link, else a hash, and is unique within the feed.
// Its Link is cleaned, or empty.
type Entry struct{ Key, Title, Link, Summary string }

// Read goes by the content, since servers label feeds in every way. Its error is a *fetch.Error:
// Unsupported for what is no feed, and Unreadable for a broken one.
func Read(r fetch.Response) (Feed, error) {
	text := strings.Map(xmlCharacter, r.Text())
	kind := gofeed.DetectFeedType(strings.NewReader(text))
	if kind == gofeed.FeedTypeUnknown || kind == gofeed.FeedTypeJSON && !strings.Contains(text, "jsonfeed.org") {
		return Feed{}, &fetch.Error{Problem: fetch.Unsupported}
	}
	if kind != gofeed.FeedTypeJSON {
		var ok bool
		if text, ok = tamed(text); !ok {
			return Feed{}, &fetch.Error{Problem: fetch.Unreadable}
		}
	}
	parser := gofeed.NewParser()
	// The search for pictures would parse each entry's HTML without any limit.
	parser.RSSTranslator = &gofeed.DefaultRSSTranslator{DisableContentImageScan: true}
	parsed, err := parser.ParseString(text)
	if err != nil || len(parsed.Items) > maxEntries {
		return Feed{}, &fetch.Error{Problem: fetch.Unreadable}
	}
	var entries []Entry
	for _, item := range parsed.Items {
		entries = append(entries, entryOf(item, r.URL))
	}
	return Feed{Title: page.Plain(parsed.Title, maxTitleRunes), Entries: distinct(entries)}, nil
}

func entryOf(item *gofeed.Item, base string) Entry {
	entry := Entry{
		Title:   page.Plain(item.Title, maxTitleRunes),
		Summary: cmp.Or(page.Plain(item.Description, maxSummaryRunes), page.Plain(item.Content, maxSummaryRunes)),
	}
	guid, link := strings.TrimSpace(item.GUID), strings.TrimSpace(item.Link)
	if link != "" {
		entry.Link = fetch.Resolve(base, link)
	} else {
		entry.Link = fetch.Resolve("", guid)
	}
	if entry.Key = cmp.Or(guid, entry.Link); entry.Key == "" || len(entry.Key) > fetch.MaxURLBytes || strings.Contains(entry.Key, "\x00") {
		entry.Key = hash(entry)
	}
	return entry
}

// distinct drops repeats. Different entries that share a key, as when all link to the home page, each
// get a hash, since a watch would otherwise see only one of them.
func distinct(entries []Entry) []Entry {
	var kept []Entry
	seen, users := map[Entry]bool{}, map[string]int{}
	for _, entry := range entries {
		if !seen[entry] {
			seen[entry], kept = true, append(kept, entry)
			users[entry.Key]++
		}
	}
	for i, entry := range kept {
		if users[entry.Key] > 1 {
			kept[i].Key = hash(entry)
		}
	}
	return kept
}

func hash(entry Entry) string {
	sum := sha256.Sum256([]byte(strings.Join([]string{entry.Key, entry.Link, entry.Title, entry.Summary}, "\n")))
	return hex.EncodeToString(sum[:])
}
