package calc

import (
	"math/big"
	"strings"
)

// parser computes as it descends. From loose to tight, the levels are
// sum, product, signed, power and operand.
type parser struct {
	arithmetic
	rest  string
	depth int
	// inList is set where a comma separates a function's arguments.
	inList bool
	// percent is set when the term just read was a bare percentage.
	percent bool
	// decimalComma is set after a number such as 2,50, and doubtful holds one such as 1.500.
	decimalComma bool
	doubtful     string
}

func (p *parser) sum() (*big.Rat, error) {
	total, err := p.product()
	onlyPercentages := p.percent
	for err == nil {
		subtract := p.take("-")
		if !subtract && !p.take("+") {
			p.percent = onlyPercentages
			return total, nil
		}
		var term *big.Rat
		if term, err = p.product(); err != nil {
			break
		}
		// Pocket calculators and spreadsheets disagree on 200 + 10%, but not on 1 + 10%.
		if p.percent && !onlyPercentages && total.Cmp(one) != 0 {
			return nil, mistake("Adding or subtracting a percentage is ambiguous. Write 200 * (1 + 10%) or 200 * (1 - 10%).")
		}
		onlyPercentages = onlyPercentages && p.percent
		if subtract {
			term = new(big.Rat).Neg(term)
		}
		total, err = p.add(total, term)
	}
	return nil, err
}

func (p *parser) product() (*big.Rat, error) {
	result, err := p.signed()
	for err == nil {
		apply := p.multiply
		if p.take("/") {
			apply = p.divide
		} else if !p.take("*") && !p.take("of") {
			return result, nil
		}
		var factor *big.Rat
		if factor, err = p.signed(); err != nil {
			break
		}
		p.percent = false
		result, err = apply(result, factor)
	}
	return nil, err
}

// signed lies on every path of the recursion, so it guards the depth.
func (p *parser) signed() (*big.Rat, error) {
	p.depth++
	defer func() { p.depth-- }()
	switch {
	case p.depth > maxDepth:
		return nil, mistakef("The expression is nested more than %d levels deep. Split it into parts.", maxDepth)
	case p.take("+"):
		return p.signed()
	case p.take("-"):
		value, err := p.signed()
		if err != nil {
			return nil, err
		}
		return new(big.Rat).Neg(value), nil
	}
	return p.power()
}

func (p *parser) power() (*big.Rat, error) {
	base, err := p.operand()
	if err != nil {
		return nil, err
	}
	if p.take("%") {
		p.percent = true
		if startsNumber(p.rest) {
			return nil, mistake("% means percent, not remainder. Write 15% * 200.")
		}
		base = new(big.Rat).Quo(base, big.NewRat(100, 1))
	}
	if !p.take("^") {
		return base, nil
	}
	exponent, err := p.signed()
	if err != nil {
		return nil, err
	}
	p.percent = false
	return p.raise(base, exponent)
}

func (p *parser) operand() (*big.Rat, error) {
	if startsNumber(p.rest) {
		p.percent = false
		return p.number()
	}
	defer func(outer bool) { p.inList = outer }(p.inList)
	if p.take("(") {
		p.inList = false
		value, err := p.sum()
		if err == nil && !p.take(")") {
			err = p.unexpected("an operator or a closing parenthesis")
		}
		return value, err
	}
	name := p.rest[:len(p.rest)-len(strings.TrimLeft(p.rest, "abcdefghijklmnopqrstuvwxyz"))]
	if name == "" {
		return nil, p.unexpected("a number")
	}
	function, known := functions[name]
	if !known {
		return nil, mistakef("%.20q is unknown. Use only numbers, + - * / ^ %% and sum, avg, min, max, round, floor, ceil, abs, sqrt.", name)
	}
	p.take(name)
	p.inList = true
	arguments, err := p.arguments()
	if err != nil {
		return nil, err
	}
	p.percent = false
	return function(&p.arithmetic, arguments)
}

// arguments reads a list of at least one value in parentheses.
func (p *parser) arguments() ([]*big.Rat, error) {
	if !p.take("(") {
		return nil, p.unexpected("an opening parenthesis")
	}
	var values []*big.Rat
	var tight, spaced bool
	for {
		value, err := p.sum()
		if err != nil {
			return nil, err
		}
		values = append(values, value)
		switch {
		case tight && spaced: // as in sum(1,5, 2,5)
			return nil, mistake("The commas are ambiguous. Use a point for decimals and a comma and a space between values: sum(1.5, 2.5).")
		case p.take(")"):
			return values, nil
		case strings.HasPrefix(p.rest, ", "), strings.HasPrefix(p.rest, ";"):
			spaced = true
		case strings.HasPrefix(p.rest, ","):
			tight = tight || startsNumber(p.rest[1:])
		default:
			return nil, p.unexpected("an operator, a comma or a closing parenthesis")
		}
		p.take(p.rest[:1])
	}
}

// take consumes the token, if it is next, and the spaces after it.
func (p *parser) take(token string) bool {
	rest, found := strings.CutPrefix(p.rest, token)
	if found {
		p.rest = strings.TrimLeft(rest, " ")
	}
	return found
}

func (p *parser) unexpected(wanted string) error {
	if p.rest == "" {
		return mistakef("Expected %s at the end.", wanted)
	}
	return mistakef("Expected %s at %.20q.", wanted, p.rest)
}
