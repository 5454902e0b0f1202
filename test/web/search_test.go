package web_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/search"
	. "tenure/test/scenario"
	"tenure/test/searchserver"
)

// withFreeWork connects a model that costs nothing and cannot search, so that all spending is on searches.
func withFreeWork(t *testing.T) *Company {
	co := WithoutModel(t)
	co.ModelID = co.SaveModel(Vars{"protocol": "OPENAI_CHAT", "inputPrice": "0", "outputPrice": "0"})
	co.Search.Find(search.Result{Title: "A grant", URL: "https://grants.example/digital", Snippet: "Half of the cost"})
	return co
}

func connectAnthropic(co *Company) {
	co.SaveModel(Vars{"name": "searcher", "baseUrl": co.Search.URL, "apiKey": SearchKey})
}

func TestEachProviderSearchesAtItsPriceAndTheNextStandsIn(t *testing.T) {
	t.Parallel()
	co := withFreeWork(t)
	lisa := co.Hire("Lisa", nil)
	seen := 0
	expect := func(said, spent string, asked ...search.Provider) {
		t.Helper()
		require.Contains(t, tries(co, lisa, "", searchFor("digital grant"))[0], said)
		var providers []search.Provider
		for _, query := range co.Search.Queries()[seen:] {
			providers, seen = append(providers, query.Provider), seen+1
		}
		require.Equal(t, asked, providers)
		require.JSONEq(t, `{"spent": "`+spent+`", "reserved": "0.00"}`, lisa.Get("budget { spent reserved }").Get("budget").Raw)
	}
	const found = "https://grants.example/digital\nHalf of the cost"

	expect("No search provider is set up", "0.00")
	require.Equal(t, "provider", co.Owner.Refused("INVALID", updateWeb, Vars{"in": Vars{"provider": "BRAVE"}}).Field)
	connectAnthropic(co)
	require.Equal(t, []string{"BRAVE", "SEARXNG", "ANTHROPIC"},
		co.UpdateWebSettings(Vars{"braveApiKey": ` "` + SearchKey + `"` + "\n", "searxngUrl": co.Search.URL + "/search?q=test"}))
	expect(found, "0.005", search.Brave)

	co.Search.Fail(search.Brave, searchserver.Outage)
	expect(found, "0.005", search.Brave, search.SearXNG)
	co.Search.Fail(search.SearXNG, searchserver.SearchFails)
	// The fee of 0.01, and 8,000 tokens in and 200 out.
	expect(found, "0.0234", search.Brave, search.SearXNG, search.Anthropic)
	co.Search.Fail(search.Anthropic, searchserver.SearchFails)
	expect("ANTHROPIC is not answering", "0.0318", search.Brave, search.SearXNG, search.Anthropic)

	co.UpdateWebSettings(Vars{"provider": "BRAVE"})
	co.Search.Fail(search.Brave, searchserver.Exhausted)
	expect("no credit left", "0.0318", search.Brave)
	co.Search.Fail(search.Brave, searchserver.Disabled)
	expect("has to check its settings", "0.0318", search.Brave)
	co.Search.Fail(search.Brave, searchserver.HangUp) // It may have been billed.
	expect("BRAVE is not answering", "0.0368", search.Brave)

	require.EqualValues(t, 7, lisa.Get("webAccess { searchesToday }").Get("webAccess.searchesToday").Int(), "a fallback is no second search")
	require.Equal(t, []string{"SEARXNG", "ANTHROPIC"}, co.UpdateWebSettings(Vars{"provider": "AUTO", "braveApiKey": ""}))
}

func TestNoSearchIsMadeThatTheBudgetCannotPayFor(t *testing.T) {
	t.Parallel()
	co := withFreeWork(t)
	co.UpdateWebSettings(Vars{"braveApiKey": SearchKey, "bravePrice": "1000"})
	const tooDear = "cannot pay for a search"
	lisa := co.Hire("Lisa", Always(searchFor("grant"), Done), Vars{"monthlyBudget": "2.50"})
	lisa.Update(Vars{"parallelTasks": 4})
	spent := func() string { return lisa.Get("budget { spent }").Get("budget.spent").String() }

	lisa.Pause()
	for range 4 {
		co.Assign(lisa, "Search")
	}
	lisa.Resume()
	co.Settle()
	require.Len(t, co.Search.Queries(), 2)
	require.Equal(t, "2.00", spent())
	require.Contains(t, tries(co, lisa, "", searchFor("grant"))[0], tooDear)
	require.EqualValues(t, 2, lisa.Get("webAccess { searchesToday }").Get("webAccess.searchesToday").Int(), "a refused search is not counted")

	// A person's preview is the brand's expense, and the brand's budget binds both.
	co.UpdateBrand(Vars{"monthlyBudget": "3.50"})
	require.Equal(t, "A grant", co.Owner.Do(preview, source(co, "SEARCH", "grant")).Get("entries.0.title").String())
	require.Contains(t, co.Owner.Refused("CONFLICT", preview, source(co, "SEARCH", "grant")).Message, tooDear)
	require.Contains(t, tries(co, co.Hire("Tom", nil), "", searchFor("grant"))[0], tooDear)
	require.Equal(t, "3.00", co.Brand("budget { spent }").Get("budget.spent").String())
	co.UpdateBrand(Vars{"monthlyBudget": nil})

	// Anthropic's search needs 0.074548: its fee, the results at the price of a cache write, and the whole reply.
	connectAnthropic(co)
	co.UpdateWebSettings(Vars{"bravePrice": "1"})
	co.Search.Fail(search.Brave, searchserver.Outage)
	lisa.Update(Vars{"monthlyBudget": "2.0745"})
	require.Contains(t, tries(co, lisa, "", searchFor("grant"))[0], "BRAVE is not answering")
	require.Equal(t, "2.00", spent())
	lisa.Update(Vars{"monthlyBudget": "2.0746"})
	require.Contains(t, tries(co, lisa, "", searchFor("grant"))[0], "A grant")

	co.Invite("Adam Admin", "admin").Refused("FORBIDDEN", updateWeb, Vars{"in": Vars{"bravePrice": "0"}})
	for field, value := range (Vars{"searchesPerDay": 0, "pagesPerDay": 1001, "watchesPerMember": 101, "braveApiKey": "two words", "searxngUrl": "ftp://files"}) {
		require.Equal(t, field, co.Owner.Refused("INVALID", updateWeb, Vars{"in": Vars{field: value}}).Field)
	}
}

func TestPersonalDataAndBlockedDomainsStayOutOfSearches(t *testing.T) {
	t.Parallel()
	co := withFreeWork(t)
	co.UpdateWebSettings(Vars{"braveApiKey": SearchKey})

	for query, named := range map[string]string{
		"kim.lee@example.org order": "mail address", "KIM (at) example (dot) org": "mail address", "ｋｉｍ＠example.org": "mail address",
		"who is +49 30 23125 123": "phone number", "030/23125123 owner": "phone number", "call (202) 555-0143": "phone number",
		"DE89 3704 0044 0532 0130 00": "IBAN", "bank of de89370400440532013000": "IBAN",
		"x": "2 to 400", strings.Repeat("x", 401): "2 to 400", strings.Repeat("a ", 51): "50 words",
	} {
		refusal := co.Owner.Refused("INVALID", preview, source(co, "SEARCH", query))
		require.Equal(t, "source", refusal.Field)
		require.Contains(t, refusal.Message, named, query)
	}
	require.Contains(t, tries(co, co.Hire("Lisa", nil), "", searchFor("kim@example.org"))[0], "mail address")
	require.Empty(t, co.Search.Queries())

	for _, query := range []string{
		"tenders 01.03.2027 - 31.12.2027", "deadline 2027-03-01 10:30", "03/01/2027 holiday", "web development from 20,000", "price 1.299.000,00 €",
		"20 000 - 150 000 EUR", "§ 312g Abs. 2 Nr. 9 BGB", "section 4.2.1.3 ISO 9001:2015", "Regulation (EU) 2016/679 Art. 6", "react@18.2.0 changes",
	} {
		co.Owner.Do(preview, source(co, "SEARCH", query))
		queries := co.Search.Queries()
		require.Equal(t, query, queries[len(queries)-1].Text)
	}

	co.Owner.Do(block, Vars{"brand": co.BrandID, "domains": []string{"Rival.example", "bücher.example"}})
	var results []search.Result
	for _, host := range []string{"rival.example", "Shop.RIVAL.example.", "xn--bcher-kva.example", "www.bücher.example", "arrival.example", "rival.example.test"} {
		results = append(results, search.Result{Title: host, URL: "https://" + host + "/"})
	}
	co.Search.Find(results...)
	require.Equal(t, []string{"arrival.example", "rival.example.test"}, Strings(co.Owner.Do(preview, source(co, "SEARCH", "books")).Get("entries.#.title")))
}
