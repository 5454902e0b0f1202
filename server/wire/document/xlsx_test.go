package document_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"tenure/server/wire/document"
)

// xlsxOf makes a workbook from raw rows, for what excelize would not write.
func xlsxOf(t *testing.T, rows, settings string) []byte {
	t.Helper()
	const namespaces = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="` + linkTypes + `"`
	return zipOf(t, map[string]string{
		"_rels/.rels":                linkList(linkTo("officeDocument", "xl/workbook.xml")),
		"xl/_rels/workbook.xml.rels": linkList(linkTo("worksheet", "/xl/worksheets/sheet1.xml")),
		"xl/workbook.xml":            `<workbook ` + namespaces + `><sheets><sheet name="S" sheetId="1" r:id="worksheet"/></sheets>` + settings + `</workbook>`,
		"xl/worksheets/sheet1.xml":   `<worksheet ` + namespaces + `><sheetData>` + rows + `</sheetData></worksheet>`,
	})
}

func TestASpreadsheetReadsAsItIsShown(t *testing.T) {
	t.Parallel()
	book, day := excelize.NewFile(), time.Date(2026, 2, 1, 0, 0, 0, 0, time.UTC)
	require.NoError(t, book.SetSheetName("Sheet1", "Umsätze"))
	for cell, c := range map[string]struct {
		value any
		style excelize.Style
	}{
		"A1": {day, excelize.Style{NumFmt: 14}},
		"B1": {day, excelize.Style{CustomNumFmt: new("m/d/yyyy")}},
		"C1": {day, excelize.Style{CustomNumFmt: new("dd.mm.yyyy")}},
		"A3": {-1234.5, excelize.Style{CustomNumFmt: new(`#,##0.00 "€"`)}},
		"C3": {0.19, excelize.Style{NumFmt: 9}},
		"B9": {value: "007"},
	} {
		style, err := book.NewStyle(&c.style)
		require.NoError(t, err)
		require.NoError(t, book.SetCellValue("Umsätze", cell, c.value))
		require.NoError(t, book.SetCellStyle("Umsätze", cell, cell, style))
	}
	_, err := book.NewSheet("Rates")
	require.NoError(t, err)
	require.NoError(t, book.SetCellValue("Rates", "A1", true))
	require.NoError(t, book.SetSheetVisible("Rates", false))
	data, err := book.WriteToBuffer()
	require.NoError(t, err)

	require.Equal(t, document.Content{MediaType: document.TypeXLSX, Text: `[Sheet: Umsätze]
2026-02-01,2026-02-01,01.02.2026

"-1,234.50 €",,19%
[Row 9]
,007

[Hidden sheet: Rates]
TRUE`}, read(t, "misnamed.csv", data.Bytes()))
}

func TestAFormulaWithoutAResultSaysSo(t *testing.T) {
	t.Parallel()
	for cell, want := range map[string]string{
		`<c><f>A1*2</f><v>2</v></c>`:       "1,2",
		`<c><f>A1-1</f><v>0</v></c>`:       "1,0",
		`<c t="str"><f>""</f><v></v></c>`:  "1,",
		`<c><f>A1*2</f><v/></c>`:           "1,[not calculated: =A1*2]",
		`<c r="C1" t="str"><f>A1</f></c>`:  "1,,[not calculated: =A1]",
		`<c><f t="shared" si="0"/></c>`:    "1,[not calculated: the formula of the cells before it]",
		`<c t="e"><f>1/0</f><v>#N</v></c>`: "1,#N",
	} {
		require.Equal(t, "[Sheet: S]\n"+want, read(t, "a.xlsx", xlsxOf(t, `<row><c><v>1</v></c>`+cell+`</row>`, "")).Text, cell)
	}
	placeholder := xlsxOf(t, `<row><c><v>0</v></c><c><f>1+1</f><v>0</v></c></row>`, `<calcPr fullCalcOnLoad="1"/>`)
	require.Equal(t, "[Sheet: S]\n0,[not calculated: =1+1]", read(t, "a.xlsx", placeholder).Text)
}

func TestEmptyAndOverlongSpreadsheets(t *testing.T) {
	t.Parallel()
	requireProblem(t, document.NoText, "empty.xlsx", xlsxOf(t, `<row><c/></row>`, ""))
	row := `<row><c t="str"><v>` + strings.Repeat("a", 30_000) + `</v></c></row>`
	require.True(t, read(t, "long.xlsx", xlsxOf(t, strings.Repeat(row, 80), "")).Cut)
}
