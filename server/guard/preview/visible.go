package preview

import (
	"fmt"
	"strings"
	"unicode"
)

const (
	noBreakSpace       = '\u00A0'
	narrowNoBreakSpace = '\u202F'
	blankBraille       = '\u2800'
	emojiStyle         = '\uFE0F'
)

// visible writes out every character that a reader could miss or that reorders its neighbours.
func visible(text string, keepLines bool) string {
	if keepLines {
		text = strings.ReplaceAll(text, "\r\n", "\n")
	}
	var shown strings.Builder
	var before rune
	for _, r := range text {
		isLayout := keepLines && (r == '\n' || r == '\t')
		stylesEmoji := r == emojiStyle && unicode.Is(unicode.So, before)
		if isLayout || stylesEmoji || canBeSeen(r) {
			shown.WriteRune(r)
		} else {
			shown.WriteString(code(r))
		}
		before = r
	}
	return shown.String()
}

func canBeSeen(r rune) bool {
	if r == noBreakSpace || r == narrowNoBreakSpace {
		return true // Amounts and dates are written with them.
	}
	return unicode.IsPrint(r) && r != blankBraille &&
		!unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func code(r rune) string { return fmt.Sprintf("⟨%U⟩", r) }

// Show is a text as an approver sees it: with nothing invisible, and masked unless it is revealed.
func Show(text string, reveal bool) string {
	if !reveal {
		text = MaskText(text)
	}
	return visible(text, true)
}
