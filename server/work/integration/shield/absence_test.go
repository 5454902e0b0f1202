package shield_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/work/integration/shield"
)

func TestOnlyHarmlessTypesAreNamed(t *testing.T) {
	t.Parallel()
	policy := shield.Policy{OnlyConfirmed: true, Fields: fields{
		"type": shield.Absence, "employee": shield.Shown, "from": shield.Shown, "reason": shield.Shown, "type_id": shield.Shown, "proof": shield.Shown,
	}}
	record := func(kind string) string {
		return fmt.Sprintf(`[{"employee":"Ann","from":"2026-03-02","reason":"Private","type_id":3,"proof":true,"type":%s}]`, kind)
	}
	for _, kind := range []string{`"Holiday"`, `"HOME_OFFICE"`, `"Paid vacation (half day)"`, `"Dienstreise"`, `"Überstundenabbau"`, `"Urlaub 2026"`, `["Training"]`, `null`} {
		require.JSONEq(t, record(kind), shown(policy, record(kind)))
	}
	for _, kind := range []string{`"Sick"`, `"Kind krank"`, `"Kur"`, `"Leave"`, `"Krank im Urlaub"`, `"Holiday (病気)"`, `"K"`, `7`, `{"name":"Holiday","category":"sick_leave"}`} {
		require.JSONEq(t, `[{"employee":"Ann","from":"2026-03-02","type":"absent"}]`, shown(policy, record(kind)), kind)
	}
}

func TestTheRecordKeepsWhoAndWhen(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ path, body, want string }{
		{
			"data.attributes.time_off_type.attributes.name",
			`{"total":2,"data":[
				{"links":"/types/7","attributes":{"start_date":"a","comment":"x","employee":{"attributes":{"first_name":{"value":"Ann"},"doctor":"x"}},
					"time_off_type":{"id":7,"attributes":{"id":7,"name":"Cure"}}}},
				{"attributes":{"comment":"Rome","time_off_type":{"attributes":{"id":1,"name":"Holiday"}}}}]}`,
			`{"total":2,"data":[
				{"attributes":{"start_date":"a","employee":{"attributes":{"first_name":{"value":"Ann"}}},"time_off_type":{"attributes":{"name":"absent"}}}},
				{"attributes":{"comment":"Rome","time_off_type":{"attributes":{"id":1,"name":"Holiday"}}}}]}`,
		},
		{"leave.name", `{"von":"a","grund":"x","name":"Sick note","leave":{"id":7,"name":"Cure"}}`, `{"von":"a","leave":{"name":"absent"}}`},
		{"types.name", `{"to":"a","note":"x","types":[{"id":7,"name":"Cure"}]}`, `{"to":"a","types":[{"name":"absent"}]}`},
		{"TYPE", `{"team":"Sales","away":{"from":"a","type":"Cure","note":"x"}}`, `{"team":"Sales","away":{"from":"a","type":"absent"}}`},
		{"sick", `[{"id":1,"sick":true,"note":"x"}]`, `[{"id":1}]`},
		{"type", `{"type":{"id":1,"name":"Holiday"}}`, `{"type":"Holiday"}`},
	} {
		require.JSONEq(t, c.want, shown(shield.Policy{Fields: fields{c.path: shield.Absence}}, c.body))
	}
}

func TestAConfirmedTextNeverNamesSickness(t *testing.T) {
	t.Parallel()
	policy := shield.Policy{OnlyConfirmed: true, Fields: fields{"status": shield.Shown}}
	status := func(text string) string { return fmt.Sprintf(`{"status":%q}`, text) }
	for _, text := range []string{"Off sick until Friday", "childSickLeave", "MATERNITY_PROTECTION", "krankgeschrieben", "Arbeitsunfähig", "Kinderkrankentage", "eAU liegt vor", "Doctor's appointment"} {
		require.Equal(t, status("absent"), shown(policy, status(text)), text)
	}
	for _, text := range []string{"Kurt Sickert", "Bill will call", "Krankenpfleger", "AU", "Secure", "Home office"} {
		require.Equal(t, status(text), shown(policy, status(text)))
	}
}
