package connections_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	. "tenure/test/scenario"
)

func TestATimeoutFailsAReadAndLeavesAWriteToAPerson(t *testing.T) {
	t.Parallel()
	co := New(t, func(config *app.Config) { config.ConnectionTimeout = 3 * time.Second })
	_, api := connectShop(co, "Shop")
	api.answers(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	tom := hire(co, "Tom", "/orders")

	require.Contains(t, tom.does(invoke("listOrders", nil))[0], "did not answer in time")
	refunding := tom.proposes(invoke("refundOrder", Vars{"id": "7"}))
	refunding.approve()
	co.Pass(time.Hour)

	require.Equal(t, "UNKNOWN", refunding.get("execution { state }").Get("execution.state").String())
	require.Contains(t, co.Decisions(co.Owner), "OUTCOME")
	require.Equal(t, []string{"GET /orders", "POST /orders/7/refunds"}, api.lines())
	require.NotEmpty(t, api.last().header.Get("Idempotency-Key"))
}

func TestAHugeAnswerOrARateLimitGivesAClearResult(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop")
	tom := hire(co, "Tom", "/orders")

	api.answers(says(http.StatusOK, strings.Repeat("An order. ", 300_000)))
	require.Contains(t, tom.does(invoke("listOrders", nil))[0], "The answer was too long")
	require.Less(t, len(tom.LastPrompt()), 100_000)

	api.answers(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "90")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	tom.proposes(invoke("refundOrder", Vars{"id": "7"})).approve()
	require.Regexp(t, `had no effect.*less often.*1m30s`, tom.results()[0])
	require.Len(t, api.lines(), 2)
	require.Empty(t, shop.trouble())
}

func TestABrokenConnectionTellsAPersonOnceForEachSpell(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop", Vars{"bearerToken": "expired-key"})
	tom := hire(co, "Tom", "/orders")

	api.answers(says(http.StatusUnauthorized, ""))
	require.Contains(t, tom.does(invoke("listOrders", nil), invoke("exportOrders", nil))[1], "refused the credential")
	co.Owner.Do(update, shop.id, Vars{"name": "Web shop"})
	require.Contains(t, shop.trouble(), "HTTP 401", "a new name mends nothing")
	tom.does(invoke("listOrders", nil))
	require.Equal(t, 1, notices(co, "CONNECTION_BROKEN"))

	api.answers(says(http.StatusOK, "[]"))
	tom.does(invoke("listOrders", nil))
	require.Empty(t, shop.trouble())

	// The system is up, but not with TLS.
	co.Owner.Do(update, shop.id, Vars{"url": strings.Replace(api.URL, "http:", "https:", 1), "login": Vars{"kind": "NONE"}})
	require.Contains(t, tom.does(invoke("listOrders", nil))[0], "No connection to the system came about")
	require.Equal(t, 2, notices(co, "CONNECTION_BROKEN"))
}
