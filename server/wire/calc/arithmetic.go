package calc

import (
	"math"
	"math/big"

	"github.com/shopspring/decimal"
)

const (
	maxSteps    = 10_000
	maxExponent = 100_000
	// A fraction that outgrows maxBits is rounded to workingDigits, so that every step stays quick.
	maxBits       = 1024
	workingDigits = 110
	shownDigits   = 20
	// floatDigits is how many digits of a float64 power can be relied on.
	floatDigits = 13

	errMagnitude mistake = "A value lies outside the range from 1e-100 to 1e100. Use less extreme numbers."
	errZero      mistake = "Division by zero. Check the divisor."
)

var (
	one      = big.NewRat(1, 1)
	largest  = decimal.New(1, 100).Rat()
	smallest = decimal.New(1, -100).Rat()
)

// arithmetic computes within limits of size and effort. It never changes an operand.
type arithmetic struct {
	steps     int
	rounded   bool
	usedFloat bool
}

func (a *arithmetic) checked(x *big.Rat) (*big.Rat, error) {
	if a.steps++; a.steps > maxSteps {
		return nil, mistake("The expression takes too many steps. Split it into parts.")
	}
	if size := new(big.Rat).Abs(x); size.Cmp(largest) > 0 || x.Sign() != 0 && size.Cmp(smallest) < 0 {
		return nil, errMagnitude
	}
	if x.Denom().BitLen() > maxBits {
		a.rounded = true
		return significant(x, workingDigits).Rat(), nil
	}
	return x, nil
}

func (a *arithmetic) add(x, y *big.Rat) (*big.Rat, error) {
	sum := new(big.Rat).Add(x, y)
	// What is left of sqrt(2)^2 - 2 comes from rounding alone.
	if a.rounded && new(big.Rat).Abs(sum).Cmp(smallest) < 0 {
		sum = new(big.Rat)
	}
	return a.checked(sum)
}

func (a *arithmetic) multiply(x, y *big.Rat) (*big.Rat, error) {
	return a.checked(new(big.Rat).Mul(x, y))
}

func (a *arithmetic) divide(x, y *big.Rat) (*big.Rat, error) {
	if y.Sign() == 0 {
		return nil, errZero
	}
	return a.checked(new(big.Rat).Quo(x, y))
}

func (a *arithmetic) raise(base, exponent *big.Rat) (*big.Rat, error) {
	size := new(big.Rat).Abs(exponent)
	if size.Cmp(big.NewRat(maxExponent, 1)) > 0 {
		return nil, mistakef("Use an exponent between -%d and %[1]d.", maxExponent)
	}
	var result *big.Rat
	var err error
	if size.IsInt() {
		result, err = a.wholePower(base, size.Num().Int64())
	} else {
		result, err = a.fractionalPower(base, size)
	}
	if err != nil || exponent.Sign() >= 0 {
		return result, err
	}
	return a.divide(one, result)
}

func (a *arithmetic) wholePower(base *big.Rat, exponent int64) (*big.Rat, error) {
	if exponent == 0 {
		return one, nil
	}
	half, err := a.wholePower(base, exponent/2)
	if err != nil {
		return nil, err
	}
	square, err := a.multiply(half, half)
	if err != nil || exponent%2 == 0 {
		return square, err
	}
	return a.multiply(square, base)
}

func (a *arithmetic) fractionalPower(base, exponent *big.Rat) (*big.Rat, error) {
	if base.Sign() < 0 {
		return nil, mistake("A negative number needs a whole exponent. Use abs() if the sign does not matter.")
	}
	x, _ := base.Float64()
	y, _ := exponent.Float64()
	result := math.Pow(x, y)
	if math.IsInf(result, 0) || result == 0 && x != 0 {
		return nil, errMagnitude
	}
	a.usedFloat = true
	return a.checked(significant(new(big.Rat).SetFloat64(result), floatDigits+2).Rat())
}

func (a *arithmetic) format(x *big.Rat) string {
	if a.usedFloat {
		return significant(x, floatDigits).String()
	}
	if places, ends := x.FloatPrec(); ends && !a.rounded && places <= 2*shownDigits {
		return x.FloatString(places)
	}
	// However large the value, its whole part and its cents are shown.
	return decimal.NewFromBigRat(x, max(placesFor(x, shownDigits), 2)).String()
}

func significant(x *big.Rat, digits int32) decimal.Decimal {
	return decimal.NewFromBigRat(x, placesFor(x, digits))
}

// placesFor gives the number of decimals at which x has so many significant digits.
func placesFor(x *big.Rat, digits int32) int32 {
	if x.Sign() == 0 {
		return 0
	}
	rough, _ := x.Float64()
	return digits - 1 - int32(math.Floor(math.Log10(math.Abs(rough))))
}
