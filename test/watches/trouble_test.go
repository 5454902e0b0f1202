package watches_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

func TestAWatchRestsWithItsReasonAndThenGoesOn(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	tenders := o.follow(o.lisa, "FEED", o.site.feed("/tenders"))
	o.site.feed("/tenders", "Web portal")
	for reason, allow := range map[string]func(bool){
		"web access": func(on bool) {
			o.Owner.Do(`mutation($m: ID!, $on: Boolean!) { setWebAccess(memberId: $m, enabled: $on) { id } }`, Vars{"m": o.lisa.ID, "on": on})
		},
		"switches the AI team member on": func(on bool) { map[bool]func(){false: o.lisa.Pause, true: o.lisa.Resume}[on]() },
		"switches AI on":                 func(on bool) { o.UpdateSettings(Vars{"aiEnabled": on}) },
		"switches the AI team on":        func(on bool) { o.UpdateSettings(Vars{"teamEnabled": on}) },
		"budget is used up":              func(on bool) { o.lisa.Update(Vars{"monthlyBudget": map[bool]string{false: "0", true: "10"}[on]}) },
	} {
		allow(false)
		require.Contains(t, tenders.get("resting").String(), reason)
		tenders.check("RESTING")
		require.Contains(t, tenders.get("problem").String(), reason)
		allow(true)
		require.Empty(t, tenders.get("resting").String())
	}
	require.Len(t, o.site.answers("/tenders"), 1, "a resting watch fetches nothing")

	o.Owner.Do(pause, Vars{"id": tenders.id, "p": true})
	o.Owner.Refused("CONFLICT", checkNow, Vars{"id": tenders.id})
	o.Pass(day)
	require.Len(t, o.site.answers("/tenders"), 1)
	o.Owner.Do(pause, Vars{"id": tenders.id, "p": false})
	o.Pass(day)
	require.Equal(t, "HIT", tenders.outcome())

	o.UpdateWebSettings(Vars{"pagesPerDay": 1})
	tenders.check("RESTING")
	require.Contains(t, tenders.get("problem").String(), "Today's limit")
	require.Equal(t, 2*time.Hour, tenders.dueIn())
	o.UpdateWebSettings(Vars{"pagesPerDay": 100})
	o.Pass(2 * time.Hour)
	require.Equal(t, "NOTHING_NEW", tenders.outcome())

	o.lisa.Archive()
	o.Pass(day)
	require.Contains(t, tenders.get("problem").String(), "archived")
	require.Empty(t, tenders.get("nextCheckAt").String())
}

func TestAFailureKeepsTheChangeAndNeverPassesForNothingNew(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	tenders := o.follow(o.lisa, "FEED", o.site.feed("/tenders"), Vars{"rhythm": "WEEKLY", "weekday": "FRIDAY", "timeOfDay": "10:00"})
	require.Equal(t, 2*day, tenders.dueIn())

	o.site.feed("/tenders", "Web portal")
	for _, useless := range []Answer{{Fail: llm.Unavailable}, {Text: "Let me think."}, {Text: "7: There is no such item."}, {Text: "1: Cut", Stop: llm.Truncated}} {
		o.assessor.Becomes(Plays(useless))
		tenders.check("NOT_ASSESSED")
	}
	require.Equal(t, []string{"WATCH_FAILING"}, o.Notifications(o.Owner))
	o.assessor.Becomes(Plays(Answer{Text: "<think>2: no</think>\n**1.** A portal is wanted."}))
	tenders.check("HIT")
	require.Equal(t, []string{"A portal is wanted."}, Strings(tenders.findings().Get("#.summary")))

	told := func() (count int) {
		for _, kind := range o.Notifications(o.Owner) {
			if kind == "WATCH_FAILING" {
				count++
			}
		}
		return count
	}
	o.site.put("/tenders", "")
	tenders.check("UNREADABLE")
	require.Contains(t, tenders.get("problem").String(), "404")
	o.site.page("/tenders", "We have moved.")
	o.Pass(2 * time.Hour)
	require.Contains(t, tenders.get("problem").String(), "no RSS or Atom feed")
	require.Equal(t, 1, told())
	o.Pass(2 * time.Hour)
	require.Equal(t, 2, told())
	require.Equal(t, 2*day-4*time.Hour, tenders.dueIn(), "it is back in its rhythm")
	o.Owner.Do(`mutation($b: ID!) { setBlockedDomains(brandId: $b, domains: ["blocked.example"]) { id } }`, Vars{"b": o.BrandID})
	tenders.check("UNREADABLE")
	require.Equal(t, 2, told())

	o.site.feed("/tenders", "Web portal")
	tenders.check("NOTHING_NEW")
	tenders.change(Vars{"source": o.site.feed("/other", "Web archive")})
	require.Equal(t, "STARTED", tenders.outcome(), "a new source records its starting point")

	for field, wrong := range map[string]Vars{
		"source": {"source": "https://www.blocked.example/feed"}, "criteria": {"criteria": " "}, "rhythm": {"rhythm": "HOURLY"},
		"timeOfDay": {"timeOfDay": "25:00"}, "channelId": {"target": "CHANNEL"}, "cooldownHours": {"cooldownHours": 721},
	} {
		require.Equal(t, field, o.Owner.Refused("INVALID", saveWatch, Vars{"in": Merge(tenders.input, wrong)}).Field)
	}
	o.Owner.Refused("INVALID", saveWatch, Vars{"in": inputOf(o.lisa, "SEARCH", "news of kim@example.org")})
	o.AddRole("Onlooker", "TASKS_VIEW", "TEAM_VIEW")
	onlooker := o.Invite("Sam Onlooker", "Onlooker")
	onlooker.Refused("FORBIDDEN", saveWatch, Vars{"in": tenders.input})
	onlooker.Refused("FORBIDDEN", checkNow, Vars{"id": tenders.id})
	onlooker.Refused("FORBIDDEN", settle, Vars{"id": tenders.findings().Get("0.id").String(), "s": "RESOLVED"})

	o.UpdateWebSettings(Vars{"watchesPerMember": 1})
	o.Owner.Do(pause, Vars{"id": tenders.id, "p": true})
	o.Owner.Refused("CONFLICT", saveWatch, Vars{"in": tenders.input})
	o.Owner.Do(`mutation($id: ID!) { deleteWatch(id: $id) }`, Vars{"id": tenders.id})
	require.Empty(t, o.Decisions(o.Owner))
	o.Owner.Do(saveWatch, Vars{"in": tenders.input})
}
