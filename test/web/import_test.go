package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

const startImport = `mutation($brand: ID!, $address: String!) { importSite(brandId: $brand, address: $address) { id } }`

func importSite(co *Company, address string) gjson.Result {
	co.T.Helper()
	co.Owner.Do(startImport, Vars{"brand": co.BrandID, "address": address})
	return lastImport(co)
}

func lastImport(co *Company) gjson.Result {
	co.T.Helper()
	co.Settle()
	last := co.Owner.Do(`query($brand: ID!) { siteImports(brandId: $brand) { found visited imported cut finishedAt problems { address text } } }`,
		Vars{"brand": co.BrandID}).Get("0")
	require.NotEmpty(co.T, last.Get("finishedAt").String())
	return last
}

// articles lists each title with its version.
func articles(co *Company) (listed []string) {
	co.T.Helper()
	for _, article := range co.Owner.Do(`query($brand: ID!) { articles(brandId: $brand, published: true) { nodes { title version } } }`,
		Vars{"brand": co.BrandID}).Get("nodes").Array() {
		listed = append(listed, article.Get("title").String()+" "+article.Get("version").String())
	}
	return listed
}

func sitemap(root, entry string, addresses ...string) string {
	var entries strings.Builder
	for _, address := range addresses {
		fmt.Fprintf(&entries, "<%s><loc>%s</loc></%[1]s>", entry, address)
	}
	return fmt.Sprintf(`<?xml version="1.0"?><%s xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">%s</%[1]s>`, root, &entries)
}

func TestAHelpCentreIsImportedByItsAddressOrItsSitemap(t *testing.T) {
	t.Parallel()
	co, web, elsewhere := WithoutModel(t, AllowLoopback), startSite(t), startSite(t)
	web.file("/robots.txt", "text/plain", "User-agent: *\nDisallow: /help/internal\n")
	web.page("/help/", "Help", `<nav><a href="/help/returns?sort=new">Returns</a> <a href="/helpers">Jobs</a> <a href="`+elsewhere.URL+`/help/">Partner</a></nav>
		<p>Ask us about <a href="old">shipping</a>, <a href="refunds">refunds</a>, <a href="internal">rules</a> or <a href="gone">more</a>.</p>`)
	returns := web.page("/help/returns", "Returns", `<p>Send it back within 30 days.</p><a href="/help/">Back</a> <a href="shipping">Shipping</a>`)
	web.page("/help/shipping", "Shipping", `<p>Parcels take two days.</p>`)
	web.redirect("/help/old", "/help/shipping")
	web.redirect("/help/refunds", returns)

	done := importSite(co, web.redirect("/help", "/help/"))
	require.ElementsMatch(t, []string{"Help 1", "Returns 1", "Shipping 1"}, articles(co))
	require.EqualValues(t, 3, done.Get("imported").Int(), "a page that two addresses lead to counts once")
	require.Equal(t, []string{web.URL + "/help/gone", web.URL + "/help/internal"}, Strings(done.Get("problems.#.address")))
	require.Contains(t, done.Get("problems.1.text").String(), "robots.txt")
	require.NotContains(t, web.requests(), "/helpers")
	require.Equal(t, "Returns", co.Owner.Do(`query($brand: ID!) { searchKnowledge(brandId: $brand, query: "send it back") { article { title } } }`,
		Vars{"brand": co.BrandID}).Get("0.article.title").String())

	web.page("/help/returns", "Returns", `<p>Send it back within 60 days.</p><a href="/unlisted">More</a>`)
	web.page("/faq", "Questions", `<p>We open at nine.</p>`)
	pages := web.file("/pages.xml", "application/xml", sitemap("urlset", "url", returns, web.URL+"/help/shipping", web.URL+"/faq?id=7", elsewhere.URL+"/faq"))
	done = importSite(co, web.file("/sitemap.xml", "application/xml", sitemap("sitemapindex", "sitemap", pages)))
	require.ElementsMatch(t, []string{"Help 1", "Returns 2", "Shipping 1", "Questions 1"}, articles(co))
	require.Empty(t, done.Get("problems").Array())
	require.Contains(t, web.requests(), "/faq?id=7")
	require.NotContains(t, web.requests(), "/unlisted")

	done = importSite(co, web.file("/foreign.xml", "application/xml", sitemap("urlset", "url", elsewhere.URL+"/faq")))
	require.Contains(t, done.Get("problems.0.text").String(), "no page of its own site")
	require.Empty(t, elsewhere.requests())

	// An import that is too large is cut, runs alone, and can be stopped.
	reached, release := make(chan struct{}), make(chan struct{})
	many := []string{web.handle("/slow", func(w http.ResponseWriter, r *http.Request) {
		close(reached)
		select {
		case <-release:
		case <-r.Context().Done():
		}
		_, _ = w.Write([]byte("Too late"))
	})}
	for i := range 500 {
		many = append(many, fmt.Sprint(web.URL, "/page/", i))
	}
	large := Vars{"brand": co.BrandID, "address": web.file("/large.txt", "text/plain", strings.Join(many, "\r\n"))}
	co.Invite("Kim Lee", "sales").Refused("FORBIDDEN", startImport, large)
	id := co.Owner.Do(startImport, large).Get("id").String()
	<-reached
	co.Owner.Refused("CONFLICT", startImport, large)
	co.Owner.Do(`mutation($id: ID!) { stopSiteImport(id: $id) { id } }`, Vars{"id": id})
	close(release)
	require.JSONEq(t, `[501, 1, 0, true]`, lastImport(co).Get("[found,visited,imported,cut]").Raw)
}
