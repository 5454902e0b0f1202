package monitor

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/VictoriaMetrics/metrics"
	"github.com/lib/pq"
	"github.com/stretchr/testify/require"

	"tenure/server/base/fault"
	"tenure/server/wire/llm"
)

func TestTheLogKeepsAnErrorsCauseAndNotWhatItRepeats(t *testing.T) {
	t.Parallel()
	_, notANumber := strconv.Atoi(`say "marker" twice`)
	echo := &llm.Error{Failure: llm.Rejected, Message: "cannot read marker"}
	for want, err := range map[string]error{
		`strconv.Atoi: parsing "…": invalid syntax`: notANumber,
		`Post "https://shop.example:8443": EOF`:     &url.Error{Op: "Post", URL: "https://kim:marker@shop.example:8443/marker?key=marker", Err: errors.New("EOF")},
		"550 <…@…>: no such user":                   errors.New("550 <jörg.marker@marker.example>: no such user"),
		"embed: model: REJECTED\nand more":          errors.Join(fmt.Errorf("embed: %w", echo), errors.New("and more")),
		"give: refused: INVALID title":              fmt.Errorf("give: %w", fault.Invalid("title", "%s", "marker")),

		"pq: invalid input syntax for type json: (22P02 invalid_text_representation)": &pq.Error{
			Code: "22P02", Message: "invalid input syntax for type json: \"a\nmarker\"", Detail: "marker",
		},
		"pq: duplicate key in (23505 unique_violation) accounts accounts_email": &pq.Error{
			Code: "23505", Message: `duplicate key in "accounts_email"`, Table: "accounts", Constraint: "accounts_email", Detail: "marker",
		},

		`could not open "/var/lib/tenure/run"`:   errors.New(`could not open "/var/lib/tenure/run"`),
		`missing required field "Task.title"`:    errors.New(`missing required field "Task.title"`),
		"panic\n\tgithub.com/lib/pq@v1.2.3/a.go": errors.New("panic\n\tgithub.com/lib/pq@v1.2.3/a.go"),
	} {
		var written strings.Builder
		NewLog(&written, JSON, slog.LevelInfo).Warn("failed", "error", err)

		var line struct{ Error string }
		require.NoError(t, json.Unmarshal([]byte(written.String()), &line))
		require.Equal(t, want, line.Error)
	}
}

func TestALibrarysOwnMessageIsMaskedToo(t *testing.T) {
	t.Parallel()
	var written strings.Builder
	NewLog(&written, Text, slog.LevelInfo).Info("cannot dial redis://:marker@cache:6379/0 for marker@example.org")

	require.Contains(t, written.String(), `msg="cannot dial redis://cache:6379 for …@…"`)
}

// The library panics on a name that it cannot read, and an admin names a model freely.
func FuzzAnyLabelGivesAValidSeries(f *testing.F) {
	for _, seed := range []string{"", "org/model:8b", `a"} 1`, "line\nbreak\\", "größer,als=", "POST /hooks/{id}/{token...}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, value string) {
		require.NoError(t, metrics.ValidateMetric(series("tenure_calls", "model", value, "outcome", "OK")))
	})
}
