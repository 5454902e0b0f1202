// Package money counts in millionths of a currency unit, so that the cost of a
// few tokens is exact and sums never drift.
package money

import (
	"fmt"
	"math"
	"math/bits"
	"strings"
)

// Amount is a sum of money in millionths of a unit.
type Amount int64

const (
	// Unit is one euro, one dollar and so on.
	Unit Amount = 1_000_000
	// Max is the largest amount that may be entered.
	Max = 1_000_000_000 * Unit

	decimals = 6
	cent     = Unit / 100
	// ceiling is where products saturate: above any budget, yet a thousand of
	// them can be added without overflow.
	ceiling Amount = math.MaxInt64 / 1024
)

// String gives the exact amount with two to six decimals, such as "20.00" or "0.035099".
func (a Amount) String() string {
	millionths := a.magnitude()
	fraction := fmt.Sprintf("%06d", millionths%uint64(Unit))
	return fmt.Sprintf("%s%d.%s%s", a.sign(), millionths/uint64(Unit), fraction[:2], strings.TrimRight(fraction[2:], "0"))
}

// Display gives the amount for prose, to the nearest cent: "0.04 USD".
// An amount under one cent keeps its digits, so that it never reads as free.
func (a Amount) Display(currency string) string {
	number := a.String()
	if a.magnitude() >= uint64(cent) {
		cents := (a.magnitude() + uint64(cent/2)) / uint64(cent)
		number = fmt.Sprintf("%s%d.%02d", a.sign(), cents/100, cents%100)
	}
	return strings.TrimSpace(number + " " + currency)
}

// Times multiplies by a rate in millionths, so a rate of Unit changes nothing.
// It rounds up, and saturates above Max instead of overflowing.
func (a Amount) Times(rate Amount) Amount {
	negative := (a < 0) != (rate < 0)
	product := ceiling
	if high, low := bits.Mul64(a.magnitude(), rate.magnitude()); high < uint64(Unit) {
		if quotient, rest := bits.Div64(high, low, uint64(Unit)); quotient < uint64(ceiling) {
			product = Amount(quotient)
			if rest > 0 && !negative {
				product++
			}
		}
	}
	if negative {
		return -product
	}
	return product
}

// PerMillion gives the cost of tokens at a price per million. It rounds up and
// saturates like Times. A negative count costs nothing: it must not refund a budget.
func PerMillion(price Amount, tokens int) Amount {
	return price.Times(Amount(max(tokens, 0)))
}

func (a Amount) magnitude() uint64 {
	if a < 0 {
		return -uint64(a)
	}
	return uint64(a)
}

func (a Amount) sign() string {
	if a < 0 {
		return "-"
	}
	return ""
}
