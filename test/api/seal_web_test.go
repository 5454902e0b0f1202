package api_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync/atomic"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"watchId": "watch", "WatchInput.id": "watch", "WatchInput.memberId": "reader", "WatchInput.channelId": "news channel",
		"Query.previewOperation.memberId": "reader", "Mutation.pauseWatch.id": "watch", "Mutation.checkWatch.id": "watch",
		"Mutation.deleteWatch.id": "spare watch", "Mutation.settleFinding.id": "finding", "Mutation.stopSiteImport.id": "site import",
	})
}

func (o outside) webSamples() map[string]string {
	return map[string]string{
		"Query.previewSource.type": "SEARCH", "Query.previewOperation.operation": `"getPrices"`,
		"Mutation.setBlockedDomains.domains": `"rival.example"`, "Mutation.importSite.address": strconv.Quote(o.shop.URL),
		"WatchInput.source": strconv.Quote(o.shop.URL), "WatchInput.criteria": `"Prices"`, "WatchInput.rhythm": "DAILY",
		"WatchInput.timeOfDay": `"08:00"`, "WatchInput.target": "CHANNEL", "ThresholdInput.value": "1",
		"Mutation.pauseWatch.paused": "false", "Mutation.settleFinding.until": `"2027-03-12T08:00:00Z"`,
	}
}

// browse adds a block list, an import, a source, a read operation, and watches of which one has a finding.
func (f *furnished) browse(word string) {
	var edition atomic.Int64
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<html><title>%s</title><p>%[1]s edition %d <a href="/%[1]s.pdf">%[1]s</a>`, word, edition.Load())
	}))
	f.T.Cleanup(site.Close)
	id := func(operation string, variables Vars) string {
		return f.Owner.Do(operation, Vars{"brand": f.BrandID, "word": word}, variables).Get("id").String()
	}
	id(`mutation($brand: ID!, $d: [String!]!) { setBlockedDomains(brandId: $brand, domains: $d) { id } }`, Vars{"d": []string{word + ".example"}})
	f.ids["site import"] = id(`mutation($brand: ID!, $url: String!) { importSite(brandId: $brand, address: $url) { id } }`, Vars{"url": site.URL})

	prices := id(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": f.BrandID, "name": word + " prices", "baseUrl": f.shop.URL}})
	read := id(`mutation($id: ID!, $word: String!) {
		saveOperation(integrationId: $id, form: {name: "getPrices", title: $word, method: "GET", path: "/prices"}) { id } }`, Vars{"id": prices})
	id(`mutation($id: ID!) { classifyOperation(id: $id, class: {}) { id } }`, Vars{"id": read})
	reader := f.Hire(word+" reader", Always(Call("web_read", Vars{"url": site.URL}), Report(word)), Vars{"workspace": []string{word + "-prices:/prices"}})
	f.Assign(reader, word+" read", Vars{"description": site.URL})
	f.ids["reader"] = reader.ID
	f.ids["news channel"] = id(`mutation($brand: ID!, $name: String!) { saveChannel(input: {brandId: $brand, name: $name}) { id } }`, Vars{"name": word + " news"})
	id(`mutation($id: ID!, $who: ID!) { setParticipating(channelId: $id, accountId: $who, participating: true) { id } }`,
		Vars{"id": f.ids["news channel"], "who": reader.AccountID})

	for kind, memberID := range map[string]string{"watch": reader.ID, "spare watch": f.ids["member"]} {
		f.ids[kind] = id(`mutation($in: WatchInput!) { saveWatch(input: $in) { id } }`,
			Vars{"in": Vars{"memberId": memberID, "name": word, "source": site.URL + "/" + word, "criteria": word, "target": "SUPERVISOR"}})
	}
	f.Settle()
	edition.Add(1)
	f.Models.Cast(Assessor, Always(Answer{Text: "1: " + word}))
	for _, kind := range []string{"watch", "spare watch"} {
		id(`mutation($id: ID!) { checkWatch(id: $id) { id } }`, Vars{"id": f.ids[kind]})
	}
	f.Settle()
	f.ids["finding"] = reader.Get("findings { nodes { id } }").Get("findings.nodes.0.id").String()
	require.NotEmpty(f.T, f.ids["finding"])
}
