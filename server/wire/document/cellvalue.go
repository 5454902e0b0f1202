package document

import (
	"regexp"
	"strconv"
	"strings"
)

const (
	// exactDigits is how many digits Excel keeps of a number.
	exactDigits = 15
	textFormat  = "@"
)

// notation says which mark a table uses for decimals.
type notation int

const (
	unknownNotation notation = iota
	decimalPoint
	decimalComma
)

// Both patterns capture the sign, the whole part, the decimals and a percent sign.
var (
	pointNumber = regexp.MustCompile(`^([+-]?)(0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?( ?%)?$`)
	commaNumber = regexp.MustCompile(`^([+-]?)(0|[1-9]\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?( ?%)?$`)
)

// notationOf goes by the cells that can be read in only one way, if they agree.
func notationOf(rows [][]string) notation {
	var points, commas bool
	for _, row := range rows {
		for _, cell := range row {
			asPoint, asComma := pointNumber.MatchString(cell), commaNumber.MatchString(cell)
			points = points || asPoint && !asComma
			commas = commas || asComma && !asPoint && strings.Contains(cell, ",")
		}
	}
	switch {
	case points == commas:
		return unknownNotation
	case points:
		return decimalPoint
	}
	return decimalComma
}

// numberParts gives nil for text, and for a number that cannot be read with confidence.
func numberParts(text string, table notation) []string {
	asPoint, asComma := pointNumber.FindStringSubmatch(text), commaNumber.FindStringSubmatch(text)
	hasComma := strings.Contains(text, ",")
	switch {
	case asComma == nil:
		return asPoint
	case asPoint == nil && !hasComma: // 192.168.100.200 is more often a label than a sum
		return nil
	case asPoint == nil, table == decimalComma:
		return asComma
	case hasComma && table == unknownNotation:
		return nil
	}
	return asPoint
}

// cellValue gives a number with the format that shows it as written, or the text itself.
func cellValue(text string, table notation) (value any, format string) {
	parts := numberParts(text, table)
	if parts == nil {
		return text, textFormat
	}
	sign, decimals, percent := parts[1], parts[3], parts[4]
	whole := strings.ReplaceAll(strings.ReplaceAll(parts[2], ",", ""), ".", "")
	phone := text == "+"+whole && len(whole) > 6
	digits := sign + whole + "." + decimals
	if percent != "" {
		digits += "e-2"
	}
	// A long fraction is a measure, which may be rounded. A long whole number is an id, which may not.
	number, err := strconv.ParseFloat(digits, 64)
	if err != nil || phone || len(whole) > exactDigits {
		return text, textFormat
	}
	if format = "0"; whole != parts[2] {
		format = "#,##0"
	}
	if places := min(len(decimals), exactDigits-len(whole)); places > 0 {
		format += "." + strings.Repeat("0", places)
	}
	if format += percent; sign == "+" {
		format = "+" + format + ";-" + format
	}
	return number, format
}
