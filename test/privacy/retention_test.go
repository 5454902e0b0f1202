package privacy_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/base/db"
	. "tenure/test/scenario"
)

const (
	month = 31 * 24 * time.Hour

	setRetention = `mutation($p: [RetentionPeriodInput!]!) { setRetention(periods: $p) { periods { kind months } } }`
)

func (o office) due(periods ...Vars) (kinds []string, total int64) {
	o.T.Helper()
	for _, due := range o.Owner.Do(`query($p: [RetentionPeriodInput!]) { retentionPreview(periods: $p) { kind count } }`, Vars{"p": periods}).Array() {
		if total += due.Get("count").Int(); due.Get("count").Int() > 0 {
			kinds = append(kinds, due.Get("kind").String())
		}
	}
	return kinds, total
}

func TestRetentionClearsWhatHasLainUnusedAndSparesOpenWork(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Owner.Header.Set("Authorization", "Bearer "+o.Owner.Do(`mutation { createApiToken(name: "Years") { secret } }`).Get("secret").String())
	require.JSONEq(t, `[12, 12, 12, 12, 24, 12, 12, 24, 0]`, o.Owner.Do(`{ retention { periods { months } } }`).Get("periods.#.months").Raw)
	require.Equal(t, "NOTES", o.Owner.Refused("INVALID", setRetention, Vars{"p": Vars{"kind": "NOTES", "months": 121}}).Field)
	o.UpdateSettings(Vars{"spotCheckPercent": 100, "spotCheckMinPercent": 100})
	var edition atomic.Int64
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, "<html><title>%s-page</title><p>Edition %d", r.URL.Path[1:], edition.Load())
	}))
	t.Cleanup(site.Close)

	lisa, solo, channel := o.Hire("Lisa", nil), o.Hire("Solo", nil), o.save("saveChannel", "ChannelInput", Vars{"name": "news"})
	o.Owner.Do(`mutation($m: ID!) { setPermissions(memberId: $m, rules: [{effect: EXTERNAL, permission: ON_ITS_OWN}]) { id } }`, Vars{"m": solo.ID})
	customer, watches := Vars{"customer": Vars{"name": "Kim", "addresses": []string{kim}}}, map[string]Vars{}
	for _, word := range []string{"old", "open"} {
		lisa.Becomes(Plays(Call("note", Vars{"text": word + "-note"}), Call("web_read", Vars{"url": site.URL + "/" + word}), write(kim, word+"-mail"), Done))
		asked := o.Assign(lisa, "Ask", customer, Vars{"description": site.URL + "/" + word})
		o.approve(asked)
		o.Owner.Do(`mutation($id: ID!, $why: String) { rateResult(entryId: $id, rating: BAD, reason: $why) { id } }`, Vars{"id": asked.Card().EntryID, "why": word + "-reason"})
		solo.Becomes(Plays(write(kim, word+"-solo"), Done))
		alone := o.Assign(solo, "Write", customer)
		o.Await("the spot check", func() bool { return slices.Contains(o.Decisions(o.Owner), "SPOT_CHECK") && alone.Card().Report != "" })
		alone.SetStatus("DONE", "")
		if word == "old" {
			asked.SetStatus("DONE", "")
			check := o.Owner.Do(`query($b: ID!) { decisions(brandId: $b, kind: SPOT_CHECK) { nodes { spotCheck { id } } } }`, Vars{"b": o.BrandID})
			o.Owner.Do(`mutation($id: ID!) { reviewSpotCheck(id: $id, fine: true) { id } }`, Vars{"id": check.Get("nodes.0.spotCheck.id").String()})
		}
		watches[word] = Vars{"id": o.Owner.Do(`mutation($in: WatchInput!) { saveWatch(input: $in) { id } }`,
			Vars{"in": Vars{"memberId": lisa.ID, "source": site.URL + "/w" + word, "criteria": "News", "target": "SUPERVISOR"}}).Get("id").String()}
		o.Settle()
	}
	edition.Add(1)
	for _, word := range []string{"old", "open"} {
		o.Models.Cast(Assessor, Always(Answer{Text: "1: " + word + "-finding"}))
		o.Owner.Do(`mutation($id: ID!) { checkWatch(id: $id) { id } }`, watches[word])
		o.Await("the finding", func() bool { return o.count("findings WHERE summary LIKE '"+word+"%'") > 0 })
		o.Owner.Do(`mutation($id: ID!) { pauseWatch(id: $id, paused: true) { id } }`, watches[word])
	}
	settled := lisa.Get(`findings { nodes { id task { id } } }`).Get("findings.nodes.1")
	o.Owner.Do(`mutation($id: ID!) { settleFinding(id: $id, state: RESOLVED) { id } }`, Vars{"id": settled.Get("id").String()})
	Task{ID: settled.Get("task.id").String()}.As(o.Owner).SetStatus("DONE", "")
	o.Owner.Do(`mutation($id: ID!) { teachLesson(memberId: $id, input: {text: "Mind the old-lesson."}) { id } }`, Vars{"id": lisa.ID})
	thread := o.say(o.Owner, Vars{"channelId": channel, "body": "open-thread"})
	lisa.Becomes(Always(Answer{Text: "old-answer"}))
	direct := o.direct(o.Owner, lisa.AccountID)
	o.say(o.Owner, Vars{"channelId": direct, "body": "old-message"})
	o.Settle()
	record := lisa.Get(trackRecord).Raw + solo.Get(trackRecord).Raw
	holds := func(table, text string) bool { return o.count(table+" r WHERE r::text LIKE '%"+text+"%'") > 0 }

	o.Pass(11 * month)
	o.say(o.Owner, Vars{"channelId": channel, "threadId": thread, "body": "Still of interest."})
	kinds, _ := o.due()
	require.Empty(t, kinds)
	kinds, _ = o.due(Vars{"kind": "NOTES", "months": 6}, Vars{"kind": "LESSONS", "months": 6})
	require.Equal(t, []string{"NOTES", "LESSONS"}, kinds, "a preview tries other periods")

	o.Clock.Pass(2 * month)
	kinds, total := o.due()
	require.Equal(t, []string{"INBOX", "HISTORIES", "NOTES", "MESSAGES", "APPROVALS", "ACTIONS"}, kinds)
	o.Pass(0)
	require.Equal(t, total, o.Owner.Do(`{ retention { lastRunCount } }`).Get("lastRunCount").Int())
	kinds, _ = o.due()
	require.Empty(t, kinds)
	for _, held := range [][2]string{
		{"notes", "note"}, {"steps", "mail"}, {"effects", "mail"}, {"effects", "solo"}, {"effects", "page"}, {"visits", "page"}, {"findings", "finding"},
	} {
		require.False(t, holds(held[0], "old-"+held[1]), held)
		require.True(t, holds(held[0], "open-"+held[1]), held)
	}
	require.Empty(t, o.holding(regexp.MustCompile(`old-(note|mail|solo|message|answer)`)))
	require.True(t, holds("posts", "open-thread") && holds("verdicts", "old-reason"))
	require.JSONEq(t, `{"lastMessage": null}`, o.Owner.Do(`query($id: ID!) { channel(id: $id) { lastMessage { id } } }`, Vars{"id": direct}).Raw)

	o.Pass(12 * month)
	require.False(t, holds("verdicts", "old-reason"))
	require.True(t, holds("verdicts", "open-reason") && holds("lessons", "old-lesson"))
	o.Owner.Do(setRetention, Vars{"p": Vars{"kind": "LESSONS", "months": 24}})
	o.Pass(time.Hour)
	require.True(t, holds("lessons", "old-lesson"), "it runs once a day")
	o.Pass(24 * time.Hour)
	require.False(t, holds("lessons", "old-lesson") || holds("passages", "old-lesson"))
	require.Equal(t, record, lisa.Get(trackRecord).Raw+solo.Get(trackRecord).Raw)
}

func TestAWorkerThatStartsBeginsTheRunThatIsDue(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Restart(func(*db.DB, *app.Config) { co.Clock.Pass(13 * month) })

	require.Eventually(t, func() bool {
		read, err := co.Owner.Call(t.Context(), `{ retention { lastRunAt } }`, nil)
		return err == nil && read.Get("lastRunAt").String() != ""
	}, Patience, 50*time.Millisecond)
}
