package calc

import (
	"math/big"
	"regexp"
	"strings"

	"github.com/shopspring/decimal"
)

const maxLiteral = 120

var (
	literal       = regexp.MustCompile(`^[\d.]+(?:,\d[\d.]*)*(?:e[+-]?\d+)?`)
	listedLiteral = regexp.MustCompile(`^[\d.]+(?:e[+-]?\d+)?`)
	maybeGrouped  = regexp.MustCompile(`^([1-9]\d{0,2}),(\d{3})\b`)
	commaGrouped  = regexp.MustCompile(`^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)
	pointGrouped  = regexp.MustCompile(`^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$`)
)

func startsNumber(text string) bool {
	return text != "" && (text[0] == '.' || '0' <= text[0] && text[0] <= '9')
}

func (p *parser) number() (*big.Rat, error) {
	pattern := literal
	if p.inList {
		pattern = listedLiteral
	}
	written := pattern.FindString(p.rest)
	if parts := maybeGrouped.FindStringSubmatch(p.rest); parts != nil {
		if p.inList {
			return nil, mistakef("%s is ambiguous. Write %s%s for one number, or %[2]s, %[3]s with a space for two.", parts[0], parts[1], parts[2])
		}
		if parts[0] == written {
			return nil, mistakef("%s is ambiguous. Write %s%s for thousands, or %[2]s.%[3]s for decimals.", parts[0], parts[1], parts[2])
		}
	}
	if len(written) > maxLiteral {
		return nil, mistakef("A number has more than %d digits. Round it.", maxLiteral)
	}
	// The exponent is checked first, since expanding it is the slow part.
	if _, exponent, _ := strings.Cut(written, "e"); len(strings.TrimLeft(exponent, "+-0")) > 3 {
		return nil, errMagnitude
	}
	value, err := decimal.NewFromString(withDecimalPoint(written))
	if err != nil {
		return nil, mistakef("%q is not a number. Write it like 1234.56.", written)
	}
	if err := p.noteNotation(written); err != nil {
		return nil, err
	}
	p.take(written)
	return p.checked(value.Rat())
}

// noteNotation refuses 1.500 + 2,50, where the point more likely marks thousands.
func (p *parser) noteNotation(written string) error {
	switch {
	case strings.Contains(written, ","):
		p.decimalComma = p.decimalComma || !commaGrouped.MatchString(written)
	case strings.Count(written, ".") == 1 && pointGrouped.MatchString(written):
		p.doubtful = written
	}
	if p.decimalComma && p.doubtful != "" {
		return mistakef("%s is ambiguous beside a decimal comma. Use a point for decimals and no thousands marks: 1234.56.", p.doubtful)
	}
	return nil
}

// withDecimalPoint drops thousands marks. A lone point or comma marks decimals.
func withDecimalPoint(written string) string {
	switch {
	case commaGrouped.MatchString(written):
		return strings.ReplaceAll(written, ",", "")
	case pointGrouped.MatchString(written) && strings.Count(written, ".")+strings.Count(written, ",") > 1:
		written = strings.ReplaceAll(written, ".", "")
	}
	return strings.ReplaceAll(written, ",", ".")
}
