package monitor

import (
	"context"
	"errors"
	"log/slog"
	"regexp"
	"strings"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"tenure/server/wire/llm"
)

// One scale in seconds, from a request to a session.
var durations = []float64{0.01, 0.05, 0.25, 1, 5, 15, 60, 300}

var unfitForLabel = regexp.MustCompile(`[^\w .:/@{}+-]`)

// series names a metric with its labels, which come as pairs of name and value.
func series(name string, labels ...string) string {
	var pairs []string
	for i := 0; i < len(labels); i += 2 {
		pairs = append(pairs, labels[i]+`="`+unfitForLabel.ReplaceAllString(labels[i+1], "_")+`"`)
	}
	return name + "{" + strings.Join(pairs, ",") + "}"
}

func observe(began time.Time, name string, labels ...string) {
	metrics.GetOrCreatePrometheusHistogramExt(series(name, labels...), durations).UpdateDuration(began)
}

func add(count int, name string, labels ...string) {
	metrics.GetOrCreateCounter(series(name, labels...)).Add(count)
}

// CountRequest takes the route's pattern and never the path, which can hold a secret.
func CountRequest(log *slog.Logger, route string, began time.Time) {
	observe(began, "tenure_request_duration_seconds", "route", route)
	log.Debug("answered a request", "route", route, "took", time.Since(began))
}

// CountJob notes a job that has ended.
func CountJob(kind string, began time.Time, err error) {
	observe(began, "tenure_job_duration_seconds", "kind", kind)
	add(oneIf(err != nil), "tenure_job_failures_total", "kind", kind)
}

// CountedModels counts and logs the calls of its Client.
type CountedModels struct {
	Client llm.Client
	Log    *slog.Logger
}

// Complete implements llm.Client.
func (c CountedModels) Complete(ctx context.Context, endpoint llm.Endpoint, request llm.Request) (llm.Reply, error) {
	began := time.Now()
	reply, err := c.Client.Complete(ctx, endpoint, request)
	c.count(endpoint.Model, began, reply.Usage, err)
	return reply, err
}

// Embed implements llm.Client.
func (c CountedModels) Embed(ctx context.Context, endpoint llm.Endpoint, texts []string) (llm.Embeddings, error) {
	began := time.Now()
	embeddings, err := c.Client.Embed(ctx, endpoint, texts)
	c.count(endpoint.Model, began, embeddings.Usage, err)
	return embeddings, err
}

func (c CountedModels) count(model string, began time.Time, usage *llm.Usage, err error) {
	outcome, level, message := "OK", slog.LevelDebug, "called a model"
	if err != nil {
		outcome, level, message = string(llm.OutcomeUnknown), slog.LevelWarn, "a model call failed"
	}
	if failure, classed := errors.AsType[*llm.Error](err); classed {
		outcome = string(failure.Failure)
	}
	c.Log.Log(context.Background(), level, message, "model", model, "outcome", outcome, "took", time.Since(began))
	observe(began, "tenure_model_call_duration_seconds", "model", model)
	add(1, "tenure_model_calls_total", "model", model, "outcome", outcome)
	if usage != nil {
		add(usage.Prompt(), "tenure_model_tokens_total", "model", model, "kind", "prompt")
		add(usage.Output, "tenure_model_tokens_total", "model", model, "kind", "output")
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
