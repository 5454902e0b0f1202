package mention

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A token is a word, a run of spaces or any other character. Hyphens, points and
// underscores inside a word belong to it, so Lisa-Marie is never Lisa.
var tokenPattern = regexp.MustCompile(`(?s)[\pL\pN][\pL\pN\pM]*(?:[-‐‑._][\pL\pN][\pL\pN\pM]*)*|[\t\p{Zs}]+|.`)

// lookalikes evens out what keyboards vary: apostrophes, hyphens and the Turkish forms of i.
var lookalikes = strings.NewReplacer("’", "'", "‐", "-", "‑", "-", "i\u0307", "i", "ı", "i")

func tokenize(text string) []string {
	return tokenPattern.FindAllString(text, -1)
}

// fold gives the form in which two spellings of a token are equal.
func fold(token string) string {
	if strings.TrimSpace(token) == "" && token != "\n" {
		return " "
	}
	return lookalikes.Replace(norm.NFD.String(cases.Fold().String(norm.NFD.String(token))))
}

func startsWord(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return unicode.IsLetter(first) || unicode.IsNumber(first)
}
