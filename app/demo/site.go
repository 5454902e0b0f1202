package demo

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"regexp"
	"time"
)

const (
	researchTitle = "Find out what green coffee costs now"
	madeUp        = "This page is made up for Tenure's sample company."
)

var sitePages = []struct{ path, title, text string }{
	{"/prices", "Green coffee prices this week", "Washed Sidama is at 7.40 a kilo, up from 6.90 a month ago. Huila is unchanged at 6.60."},
	{"/harvest", "A late harvest in Sidama", "Rain has put the harvest back by three weeks. Importers expect short supply until April."},
}

var (
	pricesPage  = regexp.MustCompile(`(http://[\d.:]+/prices)`)
	harvestPage = regexp.MustCompile(`(http://[\d.:]+/harvest)`)
)

// Site stands in for the web: a few pages, and a search in SearXNG's protocol that always finds them.
// It has a port to itself, so that web access need be allowed nothing else on this machine.
type Site struct {
	Address netip.AddrPort
	server  *http.Server
}

// StartSite serves the site on loopback until Stop.
func StartSite(ctx context.Context) (*Site, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", loopback+":0")
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	s := &Site{netip.MustParseAddrPort(listener.Addr().String()), &http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}}
	var results []any
	for _, page := range sitePages {
		results = append(results, map[string]string{"title": page.title, "url": s.origin() + page.path, "content": madeUp})
		routes.HandleFunc("GET "+page.path, func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprintf(w, "<!doctype html><title>%[1]s</title><h1>%[1]s</h1><p>%s</p><p>%s</p>", page.title, page.text, madeUp)
		})
	}
	routes.HandleFunc("GET /search", func(w http.ResponseWriter, _ *http.Request) {
		answer(w, http.StatusOK, map[string]any{"results": results})
	})
	go func() { _ = s.server.Serve(listener) }()
	return s, nil
}

// Stop closes the site's port.
func (s *Site) Stop() { _ = s.server.Close() }

func (s *Site) origin() string { return "http://" + s.Address.String() }

// researchScript reads whichever page the latest search has found.
func researchScript(latest string) []call {
	return []call{
		do("take_on", "plan", "I will look for the current prices, and for what moves them."),
		do("web_search", "query", "green coffee prices Sidama Huila"),
		do("web_read", "url", firstGroup(pricesPage, latest), "rationale", "It has this week's prices."),
		do("web_search", "query", "Sidama harvest", "rationale", "To see why Sidama has gone up."),
		do("web_read", "url", firstGroup(harvestPage, latest)),
		do("report", "text", "Sidama costs **7.40** a kilo, 0.50 more than a month ago, and Huila is unchanged at **6.60**. "+
			"The harvest in Sidama is three weeks late, so supply should stay short until April."),
	}
}
