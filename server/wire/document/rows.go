package document

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
)

const (
	maxRows    = 100_000
	maxColumns = 1000
	// maxCell is the most that Excel holds in a cell.
	maxCell = 32_767
)

// mistake is an error in the form of a sentence that tells a model what to change.
type mistake string

func (m mistake) Error() string { return string(m) }

func mistakef(format string, args ...any) error { return mistake(fmt.Sprintf(format, args...)) }

var (
	fenced = regexp.MustCompile("(?s)^\\s*```[^\n]*\n(.*)\n```\\s*$")
	// headerRule is the line of dashes under the header of a Markdown table.
	headerRule = regexp.MustCompile(`^\|? *:?-+:? *(?:\| *:?-+:? *)*\|?$`)
)

// ParseRows reads a table as a model writes it: CSV with any usual separator, or a Markdown table,
// with or without a code fence. Lines around a Markdown table become rows of one cell, and empty rows are dropped.
// Errors are sentences that a model can act on.
func ParseRows(content string) ([][]string, error) {
	if len(content) > MaxText {
		return nil, mistakef("The table is larger than %d MB. Split it into several files.", MaxText>>20)
	}
	content = clean(content)
	if inner := fenced.FindStringSubmatch(content); inner != nil {
		content = inner[1]
	}
	parse, remedy := csvRows, "Put double quotes around each cell that holds the separator"
	if isMarkdownTable(content) {
		parse, remedy = markdownRows, `Write \| for a bar inside a cell`
	}
	rows, err := parse(content)
	if err != nil {
		return nil, err
	}
	rows = slices.DeleteFunc(rows, isBlankRow)
	// A stray separator, as in an unquoted 1,200.50, would move values into the wrong columns unnoticed.
	headerWidth := 1
	for i, row := range rows {
		if headerWidth == 1 {
			headerWidth = len(row)
		} else if len(row) > headerWidth && !isBlankRow(row[headerWidth:]) {
			return nil, mistakef("Row %d has %d cells, but the header has %d. %s, or give the header a cell for every column.", i+1, len(row), headerWidth, remedy)
		}
	}
	if err := checkRows(rows); err != nil {
		return nil, err
	}
	return rows, nil
}

func csvRows(content string) (rows [][]string, err error) {
	for row, err := range delimitedRows(content) {
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, mistakef(`The quotes in line %d do not match. Put quotes around the whole cell and double those inside it: "a ""b"" c".`, broken.StartLine)
		} else if err != nil {
			return nil, err
		}
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func isMarkdownTable(content string) bool {
	allBarred := true
	for line := range strings.Lines(content) {
		if line = strings.TrimSpace(line); isHeaderRule(line) {
			return true
		}
		allBarred = allBarred && (line == "" || line[0] == '|' && line[len(line)-1] == '|')
	}
	return allBarred
}

func isHeaderRule(line string) bool {
	return strings.Contains(line, "|") && headerRule.MatchString(line)
}

func markdownRows(content string) (rows [][]string, err error) {
	// Cleaned text has no NUL, so that can stand in for an escaped bar.
	unescape := strings.NewReplacer("\x00", "|", "<br>", "\n", "<br/>", "\n", "<br />", "\n")
	ruled := false
	for line := range strings.Lines(strings.ReplaceAll(content, `\|`, "\x00")) {
		line = strings.TrimSpace(line)
		// Further down in a table, a row of dashes is data.
		if isHeaderRule(line) && !ruled || strings.HasPrefix(line, "```") {
			ruled = isHeaderRule(line)
			continue
		}
		ruled = ruled && strings.Contains(line, "|")
		row := strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|")
		for i, cell := range row {
			row[i] = unescape.Replace(unwrap(unwrap(strings.TrimSpace(cell), "**"), "`"))
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// unwrap drops formatting marks around a whole cell, so that a bold total is still a number.
func unwrap(cell, mark string) string {
	if parts := strings.Split(cell, mark); len(parts) == 3 && parts[0] == "" && parts[2] == "" {
		return parts[1]
	}
	return cell
}

// checkRows refuses what a spreadsheet would cut short.
func checkRows(rows [][]string) error {
	if len(rows) == 0 {
		return mistake("The table is empty. Write a header and then one line for each row, as CSV or as a Markdown table.")
	}
	if len(rows) > maxRows {
		return mistakef("The table has more than %d rows. Split it into several files.", maxRows)
	}
	for i, row := range rows {
		if len(row) > maxColumns {
			return mistakef("Row %d has more than %d cells. Start a new line for each row.", i+1, maxColumns)
		}
		for j, cell := range row {
			if len(cell) > maxCell && len(utf16.Encode([]rune(cell))) > maxCell {
				return mistakef("Cell %d of row %d is longer than %d characters. Shorten or split it.", j+1, i+1, maxCell)
			}
		}
	}
	return nil
}
