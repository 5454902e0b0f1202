package owner_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/work/ticket/owner"
)

const kim = "kim@example.org"

func decode(text string) (value any) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		panic(err)
	}
	return value
}

func record(system, answer string, paths ...string) owner.Record {
	return owner.Record{System: system, Answer: decode(answer), Paths: paths}
}

func TestWhoseRecordsTheyAre(t *testing.T) {
	t.Parallel()
	account := record("shop", `{"id": 7, "email": " Kim@Example.org"}`, "email", "id")
	for name, c := range map[string]struct {
		records []owner.Record
		want    string
	}{
		"nothing read":               {nil, "own"},
		"by address":                 {[]owner.Record{account}, "own"},
		"by an id, read before":      {[]owner.Record{record("shop", `{"user": {"id": "7"}}`, "user.id"), account}, "own"},
		"another id":                 {[]owner.Record{account, record("shop", `{"user": 8}`, "user")}, "foreign"},
		"an id that nothing links":   {[]owner.Record{record("shop", `{"user": 7}`, "user")}, "unknown"},
		"another system's id":        {[]owner.Record{account, record("crm", `{"user": 7}`, "user")}, "unknown"},
		"no mark":                    {[]owner.Record{record("shop", `{"email": "kim@example.org"}`)}, "unknown"},
		"a list with a stranger":     {[]owner.Record{record("shop", `[{"email": "kim@example.org"}, {"email": "lee@example.org"}]`, "email")}, "foreign"},
		"a list with a guest":        {[]owner.Record{record("shop", `{"orders": [{"email": "kim@example.org"}, {}]}`, "orders.email")}, "unknown"},
		"the id that all guests get": {[]owner.Record{record("shop", `{"id": 0, "email": "kim@example.org"}`, "email", "id"), record("shop", `{"id": 0}`, "id")}, "unknown"},
		"her id, another's address":  {[]owner.Record{account, record("shop", `{"id": 7, "email": "lee@example.org"}`, "email", "id")}, "foreign"},
	} {
		foreign, unknown := owner.Judge(kim, c.records)
		assert.Equal(t, c.want, map[[2]bool]string{{false, false}: "own", {true, false}: "foreign", {false, true}: "unknown"}[[2]bool{foreign, unknown}], name)
	}
}

func TestNoSetOfReadsPassesOffAStrangersRecord(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		stranger := false
		entry := rapid.Custom(func(t *rapid.T) string {
			customer := rapid.SampledFrom([]int{1, 1, 1, 2, 3}).Draw(t, "customer")
			stranger = stranger || customer != 1
			email, id := fmt.Sprintf(`"email": "c%d@example.org"`, customer), fmt.Sprintf(`"id": %d`, customer)
			return "{" + rapid.SampledFrom([]string{email, id, email + ", " + id, ""}).Draw(t, "fields") + "}"
		})
		var records []owner.Record
		for range rapid.IntRange(1, 5).Draw(t, "reads") {
			records = append(records, record("shop", "["+strings.Join(rapid.SliceOfN(entry, 1, 3).Draw(t, "entries"), ",")+"]", "email", "id"))
		}
		foreign, unknown := owner.Judge("c1@example.org", records)
		require.True(t, foreign || unknown || !stranger)
	})
}

func TestAStepNamesOnlyWhatWasRead(t *testing.T) {
	t.Parallel()
	answers := []any{decode(`{"id": "A1", "items": [{"sku": 5, "quantity": 2}]}`)}
	for arguments, unread := range map[string]bool{
		`{"orderId": "A1", "item_ids": [5], "note": "anything"}`: false,
		`{"order": 2}`:      true,
		`{"orderId": "B2"}`: true,
		`{"orderId": "A1", "line": {"ids": [6]}}`: true,
	} {
		object, _ := decode(arguments).(map[string]any)
		assert.Equal(t, unread, owner.NamesUnread(object, answers), arguments)
	}
}
