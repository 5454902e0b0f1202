package mcp_test

import (
	"log/slog"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/base/throttle"
	"tenure/server/httpd"
	. "tenure/test/scenario"
)

func TestRequestsAreLimitedForEachPersonAndForEachAddress(t *testing.T) {
	t.Parallel()
	var config *app.Config
	co := New(t, func(used *app.Config) { config = used })
	sam := co.Invite("Sam Seller", "sales")
	first, second, owners := newToken(sam, true), newToken(sam, true), newToken(co.Owner, true)
	status := func(with token) int {
		answered, _ := co.Runtime(with.secret).Refusal()
		return answered
	}
	other, err := app.Open(t.Context(), *config, co.Clock, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, other.Close()) })
	// The next hour is used up in one go, since a real flood would race the refill.
	useUp := func(limit throttle.Limit, by string) {
		other.Door.Throttle.Forgive(t.Context(), limit, by)
		require.NoError(t, other.Door.Throttle.Use(t.Context(), throttle.Limit{Name: limit.Name, Count: 1, Period: time.Hour}, by))
	}

	useUp(httpd.Operations, sam.ID)
	answered, why := co.Runtime(first.secret).Refusal()
	require.Equal(t, http.StatusTooManyRequests, answered)
	require.Contains(t, why, "Try again in")
	require.Equal(t, http.StatusTooManyRequests, status(second), "a second token brings no second allowance")
	connect(t, co.URL, owners).call("list_members", nil)
	other.Door.Throttle.Forgive(t.Context(), httpd.Operations, sam.ID)
	connect(t, co.URL, first).call("list_members", nil)

	require.Equal(t, http.StatusUnauthorized, status(token{secret: "a guess"}))
	useUp(httpd.Knocks, "127.0.0.1")
	require.Equal(t, http.StatusTooManyRequests, status(token{secret: "a guess"}))
	require.Equal(t, http.StatusTooManyRequests, status(owners))
}
