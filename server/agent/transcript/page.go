package transcript

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"tenure/ent"
	"tenure/server/agent/prompt"
)

// A result may exceed a page by this many bytes, so that a page with its footer is never paged again.
const pageSlack = 400

// Page is one page of a step's result, counted from 1. Each page of outside content is marked as such.
func Page(done *ent.Step, pageSize, number int) string {
	if len(done.Result) <= pageSize+pageSlack && number == 1 {
		return done.Result
	}
	text, isOutside := prompt.Inside(done.Result)
	pages := split(text, pageSize)
	if number < 1 || number > len(pages) {
		return fmt.Sprintf("There is no page %d. This result has pages 1 to %d.", number, len(pages))
	}
	page := pages[number-1]
	if isOutside {
		page = prompt.Outside(page)
	}
	if number == len(pages) {
		return fmt.Sprintf("%s\n\nThis was page %d of %d, the last one.", page, number, len(pages))
	}
	return fmt.Sprintf("%s\n\nThis was page %d of %d. For the next, call `read_more` with {\"stepId\": %q, \"page\": %d}.",
		page, number, len(pages), done.ID, number+1)
}

// split cuts at line ends where it can, so that a table's rows stay whole.
func split(text string, size int) (pages []string) {
	for len(text) > size+pageSlack/4 {
		end := strings.LastIndexByte(text[:size], '\n') + 1
		if end < size/2 {
			for end = size; !utf8.RuneStart(text[end]); {
				end--
			}
		}
		pages, text = append(pages, text[:end]), text[end:]
	}
	return append(pages, text)
}
