// Package page reads a web page as plain text with its links.
//
// It removes what is known to be no content and keeps the rest. Picking "the article" instead would
// drop the short rows of a price or tender list, and a watch would never see them change.
package page

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"tenure/server/base/clip"
	"tenure/server/wire/fetch"
)

const (
	maxTitleRunes = 300
	maxLinks      = 10_000
	maxFeeds      = 20
	sniffBytes    = 1024
)

var (
	htmlTypes = []string{"text/html", "application/xhtml+xml"}
	textTypes = []string{"text/plain", "text/markdown", "text/x-markdown", "text/csv", "text/tab-separated-values"}
)

// Page is what a reader sees of a page. Its addresses are absolute and cleaned.
type Page struct {
	// Text has no markup, menu, footer, scripts or forms.
	Title, Text string
	// Lines are those of Text. A table row or list item is one line, with " | " between cells.
	Lines []string
	// Links are those in Text, and AllLinks those of the whole page. Each lists an address once.
	Links, AllLinks []Link
	// Feeds are those that the page names as its own.
	Feeds []string

	firstLinks map[string]string
}

// Link is an address with the words that lead to it, which may be none.
type Link struct{ Text, URL string }

// Read reads HTML or plain text. Its error is a *fetch.Error: Unsupported for other content, and
// Unreadable for a page without text, such as one that only a script fills.
func Read(r fetch.Response) (Page, error) {
	text := r.Text()
	start := text[:min(len(text), sniffBytes)]
	kind := mediaType(r.ContentType)
	if kind == "" || kind == "application/octet-stream" {
		kind = mediaType(http.DetectContentType([]byte(start)))
	}
	var read Page
	switch {
	case strings.HasPrefix(start, "%PDF-"), strings.Count(start, "\x00") > 2:
		return Page{}, &fetch.Error{Problem: fetch.Unsupported}
	case slices.Contains(htmlTypes, kind):
		read = readHTML(text, r.URL)
	case slices.Contains(textTypes, kind):
		read = readText(text)
	default:
		return Page{}, &fetch.Error{Problem: fetch.Unsupported}
	}
	if len(read.Lines) == 0 {
		return Page{}, &fetch.Error{Problem: fetch.Unreadable}
	}
	read.Title, read.Text = clip.Characters(cmp.Or(read.Title, read.Lines[0]), maxTitleRunes), strings.Join(read.Lines, "\n")
	read.Links, read.AllLinks = distinct(read.Links), distinct(read.AllLinks)
	return read, nil
}

// LinkOf is the first link in one of Lines, or "".
func (p Page) LinkOf(line string) string { return p.firstLinks[line] }

func (p *Page) addLine(line, link string) {
	p.Lines = append(p.Lines, line)
	if link != "" && p.firstLinks[line] == "" {
		p.firstLinks[line] = link
	}
}

func mediaType(contentType string) string {
	kind, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(kind))
}

func readText(text string) Page {
	read := Page{firstLinks: map[string]string{}}
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = oneLine(strings.ReplaceAll(strings.TrimSpace(line), "\t", " | ")); line == "" {
			continue
		}
		first := ""
		if len(read.Links) < maxLinks {
			for _, address := range fetch.FindURLs(line) {
				first, read.Links = cmp.Or(first, address), append(read.Links, Link{URL: address})
			}
		}
		read.addLine(line, first)
	}
	read.Links = read.Links[:min(len(read.Links), maxLinks)]
	read.AllLinks = read.Links
	return read
}

// distinct keeps the first link to each address, with the first words that any of them has.
func distinct(links []Link) []Link {
	var kept []Link
	places := map[string]int{}
	for _, link := range links {
		if place, seen := places[link.URL]; seen {
			kept[place].Text = cmp.Or(kept[place].Text, link.Text)
		} else {
			places[link.URL], kept = len(kept), append(kept, link)
		}
	}
	return kept
}
