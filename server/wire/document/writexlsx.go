package document

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

const sheetName = "Sheet1"

// WriteXLSX gives rows as a workbook of one sheet, with the first row as its header.
// Numbers and percentages become numbers that show as they were written. All else stays text, and never a formula:
// so do ids with leading zeros, phone numbers, numbers too long for Excel,
// and 1,234 where no other cell shows what the comma means.
func WriteXLSX(rows [][]string) ([]byte, error) {
	if err := checkRows(rows); err != nil {
		return nil, err
	}
	sheet := sheetWriter{file: excelize.NewFile(), styles: map[cellStyle]int{}}
	defer func() { _ = sheet.file.Close() }()
	if err := sheet.fill(rows); err != nil {
		return nil, fmt.Errorf("write xlsx: %w", err)
	}
	out, err := sheet.file.WriteToBuffer()
	if err != nil {
		return nil, fmt.Errorf("write xlsx: %w", err)
	}
	return out.Bytes(), nil
}

type cellStyle struct {
	format     string
	bold, wrap bool
}

type sheetWriter struct {
	file   *excelize.File
	styles map[cellStyle]int
}

func (s *sheetWriter) fill(rows [][]string) error {
	stream, err := s.file.NewStreamWriter(sheetName)
	if err != nil {
		return err
	}
	for i, width := range columnWidths(rows) {
		if err := stream.SetColWidth(i+1, i+1, float64(width)); err != nil {
			return err
		}
	}
	notation := notationOf(rows)
	for i, row := range rows {
		cells := make([]any, len(row))
		for j, text := range row {
			if text == "" {
				continue
			}
			value, format := cellValue(clean(text), notation)
			style, err := s.styleID(cellStyle{format: format, bold: i == 0, wrap: strings.Contains(text, "\n")})
			if err != nil {
				return err
			}
			cells[j] = excelize.Cell{StyleID: style, Value: value}
		}
		if err := stream.SetRow("A"+strconv.Itoa(i+1), cells); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func (s *sheetWriter) styleID(style cellStyle) (id int, err error) {
	id, known := s.styles[style]
	if !known {
		id, err = s.file.NewStyle(&excelize.Style{
			CustomNumFmt: &style.format,
			Font:         &excelize.Font{Family: "Calibri", Size: 11, Bold: style.bold},
			Alignment:    &excelize.Alignment{WrapText: style.wrap},
		})
		s.styles[style] = id
	}
	return id, err
}

// columnWidths keeps Excel from showing ### in place of a number.
func columnWidths(rows [][]string) (widths []int) {
	const narrowest, widest, padding = 9, 60, 2
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, narrowest)
			}
			widths[i] = max(widths[i], min(utf8.RuneCountInString(cell)+padding, widest))
		}
	}
	return widths
}
