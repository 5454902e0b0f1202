package calc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/wire/calc"
)

func TestExpressionsAreComputedExactly(t *testing.T) {
	t.Parallel()
	for expression, want := range map[string]string{
		"0.1+0.2": "0.3", "1/3*3": "1", "2/3": "0.66666666666666666667", "2 + 3 * 4": "14", "10-3-2": "5",
		"-2^2": "-4", "2^3^2": "512", "2**-2": "0.25", "2^100": "1267650600228229401496703205376", "1.5e3": "1500",
		"8^(1/3)": "2", "2^0.5": "1.414213562373", "0^0.5": "0", "round(1000 * (1 + 0.05/365)^3650, 2)": "1648.66",
		"15% * 200": "30", "15% of 200": "30", "200 * (1 + 19%)": "238", "10% + 5%": "0.15", "200 + 200 * 10%": "220",
		"€12.50 × 4 ÷ 2 − $5 =": "20", "1,234.50 + 1.234,50": "2469", "1,000,000 / 1.000.000": "1", "19,99 * 2": "39.98", "1.234": "1.234",
		"SUM(1,2,3)": "6", "sum(100, 200; 300)": "600", "avg(1, 2)": "1.5", "min(3, -1)": "-1", "max(3, -1)": "3",
		"round(2.345,2)": "2.35", "round(-2.5)": "-3", "round(1250, -2)": "1300", "round(1/3 * 1.5)": "1", "round(sum(1,2)/7, 2)": "0.43",
		"abs(-3)": "3", "sqrt(0.01)": "0.1", "sqrt(0)": "0", "sqrt(2)": "1.4142135623730950488", "sqrt(2)^2": "2",
		"sqrt(2)^2 - 2": "0", "ceil(100/12)": "9", "ceil(-2.5)": "-2", "ceil(3)": "3", "floor(-2.5)": "-3", "floor(1/3*3)": "1",
		"5 + max(10%, 20%) * 10": "7", "10% * 50 + 5": "10",
	} {
		got, err := calc.Evaluate(expression)
		require.NoError(t, err, expression)
		assert.Equal(t, want, got, expression)
	}
}

func TestAMistakeSaysWhatToChange(t *testing.T) {
	t.Parallel()
	for expression, advice := range map[string]string{
		"1,234 * 2": "Write 1234 for thousands, or 1.234", "sum(1,234.50, 2)": "1, 234 with a space", "sum(1,5; 2,5)": "point for decimals",
		"200 + 10%": "200 * (1 + 10%)", "200 - (10% + 5%)": "ambiguous", "10 % 3": "not remainder", "1.2.3": "not a number",
		"1.500 + 2,50": "1.500 is ambiguous", "2,50 + 1.500": "1.500 is ambiguous", "ceil(1, 2)": "one value",
		"": "Expected a number", "2 +": "Expected a number", "(1": "closing parenthesis", "2 3": `operator (+ - * / ^) at "3"`,
		"log(2)": `"log" is unknown`, "sum()": "Expected a number", "abs(1, 2)": "one value", "round(1, 0.5)": "whole number",
		"1/0": "Division by zero", "0^-1": "Division by zero", "sqrt(-1)": "not negative", "(-8)^0.5": "whole exponent",
	} {
		_, err := calc.Evaluate(expression)
		assert.ErrorContains(t, err, advice, expression)
	}
}

func TestCostlyExpressionsAreRefused(t *testing.T) {
	t.Parallel()
	for expression, limit := range map[string]string{
		"9^9^9": "exponent between", "9^99999": "range", "0.1^99999": "range", "9^9999.5": "range", "1e999999999": "range",
		strings.Repeat("9", 200):                   "digits",
		strings.Repeat("(", 100):                   "nested",
		strings.Repeat("1+", 6000):                 "longer than",
		strings.Repeat("1.0001^99999+", 700) + "1": "too many steps",
	} {
		_, err := calc.Evaluate(expression)
		assert.ErrorContains(t, err, limit)
	}
}

func TestResultsAgreeWithDecimalArithmetic(t *testing.T) {
	t.Parallel()
	number := rapid.Custom(func(t *rapid.T) decimal.Decimal {
		return decimal.New(rapid.Int64().Draw(t, "digits"), rapid.Int32Range(-8, 4).Draw(t, "exponent"))
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := number.Draw(t, "a"), number.Draw(t, "b"), number.Draw(t, "c")
		got, err := calc.Evaluate(fmt.Sprintf("%s - %s / 7 * %s * 7", a, b, c))
		require.NoError(t, err)
		require.Equal(t, a.Sub(b.Mul(c)).String(), got)
	})
}

func FuzzEvaluate(f *testing.F) {
	for _, seed := range []string{"1,234.5 * (1 + 19%)", "round(sqrt(2)^-1.5, 3)", "avg(1e9; .5) / min(1,2)", "1.01^9999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, expression string) {
		result, err := calc.Evaluate(expression)
		if err != nil {
			require.Less(t, len(err.Error()), 300)
			return
		}
		require.Regexp(t, `^-?\d{1,101}(\.\d{0,130}[1-9])?$`, result)
	})
}
