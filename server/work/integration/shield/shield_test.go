package shield_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/work/integration/shield"
)

type fields = map[string]shield.Treatment

func shown(policy shield.Policy, body string) string {
	text, _ := policy.Apply(body, false)
	return text
}

func TestHiddenFieldsAreRemoved(t *testing.T) {
	t.Parallel()
	policy := shield.Policy{Fields: fields{"cost_rate": shield.Pay, "staff.bank": shield.Hidden, "staff.bank.bic": shield.Shown, "by.*.pin": shield.Hidden}}
	for body, want := range map[string]string{
		`{"z":90071992547409931, "a":[1.50,1e3,"<ü>"], "COST_RATE":1}`:      `{"z":90071992547409931,"a":[1.50,1e3,"<ü>"]}`,
		`[{"x":{"costRate":{"a":1},"cost_r\u0061te":2,"y.cost_rate":3}}]`:   `[{"x":{}}]`,
		`{"Staff":[{"BANK":{"bic":1},"id":2}],"bank":3,"staff.bank.bic":4}`: `{"Staff":[{"id":2}],"bank":3}`,
		`{"by":{"ann@x.example":{"pin":1,"id":2}}}`:                         `{"by":{"ann@x.example":{"id":2}}}`,
		`{"text":" {\"staff\":{\"bank\":1,\"id\":2}}"}`:                     `{"text":"{\"staff\":{\"id\":2}}"}`,
		`{"text":"Found: {\"cost_rate\": 9"}`:                               `{"text":"This text is withheld: it may hold hidden fields."}`,
		"\uFEFF" + `{"text":"[draft] {\"a\": 1"}`:                           `{"text":"[draft] {\"a\": 1"}`,
	} {
		require.Equal(t, want, shown(policy, body))
	}
	policy.PayOpen = true
	require.JSONEq(t, `{"cost_rate":9}`, shown(policy, `{"cost_rate":9}`))
}

func TestOnlyConfirmedLeavesAppear(t *testing.T) {
	t.Parallel()
	policy := shield.Policy{OnlyConfirmed: true, Fields: fields{
		"data.name": shield.Shown, "data.team": shield.Shown, "data.salary": shield.Pay, "data.sick_days": shield.Shown, "hours.*": shield.Shown,
	}}
	const body = `{"name":1,"":{"data":{"name":2}},"data":[{"name":"Ann","NAME":3,"team":{"lead":4},"salary":5,"sick_days":6},{"x":7}],"hours":{"2026-03-02":8,"rate":9}}`
	require.JSONEq(t, `{"data":[{"name":"Ann"}],"hours":{"2026-03-02":8}}`, shown(policy, body))
	require.JSONEq(t, `{"data":[]}`, shown(policy, `{"data":[],"other":[]}`))
	policy.PayOpen = true
	require.Contains(t, shown(policy, body), `{"name":"Ann","salary":5}`)
}

func TestWhatCannotBeCheckedIsWithheld(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		body string
		cut  bool
		why  string
	}{
		{"salary;9", false, "not a JSON"}, {`"salary 9"`, false, "not a JSON"}, {`{} {"salary":9}`, false, "not a JSON"},
		{`{"a":1}`, true, "too long"}, {strings.Repeat("[", 99) + strings.Repeat("]", 99), false, "too deeply"},
	} {
		for _, policy := range []shield.Policy{{OnlyConfirmed: true}, {Fields: fields{"salary": shield.Pay}}, {Fields: fields{"type": shield.Absence}}} {
			text, _ := policy.Apply(c.body, c.cut)
			require.Contains(t, text, c.why)
		}
		text, _ := shield.Policy{Fields: fields{"a": shield.Shown, "salary": shield.Pay}, PayOpen: true}.Apply(c.body, c.cut)
		require.Equal(t, c.body, text)
	}
	require.Empty(t, shown(shield.Policy{OnlyConfirmed: true}, ""))
}

func TestSeenPaths(t *testing.T) {
	t.Parallel()
	_, paths := shield.Policy{OnlyConfirmed: true}.Apply(`{"a":[{"address1":1,"iso8601":1},{"c":"{\"d\":[1]}"}],"by":{"17":1,"ann@x.example":1,
		"2026-03-02T09:00:00Z":1,"E-1042":1,"cus_9s6XKzkNRiz8i3":1,"0b9f6c1e-52c8-4d0e-9d53-1f1f0c7a2b11":1}}`, false)
	require.Equal(t, []string{"a.address1", "a.c.d", "a.iso8601", "by.*"}, paths)

	var wide strings.Builder
	for i := range 600 {
		fmt.Fprintf(&wide, `"field_%d":1,`, i)
	}
	_, paths = shield.Policy{}.Apply("{"+wide.String()+`"z":1}`, false)
	require.Len(t, paths, 500)
}

func TestNoWrappingLetsAHiddenFieldThrough(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		var value any = map[string]any{rapid.SampledFrom([]string{"salary", "SALARY", "Salary"}).Draw(t, "key"): "marker", "id": "kept"}
		encode := func() string {
			encoded, err := json.Marshal(value)
			require.NoError(t, err)
			return string(encoded)
		}
		for _, wrapping := range rapid.SliceOfN(rapid.IntRange(0, 2), 0, 6).Draw(t, "wrappings") {
			value = []any{[]any{1, value}, map[string]any{rapid.StringMatching(`[a.*0@]{0,4}`).Draw(t, "outer"): value}, encode()}[wrapping]
		}
		text := shown(shield.Policy{Fields: fields{"salary": shield.Hidden}}, encode())
		require.NotContains(t, text, "marker")
		require.Contains(t, text, "kept")
		require.NotContains(t, shown(shield.Policy{OnlyConfirmed: true, Fields: fields{"id": shield.Shown, "*": shield.Shown}}, encode()), "marker")
	})
}

func FuzzApply(f *testing.F) {
	f.Add(`{"a":[{"type":"sick","from":1,"x":"{\"b\":2}"}]}`)
	f.Fuzz(func(t *testing.T, body string) {
		for _, onlyConfirmed := range []bool{false, true} {
			text := shown(shield.Policy{OnlyConfirmed: onlyConfirmed, Fields: fields{"b": shield.Hidden, "type": shield.Absence, "a.from": shield.Shown}}, body)
			require.True(t, json.Valid([]byte(text)) || strings.Contains(text, "withheld") || strings.TrimSpace(text) == "", text)
		}
	})
}

func TestBlocks(t *testing.T) {
	t.Parallel()
	named := shield.Policy{Fields: fields{"data.salary.amount": shield.Pay, "birth_date": shield.Hidden, "bank.id": shield.Hidden, "data.leave_type.name": shield.Absence}}
	blocks := func(policy shield.Policy, text string) bool {
		var arguments map[string]any
		require.NoError(t, json.Unmarshal([]byte(text), &arguments))
		name, blocked := policy.Blocks(arguments)
		require.Equal(t, blocked, arguments[name] != nil)
		return blocked
	}
	for _, text := range []string{
		`{"minSalary":1}`, `{"limit":5,"sort":"-SALARY"}`, `{"filter[birthdate]":"x"}`, `{"where":{"and":[{"field":"BirthDate"}]}}`, `{"bank_id":1}`,
		`{"q":"%73alary>5"}`, `{"query":{"text":"salary > 5"}}`, `{"type_id":3}`, `{"leaveTypes":["Holiday"]}`, `{"search":"Krankheit"}`,
	} {
		require.True(t, blocks(named, text), text)
		require.False(t, blocks(shield.Policy{}, text), text)
	}
	hr := shield.Policy{OnlyConfirmed: true}
	for _, text := range []string{`{"id":1,"name":"Kurt Sickert","from":"2026-03-02","sort":"name"}`, `{"note":"About the salary"}`, `{"employment_type":"intern"}`} {
		require.False(t, blocks(named, text) || blocks(hr, text), text)
	}
	for _, text := range []string{`{"q":"sICK"}`, `{"isSick":true}`, `{"status":["Mutterschutz"]}`, `{"sort":"absence_type"}`, `{"sort":"Gehalt"}`} {
		require.True(t, blocks(hr, text), text)
	}
	named.PayOpen, named.OnlyConfirmed = true, true
	require.False(t, blocks(named, `{"sort":"salary"}`))
}
