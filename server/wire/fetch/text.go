package fetch

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

const maxDeclarationBytes = 200

var xmlEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+)`)

// Text is the body in UTF-8, by its byte order mark, its header or its own declaration. It lacks the
// XML declaration, whose encoding no longer holds.
func (r Response) Text() string {
	encoding, name, certain := charset.DetermineEncoding(r.Body, r.ContentType)
	isUTF8 := utf8.Valid(r.Body)
	declared := xmlEncoding.FindSubmatch(r.Body[:min(len(r.Body), maxDeclarationBytes)])
	if declared != nil && (!certain || name == "utf-8" && !isUTF8) {
		// A declaration that could be read byte by byte is not in UTF-16, whatever it says.
		if own, ownName := charset.Lookup(string(declared[1])); own != nil && !strings.HasPrefix(ownName, "utf-16") {
			encoding, name = own, ownName
		}
	}
	decoded := r.Body
	// Windows-1252 is only the default, of the library and of many servers. Text in it is hardly ever valid UTF-8.
	if !isUTF8 || name != "windows-1252" && name != "utf-8" {
		// These decoders replace what they cannot read, and never fail.
		decoded, _ = encoding.NewDecoder().Bytes(r.Body)
	}
	text := strings.TrimLeft(string(decoded), "\ufeff \t\r\n")
	if strings.HasPrefix(text, "<?xml") {
		_, text, _ = strings.Cut(text, ">")
	}
	return text
}
