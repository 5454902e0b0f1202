package web

import (
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/input"
	"tenure/server/wire/feed"
	"tenure/server/wire/fetch"
	"tenure/server/wire/page"
)

const (
	textLimit     = 200_000
	linksShown    = 150
	linkTextLimit = 100
)

// reading is what a member is shown of a page or a feed, with the addresses that it may open next.
type reading struct {
	title, text string
	links       []string
}

func feedReading(read feed.Feed) reading {
	shown, sections := reading{title: read.Title}, []string{}
	for _, listed := range read.Entries {
		shown.links, sections = append(shown.links, listed.Link), append(sections, lines(listed.Title, listed.Link, listed.Summary))
	}
	shown.text = clipped(strings.Join(sections, "\n\n"))
	return shown
}

// pageReading lists the text's own links before those of the menus.
func pageReading(read page.Page, owner *ent.Brand) reading {
	text := clipped(read.Text)
	var links, listed []string
	for _, link := range slices.Concat(read.Links, read.AllLinks) {
		if len(links) < linksShown && !slices.Contains(links, link.URL) && !isBlocked(owner, link.URL) {
			links, listed = append(links, link.URL), append(listed, "- "+input.Clip(link.Text, linkTextLimit)+": "+link.URL)
		}
	}
	sections := []string{text}
	if len(listed) > 0 {
		sections = append(sections, "Links:\n"+strings.Join(listed, "\n"))
	}
	if len(read.Feeds) > 0 {
		sections = append(sections, "Feeds: "+strings.Join(read.Feeds, " "))
	}
	return reading{read.Title, strings.Join(sections, "\n\n"), slices.Concat(read.Feeds, links, fetch.FindURLs(text))}
}

func clipped(text string) string {
	if short := input.Clip(text, textLimit); short != text {
		return short + "\n[This is too long, and only its beginning is shown.]"
	}
	return text
}
