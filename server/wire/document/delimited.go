package document

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// separatorLine is Excel's way of naming the separator.
var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([,;|\t])"?\n`)

// delimitedRows splits a table at whichever separator it uses. It ends after an error.
func delimitedRows(table string) iter.Seq2[[]string, error] {
	if named := separatorLine.FindStringSubmatch(table); named != nil {
		return splitRows(table[len(named[0]):], rune(named[1][0]))
	}
	return splitRows(table, separatorOf(table))
}

// separatorOf picks the separator that gives the most rows the same number of cells.
// A comma loses a tie, since it also marks decimals.
func separatorOf(table string) rune {
	const sample = 32 << 10
	best, mostRows := ',', 0
	for _, separator := range "\t;,|" {
		rowsByWidth, rows, split, alike := map[int]int{}, 0, 0, 0
		for row, err := range splitRows(table[:min(len(table), sample)], separator) {
			if err != nil {
				break
			}
			if rows++; len(row) > 1 {
				split++
				rowsByWidth[len(row)]++
				alike = max(alike, rowsByWidth[len(row)])
			}
		}
		// A mark in only a few rows is punctuation.
		if alike > mostRows && (split == rows || split > 1 && 2*split >= rows) {
			best, mostRows = separator, alike
		}
	}
	return best
}

func splitRows(table string, separator rune) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		reader := csv.NewReader(strings.NewReader(table))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		for {
			start := reader.InputOffset()
			row, err := reader.Read()
			if errors.Is(err, csv.ErrBareQuote) {
				// As in 27" monitor. Leniency stays within the row, where it cannot swallow the next.
				lenient := csv.NewReader(strings.NewReader(table[start:reader.InputOffset()]))
				lenient.Comma, lenient.TrimLeadingSpace, lenient.LazyQuotes = separator, reader.TrimLeadingSpace, true
				row, err = lenient.Read()
			}
			if errors.Is(err, io.EOF) || !yield(row, err) || err != nil {
				return
			}
		}
	}
}

// csvLine gives a row, without padding around its cells, as a line for a model to read.
func csvLine(row []string) string {
	cells := make([]string, len(row))
	for i, cell := range row {
		if cells[i] = strings.TrimSpace(cell); strings.ContainsAny(cells[i], ",\"\r\n") {
			cells[i] = `"` + strings.ReplaceAll(cells[i], `"`, `""`) + `"`
		}
	}
	return strings.Join(cells, ",") + "\n"
}

func isBlankRow(row []string) bool {
	return !slices.ContainsFunc(row, func(cell string) bool { return !isBlank(cell) })
}
