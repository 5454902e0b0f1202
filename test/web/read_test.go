package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func refusalOf(co *Company, address string) string {
	co.T.Helper()
	refusal := co.Owner.Refused("INVALID", preview, source(co, "PAGE", address))
	require.Equal(co.T, "source", refusal.Field)
	return refusal.Message
}

func TestTheBlockListTakesWhatPeoplePasteAndHoldsAfterARedirect(t *testing.T) {
	t.Parallel()
	co, web := New(t, AllowLoopback), startSite(t)
	blocking := func(domains ...string) Vars {
		return Vars{"brand": co.BrandID, "domains": append([]string{}, domains...)}
	}

	require.Equal(t, []string{"rival.localhost", "xn--bcher-kva.localhost", "shop.example", "a.example", "b.example", "c.example"},
		Strings(co.Owner.Do(block, blocking(
			"\uFEFF RIVAL.localhost.\r\n\r\n*.rival.localhost", "https://www.Bücher.localhost:8443/neu#oben", "shop.example/list?languages=en,de;page=2",
			"a.example/,b.example;\u00A0c.example", "",
		)).Get("blockedDomains")))
	require.Contains(t, co.Owner.Refused("INVALID", block, blocking("a.example", "rival")).Message, "“rival”")
	co.Invite("Kim Lee", "sales").Refused("FORBIDDEN", block, blocking())

	const blocked = "block list"
	for _, host := range []string{"rival", "Shop.RIVAL", "bücher", "xn--bcher-kva", "neu.BÜCHER"} {
		require.Contains(t, refusalOf(co, web.named(host)), blocked, host)
	}
	require.Empty(t, web.requests())

	offer := web.named("shop.rival") + "/offer"
	moved := web.redirect("/moved", offer)
	list := web.page("/list", "List", `<p>Compare <a href="`+offer+`">their offer</a>.</p>`)
	results := tries(co, co.Hire("Lisa", nil), offer+" "+moved+" "+list, read(offer), read(moved), read(list))
	require.Contains(t, results[0], blocked)
	require.Contains(t, results[1], blocked)
	require.Contains(t, results[2], "Compare their offer.")
	require.NotContains(t, results[2], offer)
	require.NotContains(t, web.requests(), "/offer")

	co.Owner.Do(block, blocking("127.0.0.1"))
	require.Contains(t, refusalOf(co, list), blocked)
	other := co.OtherBrand("Other", "Otto Other")
	require.Equal(t, "List", other.Owner.Do(preview, source(other, "PAGE", list)).Get("title").String(), "each brand has its own list")
}

func TestReadingKeepsToRobotsTxtAndToItsLimits(t *testing.T) {
	t.Parallel()
	co, web := WithoutModel(t, AllowLoopback), startSite(t)
	web.file("/robots.txt", "text/plain", "User-agent: *\nDisallow: /\n\nUser-agent: tenure\nDisallow: /private\nAllow: /private/press\n")
	titleOf := func(address string) string {
		return co.Owner.Do(preview, source(co, "PAGE", address)).Get("title").String()
	}

	// The wait for a page that never ends runs beside the other checks.
	endless, late := startSite(t).handle("/", func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "<p>In a moment")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}), make(chan error, 1)
	go func() {
		_, err := co.Owner.Call(t.Context(), preview, source(co, "PAGE", endless))
		late <- err
	}()

	require.Equal(t, "Press", titleOf(web.page("/private/press", "Press", "News")))
	require.Contains(t, refusalOf(co, web.page("/private/plans", "Plans", "Secret")), "robots.txt does not allow")
	require.Contains(t, refusalOf(co, web.redirect("/plans", "/private/plans")), "robots.txt does not allow")
	require.NotContains(t, web.requests(), "/private/plans")

	const megabyte = 1 << 20
	require.Equal(t, "Full", titleOf(web.file("/full", "text/plain", "Full"+strings.Repeat(" ", 2*megabyte-len("Full")))))
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	packed := web.handle("/packed", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packer := gzip.NewWriter(w)
		_, _ = io.WriteString(packer, strings.Repeat("x", 2*megabyte+1))
		_ = packer.Close()
	})
	feed := web.file("/feed", "application/rss+xml", `<rss version="2.0"><channel><title>News</title><item><title>One</title><link>/one</link></item></channel></rss>`)
	for address, said := range map[string]string{
		packed: "larger than 2 MB", feed: "is a feed",
		web.file("/report.pdf", "application/pdf", "%PDF-1.7"):    "Downloads are not read",
		web.handle("/account", status(http.StatusUnauthorized)):   "needs a login",
		web.redirect("/circle", "/circle"):                        "redirects too often",
		strings.Replace(web.URL, "//", "//kim:secret@", 1) + "/a": "no web address",
		strings.Replace(web.URL, "http", "ftp", 1):                "no web address",
	} {
		require.Contains(t, refusalOf(co, address), said, address)
	}

	home := web.page("/", "Home", `<link rel="alternate" type="application/rss+xml" href="/feed"><p>Welcome</p>`)
	require.Equal(t, []string{feed}, Strings(co.Owner.Do(preview, source(co, "PAGE", home)).Get("feeds")))
	require.Contains(t, co.Owner.Refused("INVALID", preview, source(co, "FEED", home)).Message, feed)
	require.JSONEq(t, `[{"title": "One", "link": "`+web.URL+`/one"}]`, co.Owner.Do(preview, source(co, "FEED", feed)).Get("entries").Raw)

	web.handle("/robots.txt", status(http.StatusServiceUnavailable))
	require.Equal(t, "Home", titleOf(home), "the rules are kept for an hour")
	require.ErrorContains(t, <-late, "within 10 seconds")
	co.Clock.Pass(2 * time.Hour)
	require.Contains(t, refusalOf(co, home), "robots.txt could not be fetched")
	web.handle("/robots.txt", status(http.StatusForbidden))
	require.Equal(t, "Plans", titleOf(web.URL+"/private/plans"))
}

func TestAPrivateAddressIsNotReachedUnlessTheOperatorAllowsIt(t *testing.T) {
	t.Parallel()
	co, web := New(t), startSite(t)
	intranet := web.page("/", "Intranet", "Salaries")

	require.Contains(t, refusalOf(co, intranet), "TENURE_FETCH_ALLOW")
	require.Contains(t, refusalOf(co, strings.Replace(intranet, "127.0.0.1", "localhost", 1)), "private network")
	require.Contains(t, tries(co, co.Hire("Lisa", nil), intranet, read(intranet))[0], "private network")
	require.Contains(t, importSite(co, intranet).Get("problems.0.text").String(), "private network")

	require.Empty(t, web.requests())
}
