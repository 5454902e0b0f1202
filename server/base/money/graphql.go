package money

import (
	"encoding/json"
	"io"
	"strconv"
)

// MarshalGQL writes the amount as a string, which no client rounds.
func (a Amount) MarshalGQL(w io.Writer) {
	_, _ = io.WriteString(w, strconv.Quote(a.String()))
}

// UnmarshalGQL reads a string or a number by the rules of Parse.
func (a *Amount) UnmarshalGQL(value any) error {
	var text string
	switch v := value.(type) {
	case string:
		text = v
	case json.Number:
		// JSON encoders choose an exponent for small numbers on their own.
		number, err := v.Float64()
		if err != nil {
			return errMalformed
		}
		return a.UnmarshalGQL(number)
	case int:
		text = strconv.Itoa(v)
	case int32:
		text = strconv.Itoa(int(v))
	case int64:
		text = strconv.FormatInt(v, 10)
	case float64:
		// Every valid amount has at most 15 digits, which a float keeps exactly.
		text = strconv.FormatFloat(v, 'f', -1, 64)
	default:
		return errMalformed
	}
	amount, err := Parse(text)
	if err != nil {
		return err
	}
	*a = amount
	return nil
}
