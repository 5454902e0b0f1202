package search

import "strings"

const (
	day      = `(?:0?[1-9]|[12]\d|3[01])`
	date     = day + `[./-]` + day + `(?:[./-](?:(?:19|20)?\d\d)?)?|` + day + `[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]` + day + `[./-]` + day
	hour     = `[0-2]?\d[.:][0-5]\d`
	currency = `(?:[€$£%]|(?:eur|euros?|usd|chf|gbp)\b)`
	// nextDigit is a digit after whatever people put between the parts of a phone number.
	nextDigit = `(?:[ ./()-]{0,3}\d)`
	wordStart = `(?:^|[^\pL\pN./-]|\pL\.)`
)

// A phone library knows which numbers exist, but holds megabytes of tables, and takes many a tender
// number for a phone. These patterns go by form, in the order in which hasPhone uses them.
var (
	// otherWord is a date or time or a range of them, the number of an EU notice, a CPV code or a decimal.
	otherWord = lazy(`^(?:(?:` + date + `|` + hour + `)(?:-(?:` + date + `|` + hour + `))?|\d{6,8}-20\d\d|\d{8}-\d|\d+,\d\d?)$`)
	price     = lazy(`\b[1-9]\d{0,2}(?:[ .,']\d{3})*(?:[.,]\d\d?)? ?` + currency + `|\b[1-9]\d* ?` + currency)

	international = lazy(`(?:^|[^\pN+])(?:\+|%2b) ?\(?[1-9]` + nextDigit + `{7}|\b491[5-7]\d{8,9}\b`)
	announced     = lazy(`(?:\b(?:tel|fon|fax|call|cell|mobile?|handy|whatsapp|phone)|telephone|telefon|rufnummer|wa\.me)` +
		`(?:[ .:/-]*(?:number|nummer|nr|no))?[ .:#/(]*\d` + nextDigit + `{6}`)
	northAmerican = lazy(wordStart + `(?:1[.-])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])[2-9]\d\d[ .-]\d{4}\b`)

	// otherNumber is one with a label, a large one in groups of three, or a postcode before a year.
	otherNumber = lazy(`(?:§|\b(?:iso|iec|din|vde|en|isbn|issn|ean|gtin|upc|cpv|az|aktenzeichen|ref|reference|tender|notice|order|invoice|version|` +
		`sku|artikel|vergabe|ausschreibung|bestell|rechnungs|20\d\d/s))(?:[ .:-]*(?:number|nummer|nr|no|id))?[ .:#]*\d[\d./:-]*` +
		`|(?:^|[^\d)/-] )[1-9]\d{0,2}(?:[ .,']\d{3})+(?:$|[^\d ]| \D)|\b\d{5} 20[2-4]\d(?:$| \D)`)
	national = lazy(wordStart + `\(?00?[1-9]` + nextDigit + `{7}`)
)

func hasPhone(query string) bool {
	words := strings.Fields(query)
	for i, word := range words {
		// After another number, such a word may be the end of a phone number, as in 030 12-10-25.
		continuesNumber := i > 0 && strings.HasPrefix(strings.TrimLeft(words[i-1], "("), "0") && len(strings.Trim(words[i-1], "()")) < 5
		if (!continuesNumber || len(word) > 8) && otherWord().MatchString(strings.Trim(word, `"(),;:?!.`)) {
			words[i] = "_"
		}
	}
	query = price().ReplaceAllString(strings.Join(words, " "), "_")
	return international().MatchString(query) || announced().MatchString(query) || northAmerican().MatchString(query) ||
		national().MatchString(otherNumber().ReplaceAllString(query, " _ "))
}
