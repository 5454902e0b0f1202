package document

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
)

var (
	// cellPiece is what may become a cell of its own. Where Excel expects semicolons,
	// it splits a comma-separated file at those and at line ends, quoted or not.
	cellPiece    = regexp.MustCompile(`[^;\t\n]+`)
	formulaStart = regexp.MustCompile(`^[\s\p{Zs}"]*[=+\-@＝＋－＠]`)
	// signedAmount leaves out a plus with many digits, which is a phone number.
	signedAmount = regexp.MustCompile(`^ *(?:-|-\p{Sc}?\d[\d.,]*(?:[eE][+-]?\d+)?|\+\p{Sc}?\d{1,6}(?:[.,]\d+)*)(?: ?[%\p{Sc}])? *$`)
)

// WriteCSV gives rows as comma-separated UTF-8, with the byte order mark by which Excel knows the encoding.
// Text that a spreadsheet would run as a formula gets an apostrophe in front. All else is written as it is.
func WriteCSV(rows [][]string) ([]byte, error) {
	if err := checkRows(rows); err != nil {
		return nil, err
	}
	out := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	safe := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			safe[i] = append(safe[i], cellPiece.ReplaceAllStringFunc(clean(cell), defuse))
		}
	}
	if err := writer.WriteAll(safe); err != nil {
		return nil, fmt.Errorf("write CSV: %w", err)
	}
	return out.Bytes(), nil
}

func defuse(piece string) string {
	if !formulaStart.MatchString(piece) || signedAmount.MatchString(piece) {
		return piece
	}
	text := strings.TrimLeft(piece, " ")
	return piece[:len(piece)-len(text)] + "'" + text
}
