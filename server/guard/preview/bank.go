package preview

import (
	"regexp"
	"strings"
	"unicode"
)

// ibanCountries lists the countries by the length of their IBAN.
var ibanCountries = map[int]string{
	15: "NO", 16: "BE", 18: "DK FI FK FO GL NL SD", 19: "MK SI", 20: "AT BA EE KZ LT LU MN XK", 21: "CH HR LI LV",
	22: "BG BH CR DE GB GE IE ME RS VA", 23: "AE GI IL IQ OM SO TL", 24: "AD CZ ES MD PK RO SA SE SK TN VG",
	25: "LY PT ST", 26: "IS TR", 27: "BI DJ FR GR IT MC MR SM", 28: "AL AZ BY CY DO GT HN HU LB NI PL SV",
	29: "BR EG PS QA UA", 30: "JO KW MU YE", 31: "MT SC", 32: "LC", 33: "RU",
}

var (
	ibanStart = regexp.MustCompile(`\b[A-Za-z]{2} ?\d{2}`)
	cardStart = regexp.MustCompile(`\b[2-6]\d{3}`)
	// cardLayout is a number in one piece, or in the groups that cards print.
	cardLayout = regexp.MustCompile(`^(?:\d{14,19}|\d{4}(?:[\p{Zs}-]\d{4}){3}|\d{4}[\p{Zs}-]\d{6}[\p{Zs}-]\d{4,5})\b`)
	// cardNumber is Visa, Mastercard, Discover, UnionPay, JCB, American Express or Diners.
	cardNumber = regexp.MustCompile(`^(?:4\d{15}(?:\d{3})?|(?:5[1-5]|2[2-7]|6[0245]|35)\d{14}|3[47]\d{13}|3[068]\d{12})$`)
	// otherNumber ends the text before a phone number, decimals, a part of a code, or a reference.
	otherNumber = regexp.MustCompile(`(?i)(?:\+|\d\.|[a-z]-|\b(?:order|invoice|tracking|bestell|auftrag|rechnung|sendung)[a-z]*(?:[ -](?:number|no|nr|id))?[ .:#]*)$`)
)

// maskNumbers asks at every start for the length in bytes of the number there, or 0 for none.
func maskNumbers(text string, start *regexp.Regexp, lengthAt func(at int) int) string {
	var masked strings.Builder
	done := 0
	for _, match := range start.FindAllStringIndex(text, -1) {
		if at := match[0]; at >= done {
			if length := lengthAt(at); length > 0 {
				masked.WriteString(text[done:at] + lastFour(text[at:at+length]))
				done = at + length
			}
		}
	}
	return masked.String() + text[done:]
}

func maskIBANs(text string) string {
	return maskNumbers(text, ibanStart, func(at int) int { return ibanLength(text[at:]) })
}

func ibanLength(text string) int {
	wanted := 0
	for length, countries := range ibanCountries {
		if strings.Contains(countries, strings.ToUpper(text[:2])) {
			wanted = length
		}
	}
	var iban []rune
	gap := 0
	for i, r := range text {
		switch {
		case isAlphanumeric(r):
			iban, gap = append(iban, unicode.ToUpper(r)), 0
		case gap < 2 && (r == '-' || unicode.IsSpace(r)):
			gap++
		default:
			return 0
		}
		if len(iban) >= wanted {
			if wanted > 0 && (i+1 == len(text) || !isAlphanumeric(rune(text[i+1]))) && passesMod97(iban) {
				return i + 1
			}
			return 0
		}
	}
	return 0
}

func isAlphanumeric(r rune) bool {
	return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func passesMod97(iban []rune) bool {
	rest := 0
	for i := range iban {
		if r := iban[(i+4)%len(iban)]; r <= '9' {
			rest = (rest*10 + int(r-'0')) % 97
		} else {
			rest = (rest*100 + int(r-'A') + 10) % 97
		}
	}
	return rest == 1
}

func maskCards(text string) string {
	const reach = 40 // bytes, more than a card number or its announcement takes
	return maskNumbers(text, cardStart, func(at int) int {
		written := cardLayout.FindString(text[at:min(at+reach, len(text))])
		digits := strings.Join(strings.FieldsFunc(written, func(r rune) bool { return !unicode.IsDigit(r) }), "")
		if !cardNumber.MatchString(digits) || !passesLuhn(digits) || otherNumber.MatchString(text[max(at-reach, 0):at]) {
			return 0
		}
		return len(written)
	})
}

func passesLuhn(digits string) bool {
	sum := 0
	for i := range len(digits) {
		digit := int(digits[len(digits)-1-i]-'0') * (1 + i%2)
		sum += digit/10 + digit%10
	}
	return sum%10 == 0
}
