package document

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// isoDate stands in for the formats in which 01/02/26 could be either of two days.
const isoDate = "yyyy-mm-dd"

var doubtfulDate = regexp.MustCompile(`(?i)\b(?:dd?\\?[/-]mm?|mm?\\?[/-]dd?)\\?[/-]y{2,4}`)

// workbook pairs excelize, which formats values as Excel shows them, with the XML underneath.
// That tells what excelize passes over in silence: formulas without a result, and sheets that break off.
type workbook struct {
	parts office
	file  *excelize.File
	// stale is set by programs that store 0 for each formula and leave the sums to Excel.
	stale bool
	out   output
	// found says that some cell has been written.
	found bool
}

// readXLSX gives each sheet as comma-separated lines under its name.
func readXLSX(data []byte, parts office, main string, links []link) (Content, error) {
	book := workbook{parts: parts}
	var sheets []*element
	for section, err := range parts.elements(main, "workbook") {
		if err != nil {
			return Content{}, err
		}
		switch section.name {
		case "sheets":
			sheets = section.children
		case "calcPr":
			book.stale = isOn(section.attribute("fullCalcOnLoad"))
		}
	}
	if err := parts.check(targetOf(links, "sharedStrings"), "sst"); err != nil {
		return Content{}, err
	}
	var err error
	book.file, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		// Equal limits keep excelize from writing to temporary files, which a killed child would leave behind.
		UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked,
		ShortDatePattern: isoDate,
	})
	if err != nil {
		return Content{}, Damaged
	}
	if styles := book.file.Styles; styles != nil && styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			format.FormatCode = doubtfulDate.ReplaceAllString(format.FormatCode, isoDate)
		}
	}
	targets := targetsByID(links)
	for _, sheet := range sheets {
		if err := book.writeSheet(sheet, targets[sheet.attribute("id")]); err != nil {
			return Content{}, err
		}
	}
	if !book.found {
		return Content{}, NoText
	}
	return book.out.content(TypeXLSX)
}

func (b *workbook) writeSheet(sheet *element, part string) error {
	if b.out.cut {
		return nil
	}
	name, kind := sheet.attribute("name"), "Sheet"
	if strings.HasSuffix(strings.ToLower(sheet.attribute("state")), "hidden") {
		kind = "Hidden sheet"
	}
	b.out.write(fmt.Sprintf("\n[%s: %s]\n", kind, name))
	shown, err := b.file.Rows(name)
	if err != nil {
		return Damaged
	}
	position, written := 0, 0
	for row, err := range b.parts.elements(part, "sheetData") {
		if err != nil || b.out.cut {
			return err
		}
		for number := max(row.number("r"), position+1); position < number; position++ {
			if !shown.Next() {
				return Damaged
			}
		}
		cells, err := shown.Columns()
		if err != nil {
			return Damaged
		}
		if cells = b.markUncalculated(cells, row); isBlankRow(cells) {
			continue
		}
		// Formulas and people refer to rows by number, so those stay countable.
		if gap := position - written - 1; gap > 3 {
			b.out.write(fmt.Sprintf("[Row %d]\n", position))
		} else {
			b.out.write(strings.Repeat("\n", gap))
		}
		b.out.write(csvLine(cells))
		written, b.found = position, true
	}
	return nil
}

// markUncalculated shows the formula of each cell for which the file holds no result.
func (b *workbook) markUncalculated(cells []string, row *element) []string {
	column := 0
	for _, cell := range row.children {
		column++
		if named, _, err := excelize.CellNameToCoordinates(cell.attribute("r")); err == nil {
			column = named
		}
		formula, stored := cell.find("f"), cell.find("v")
		if formula == nil || column > len(cells) {
			continue
		}
		emptyText := stored != nil && cell.attribute("t") == "str" && !b.stale
		if stored.content() == "" && !emptyText && cell.find("is") == nil || stored.content() == "0" && b.stale {
			cells[column-1] = "[not calculated: =" + strings.TrimPrefix(formula.content(), "=") + "]"
			if formula.content() == "" {
				cells[column-1] = "[not calculated: the formula of the cells before it]"
			}
		}
	}
	return cells
}
