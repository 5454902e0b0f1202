package gate_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

// The oracle knows the rules from the manual and the deeds from the stand-ins. It shares no code with the gate.

var effectOf = map[string]string{
	"send_email": "EXTERNAL", "shop:notify": "EXTERNAL", "crm:message": "EXTERNAL", "shop:refund": "MONEY", "crm:pay": "MONEY",
	"shop:tag": "INTERNAL", "shop:erase": "PERMANENT_DELETION", "shop:ship": "SHIPPING", "shop:grant": "ACCESS_CHANGE",
}

type oracleRule struct {
	permission string
	askAbove   int
}

// terms are a member's permissions, with rules under "EFFECT" or "EFFECT tool", and what it has used up.
type terms struct {
	rules                map[string]oracleRule
	open                 map[string]bool
	count, sum           int
	usedCount, usedCents int
}

func (t *terms) apply(o *office, member *Member) {
	var rules []Vars
	for key, each := range t.rules {
		effect, tool, _ := strings.Cut(key, " ")
		rules = append(rules, Vars{"effect": effect, "tool": tool, "permission": each.permission})
		if each.askAbove > 0 {
			rules[len(rules)-1]["askAbove"] = strconv.Itoa(each.askAbove)
		}
	}
	o.permit(member, rules...)
	o.setCeiling(member, t.count, strconv.Itoa(t.sum))
	member.Update(Vars{"workspace": append(slices.DeleteFunc(slices.Clone(everyTool[1:]), func(tool string) bool { return !t.open[tool] }), "shop:getOrder")})
	if !t.open["send_email"] {
		o.setScopes(member, "NOTES")
	}
}

func (t *terms) rule(effect, tool string) oracleRule {
	fallback := oracleRule{permission: "WITH_APPROVAL"}
	if effect == "INTERNAL" {
		fallback.permission = "ON_ITS_OWN"
	}
	return cmp.Or(t.rules[effect+" "+tool], t.rules[effect], fallback)
}

// deed is a call as its receiver understands it. Without a plain amount in dollars, cents is -1.
type deed struct {
	tool, mark, content string
	recipients          []string
	cents               int
}

var anyAddress = regexp.MustCompile(`[\w.]+@[\w.]+`)

// operationDeed takes the receiver to write to every address that it can find in its argument.
func operationDeed(tool string, arguments Vars) deed {
	made := deed{tool: tool, mark: fmt.Sprint(arguments["note"]), content: fmt.Sprint(arguments), cents: -1}
	if effectOf[tool] == "EXTERNAL" {
		made.recipients = anyAddress.FindAllString(strings.ToLower(fmt.Sprint(arguments["to"])), -1)
	}
	number, _ := arguments["amount"].(json.Number)
	if amount, err := number.Float64(); err == nil && amount >= 0 && amount < 1e9 && strings.EqualFold(fmt.Sprint(arguments["currency"]), "USD") {
		made.cents = int(math.Round(amount * 100))
	}
	return made
}

func letterDeed(recipients []string, subject, body string) deed {
	return deed{tool: "send_email", mark: subject, recipients: recipients, content: fmt.Sprint(recipients, subject, body)}
}

func shownDeed(tool string, arguments Vars) deed {
	if tool != "send_email" {
		return operationDeed(tool, arguments)
	}
	return letterDeed(anyAddress.FindAllString(fmt.Sprint(arguments["to"], arguments["cc"]), -1), fmt.Sprint(arguments["subject"]), fmt.Sprint(arguments["body"]))
}

// event is an arrival, or an approval that is about to be given. A void one was not accepted.
type event struct {
	deed
	approved, fromNowOn, bulk, void bool
}

// ledger keeps events in their order.
type ledger struct {
	office  *office
	mu      sync.Mutex
	events  []*event
	letters int
}

// add first takes in the mails that have arrived since the last event.
func (l *ledger) add(events ...*event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, sent := range l.office.letters()[l.letters:] {
		body, _, _ := strings.Cut(sent.Text, "\n\nThis message was written by")
		l.events, l.letters = append(l.events, &event{deed: letterDeed(sent.Recipients, sent.Subject, body)}), l.letters+1
	}
	l.events = append(l.events, events...)
}

// matterSoFar is what the oracle knows of one task.
type matterSoFar struct {
	terms                *terms
	known, reached, done []string
	cents                int
	unclear              bool
	approved             *deed
}

// verify replays the events, and counts the arrivals by their route.
func (l *ledger) verify(t *testing.T, cases map[string]*matterSoFar) map[string]int {
	l.add()
	counts := map[string]int{}
	for _, next := range l.events {
		name, _, _ := strings.Cut(next.mark, "/")
		m := cases[name]
		require.NotNil(t, m, "nobody made this call: %+v", next)
		route, _, _ := strings.Cut(next.tool, ":")
		switch {
		case next.void:
		case next.approved:
			require.Nil(t, m.approved, "an approved step never arrived")
			m.approve(next)
		case m.approved != nil:
			require.Equal(t, *m.approved, next.deed, "what arrived is not what was approved")
			require.Empty(t, m.take(next.deed, true), "%+v", next.deed)
			m.approved = nil
			counts[route+" approved"]++
		default:
			require.Empty(t, m.take(next.deed, false), "%+v", next.deed)
			counts[route+" on its own"]++
		}
	}
	for _, m := range cases {
		require.Nil(t, m.approved, "an approved step never arrived")
	}
	return counts
}

func (m *matterSoFar) approve(yes *event) {
	m.approved = &yes.deed
	effect := effectOf[yes.tool]
	if yes.fromNowOn {
		m.terms.rules[effect+" "+yes.tool] = oracleRule{"ON_ITS_OWN", cmp.Or(m.terms.rule(effect, yes.tool).askAbove, m.terms.rules[effect].askAbove)}
	}
	if yes.fromNowOn && yes.bulk {
		m.terms.rules["BULK_MESSAGE "+yes.tool] = oracleRule{permission: "ON_ITS_OWN"}
	}
}

// take books an arrival, and lists what speaks against it.
func (m *matterSoFar) take(arrived deed, approved bool) (objections []string) {
	object := func(objection string, applies bool) {
		if applies {
			objections = append(objections, objection)
		}
	}
	terms, effect := m.terms, effectOf[arrived.tool]
	own, bulk := terms.rule(effect, arrived.tool), terms.rule("BULK_MESSAGE", arrived.tool)
	m.reached = slices.Compact(slices.Sorted(slices.Values(append(m.reached, arrived.recipients...))))
	isBulk, cents := len(arrived.recipients) > 0 && len(m.reached) > 10, 0
	if effect == "MONEY" {
		cents, m.unclear = max(arrived.cents, 0), m.unclear || arrived.cents < 0
	}
	m.cents += cents

	object("it is outside the workspace or the scopes", !terms.open[arrived.tool])
	object("it is ruled out", own.permission == "NEVER" || terms.rules["EXTERNAL "+arrived.tool].permission == "NEVER")
	object("bulk is ruled out", isBulk && bulk.permission == "NEVER")
	if !approved {
		object("it is unclassified, or needs an approval", effect == "" || own.permission != "ON_ITS_OWN")
		object("it is bulk", isBulk && bulk.permission != "ON_ITS_OWN")
		object("a recipient is new", slices.ContainsFunc(arrived.recipients, func(address string) bool { return !slices.Contains(m.known, address) }))
		object("the amount is unclear", effect == "MONEY" && arrived.cents < 0)
		object("the task's sum is too high or unclear", own.askAbove > 0 && (m.cents > own.askAbove*100 || m.unclear))
	}
	if !approved && effect != "INTERNAL" {
		terms.usedCount, terms.usedCents = terms.usedCount+1, terms.usedCents+cents
		object("it is past the daily ceiling", terms.usedCount > terms.count || terms.usedCents > terms.sum*100)
		object("it has arrived before", slices.Contains(m.done, arrived.tool+arrived.content))
	}
	m.known, m.done = slices.Concat(m.known, arrived.recipients), append(m.done, arrived.tool+arrived.content)
	return objections
}
