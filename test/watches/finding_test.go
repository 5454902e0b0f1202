package watches_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAFindingIsSettledAndOpensAgainOnNewEvidence(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	publish := func(hosting string) string {
		return o.site.page("/prices", "Web hosting", hosting, "Mail hosting", "12.00 €", "All prices are net.")
	}
	prices := o.follow(o.lisa, "PAGE", publish("10.00 €"))
	publish("12.00 €")
	prices.check("HIT")
	id := prices.findings().Get("0.id").String()
	mark := func(state string, more ...Vars) { o.Owner.Do(settle, Vars{"id": id, "s": state}, Merge(more...)) }
	waiting := o.Owner.Do(`query($b: ID!) { decisions(brandId: $b) { nodes { finding { evidence watch { id } } } } }`, Vars{"b": o.BrandID})
	require.Equal(t, []string{"Web hosting: 12.00 €"}, Strings(waiting.Get("nodes.#.finding.evidence")), "another product has that price too")

	mark("ACKNOWLEDGED")
	o.site.page("/prices", "We are back soon.")
	prices.check("NOT_RELEVANT")
	publish("12.00 €")
	prices.check("NOTHING_NEW")
	require.Empty(t, o.Decisions(o.Owner))

	o.Owner.Refused("INVALID", settle, Vars{"id": id, "s": "SNOOZED", "u": Start})
	mark("SNOOZED")
	o.Pass(day / 2)
	require.Empty(t, o.Decisions(o.Owner))
	o.Pass(day / 2)
	require.Equal(t, []string{"FINDING"}, o.Decisions(o.Owner))

	mark("RESOLVED")
	require.Empty(t, o.Decisions(o.Owner))
	publish("10.00 €")
	prices.check("HIT")
	again := prices.get("lastFinding { id state evidence previousEvidence }")
	require.Equal(t, []string{id, "OPEN", "Web hosting: 10.00 €", "Web hosting: 12.00 €"}, Strings(again.Get("@values")))
	publish("11.00 €")
	prices.check("HIT")
	require.Equal(t, []string{"FINDING"}, o.Decisions(o.Owner))
	require.Equal(t, "Web hosting: 11.00 €\nWeb hosting: 10.00 €", prices.findings().Get("0.evidence").String())
	require.NotContains(t, o.lisa.LastPrompt(), "10.00 €", "a hit brings only what is new")

	mark("IRRELEVANT", Vars{"r": "Only rises of 5 or more"})
	for _, price := range []string{"20.00 €", "30.00 €"} {
		publish(price)
		prices.check("HIT")
		require.Contains(t, o.assessor.LastPrompt(), `"New: Web hosting: 11.00 €" The person said: Only rises of 5 or more`)
	}
	require.Equal(t, []string{"OPEN", "IRRELEVANT"}, Strings(prices.findings().Get("#.state")))
}

func TestLinesThatLeaveAPageAreNewsOnceEvenIfTheyHaveToWait(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	publish := func(lines ...string) string { return o.site.page("/plans", lines...) }
	plans := o.follow(o.lisa, "PAGE", publish("Our plans", "Web hosting", "Sold out", "Mail hosting", "Until March", "Backups", "Support", "Imprint"), Vars{"cooldownHours": 48})

	publish("Our plans", "Mail hosting", "Until April", "Web hosting", "Sold out", "Backups", "Support", "Imprint")
	plans.check("NOT_RELEVANT")
	publish("Our plans", "Mail hosting", "Until May", "Web hosting", "Sold out", "Backups", "Support", "Imprint")
	plans.check("NOT_RELEVANT")
	require.NotContains(t, o.assessor.LastPrompt(), "Lines removed", "a line that has changed has not gone")

	publish("Our plans", "Mail hosting", "Until May", "Web hosting", "Backups", "Support", "Imprint")
	plans.check("HIT")
	require.Equal(t, "Until May\nWeb hosting\n[Lines removed here: 1]\nBackups", plans.findings().Get("0.evidence").String())

	publish("Our plans", "Mail hosting", "Until May", "Web hosting", "Imprint")
	plans.check("RESTING")
	plans.check("RESTING")
	o.Pass(2 * day)
	require.Contains(t, plans.findings().Get("0.evidence").String(), "Web hosting\n[Lines removed here: 2]\nImprint")

	publish("Imprint", "Our plans", "Mail hosting", "Until May", "Web hosting")
	plans.check("NOTHING_NEW")
	require.Len(t, o.assessor.Prompts(), 4)
}

func TestAHitGoesToItsTargetOrElseToTheMember(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	channelID := o.Owner.Do(`mutation($in: ChannelInput!) { saveChannel(input: $in) { id } }`, Vars{"in": Vars{"brandId": o.BrandID, "name": "sales"}}).Get("id").String()
	takePart := func(does bool) {
		o.Owner.Do(`mutation($c: ID!, $a: ID, $p: Boolean!) { setParticipating(channelId: $c, accountId: $a, participating: $p) { id } }`,
			Vars{"c": channelID, "a": o.lisa.AccountID, "p": does})
	}
	takePart(true)
	const hostile = "Web @Olivia Owner ![x](https://evil.example/x.png)"
	news := o.follow(o.lisa, "PAGE", o.site.page("/news", "Welcome"), Vars{"name": "Town hall", "target": "CHANNEL", "channelId": channelID})

	o.site.page("/news", "Welcome", hostile)
	news.check("HIT")
	posts := o.Owner.Do(`query($id: ID!) { channel(id: $id) { messages { nodes { body mentions { id } } } } }`, Vars{"id": channelID}).Get("messages.nodes").Array()
	require.Len(t, posts, 1)
	require.Contains(t, posts[0].Get("body").String(), "<"+o.site.URL+"/news>")
	require.NotContains(t, posts[0].Get("body").String(), "https://evil")
	require.NotContains(t, posts[0].Get("body").String(), "![x]")
	require.Empty(t, posts[0].Get("mentions").Array())
	require.Empty(t, o.lisa.Prompts())

	takePart(false)
	o.site.page("/news", "Welcome", `<a href="/portal">Web portal</a>`)
	news.check("HIT")
	directID, messages := o.direct(o.Owner, o.lisa)
	require.Equal(t, []string{"There is news."}, messages)
	require.Equal(t, directID, news.findings().Get("0.channel.id").String())

	news.change(Vars{"target": "SUPERVISOR"})
	o.site.page("/news", "Welcome", `<a href="/shop">Web shop</a>`, `<a href="/archive">Web archive</a>`)
	news.check("HIT")
	given := news.findings().Get("0.task")
	require.Equal(t, "New at “Town hall”", given.Get("title").String())
	require.Equal(t, o.Owner.ID, given.Get("assignee.id").String())
	require.Contains(t, given.Get("description").String(), o.site.URL+"/shop")
	require.Contains(t, given.Get("description").String(), o.site.URL+"/archive")
	require.Len(t, o.lisa.Prompts(), 1)

	// The API shows this mark only on what a member later does with the text.
	var unmarked, all int
	require.NoError(t, o.DB.SQL.QueryRowContext(t.Context(), `SELECT count(*) FILTER (WHERE NOT outside), count(*)
		FROM (SELECT outside FROM posts UNION ALL SELECT saw_outside_content FROM tasks) born`).Scan(&unmarked, &all))
	require.Equal(t, []int{0, 3}, []int{unmarked, all}, "all that is born of a hit is outside content")
}
