package chaos_test

import (
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/binary"
	"tenure/test/client"
)

const metricsToken = "the-token-for-metrics"

func TestTheOperatorSeesWorkersComeAndDrainAndNoContent(t *testing.T) {
	t.Parallel()
	r := withSharedStores(t)
	r.env["TENURE_LOG_FORMAT"], r.env["TENURE_LOG_LEVEL"], r.env["TENURE_METRICS_TOKEN"] = "JSON", "debug", metricsToken
	server := r.serve("--no-worker")
	delete(r.env, "TENURE_METRICS_TOKEN")
	r.env["TENURE_METRICS_ADDR"] = "127.0.0.1:0"

	// A signed-in operator is not the token.
	require.Equal(t, http.StatusUnauthorized, r.get(r.co.Client, "/metrics").Status)
	scraper := client.New(r.co.URL)
	scraper.Header.Set("Authorization", "Bearer not-"+metricsToken)
	require.Equal(t, http.StatusUnauthorized, r.get(scraper, "/metrics").Status)
	scraper.Header.Set("Authorization", "Bearer "+metricsToken)

	r.model.hold()
	r.assign(r.hire("Lisa", 1), " and the Zwirnmeier offer")
	r.requireMetrics(scraper, "tenure_workers 0", `tenure_work{state="queued"} 1`, `tenure_store_up{store="postgres"} 1`)
	require.EqualValues(t, 0, r.system().Get("workers").Int())

	first := r.worker()
	probes := client.New("http://" + r.printed(first, `"serving metrics","address":"(\S+)"`))
	r.model.awaitHeld(1)
	r.requireMetrics(probes, "tenure_sessions 1", `tenure_model_calls_total{model="stand-in",outcome="OK"} 4`, `tenure_work{state="working"} 1`)
	require.Equal(t, http.StatusOK, r.get(probes, "/readyz").Status)
	require.Equal(t, http.StatusNotFound, r.get(probes, "/graphql").Status)

	first.Signal(syscall.SIGTERM)
	await(t, "the worker to say that it drains", func() bool { return r.system().Get("processes.#(stopping==true).sessions").Int() == 1 })
	require.EqualValues(t, 0, r.system().Get("workers").Int())
	require.Equal(t, http.StatusServiceUnavailable, r.get(probes, "/readyz").Status)
	r.model.release()
	require.NoError(t, first.Wait())
	require.Len(t, r.system().Get("processes").Array(), 1, "a worker that stops leaves at once")

	second := r.worker()
	r.requireEachDoneOnce(1)
	metrics := r.requireMetrics(scraper, "tenure_workers 1", `tenure_open_decisions{kind="REVIEW"} 1`)
	require.Contains(t, metrics, `tenure_request_duration_seconds_count{route="POST /graphql"}`)

	logs := regexp.MustCompile(`(?m)^(Tenure is running|Set it up|  http\S+/setup|The worker is running).*`).
		ReplaceAllString(server.Output()+first.Output()+second.Output(), "")
	require.Contains(t, logs, `"msg":"called a model"`)
	for line := range strings.Lines(logs) {
		require.True(t, line == "\n" || gjson.Valid(line), line)
	}
	for _, private := range []string{"Zwirnmeier", "Lisa", "eight totals", "stand-in-key", metricsToken, binary.SetUpToken, binary.Email, binary.Password} {
		require.NotContains(t, logs+metrics, private)
	}
}

func TestACallThatOutlastsTheDrainIsCutOffAndMadeAgain(t *testing.T) {
	t.Parallel()
	r := withSharedStores(t)
	r.env["TENURE_DRAIN_TIME"] = "100ms"
	server := r.serve()
	require.Equal(t, http.StatusNotFound, r.get(r.co.Client, "/metrics").Status, "metrics are off by default")
	r.holdMidTask(1)

	require.NoError(t, server.Stop())
	r.model.release()
	r.serve()

	r.requireEachDoneOnce(1)
	require.Len(t, r.model.callsFor("Lisa 1"), binary.Steps+1)
	require.NotContains(t, server.Output(), "level=ERROR")
}

func (r *rig) system() gjson.Result {
	r.t.Helper()
	system, err := r.co.Call(r.t.Context(), `{ system { workers processes { stopping sessions } } }`, nil)
	require.NoError(r.t, err)
	return system
}

func (r *rig) get(from *client.Client, path string) client.Response {
	r.t.Helper()
	response, err := from.Send(r.t.Context(), http.MethodGet, path, "", nil)
	require.NoError(r.t, err)
	return response
}

func (r *rig) requireMetrics(from *client.Client, lines ...string) string {
	r.t.Helper()
	metrics := string(r.get(from, "/metrics").Body)
	for _, line := range lines {
		require.Contains(r.t, metrics, "\n"+line+"\n")
	}
	return metrics
}
