package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const maxLength = 64

// refusal is an error in the form of a sentence for the person who typed the amount.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errMalformed refusal = "Write the amount in digits, such as 20 or 20.50, without a currency."
	errNegative  refusal = "An amount cannot be negative. Enter 0 or more."
	errTooFine   refusal = "Round the amount to at most six decimals."
	errTooLarge  refusal = "Enter an amount of at most one billion."
)

var (
	ambiguous = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
	// Each notation captures the whole part and the decimals. The first match wins.
	notations = []*regexp.Regexp{
		regexp.MustCompile(`^(\d*)(?:[.,](\d*))?$`),
		regexp.MustCompile(`^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$`),
		regexp.MustCompile(`^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d*))?$`),
		regexp.MustCompile(`^([1-9]\d{0,2}(?:[\p{Zs}'’]\d{3})+)(?:[.,](\d*))?$`),
	}
	groupMark = regexp.MustCompile(`\D`)
)

// Parse reads an amount from 0 to Max as people type it: "20", "20.50", "20,50",
// "1,000.50" or "1.000,50". A lone point always marks decimals. A lone comma
// that could also mark thousands, as in "1,000", is refused.
// Errors are sentences that name the remedy.
func Parse(text string) (Amount, error) {
	text = strings.TrimSpace(text)
	switch {
	case len(text) > maxLength:
		return 0, errMalformed
	case strings.HasPrefix(text, "-"), strings.HasPrefix(text, "−"):
		return 0, errNegative
	case ambiguous.MatchString(text):
		whole, rest, _ := strings.Cut(text, ",")
		return 0, refusal(fmt.Sprintf("%s can be read in two ways. Write %s%s if the comma marks thousands, or %[2]s.%[3]s if it marks decimals.", text, whole, rest))
	}
	for _, notation := range notations {
		if parts := notation.FindStringSubmatch(text); parts != nil && parts[1]+parts[2] != "" {
			return fromDigits(groupMark.ReplaceAllString(parts[1], ""), parts[2])
		}
	}
	return 0, errMalformed
}

func fromDigits(whole, fraction string) (Amount, error) {
	fraction = strings.TrimRight(fraction, "0")
	if len(fraction) > decimals {
		return 0, errTooFine
	}
	millionths, err := strconv.ParseInt(whole+fraction+strings.Repeat("0", decimals-len(fraction)), 10, 64)
	if err != nil || Amount(millionths) > Max {
		return 0, errTooLarge
	}
	return Amount(millionths), nil
}
