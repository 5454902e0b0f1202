package trace

import (
	"html"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// escapeStarts begin the escapes of JSON and Markdown, of addresses, of HTML and of mail.
	escapeStarts  = `\%&=`
	longestEntity = 10
	deepestEscape = 8
)

// folded is a text in lower case, without accents and invisible characters, and with single spaces.
type folded struct {
	text []byte
	// origins, if asked for, has the place in the original of each byte.
	origins []Span
}

func fold(text string, unescapes, withOrigins bool) folded {
	f := folded{text: make([]byte, 0, len(text))}
	for at := 0; at < len(text); {
		r, size := rune(text[at]), 1
		switch {
		case r >= 'a' && r <= 'z' && !withOrigins: // Most of any text.
			f.text, at = append(f.text, text[at]), at+1
			continue
		case r >= utf8.RuneSelf:
			r, size = utf8.DecodeRuneInString(text[at:])
		case unescapes && (r == '\\' || r == '%' || r == '&' || r == '='):
			r, size = unescape(text[at:])
		}
		f.add(r)
		for withOrigins && len(f.origins) < len(f.text) {
			f.origins = append(f.origins, Span{at, at + size})
		}
		if at += size; withOrigins && len(f.origins) > 0 && unicode.Is(unicode.Mn, r) {
			f.origins[len(f.origins)-1].End = at
		}
	}
	return f
}

func (f *folded) add(r rune) {
	switch {
	case r > ' ' && r < utf8.RuneSelf:
		if r >= 'A' && r <= 'Z' {
			r += 'a' - 'A'
		}
		f.text = append(f.text, byte(r))
	case r == 0: // Between the letters of UTF-16.
	case r <= ' ' || unicode.IsSpace(r):
		if len(f.text) == 0 || f.text[len(f.text)-1] != ' ' {
			f.text = append(f.text, ' ')
		}
	case r == 'ß' || r == 'ẞ':
		f.text = append(f.text, "ss"...)
	case r == 'ı':
		f.add('i')
	case r == 'ς':
		f.add('σ')
	case r == '’':
		f.add('\'')
	case r == '‐':
		f.add('-')
	case unicode.In(r, unicode.Cf, unicode.Mn):
	default:
		parts := norm.NFKD.PropertiesString(string(r)).Decomposition()
		for _, part := range string(parts) {
			f.add(part)
		}
		if parts == nil {
			f.text = utf8.AppendRune(f.text, unicode.ToLower(r))
		}
	}
}

func hasEscape(text string) bool {
	for at := strings.IndexAny(text, escapeStarts); at >= 0; at = strings.IndexAny(text, escapeStarts) {
		if _, size := unescape(text[at:]); size > 1 {
			return true
		}
		text = text[at+1:]
	}
	return false
}

// unescape reads the escape at the start of a text. Where there is none, it gives the first character.
func unescape(text string) (r rune, size int) {
	switch text[0] {
	case '\\':
		return afterBackslash(text)
	case '&':
		if end := strings.IndexByte(text[:min(len(text), longestEntity)], ';') + 1; end > 0 {
			if plain := []rune(html.UnescapeString(text[:end])); len(plain) == 1 {
				return plain[0], end
			}
		}
		return '&', 1
	}
	for _, softBreak := range []string{"=\r\n", "=\n"} {
		if strings.HasPrefix(text, softBreak) {
			return 0, len(softBreak)
		}
	}
	return hexBytes(text)
}

// afterBackslash takes several backslashes for one, since JSON is often quoted within JSON.
func afterBackslash(text string) (r rune, size int) {
	for size < min(len(text), deepestEscape) && text[size] == '\\' {
		size++
	}
	rest := text[size:]
	if len(rest) >= len("u0040") && rest[0] == 'u' {
		if code, err := strconv.ParseUint(rest[1:5], 16, 16); err == nil {
			return rune(code), size + 5
		}
	}
	switch {
	case rest == "" || rest[0] >= utf8.RuneSelf:
	case rest[0] == 'n' || rest[0] == 'r' || rest[0] == 't':
		return ' ', size + 1
	case !isLetterOrDigit(rest[0]):
		return rune(rest[0]), size + 1
	}
	return '\\', size
}

// hexBytes reads one character from the likes of %C3%BC, %2540 and =40.
func hexBytes(text string) (r rune, size int) {
	var read []byte
	for !utf8.FullRune(read) && size+3 <= len(text) && text[size] == text[0] {
		next := size + 1
		for depth := 0; text[0] == '%' && depth < deepestEscape && strings.HasPrefix(text[next:], "25") && next+4 <= len(text); depth++ {
			next += 2
		}
		value, err := strconv.ParseUint(text[next:next+2], 16, 8)
		if err != nil {
			break
		}
		read, size = append(read, byte(value)), next+2
	}
	if r, length := utf8.DecodeRune(read); r != utf8.RuneError && length == len(read) {
		return r, size
	}
	return rune(text[0]), 1
}

func isLetterOrDigit(b byte) bool {
	return b >= 'a' && b <= 'z' || b >= '0' && b <= '9' || b >= 'A' && b <= 'Z'
}
