package document

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readText takes any file that holds text. Tables come out as comma-separated, however they were saved.
func readText(extension string, data []byte) (Content, error) {
	// Cleaning shortens text, so more is decoded than is kept.
	const enough = 2 * MaxText
	decoded, err := io.ReadAll(io.LimitReader(decode(data), enough+1))
	if err != nil || isBinary(decoded) {
		return Content{}, Unsupported
	}
	text, mediaType := clean(string(decoded)), TypeText
	switch extension {
	case ".md", ".markdown":
		mediaType = TypeMarkdown
	case ".csv":
		text, mediaType = withCommas(text), TypeCSV
	case ".tsv":
		text, mediaType = withCommas(text), TypeTSV
	}
	var out output
	out.write(text)
	out.cut = out.cut || len(decoded) > enough
	return out.content(mediaType)
}

// decode reads Unicode, and what is not Unicode as Windows-1252, in which Excel saves.
func decode(data []byte) io.Reader {
	unmarked := unicode.UTF8
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	return transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(unmarked.NewDecoder()))
}

// isBinary lets text have a few stray control characters. Compressed data has one in ten.
func isBinary(text []byte) bool {
	controls := 0
	for _, b := range text {
		if b < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1b", rune(b)) {
			controls++
		}
	}
	return controls > 4+len(text)/50
}

// withCommas leaves a table with broken quoting as it is, since a model still makes sense of that.
func withCommas(table string) string {
	var out strings.Builder
	for row, err := range delimitedRows(table) {
		if err != nil {
			return table
		}
		if !isBlankRow(row) {
			out.WriteString(csvLine(row))
		}
	}
	return out.String()
}
