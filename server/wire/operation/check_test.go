package operation_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/wire/operation"
)

const refund = `{"type":"object","required":["order","amount"],"properties":{
	"order":{"type":"string","description":"The order's number."},
	"amount":{"type":"integer","minimum":1,"maximum":5000000,"title":"Cents"},
	"notify":{"type":"boolean"},
	"reason":{"enum":["late","broken"]},
	"owner":{"anyOf":[{"type":"integer"},{"type":"null"}]},
	"lines":{"type":"array","items":{"$ref":"#/$defs/line"}}},
	"$defs":{"line":{"type":"object","required":["sku"],"properties":{
		"sku":{"type":"string"},"price":{"type":"number"},"parts":{"type":"array","items":{"$ref":"#/$defs/line"}}}}}}`

func defined(schema string) operation.Definition {
	return operation.Definition{Schema: json.RawMessage(schema)}
}

func check(t require.TestingT, schema, given string) (string, error) {
	var args operation.Arguments
	decoder := json.NewDecoder(strings.NewReader(given))
	decoder.UseNumber()
	require.NoError(t, decoder.Decode(&args))
	before := fmt.Sprint(args)
	checked, err := operation.Check(defined(schema), args)
	require.Equal(t, before, fmt.Sprint(args))
	data, _ := json.Marshal(checked)
	return string(data), err
}

func TestCheckReadsWhatWasMeant(t *testing.T) {
	t.Parallel()
	for given, want := range map[string]string{
		`{"order":12345678901234567890,"amount":" 5 ","notify":"True"}`: `{"amount":5,"notify":true,"order":"12345678901234567890"}`,
		`{"path":{"order":"7"},"params":{"body":{"amount":5.0}}}`:       `{"amount":5,"order":"7"}`,
		`{"order":"7","body":"{\"amount\":1e3}","query":null}`:          `{"amount":1000,"order":"7"}`,
		`{"order":"7","amount":5,"reason":null,"owner":null}`:           `{"amount":5,"order":"7","owner":null}`,
		`{"order":"7","amount":5,"owner":"3"}`:                          `{"amount":5,"order":"7","owner":3}`,
		`{"order":"7","amount":5,"lines":[{"sku":1,"price":"2.50"}]}`:   `{"amount":5,"lines":[{"price":2.50,"sku":"1"}],"order":"7"}`,
		`{"order":"7","amount":5,"lines":"[{\"sku\":\"a\"}]"}`:          `{"amount":5,"lines":[{"sku":"a"}],"order":"7"}`,
	} {
		got, err := check(t, refund, given)
		require.NoError(t, err, given)
		require.Equal(t, want, got)
	}
}

func TestCheckNamesTheArgumentItRefuses(t *testing.T) {
	t.Parallel()
	for given, want := range map[string]string{
		`"amount":null`:                                   `"amount" must be of type integer`,
		`"amount":"1,50"`:                                 `"amount" must be of type integer`,
		`"amount":1.5`:                                    `"amount" must be of type integer`,
		`"amount":9e6`:                                    `"amount" must be at most 5000000`,
		`"amount":1e999999`:                               `"amount" has too many digits`,
		`"amount":"1e999999"`:                             `"amount" has too many digits`,
		`"notify":true`:                                   `"amount" is required`,
		`"amount":1,"admin":true`:                         `"admin" is unknown: this operation takes amount, lines,`,
		`"amount":1,"body":{"amount":900}`:                `"amount" is given twice`,
		`"amount":1,"reason":"bored"`:                     `"reason" must be one of "late","broken"`,
		`"amount":1,"reason":"a\u0000"`:                   `"reason" holds a NUL`,
		`"amount":1,"lines":[{"sku":"a","parts":[{}]}]`:   `"lines.0.parts.0.sku" is required`,
		`"amount":1,"lines":[{"sku":"a","PRICE":9}]`:      `"lines.0.PRICE" must be spelled "price"`,
		`"reason":"` + strings.Repeat("x", 256<<10) + `"`: "larger than 256 KB",
		`"lines":` + strings.Repeat("[", 21) + strings.Repeat("]", 21): "20 levels",
	} {
		_, err := check(t, refund, `{"order":"7",`+given+`}`)
		require.ErrorContains(t, err, want)
	}
}

func TestCheckKeepsTheRulesThatItCanRead(t *testing.T) {
	t.Parallel()
	for _, each := range []struct{ schema, good, bad string }{
		{`{"type":"object"}`, `{}`, `{"a":1}`},
		{`not json`, `{}`, `{"a":1}`},
		{`{"required":["a","a",5]}`, `{"a":1}`, `{}`},
		{`{"additionalProperties":{"type":"object"}}`, `{"query":{"a":1}}`, `{"a":1}`},
		{`{"patternProperties":{"^x-":{}}}`, `{"x-a":1}`, `{"a":1}`},
		{`{"properties":{"body":{"type":"object"}}}`, `{"body":{"a":1}}`, `{"a":1}`},
		{`{"properties":{"a":{"type":"string","pattern":"^(?!x)","maxLength":2,"minLength":"one","required":true}}}`, `{"a":"xy"}`, `{"a":"xyz"}`},
		{`{"properties":{"a":{"maxLength":2,"oneOf":[{"pattern":"(?=a)"},{"pattern":"(?=b)"}],"not":{"pattern":"(?=c)"}}}}`, `{"a":"a"}`, `{"a":"aaa"}`},
		{`{"oneOf":[{"required":["a"]},{"required":["b"]}]}`, `{"a":1}`, `{"a":1,"b":2}`},
		{`{"properties":{"a":{"type":"file","minimum":0,"exclusiveMinimum":true,"multipleOf":0}}}`, `{"a":0.1}`, `{"a":0}`},
		{`{"properties":{"a":{"multipleOf":0.01}}}`, `{"a":19.99}`, `{"a":19.999}`},
		{`{"$ref":"#","allOf":[{"$ref":"#/nowhere"}],"properties":{"a":{"type":"array"}}}`, `{"a":[]}`, `{"a":1}`},
		{`{"$schema":"http://json-schema.org/draft-07/schema#","$ref":"#/definitions/in","definitions":{"in":
			{"properties":{"a":{"items":[{"type":"number"}],"additionalItems":false}}}}}`, `{"a":[1]}`, `{"a":[1,2]}`},
		{`{"properties":{"a":{},"b":{}},"dependencies":{"a":["b"]}}`, `{"a":1,"b":1}`, `{"a":1}`},
		{`{"$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"a":
			{"prefixItems":[{"type":"number"}],"items":{"type":"string"}}}}`, `{"a":[1,"x"]}`, `{"a":["x"]}`},
	} {
		got, err := check(t, each.schema, each.good)
		require.NoError(t, err, each.schema)
		require.JSONEq(t, each.good, got)
		_, err = check(t, each.schema, each.bad)
		require.ErrorContains(t, err, `argument`, each.schema)
	}
}

func TestCheckFetchesNoReference(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("fetched") }))
	defer server.Close()
	_, err := check(t, fmt.Sprintf(`{"$schema":%q,"properties":{"a":{"$ref":%[1]q}}}`, server.URL), `{"a":1}`)
	require.NoError(t, err)
}

func TestCheckStopsAtReferencesThatMultiply(t *testing.T) {
	t.Parallel()
	var defs strings.Builder
	for i := range 60 {
		fmt.Fprintf(&defs, `"d%d":{"allOf":[{"$ref":"#/$defs/d%d"},{"$ref":"#/$defs/d%[2]d"}]},`, i, i+1)
	}
	_, err := check(t, `{"properties":{"a":{"$ref":"#/$defs/d0"}},"$defs":{`+defs.String()+`"d60":{}}}`, `{"a":1}`)
	require.ErrorContains(t, err, "takes too long")
}

func TestCheckIsIdempotent(t *testing.T) {
	t.Parallel()
	choices := [][]string{
		{`"order":7`, `"order":true`, `"path":{"order":1.50}`},
		{`"amount":"5"`, `"amount":5.00`, `"body":"{\"amount\":\"2e1\"}"`},
		{`"owner":null`, `"owner":"4.0"`, `"query":{"params":{"notify":"FALSE"}}`},
		{`"lines":null`, `"lines":["{\"sku\":3,\"price\":null}"]`, `"lines":[{"sku":"a","other":null,"parts":"[]"}]`},
	}
	rapid.Check(t, func(t *rapid.T) {
		var given []string
		for _, each := range choices {
			given = append(given, rapid.SampledFrom(each).Draw(t, "argument"))
		}
		once, err := check(t, refund, "{"+strings.Join(given, ",")+"}")
		require.NoError(t, err)
		twice, err := check(t, refund, once)
		require.NoError(t, err)
		require.Equal(t, once, twice)
	})
}

func FuzzCheck(f *testing.F) {
	f.Add(refund, `{"order":1,"amount":"2","lines":[{"sku":1}]}`)
	f.Add(`{"properties":{"a":{"enum":[1,1],"type":["integer","integer"],"items":[{}]}},"patternProperties":{"b":{"$ref":"#"}},"if":{},"not":false}`, `{"a":"1","b":{}}`)
	f.Fuzz(func(t *testing.T, schema, given string) {
		def := defined(schema)
		require.LessOrEqual(t, len(operation.Outline(def, 100)), 100)
		require.LessOrEqual(t, len(operation.Leaves(def)), 1000)
		var args operation.Arguments
		_ = json.Unmarshal([]byte(given), &args)
		once, err := operation.Check(def, args)
		if err != nil {
			require.NotContains(t, err.Error(), "read the operation's schema")
			return
		}
		twice, err := operation.Check(def, once)
		require.NoError(t, err)
		require.Equal(t, once, twice)
	})
}
