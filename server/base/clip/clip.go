// Package clip shortens a text without breaking a character.
package clip

import "unicode/utf8"

// Bytes keeps at most this many bytes. It steps back by less than a character, also in data that is no UTF-8.
func Bytes[T string | []byte](text T, limit int) T {
	if len(text) <= limit {
		return text
	}
	for back := 1; back < utf8.UTFMax && limit > 0 && !utf8.RuneStart(text[limit]); back++ {
		limit--
	}
	return text[:limit]
}

// Characters keeps at most this many characters, the ellipsis included.
func Characters(text string, limit int) string {
	count, last := 0, 0
	for position := range text {
		if count++; count > limit {
			return text[:last] + "…"
		}
		last = position
	}
	return text
}
