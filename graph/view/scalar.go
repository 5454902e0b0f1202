package view

import (
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"tenure/server/base/fault"
	"tenure/server/base/money"
)

// A scalar does not know its field, so the error presenter takes that from the path.

// MarshalMoney writes an amount as a string, which no client rounds.
func MarshalMoney(amount money.Amount) graphql.Marshaler { return amount }

// UnmarshalMoney reads an amount as people type it.
func UnmarshalMoney(value any) (amount money.Amount, err error) {
	if amount.UnmarshalGQL(value) != nil {
		err = fault.Invalid("", "Enter an amount from 0 to a billion, such as 1000 or 20.50: without a currency or a thousands separator, and with at most six decimals.")
	}
	return amount, err
}

// MarshalDate writes a calendar day.
func MarshalDate(day string) graphql.Marshaler { return graphql.MarshalString(day) }

// UnmarshalDate reads a day in a form that can mean only one. Slashes are refused: 03/04 is two days.
func UnmarshalDate(value any) (string, error) {
	text, _ := value.(string)
	for _, layout := range []string{"2006-1-2", "2.1.2006", time.RFC3339} {
		if day, err := time.Parse(layout, strings.TrimSpace(text)); err == nil {
			return day.Format(time.DateOnly), nil
		}
	}
	return "", fault.Invalid("", "Enter a day of the calendar, such as 2027-03-31.")
}
