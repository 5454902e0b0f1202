package letter

import (
	"bytes"
	"cmp"
	"iter"
	"regexp"
	"strings"

	"golang.org/x/net/html/charset"

	"tenure/server/base/clip"
)

// maxStubBytes is more than a plain text has that only points to the HTML beside it.
const maxStubBytes = 200

// content is what the parts of a mail hold besides its text.
type content struct {
	parts, sourceBytes, textBytes int
	files                         []file
}

type file struct {
	Attachment
	isNamed bool
}

type passage struct {
	words  string
	isHTML bool
}

var mediaTypePattern = regexp.MustCompile(`^[a-z0-9.+-]{1,30}/[a-z0-9.+_-]{1,100}$`)

// read gives the text of a part and keeps its files. It does not look into an attached mail.
func (c *content) read(head header, body []byte, depth int, usualType string) (passage, error) {
	if c.parts++; c.parts > MaxParts || depth > MaxDepth {
		return passage{}, ErrTooComplex
	}
	mediaType, options := head.word("content-type"), head.parameters("content-type")
	if !mediaTypePattern.MatchString(mediaType) {
		mediaType = usualType
	}
	if strings.HasPrefix(mediaType, "multipart/") {
		before := c.parts
		text, err := c.readParts(mediaType, split(body, options["boundary"]), depth)
		if err != nil || c.parts > before {
			return text, err
		}
		// The boundary never came, so the body is all there is to read.
		mediaType = "text/plain"
	}
	data := decodeTransfer(head, body)
	name := fileName(cmp.Or(head.parameters("content-disposition").text("filename"), options.text("name")))
	disposition := head.word("content-disposition")
	if (mediaType == "text/plain" || mediaType == "text/html") && name == "" && disposition != "attachment" {
		return c.readText(data, mediaType, options), nil
	}
	if name != "" || len(bytes.TrimSpace(data)) > 0 {
		c.files = append(c.files, file{isNamed: name != "", Attachment: Attachment{
			Name: cmp.Or(name, inventName(mediaType, data)), MediaType: mediaType, Data: data,
			Inline: disposition == "inline" || disposition == "" && head.has("content-id"),
		}})
	}
	return passage{}, nil
}

func (c *content) readParts(mediaType string, parts iter.Seq[[]byte], depth int) (passage, error) {
	usualType := "text/plain"
	if mediaType == "multipart/digest" {
		usualType = "message/rfc822"
	}
	var best passage
	var all []string
	for part := range parts {
		head, body, err := splitHeader(part)
		if err != nil {
			return passage{}, err
		}
		text, err := c.read(head, body, depth+1, usualType)
		if err != nil {
			return passage{}, err
		}
		if strings.TrimSpace(text.words) == "" {
			continue
		}
		if all = append(all, text.words); best.words == "" || best.isHTML && !text.isHTML && !text.isStub() || best.isStub() {
			best = text
		}
	}
	if mediaType != "multipart/alternative" {
		best.words = strings.Join(all, "\n\n")
	}
	return best, nil
}

func (p passage) isStub() bool {
	return !p.isHTML && len(p.words) < maxStubBytes && strings.Contains(p.words, "HTML")
}

// split gives the parts between boundaries. The last runs to the end if the mail was cut short.
func split(body []byte, boundary string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		delimiter := []byte("--" + strings.TrimSpace(boundary))
		start := -1
		for position := 0; boundary != ""; {
			skipped := bytes.Index(body[position:], delimiter)
			if skipped < 0 {
				break
			}
			end := position + skipped
			rest, after := cutLine(body[end+len(delimiter):])
			if position = len(body) - len(after); end > 0 && body[end-1] != '\n' {
				continue
			}
			rest, isLast := bytes.CutPrefix(rest, []byte("--"))
			if len(bytes.TrimSpace(rest)) > 0 {
				continue
			}
			if start >= 0 && !yield(bytes.TrimSuffix(bytes.TrimSuffix(body[start:end], []byte("\n")), []byte("\r"))) || isLast {
				return
			}
			start = position
		}
		if start >= 0 {
			yield(body[start:])
		}
	}
}

func (c *content) readText(data []byte, mediaType string, options parameters) passage {
	text := passage{isHTML: mediaType == "text/html"}
	if text.isHTML {
		data = withoutImages(data)
	}
	if c.textBytes > MaxSourceBytes {
		c.sourceBytes = MaxSourceBytes
	}
	source, label := clip.Bytes(data, MaxSourceBytes-c.sourceBytes), options["charset"]
	if text.isHTML && label == "" {
		_, label, _ = charset.DetermineEncoding(source, "")
	}
	text.words = lineEnds.Replace(toUTF8(source, label))
	if text.isHTML {
		text.words = htmlText(text.words)
	} else if strings.EqualFold(options["format"], "flowed") {
		text.words = unflow(text.words, strings.EqualFold(options["delsp"], "yes"))
	}
	if len(source) < len(data) {
		text.words += cutMark
	}
	c.sourceBytes, c.textBytes = c.sourceBytes+len(source), c.textBytes+len(text.words)
	return text
}

// withoutImages empties the data addresses of HTML, which can be many times the size of the rest.
func withoutImages(markup []byte) []byte {
	var out []byte
	for len(markup) > 0 && len(out) <= MaxSourceBytes {
		before, after, _ := bytes.Cut(markup, []byte(";base64,"))
		out = append(out, clip.Bytes(before, 2*MaxSourceBytes)...)
		markup = bytes.TrimLeftFunc(after, func(r rune) bool { return r == '\r' || r == '\n' || !notBase64(r) })
	}
	return out
}

// fileName keeps the end of a long name, which tells its format.
func fileName(value string) string {
	value = decodeLine(value, maxLineBytes)
	name := []rune(strings.Trim(value[strings.LastIndexAny(value, `/\`)+1:], ". "))
	return string(name[max(0, len(name)-maxNameRunes):])
}

var extensions = map[string]string{
	"application/pdf": ".pdf", "image/gif": ".gif", "image/jpeg": ".jpg", "image/png": ".png", "image/webp": ".webp",
	"text/calendar": ".ics", "text/csv": ".csv", "text/html": ".html", "text/plain": ".txt",
}

func inventName(mediaType string, data []byte) string {
	if mediaType != "message/rfc822" && mediaType != "message/global" {
		return "attachment" + extensions[mediaType]
	}
	head, _, _ := splitHeader(data)
	subject := strings.NewReplacer("/", "-", `\`, "-").Replace(decodeLine(head.get("subject"), maxNameRunes/2))
	return fileName(cmp.Or(strings.Trim(subject, ". "), "mail") + ".eml")
}

// attachments leaves out the unnamed parts of a bounce, which are its report and the returned mail.
func (c *content) attachments(isBounce bool) []Attachment {
	var kept []Attachment
	for _, each := range c.files {
		if each.isNamed || !isBounce {
			kept = append(kept, each.Attachment)
		}
	}
	return kept
}

// find gives the data of the first file that has one of the types.
func (c *content) find(mediaTypes ...string) []byte {
	for _, mediaType := range mediaTypes {
		for _, each := range c.files {
			if each.MediaType == mediaType {
				return each.Data
			}
		}
	}
	return nil
}
