package operation

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"
)

const (
	removed = "[secret]"
	// shortestSecret spares the "x" that many systems want as the password beside a key.
	shortestSecret = 4
	// shortestBase64 keeps a few encoded letters from matching by chance.
	shortestBase64 = 8
)

var (
	jsonEscape = regexp.MustCompile(`\\(?:u[dD][89abAB][[:xdigit:]]{2}\\u[[:xdigit:]]{4}|u[[:xdigit:]]{4}|["\\/bfnrt])`)
	urlEscape  = regexp.MustCompile(`%[[:xdigit:]]{2}`)
)

// Scrub replaces each secret of four bytes or more, also where it is in base64, URL-escaped or
// JSON-escaped, whichever of its characters the writer chose to escape.
func Scrub(text string, secrets []string) string {
	var forms []string
	for _, secret := range secrets {
		forms = append(forms, formsOf(secret)...)
	}
	if len(forms) == 0 {
		return text
	}
	hidden := make([]bool, len(text))
	plain := reading{text: text}
	once := plain.decode(jsonEscape, unescapeJSON)
	// A system that logs a request quotes JSON inside JSON.
	twice := once.decode(jsonEscape, unescapeJSON)
	for _, each := range []reading{plain, once, twice, twice.decode(urlEscape, unescapeURL)} {
		for _, form := range forms {
			each.mark(form, hidden)
		}
	}
	var clean strings.Builder
	for i := range len(text) {
		if !hidden[i] {
			clean.WriteByte(text[i])
		} else if i == 0 || !hidden[i-1] {
			clean.WriteString(removed)
		}
	}
	return clean.String()
}

func formsOf(secret string) []string {
	if len(secret) < shortestSecret {
		return nil
	}
	forms := []string{secret, strings.ReplaceAll(secret, " ", "+")}
	for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.URLEncoding} {
		whole := encoding.EncodeToString([]byte(secret))
		forms = append(forms, whole, strings.TrimRight(whole, "="))
		// Inside a longer text the secret starts at one of three alignments, and shares the letters
		// at both ends with its neighbours.
		for lead := range 3 {
			padded := append(make([]byte, lead), secret...)
			if core := encoding.EncodeToString(padded)[(lead*8+5)/6 : len(padded)*8/6]; len(core) >= shortestBase64 {
				forms = append(forms, core)
			}
		}
	}
	return forms
}

// A reading is a text with its escapes undone, and the place in the original of each byte.
type reading struct {
	text    string
	origins []int
}

func (r reading) origin(i int) int {
	if r.origins == nil {
		return i
	}
	return r.origins[i]
}

func (r reading) decode(escape *regexp.Regexp, unescape func(string) string) reading {
	matches := escape.FindAllStringIndex(r.text, -1)
	if matches == nil {
		return r
	}
	text, origins := make([]byte, 0, len(r.text)), make([]int, 0, len(r.text)+1)
	next := 0
	for _, match := range append(matches, []int{len(r.text), len(r.text)}) {
		for ; next < match[0]; next++ {
			text, origins = append(text, r.text[next]), append(origins, r.origin(next))
		}
		for _, b := range []byte(unescape(r.text[next:match[1]])) {
			text, origins = append(text, b), append(origins, r.origin(next))
		}
		next = match[1]
	}
	return reading{string(text), append(origins, r.origin(next))}
}

func (r reading) mark(form string, hidden []bool) {
	for from := 0; ; {
		at := strings.Index(r.text[from:], form)
		if at < 0 {
			return
		}
		start := from + at
		from = start + len(form)
		for i := r.origin(start); i < r.origin(from); i++ {
			hidden[i] = true
		}
	}
}

func unescapeJSON(escape string) (text string) {
	_ = json.Unmarshal([]byte(`"`+escape+`"`), &text) // The pattern admits only valid escapes.
	return text
}

func unescapeURL(escape string) string {
	text, _ := url.PathUnescape(escape) // The pattern admits only valid escapes.
	return text
}
