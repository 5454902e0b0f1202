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
	"tenure/server/guard/preview"
)

const maxRecipients = 1000

// An amount that another reader could take for a different number counts as missing.
var plainAmount = regexp.MustCompile(`^\d{1,15}(\.\d{1,6})?$`)

// measure reads a call's recipients and amount from the arguments that its class names.
func measure(plan *effect.Plan, row *ent.Operation, homeCurrency string) error {
	for _, path := range row.RecipientArguments {
		for _, value := range preview.Get(plan.Arguments, path) {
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

	named := []any{input.Or(row.Currency, homeCurrency)}
	if row.CurrencyArgument != nil {
		if given := preview.Get(plan.Arguments, *row.CurrencyArgument); len(given) > 0 || row.Currency == nil {
			named = given
		}
	}
	if unit, known := oneCurrency(named); known {
		plan.Currency, plan.Amount = unit.String(), sum(preview.Get(plan.Arguments, *row.AmountArgument), unit, row.AmountInCents)
	}
	return nil
}

// recipientsIn gives mail addresses in lower case, and keeps any other kind of recipient whole.
func recipientsIn(value any) []string {
	switch value := value.(type) {
	case nil:
		return nil
	case string:
		addresses := []string{value}
		var form input.Form
		if form.Emails("", &addresses, maxRecipients); form.Err() == nil {
			return addresses
		}
		return []string{input.Storable(value)}
	default:
		encoded, _ := json.Marshal(value) // It came from JSON.
		return []string{string(encoded)}
	}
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
