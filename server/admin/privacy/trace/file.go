package trace

import (
	"archive/zip"
	"bytes"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxUnpacked = 64 << 20
	// A shorter name turns up in packed bytes by chance.
	leastInBinary = 8
)

var (
	blockEnd = regexp.MustCompile(`</(?:\w+:)?(?:p|si|c|tc|text)>|<(?:\w+:)?(?:br|tab)\b[^>]*>`)
	tag      = regexp.MustCompile(`<[^>]*>`)
)

// InFile looks where a file's extracted text does not reach: into every part of an office file or a zip
// archive, and into a format that is not read. It passes over pictures, PDFs and an office file's properties.
func (f *Finder) InFile(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return f.inBytes(data)
	}
	room := int64(maxUnpacked)
	for _, file := range archive.File {
		if f.In(file.Name) {
			return true
		}
		opened, err := file.Open()
		if err != nil || strings.HasPrefix(file.Name, "docProps/") {
			continue
		}
		part, _ := io.ReadAll(io.LimitReader(opened, room)) // What a damaged part gives is still searched.
		if room -= int64(len(part)); f.inBytes(part) {
			return true
		}
		// An editor cuts a word into several runs as it pleases.
		if strings.HasSuffix(file.Name, ".xml") && f.inBytes(tag.ReplaceAll(blockEnd.ReplaceAll(part, []byte("\n")), nil)) {
			return true
		}
	}
	return false
}

func (f *Finder) inBytes(data []byte) bool {
	switch kind := http.DetectContentType(data); {
	case strings.HasPrefix(kind, "image/") || kind == "application/pdf":
		return false
	case utf8.Valid(data):
		return f.In(string(data))
	}
	return slices.ContainsFunc(f.matches(fold(string(data), false, false).text), func(span Span) bool { return span.End-span.Start >= leastInBinary })
}
