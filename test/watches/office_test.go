package watches_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const (
	day       = 24 * time.Hour
	saveWatch = `mutation($in: WatchInput!) { saveWatch(input: $in) { id } }`
	checkNow  = `mutation($id: ID!) { checkWatch(id: $id) { id } }`
	pause     = `mutation($id: ID!, $p: Boolean!) { pauseWatch(id: $id, paused: $p) { id } }`
	settle    = `mutation($id: ID!, $s: FindingState!, $u: Time, $r: String) { settleFinding(id: $id, state: $s, until: $u, reason: $r) { id } }`
)

var (
	listed  = regexp.MustCompile(`(?m)^(\d+)\. "(.*)"$`)
	replies = Always(Call("reply", Vars{"text": "There is news."}))
)

// judge finds that an item matters if it has "Web" in it.
func judge(_ context.Context, prompt modelserver.Prompt) Answer {
	var verdicts []string
	for _, item := range listed.FindAllStringSubmatch(prompt.Messages[0].Text, -1) {
		if strings.Contains(item[2], "Web") {
			verdicts = append(verdicts, fmt.Sprintf("%s: New: %s", item[1], item[2]))
		}
	}
	if verdicts == nil {
		return Answer{Text: "NONE"}
	}
	return Answer{Text: strings.Join(verdicts, "\n")}
}

// office is a company with a site to watch, and Lisa, who answers every hit.
type office struct {
	*Company
	site     *site
	lisa     *Member
	assessor *Player
}

func newOffice(t *testing.T, configure ...func(*app.Config)) *office {
	t.Helper()
	o := &office{site: startSite(t), Company: New(t, append(configure, AllowLoopback)...)}
	o.lisa, o.assessor = o.Hire("Lisa", replies), o.Models.Cast(Assessor, judge)
	return o
}

// direct reads the messages between a person and a member, newest first.
func (o *office) direct(person *User, member *Member) (id string, bodies []string) {
	o.T.Helper()
	channel := person.Do(`mutation($b: ID!, $a: [ID!]!) { openDirect(brandId: $b, accountIds: $a) { id messages { nodes { body } } } }`,
		Vars{"b": o.BrandID, "a": []string{member.AccountID}})
	return channel.Get("id").String(), Strings(channel.Get("messages.nodes.#.body"))
}

func (o *office) say(person *User, channelID, body string) {
	o.T.Helper()
	person.Do(`mutation($in: MessageInput!) { sendMessage(input: $in) { id } }`, Vars{"in": Vars{"channelId": channelID, "body": body}})
	o.Settle()
}

// watch is one watch, in the owner's hands.
type watch struct {
	o      *office
	member *Member
	id     string
	input  Vars
}

func inputOf(member *Member, kind, source string, more ...Vars) Vars {
	return Merge(Vars{"memberId": member.ID, "sourceType": kind, "source": source, "criteria": "Web development"}, Merge(more...))
}

// follow adds a watch, and waits for its starting point.
func (o *office) follow(member *Member, kind, source string, more ...Vars) watch {
	o.T.Helper()
	in := inputOf(member, kind, source, more...)
	id := o.Owner.Do(saveWatch, Vars{"in": in}).Get("id").String()
	o.Settle()
	return watch{o, member, id, in}
}

func (w watch) change(changes Vars) {
	w.o.T.Helper()
	w.o.Owner.Do(saveWatch, Vars{"in": Merge(w.input, changes, Vars{"id": w.id})})
	w.o.Settle()
}

func (w watch) get(field string) gjson.Result {
	w.o.T.Helper()
	return w.member.Get(`watches { id ` + field + ` }`).Get(fmt.Sprintf(`watches.#(id==%q).%s`, w.id, strings.Fields(field)[0]))
}

func (w watch) outcome() string {
	w.o.T.Helper()
	return w.get("outcome").String()
}

// check checks now, and requires an outcome.
func (w watch) check(outcome string) {
	w.o.T.Helper()
	w.o.Owner.Do(checkNow, Vars{"id": w.id})
	w.o.Settle()
	require.Equal(w.o.T, outcome, w.outcome(), w.get("problem").String())
}

// dueIn is how long it is until the next check.
func (w watch) dueIn() time.Duration {
	w.o.T.Helper()
	return w.get("nextCheckAt").Time().Sub(w.o.Clock.Now()).Round(time.Minute)
}

// findings lists them newest first.
func (w watch) findings() gjson.Result {
	w.o.T.Helper()
	return w.member.Get(fmt.Sprintf(`findings(watchId: %q, first: 100) { nodes {
		id summary link evidence previousEvidence seenAt state remark task { title description assignee { id } } channel { id }
	} }`, w.id)).Get("findings.nodes")
}

func (w watch) links() []string {
	w.o.T.Helper()
	return Strings(w.findings().Get("#.link"))
}
