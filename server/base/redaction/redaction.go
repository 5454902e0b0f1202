// Package redaction knows the mark that stands where a text has been erased.
package redaction

import (
	"slices"
	"strings"

	"tenure/server/base/lang"
)

const (
	english = "[erased]"
	german  = "[gelöscht]"
)

// Mark is the mark in a language.
func Mark(language lang.Language) string {
	if language == lang.German {
		return german
	}
	return english
}

// Marks lists the mark in every language.
func Marks() []string { return []string{english, german} }

// In reports whether something has been erased from any of the texts.
func In(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, english) || strings.Contains(text, german) })
}
