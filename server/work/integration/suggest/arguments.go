package suggest

import (
	"regexp"
	"slices"
	"strings"

	"tenure/server/guard/preview/words"
	"tenure/server/wire/operation"
)

// These read the words of an argument's path.
var (
	addressee = regexp.MustCompile(`^((message|mail|email|body|envelope|personalizations?) )*(to|cc|bcc|an)( recipients)?( e ?mails?)?( address(es)?| phone| number| id)?$|` +
		`\b(recipient|attendee|invitee|empfaenger)s?( e ?mails?)?( address(es)?| phone| number| ids?)?$`)
	address = regexp.MustCompile(`\b(e ?mail|mail|phone|mobile|telefon)s?( address(es)?| adresse| number)?$`)
	sender  = regexp.MustCompile(`\b(from|sender|reply to|author|absender|von)\b`)

	amount   = regexp.MustCompile(`(\b(amount|total|price|cents)|betrag|summe|preis)( (value|gross|net|brutto|netto|in|cents?|minor|units|eur|usd))*$`)
	notMoney = regexp.MustCompile(`\b(tax|vat|fee|unit price|item|items|lines|count|quantity|pages?|steuer)\b`)
	currency = regexp.MustCompile(`\b(currency|waehrung)( code| iso)?$`)
	inCents  = regexp.MustCompile(`\b(cents?|pence|minor( currency)? units?|(smallest|lowest) (currency )?(unit|denomination))\b`)
)

func recipients(n name, arguments []operation.Argument) []string {
	var paths []string
	// An address is only stored where the operation keeps a contact or the like.
	mayWrite := messages.MatchString(n.line) || !staysInside.MatchString(n.line)
	for _, argument := range arguments {
		line := words.Line(argument.Path)
		isAddress := mayWrite && address.MatchString(line) && !sender.MatchString(line)
		if (addressee.MatchString(line) && !isRangeEnd(argument) || isAddress) && argument.Type != "boolean" {
			paths = append(paths, argument.Path)
		}
	}
	return paths
}

var notAnAddressee = regexp.MustCompile(`\b(date|day|time|period|path|folder|status|datum)\b`)

// isRangeEnd tells the "to" of a period or a move from that of a message.
func isRangeEnd(argument operation.Argument) bool {
	return argument.Path == "to" && notAnAddressee.MatchString(words.Line(argument.Title+" "+argument.Description))
}

// findAmount prefers a required amount, then one that is not nested, then one called amount.
func (s *Suggestion) findAmount(arguments []operation.Argument) {
	candidates := slices.DeleteFunc(slices.Clone(arguments), func(argument operation.Argument) bool {
		line := words.Line(argument.Path)
		return argument.Type == "boolean" || !amount.MatchString(line) || notMoney.MatchString(line)
	})
	if len(candidates) == 0 {
		return
	}
	best := slices.MinFunc(candidates, func(a, b operation.Argument) int { return doubt(a) - doubt(b) })
	s.AmountArgument = best.Path
	s.AmountInCents = inCents.MatchString(words.Line(best.Path + " " + best.Title + " " + best.Description))
	for _, argument := range arguments {
		if currency.MatchString(words.Line(argument.Path)) && (s.CurrencyArgument == "" || parent(argument.Path) == parent(best.Path)) {
			s.CurrencyArgument = argument.Path
		}
	}
}

func doubt(argument operation.Argument) int {
	points := 2 * strings.Count(argument.Path, ".")
	if !argument.Required {
		points += 100
	}
	if !slices.Contains(words.Of(argument.Path), "amount") {
		points++
	}
	return points
}

func parent(path string) string { return path[:max(strings.LastIndex(path, "."), 0)] }
