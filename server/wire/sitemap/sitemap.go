// Package sitemap reads the lists of pages that sites publish, as sitemaps.org defines them.
package sitemap

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"io"
	"strings"

	"tenure/server/wire/fetch"
)

const (
	maxUnpackedBytes = 10 << 20
	maxAddresses     = 50_000
	maxDepth         = 20
	// locationDepth is that of an entry's own <loc>. Those of its pictures and videos lie deeper.
	locationDepth = 3
)

// Read lists the cleaned addresses of a sitemap's pages, or of an index's sitemaps, each once. It takes XML
// and plain text, packed or not. Its error is a *fetch.Error, which is Unsupported for what is no sitemap.
func Read(r fetch.Response) (pages, sitemaps []string, err error) {
	if bytes.HasPrefix(r.Body, []byte("\x1f\x8b")) {
		if r.Body, err = unpack(r.Body); err != nil {
			return nil, nil, err
		}
	}
	text := strings.TrimSpace(r.Text())
	if !strings.HasPrefix(text, "<") {
		pages, err = readLines(text)
		return pages, nil, err
	}
	root, found, err := readXML(text, r.URL)
	if root == "sitemapindex" {
		return nil, found, err
	}
	return found, nil, err
}

func unpack(packed []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, &fetch.Error{Problem: fetch.Unreadable}
	}
	body, err := io.ReadAll(io.LimitReader(reader, maxUnpackedBytes+1))
	if err != nil {
		return nil, &fetch.Error{Problem: fetch.Unreadable}
	}
	if len(body) > maxUnpackedBytes {
		return nil, &fetch.Error{Problem: fetch.TooLarge}
	}
	return body, nil
}

// readLines takes only a text whose every line is an address, so that no plain page counts as a sitemap.
func readLines(text string) ([]string, error) {
	var found list
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		address := fetch.Resolve("", line)
		if address == "" || strings.ContainsAny(line, " \t") {
			return nil, &fetch.Error{Problem: fetch.Unsupported}
		}
		if err := found.add(address); err != nil {
			return nil, err
		}
	}
	if len(found.addresses) == 0 {
		return nil, &fetch.Error{Problem: fetch.Unsupported}
	}
	return found.addresses, nil
}

func readXML(text, base string) (root string, addresses []string, err error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// Sites forget to escape the & in their addresses.
	decoder.Strict = false
	var found list
	var location []byte
	for depth := 0; depth <= maxDepth; {
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok && root == "" {
			root = start.Name.Local
		}
		if (root != "" || err != nil) && root != "urlset" && root != "sitemapindex" {
			return "", nil, &fetch.Error{Problem: fetch.Unsupported}
		}
		if err != nil {
			break
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth, location = depth+1, location[:0]
		case xml.CharData:
			location = append(location, token...)
		case xml.EndElement:
			if depth == locationDepth && token.Name.Local == "loc" && len(bytes.TrimSpace(location)) > 0 {
				if err := found.add(fetch.Resolve(base, string(location))); err != nil {
					return "", nil, err
				}
			}
			if depth--; depth == 0 {
				return root, found.addresses, nil
			}
		}
	}
	return "", nil, &fetch.Error{Problem: fetch.Unreadable}
}

type list struct {
	addresses []string
	seen      map[string]bool
	entries   int
}

func (l *list) add(address string) error {
	if l.entries++; l.entries > maxAddresses {
		return &fetch.Error{Problem: fetch.TooLarge}
	}
	if l.seen == nil {
		l.seen = map[string]bool{"": true}
	}
	if !l.seen[address] {
		l.seen[address], l.addresses = true, append(l.addresses, address)
	}
	return nil
}
