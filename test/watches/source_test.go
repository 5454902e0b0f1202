package watches_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/search"
	. "tenure/test/scenario"
	"tenure/test/searchserver"
)

func TestAnOperationIsWatchedForAnyChangeOrForACrossing(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	shopID := o.Owner.Do(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": o.BrandID, "name": "Shop", "baseUrl": o.site.URL, "login": Vars{"kind": "BEARER", "secret": "shop-token"},
	}}).Get("id").String()
	for name, method := range map[string]string{"stock": "GET", "reorder": "POST"} {
		o.Owner.Do(`mutation($s: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $s, form: $form) { id } }`,
			Vars{"s": shopID, "form": Vars{"name": name, "title": name, "method": method, "path": "/" + name, "parameters": []Vars{}}})
	}
	stock := func(bags int) {
		o.site.put("/stock", fmt.Sprintf(`{"coffee": {"bags": %d}, "password": "hunter%[1]d"}`, bags))
	}
	stock(30)
	o.Owner.Refused("INVALID", saveWatch, Vars{"in": inputOf(o.lisa, "OPERATION", "shop:stock")})
	o.lisa.Update(Vars{"workspace": []string{"shop:/"}})
	o.Owner.Refused("INVALID", saveWatch, Vars{"in": inputOf(o.lisa, "OPERATION", "shop:reorder")})
	require.Equal(t, []string{"shop:stock"}, Strings(o.lisa.Get(`readOperations { tool }`).Get("readOperations.#.tool")))
	preview := o.Owner.Do(`query($m: ID!) { previewOperation(memberId: $m, operation: "shop:stock") { text numbers { field value } } }`, Vars{"m": o.lisa.ID})
	require.JSONEq(t, `[{"field": "coffee.bags", "value": 30}]`, preview.Get("numbers").Raw)
	require.NotContains(t, preview.Raw, "hunter")

	hourly := Vars{"rhythm": "HOURLY", "criteria": nil, "target": "SUPERVISOR"}
	anyChange := o.follow(o.lisa, "OPERATION", "shop:stock", hourly)
	low := o.follow(o.lisa, "OPERATION", "shop:stock", hourly, Vars{"threshold": Vars{"field": "coffee.bags", "above": false, "value": 10}})
	for _, hour := range []struct {
		bags           int
		anyChange, low string
	}{{30, "NOTHING_NEW", "NOTHING_NEW"}, {10, "HIT", "NOTHING_NEW"}, {7, "HIT", "HIT"}, {5, "HIT", "NOTHING_NEW"}, {30, "HIT", "NOTHING_NEW"}, {9, "HIT", "HIT"}} {
		stock(hour.bags)
		o.Pass(time.Hour)
		require.Equal(t, []string{hour.anyChange, hour.low}, []string{anyChange.outcome(), low.outcome()}, "%d bags", hour.bags)
	}
	require.Equal(t, []string{"coffee.bags: 9 (< 10)"}, Strings(low.findings().Get("#.summary")))
	require.Empty(t, o.assessor.Prompts())

	o.site.put("/stock", `{"coffee": null}`)
	low.check("UNREADABLE")
	o.lisa.Update(Vars{"workspace": []string{}})
	anyChange.check("UNREADABLE")
	require.Contains(t, anyChange.get("problem").String(), "workspace")
	require.Empty(t, o.site.answers("/reorder"))
}

func TestASearchIsWatchedAndItsFindingsPassToAColleagueButNeverBack(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	engine := searchserver.Start("unused")
	t.Cleanup(engine.Close)
	o.UpdateWebSettings(Vars{"provider": "SEARXNG", "searxngUrl": engine.URL})
	var results []search.Result
	find := func(title string) {
		results = append(results, search.Result{Title: title, URL: fmt.Sprint("https://example.org/", len(results)), Snippet: "Bids close on Friday."})
		engine.Find(results...)
	}
	find("Web shop from before")
	tom := o.Hire("Tom", replies)
	tenders := o.follow(o.lisa, "SEARCH", "tenders for web development")
	o.Owner.Refused("INVALID", saveWatch, Vars{"in": inputOf(tom, "COLLEAGUE", tom.ID)})
	forth := o.follow(tom, "COLLEAGUE", o.lisa.ID, Vars{"rhythm": "HOURLY", "cooldownHours": 240})
	back := o.follow(o.lisa, "COLLEAGUE", tom.ID, Vars{"rhythm": "HOURLY"})
	require.Equal(t, "Lisa", forth.get("title").String())

	results[0].Snippet = "Only its words have changed."
	find("Web portal")
	tenders.check("HIT")
	o.Pass(time.Hour)
	require.Equal(t, []string{"https://example.org/1"}, forth.links())
	require.Contains(t, tom.LastPrompt(), "Bids close on Friday.", "the hand-off carries the evidence")
	require.Equal(t, tenders.findings().Get("0.seenAt").String(), forth.findings().Get("0.seenAt").String())

	find("Web archive")
	tenders.check("HIT")
	o.Pass(time.Hour)
	require.Contains(t, forth.get("problem").String(), "cooldown")
	o.Pass(10 * day)
	require.Equal(t, []string{"https://example.org/2", "https://example.org/1"}, forth.links())
	o.Pass(time.Hour)
	require.Equal(t, "NOTHING_NEW", back.outcome())
	require.Empty(t, back.links())
	require.Len(t, o.assessor.Prompts(), 4)
}
