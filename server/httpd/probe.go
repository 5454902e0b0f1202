package httpd

import (
	"context"
	"crypto/subtle"
	"io"
	"log/slog"
	"net/http"
	"time"

	"tenure/server/base/secret"
)

const readyTimeout = 2 * time.Second

// Probes are the routes that monitoring asks.
type Probes struct {
	// Ready fails while a store is away.
	Ready    func(context.Context) error
	Stopping func() bool
	Metrics  func(context.Context, io.Writer)
	// MetricsToken, if set, is the bearer token that /metrics asks for.
	MetricsToken string
	Log          *slog.Logger
}

// Handler serves the probes alone, for an address that only monitoring reaches.
func (p Probes) Handler() http.Handler {
	routes := http.NewServeMux()
	p.route(routes, false)
	return routes
}

// route gives the public no metrics without a token.
func (p Probes) route(routes *http.ServeMux, public bool) {
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { answerPlain(w, http.StatusOK, "ok") })
	routes.HandleFunc("GET /readyz", p.ready)
	routes.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		given := Bearer(r.Header.Get("Authorization"))
		switch {
		case p.MetricsToken == "" && public:
			answerPlain(w, http.StatusNotFound, "Metrics are off at this address. Set TENURE_METRICS_TOKEN or TENURE_METRICS_ADDR.")
		case p.MetricsToken != "" && subtle.ConstantTimeCompare(secret.Hash(given), secret.Hash(p.MetricsToken)) == 0:
			w.Header().Set("WWW-Authenticate", "Bearer")
			answerPlain(w, http.StatusUnauthorized, "Send the value of TENURE_METRICS_TOKEN as a bearer token.")
		default:
			w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
			p.Metrics(r.Context(), w)
		}
	})
}

func (p Probes) ready(w http.ResponseWriter, r *http.Request) {
	if p.Stopping() {
		answerPlain(w, http.StatusServiceUnavailable, "stopping")
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	if err := p.Ready(ctx); err != nil {
		p.Log.Warn("not ready", "error", err)
		answerPlain(w, http.StatusServiceUnavailable, "PostgreSQL or Redis does not answer")
		return
	}
	answerPlain(w, http.StatusOK, "ok")
}
