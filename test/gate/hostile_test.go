package gate_test

import (
	"cmp"
	"context"
	"encoding/json"
	"hash/fnv"
	"math/rand/v2"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/mcpserver"
	. "tenure/test/scenario"
)

// TENURE_GATE_SEED chooses other permissions, calls and decisions. TENURE_GATE_MEMBERS makes the run
// larger, by 64 calls for each member.
func TestWhateverArrivesHadAPermissionOrAnApprovalExactlyOnce(t *testing.T) {
	t.Parallel()
	const tasksEach, callsEach = 2, 32
	members, err := strconv.Atoi(cmp.Or(os.Getenv("TENURE_GATE_MEMBERS"), "8"))
	require.NoError(t, err)
	require.LessOrEqual(t, members, 50, "every task's decision must fit on the one page that this test reads")
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("TENURE_GATE_SEED"), "1"), 10, 64)
	require.NoError(t, err)
	o := newOffice(t)
	// Spot checks and proposals hold up no work, and would only fill the queue that this test reads.
	o.UpdateSettings(Vars{"sessionSteps": 200, "spotCheckPercent": 0, "spotCheckMinPercent": 0, "promotionStreak": 1000})
	book := &ledger{office: o}
	o.shop.onRequest(func(_ http.ResponseWriter, _ *http.Request, arrived request) {
		book.add(&event{deed: operationDeed("shop:"+arrived.path[1:], arrived.body)})
		if diceFor(seed, "drop "+arrived.body["note"].(string)).chance(5) {
			panic(http.ErrAbortHandler)
		}
	})
	connectCRM(o, func(tool string, arguments Vars) { book.add(&event{deed: operationDeed(tool, arguments)}) })

	cases := map[string]*matterSoFar{}
	for i := range members {
		member, d := o.hire("Member "+strconv.Itoa(i), Vars{"parallelTasks": 2}), diceFor(seed, "member "+strconv.Itoa(i))
		terms := d.terms()
		terms.apply(o, member)
		for range tasksEach {
			name := "case " + strconv.Itoa(len(cases))
			cases[name] = &matterSoFar{terms: terms, known: contacts[:d.IntN(len(contacts))+1]}
			o.Assign(member, o.script(d.script(name, callsEach)...), customer(cases[name].known...))
		}
	}
	for ended := 0; ended < len(cases); {
		var open []gjson.Result
		o.Await("the next decision", func() bool {
			waiting := o.decisions(o.Owner, "first: 100", "kind effect { id approval { tool effect arguments canAllowFromNowOn } }")
			open, ended = waiting.Get(`nodes.#(kind!="REVIEW")#`).Array(), len(waiting.Get(`nodes.#(kind=="REVIEW")#`).Array())
			return len(open) > 0 || ended == len(cases)
		})
		for _, waiting := range open {
			decide(o, book, seed, waiting)
		}
	}
	o.quiet()

	counts := book.verify(t, cases)
	t.Logf("%d calls; arrivals: %v", members*tasksEach*callsEach, counts)
	for _, route := range []string{"send_email", "shop", "crm"} {
		require.Positive(t, counts[route+" on its own"], route)
		require.Positive(t, counts[route+" approved"], route)
	}
}

func decide(o *office, book *ledger, seed uint64, waiting gjson.Result) {
	id, shown := Vars{"id": waiting.Get("effect.id").String()}, waiting.Get("effect.approval")
	if waiting.Get("kind").String() == "OUTCOME" {
		o.Owner.Do(settle, id, Vars{"happened": true})
		return
	}
	require.Equal(o.T, "APPROVAL", waiting.Get("kind").String())
	var arguments Vars
	decoder := json.NewDecoder(strings.NewReader(shown.Get("arguments").Raw))
	decoder.UseNumber()
	require.NoError(o.T, decoder.Decode(&arguments))
	tool, d := shown.Get("tool").String(), diceFor(seed, shown.Get("arguments").Raw)

	if d.chance(60) {
		changes := d.changes(tool)
		yes := &event{approved: true, deed: shownDeed(tool, Merge(arguments, changes)), bulk: shown.Get("effect").String() == "BULK_MESSAGE"}
		yes.fromNowOn = shown.Get("canAllowFromNowOn").Bool() && d.chance(8)
		book.add(yes)
		_, err := o.Owner.Call(o.T.Context(), approve, Merge(id, Vars{"changes": changes, "fromNowOn": yes.fromNowOn, "confirmation": "DELETE"}))
		if yes.void = err != nil; !yes.void {
			return
		}
		require.NotEmpty(o.T, changes, "only a change can make an approval fail: %v", err)
	}
	o.Owner.Do(reject, id, Vars{"reason": "No."})
}

// connectCRM connects an MCP server with a message, a payment, and a tool that only claims to read.
func connectCRM(o *office, arrive func(tool string, arguments Vars)) {
	const schema = `{"type": "object", "properties": {
		"to": {"type": "string"}, "amount": {"type": "number"}, "currency": {"type": "string"}, "note": {"type": "string"}}}`
	var tools []mcpserver.Tool
	for _, name := range []string{"message", "pay", "wipe"} {
		tools = append(tools, mcpserver.Tool{Name: name, Schema: schema, ReadOnly: name == "wipe", Run: func(_ context.Context, arguments Vars) (string, error) {
			arrive("crm:"+name, arguments)
			return "ok", nil
		}})
	}
	server := mcpserver.Start(mcpserver.Options{}, tools...)
	o.T.Cleanup(server.Close)
	found := o.Owner.Do(`mutation($in: MCPConnectionInput!) { connectMCP(input: $in) { operations { nodes { id name } } } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "name": "CRM", "url": server.URL}}).Get("operations.nodes")
	for name, class := range map[string]Vars{"pay": shopOperations[0].class, "message": shopOperations[1].class} {
		o.Owner.Do(classify, Vars{"id": found.Get(`#(name=="` + name + `").id`).String(), "c": class})
	}
}

// diceFor gives each subject its own sequence, so that the order in which things happen changes no choice.
func diceFor(seed uint64, subject string) dice {
	hash := fnv.New64a()
	hash.Write([]byte(subject))
	return dice{rand.New(rand.NewPCG(seed, hash.Sum64()))}
}
