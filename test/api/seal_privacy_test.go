package api_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/graph"
	. "tenure/test/scenario"
)

var privacySamples = map[string]string{"Mutation.erasePerson.confirmation": `"nobody@example.org"`}

func init() { maps.Copy(idKinds, map[string]string{"Query.privacyRequest.id": "erasure"}) }

func erase(co *Company, names ...string) string {
	id := co.Owner.Do(`mutation($n: [String!]) { erasePerson(email: "nobody@example.org", confirmation: "nobody@example.org", names: $n) { id } }`, Vars{"n": names})
	co.Settle()
	return id.Get("id").String()
}

// Whatever a later feature adds to the furnished brand is erased here too, or fails the test.
func TestAWordInEveryTextIsErasedAndEverythingCanStillBeRead(t *testing.T) {
	t.Parallel()
	const word = "zq7person"
	co := New(t, AllowLoopback)
	co.UpdateWebSettings(Vars{"braveApiKey": SearchKey})
	co.Models.Cast(Summariser, Always(Answer{Text: "So far, so good."}))
	co.UpdateSettings(Vars{"promotionStreak": 1, "promotionWindow": 1, "spotCheckPercent": 100, "spotCheckMinPercent": 100})
	f := furnish(co, word, map[string]string{"model": co.ModelID})
	operator, owner := script(co, co.Owner.Do(newToken).Get("secret").String()), script(co, f.Owner.Do(newToken).Get("secret").String())
	readEverything := func() {
		for _, field := range graph.Schema().Query.Fields {
			w := writer{t: t, samples: samples(f), root: graph.Schema().Query, field: field}
			if reader := map[bool]*User{true: operator, false: owner}[isForOperator(w)]; !strings.HasPrefix(field.Name, "__") {
				operation := w.operation(func(at slot) string { return f.ids[at.kind] })
				require.NotContains(t, string(post(reader, operation).Body), `"code":"INTERNAL"`, operation)
			}
		}
	}
	// An erasure leaves the accounts of namesakes alone, and the fixture names all of its own after the word.
	texts(co.Installation, `UPDATE accounts SET name = id, email = CASE WHEN NOT is_ai THEN id || '@example.org' END WHERE name LIKE '%`+word+`%' RETURNING id`)
	texts(co.Installation, `UPDATE bridge_links SET name = id, address = '' RETURNING id`)
	// It also leaves what someone keeps from their assistant, since erasing that would show it.
	texts(co.Installation, `UPDATE delegations SET private_folders = '[]', private_senders = '[]' RETURNING id`)
	texts(co.Installation, `UPDATE members SET standing = 'PAUSED' RETURNING id`)

	f.ids["erasure"] = erase(co, word)

	require.Empty(t, regexp.MustCompile(`.{0,200}`+word+`\b.{0,200}`).FindAllString(co.Dump(), 5))
	readEverything()
	co.Pass(3 * 365 * 24 * time.Hour)
	require.Positive(t, operator.Do(`{ retention { lastRunCount } }`).Get("lastRunCount").Int())
	readEverything()
}
