package calendar

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/ent"
	"tenure/server/org/login"
)

func TestAProvidersClientReachesNoOtherHost(t *testing.T) {
	t.Parallel()
	own, other := httptest.NewServer(http.NotFoundHandler()), httptest.NewServer(http.NotFoundHandler())
	defer own.Close()
	defer other.Close()
	diary := Diary{Providers: map[Kind]Provider{Google: {URL: func(string) string { return own.URL }}}}
	client := diary.wayTo(&ent.Calendar{Kind: string(Google), MayBePrivate: true}, login.Login{}, "").Client

	for address, want := range map[string]error{own.URL: nil, other.URL: errOtherHost} {
		response, err := client.Get(address)
		require.ErrorIs(t, err, want)
		if err == nil {
			response.Body.Close()
		}
	}
}
