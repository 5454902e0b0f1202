package fetch

import (
	"strings"
	"unicode"

	"golang.org/x/net/publicsuffix"
)

// FindURLs lists the cleaned addresses in plain text or Markdown, each once, in their order. An
// address without a scheme counts if it starts with www. or has a real top-level domain.
func FindURLs(text string) []string {
	var found []string
	seen := map[string]bool{}
	for text != "" {
		var candidate string
		if candidate, text = nextAddress(text); candidate == "" {
			continue
		}
		if address, err := CleanURL(candidate); err == nil && !seen[address] {
			seen[address], found = true, append(found, address)
		}
	}
	return found
}

// nextAddress takes the next word off the text, or the whole address that starts with it.
func nextAddress(text string) (address, rest string) {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '@' })
	rest = strings.TrimLeftFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune("@.-_+", r)
	})
	word := text[:len(text)-len(rest)]
	switch {
	case strings.HasPrefix(rest, "://"):
		// The scheme may cling to the sentence before it.
		scheme := word[len(strings.TrimRight(word, "htpsHTPS")):]
		scheme = scheme[max(strings.LastIndex(strings.ToLower(scheme), "http"), 0):]
		tail, rest := cutTail(rest)
		return scheme + tail, rest
	case !IsPublicName(strings.TrimRight(word, ".-_+")):
		return "", rest
	case len(rest) > 1 && (rest[0] == '/' || rest[0] == '?' || rest[0] == ':' && unicode.IsDigit(rune(rest[1]))):
		tail, rest := cutTail(rest)
		return word + tail, rest
	}
	return strings.TrimRight(word, ".-_+"), rest
}

// IsPublicName tells a host name in a sentence from an abbreviation or a name such as Node.js.
func IsPublicName(word string) bool {
	if !strings.Contains(word, ".") {
		return false
	}
	name, ok := asciiName(word)
	if !ok {
		return false
	}
	_, isListed := publicsuffix.PublicSuffix("x" + name[max(strings.LastIndex(name, "."), 0):])
	return strings.Contains(name, ".") && isListed || strings.HasPrefix(name, "www.")
}

// cutTail ends an address at white space, a quote, or a bracket that it did not open, and leaves out the sentence's punctuation.
func cutTail(text string) (tail, rest string) {
	end, open := len(text), 0
	for i, r := range text {
		switch r {
		case '(', '[':
			open++
		case ')', ']':
			open--
		}
		if open < 0 || unicode.IsSpace(r) || strings.ContainsRune("<>\"`|“”„‘’«»…，。、）", r) {
			end = i
			break
		}
	}
	return strings.TrimRight(text[:end], `.,;:!?'*_~(\`), text[end:]
}
