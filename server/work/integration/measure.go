package integration

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/currency"

	"tenure/ent"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
)

const maxRecipients = 1000

// An amount that another reader could take for a different number counts as missing.
var plainAmount = regexp.MustCompile(`^\d{1,15}(\.\d{1,6})?$`)

// Unicode would also turn the Kelvin sign into a k.
var asciiCapital = regexp.MustCompile(`[A-Z]+`)

// measure reads a call's recipients and amount from the arguments that its class names.
func measure(plan *effect.Plan, row *ent.Operation, homeCurrency string) error {
	definition := Definition(row)
	for _, path := range row.RecipientArguments {
		found, err := operation.Locate(definition, plan.Arguments, path)
		if err != nil {
			return misfit(err)
		}
		for _, value := range found.Values {
			plan.Recipients = append(plan.Recipients, recipientsIn(value)...)
		}
	}
	slices.Sort(plan.Recipients)
	if plan.Recipients = slices.Compact(plan.Recipients); len(plan.Recipients) > maxRecipients {
		return fault.Invalid("arguments", "One call can have at most %d recipients.", maxRecipients)
	}
	if plan.HasAmount = row.AmountArgument != nil; !plan.HasAmount {
		return nil
	}

	amounts, err := operation.Locate(definition, plan.Arguments, *row.AmountArgument)
	if err != nil {
		return misfit(err)
	}
	named := []any{input.Or(row.Currency, homeCurrency)}
	if row.CurrencyArgument != nil {
		given, err := operation.Locate(definition, plan.Arguments, *row.CurrencyArgument)
		if err != nil {
			return misfit(err)
		}
		// Where the currency is left out, the fixed one applies. Without one, it is unknown.
		if !given.Partial {
			named = nil
		} else if row.Currency == nil {
			return nil
		}
		named = append(named, given.Values...)
	}
	// An entry without an amount often means "all of it".
	if unit, known := oneCurrency(named); known && !amounts.Partial {
		plan.Currency, plan.Amount = unit.String(), sum(amounts.Values, unit, row.AmountInCents)
	}
	return nil
}

// recipientsIn gives mail addresses in lower case, and keeps any other kind of recipient whole.
func recipientsIn(value any) []string {
	switch value := value.(type) {
	case string:
		addresses := []string{value}
		var form input.Form
		if form.Emails("", &addresses, maxRecipients); form.Err() == nil && spellsOnly(value, addresses) {
			return addresses
		}
		return []string{input.Storable(value)}
	default:
		encoded, _ := json.Marshal(value) // It came from JSON.
		return []string{string(encoded)}
	}
}

// spellsOnly reports whether a text holds these addresses to the letter, and no other. The system gets
// the text as it is, and may read it less carefully than we do.
func spellsOnly(text string, addresses []string) bool {
	lower := asciiCapital.ReplaceAllStringFunc(text, strings.ToLower)
	return strings.Count(text, "@") == len(addresses) && !slices.ContainsFunc(addresses, func(address string) bool { return !strings.Contains(lower, address) })
}

func oneCurrency(named []any) (unit currency.Unit, known bool) {
	for _, name := range named {
		next, err := currency.ParseISO(strings.TrimSpace(fmt.Sprint(name)))
		if err != nil || known && next != unit {
			return unit, false
		}
		unit, known = next, true
	}
	return unit, known
}

func sum(values []any, unit currency.Unit, inCents bool) *money.Amount {
	if len(values) == 0 {
		return nil
	}
	worth := money.Unit
	if decimals, _ := currency.Standard.Rounding(unit); inCents {
		worth /= money.Amount(math.Pow10(decimals))
	}
	var total money.Amount
	for _, value := range values {
		text := fmt.Sprint(value)
		amount, err := money.Parse(text)
		if total += amount.Times(worth); err != nil || !plainAmount.MatchString(text) || total > money.Max {
			return nil
		}
	}
	return &total
}
