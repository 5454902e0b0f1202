package document_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"tenure/server/wire/document"
)

func TestCSVHoldsNoFormula(t *testing.T) {
	t.Parallel()
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)", "-2+3": "'-2+3", "+cmd": "'+cmd", "\t=1": "\"\t'=1\"", "a;=1;": "a;'=1;",
		"a\r=1": "\"a\r\n'=1\"", "+4930123456": "'+4930123456",
		"-12.50": "-12.50", "-1,5": `"-1,5"`, "+5%": "+5%", "-5 €": "-5 €", "-": "-", "007": "007", "a=b": "a=b", "Größe": "Größe",
	} {
		data, err := document.WriteCSV([][]string{{"x", cell}})
		require.NoError(t, err)
		require.Equal(t, "\uFEFFx,"+want+"\r\n", string(data))
	}
}

// stored gives the first cell of a written row: its raw value, and whether it is a number.
func stored(t require.TestingT, row ...string) (value string, isNumber bool) {
	data, err := document.WriteXLSX([][]string{row})
	require.NoError(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true})
	require.NoError(t, err)
	formula, err := book.GetCellFormula("Sheet1", "A1")
	require.NoError(t, err)
	require.Empty(t, formula)
	value, err = book.GetCellValue("Sheet1", "A1")
	require.NoError(t, err)
	kind, err := book.GetCellType("Sheet1", "A1")
	require.NoError(t, err)
	return value, kind == excelize.CellTypeUnset
}

func TestXLSXKeepsNumbersAsNumbers(t *testing.T) {
	t.Parallel()
	for row, want := range map[string]string{
		"0": "0", "-12.50": "-12.5", "+5": "5", "19%": "0.19", "1,234.50": "1234.5", "1.234,50": "1234.5", "-19,99": "-19.99", "1.234": "1.234",
		"1,000,000": "1000000", "12,500|0.5": "12500", "12,500|0,5": "12.5", "12.500|0,5": "12500", "123456789012345": "123456789012345",
	} {
		value, isNumber := stored(t, strings.Split(row, "|")...)
		require.True(t, isNumber, row)
		require.Equal(t, want, value, row)
	}
}

func TestXLSXKeepsTextAsText(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"=1+1", "-2+3", "007", "1234567890123456", "+4930123456", "12,500", "192.168.100.200", "1E5", "NaN", "TRUE", "_x0041_", "<a>&",
	} {
		value, isNumber := stored(t, text)
		require.False(t, isNumber, text)
		require.Equal(t, text, value)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[=@\pL][\pL\pN\pP\pS \n]{0,20}`).Draw(t, "text")
		value, _ := stored(t, text)
		require.Equal(t, text, value)
	})
}

func TestWrittenFilesReadBack(t *testing.T) {
	t.Parallel()
	const table = "Id,Amount,Change\n007,\"-1,234.50\",+5.0%\nMüller,,1234567890123"
	rows, err := document.ParseRows(table)
	require.NoError(t, err)
	asCSV, err := document.WriteCSV(rows)
	require.NoError(t, err)
	require.Equal(t, table, read(t, "a.csv", asCSV).Text)
	asXLSX, err := document.WriteXLSX(rows)
	require.NoError(t, err)
	require.Equal(t, "[Sheet: Sheet1]\n"+table, read(t, "a.xlsx", asXLSX).Text)
}
