package document

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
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
	var out bytes.Buffer
	file, err := StartCSV(&out)
	if err == nil {
		err = file.Write(rows)
	}
	return out.Bytes(), err
}

// CSVFile writes what WriteCSV does, in parts and of any length.
type CSVFile struct{ writer *csv.Writer }

// StartCSV writes the byte order mark.
func StartCSV(out io.Writer) (CSVFile, error) {
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	_, err := io.WriteString(out, "\uFEFF")
	return CSVFile{writer}, err
}

// Write adds rows, and passes them on at once.
func (f CSVFile) Write(rows [][]string) error {
	safe := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			safe[i] = append(safe[i], cellPiece.ReplaceAllStringFunc(clean(cell), defuse))
		}
	}
	if err := f.writer.WriteAll(safe); err != nil {
		return fmt.Errorf("write CSV: %w", err)
	}
	return nil
}

func defuse(piece string) string {
	if !formulaStart.MatchString(piece) || signedAmount.MatchString(piece) {
		return piece
	}
	text := strings.TrimLeft(piece, " ")
	return piece[:len(piece)-len(text)] + "'" + text
}
