package watch

import (
	"cmp"
	"regexp"
	"slices"

	"tenure/server/base/input"
	"tenure/server/wire/page"
)

const labelLimit = 120

// figure matches a line that is only a price, a count or a date, with its unit.
var figure = regexp.MustCompile(`^(\p{Sc}|[A-Z]{3})? ?\d[^\pL|]*(\pL[^\pL|]*){0,6}$`)

// linesOf is a page's lines. A bare figure comes with the line that names it: alone it could not be
// judged, and would not be new if another product had the same price.
func linesOf(read page.Page, address string) (items []item) {
	var label, labelLink string
	for _, line := range read.Lines {
		link := read.LinkOf(line)
		if !figure.MatchString(line) {
			label, labelLink = input.Clip(line, labelLimit)+": ", link
		} else {
			line, link = label+line, cmp.Or(link, labelLink)
		}
		items = append(items, pieces(line, item{Link: cmp.Or(link, address)})...)
	}
	return items
}

// pieces makes items of a line, each short enough for a model to be shown all of it.
func pieces(line string, like item) (items []item) {
	for piece := range slices.Chunk([]rune(line), itemLength) {
		like.Key, like.Text = string(piece), string(piece)
		items = append(items, like)
	}
	return items
}
