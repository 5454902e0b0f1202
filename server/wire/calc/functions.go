package calc

import (
	"math/big"
	"slices"

	"github.com/shopspring/decimal"
)

const maxPlaces = 40

// functions are called with at least one value.
var functions = map[string]func(*arithmetic, []*big.Rat) (*big.Rat, error){
	"sum":     (*arithmetic).total,
	"avg":     (*arithmetic).average,
	"average": (*arithmetic).average,
	"min":     (*arithmetic).least,
	"max":     (*arithmetic).greatest,
	"round":   (*arithmetic).round,
	"floor":   (*arithmetic).floor,
	"ceil":    (*arithmetic).ceiling,
	"abs":     (*arithmetic).absolute,
	"sqrt":    (*arithmetic).squareRoot,
}

func (a *arithmetic) total(values []*big.Rat) (total *big.Rat, err error) {
	total = new(big.Rat)
	for _, value := range values {
		if total, err = a.add(total, value); err != nil {
			return nil, err
		}
	}
	return total, nil
}

func (a *arithmetic) average(values []*big.Rat) (*big.Rat, error) {
	total, err := a.total(values)
	if err != nil {
		return nil, err
	}
	return a.divide(total, big.NewRat(int64(len(values)), 1))
}

func (*arithmetic) least(values []*big.Rat) (*big.Rat, error) {
	return slices.MinFunc(values, (*big.Rat).Cmp), nil
}

func (*arithmetic) greatest(values []*big.Rat) (*big.Rat, error) {
	return slices.MaxFunc(values, (*big.Rat).Cmp), nil
}

// round takes halves away from zero, as invoices do.
func (a *arithmetic) round(values []*big.Rat) (*big.Rat, error) {
	places := new(big.Rat)
	if len(values) > 1 {
		places = values[1]
	}
	if len(values) > 2 || !places.IsInt() || places.Num().CmpAbs(big.NewInt(maxPlaces)) > 0 {
		return nil, mistakef("round takes a value and a whole number of decimals up to %d: round(2.345, 2).", maxPlaces)
	}
	return a.checked(decimal.NewFromBigRat(values[0], int32(places.Num().Int64())).Rat())
}

func (*arithmetic) floor(values []*big.Rat) (*big.Rat, error) {
	if len(values) > 1 {
		return nil, mistake("floor and ceil take one value: floor(2.5).")
	}
	return new(big.Rat).SetInt(new(big.Int).Div(values[0].Num(), values[0].Denom())), nil
}

func (a *arithmetic) ceiling(values []*big.Rat) (*big.Rat, error) {
	below, err := a.floor(values)
	if err != nil || values[0].IsInt() {
		return below, err
	}
	return a.add(below, one)
}

func (*arithmetic) absolute(values []*big.Rat) (*big.Rat, error) {
	if len(values) > 1 {
		return nil, mistake("abs takes one value: abs(-1.5).")
	}
	return new(big.Rat).Abs(values[0]), nil
}

func (a *arithmetic) squareRoot(values []*big.Rat) (*big.Rat, error) {
	if len(values) > 1 || values[0].Sign() < 0 {
		return nil, mistake("sqrt takes one value that is not negative: sqrt(2.25).")
	}
	square := new(big.Float).SetPrec(maxBits).SetRat(values[0])
	root, _ := square.Sqrt(square).Rat(nil)
	root = significant(root, workingDigits).Rat()
	a.rounded = a.rounded || new(big.Rat).Mul(root, root).Cmp(values[0]) != 0
	return a.checked(root)
}
