//go:build slow

package api_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/app"
	"tenure/graph"
	. "tenure/test/scenario"
)

// Longer than any text that Tenure keeps, and short enough for a request.
const oversize = 600_000

// trail leads to an argument, or to an input's field.
type trail []step

type step struct {
	owner, name string
	wanted      *ast.Type
}

// It follows the schema, so it finds an input for which nobody has stated a limit.
func TestNoInputOfAnyFieldKeepsOrEchoesAValueOfAnySize(t *testing.T) {
	var config app.Config
	co := New(t, AllowLoopback, func(used *app.Config) { config = *used })
	co.UpdateWebSettings(Vars{"braveApiKey": SearchKey})
	co.Models.Cast(Tester, Always(Call("confirm", Vars{"word": "ready"})))
	co.Models.Cast(Summariser, Always(Answer{Text: "So far, so good."}))
	co.UpdateSettings(Vars{"promotionStreak": 1, "promotionWindow": 1, "spotCheckPercent": 100, "spotCheckMinPercent": 100})
	f := furnish(co, "sample", map[string]string{"model": co.ModelID, "spare model": co.SaveModel(Vars{"name": "spare"})})
	options, err := redis.ParseURL(config.RedisURL)
	require.NoError(t, err)
	rates := redis.NewClient(options)
	defer func() { _ = rates.Close() }()

	for _, root := range []*ast.Definition{graph.Schema().Query, graph.Schema().Mutation} {
		for _, field := range root.Fields {
			w := writer{t: t, samples: samples(f), root: root, field: field, fill: func(at slot) string { return f.ids[at.kind] }}
			caller := f.Owner
			if isForOperator(w) {
				caller = co.Owner
			}
			for _, argument := range field.Arguments {
				for _, at := range trailsIn(trail{{root.Name + "." + field.Name, argument.Name, argument.Type}}) {
					for _, value := range oversized(at[len(at)-1].wanted) {
						for _, key := range rates.Keys(t.Context(), "rate:*").Val() {
							require.NoError(t, rates.Del(t.Context(), key).Err())
						}
						name, began := fmt.Sprintf("%s %v as %T", field.Name, at, value), time.Now()

						answer, err := caller.Post(t.Context(), w.withVariableAt(at), Vars{"large": value})

						require.NoError(t, err, name)
						t.Logf("SWEEP %s %v %.150v", name, time.Since(began).Round(time.Millisecond), answer.Refusal())
						assert.Less(t, len(answer.Body), 2000, "%s: %.200s", name, answer.Body)
						if refusal := answer.Refusal(); refusal != nil {
							assert.NotContains(t, []string{"INTERNAL", "RATE_LIMITED", "GRAPHQL_VALIDATION_FAILED"}, refusal.Code, "%s: %s", name, refusal.Message)
						} else if root.Name == "Mutation" {
							kept := slices.ContainsFunc(everyRow(co.Installation), func(row string) bool { return len(row) > oversize/2 })
							require.False(t, kept, "%s was kept", name)
						}
					}
				}
			}
		}
	}
}

func (s step) String() string { return s.name }

// trailsIn lists a trail and all that go on from it.
func trailsIn(at trail) []trail {
	trails, definition := []trail{at}, graph.Schema().Types[at[len(at)-1].wanted.Name()]
	for _, field := range definition.Fields {
		trails = append(trails, trailsIn(append(slices.Clone(at), step{definition.Name, field.Name, field.Type}))...)
	}
	return trails
}

func oversized(wanted *ast.Type) (values []any) {
	if slices.Contains([]string{"String", "JSON", "Money", "Date"}, wanted.Name()) {
		values = append(values, strings.Repeat("k", oversize))
	}
	if wanted.Elem != nil && (wanted.Name() == "String" || wanted.Name() == "ID") {
		entries := make([]string, oversize/len(unknownID))
		for i := range entries {
			entries[i] = fmt.Sprintf("%.20s%06d", unknownID, i)
		}
		values = append(values, entries)
	}
	return values
}

// withVariableAt writes the field's call with $large at the end of a trail, and samples at the others.
func (w writer) withVariableAt(at trail) string {
	w.samples = maps.Clone(w.samples)
	last, fill := at[len(at)-1], w.fill
	w.fill = func(s slot) string { // The writer takes no sample for an id, and puts it in quotes.
		if s.name == last.owner+"."+last.name {
			return "$large"
		}
		return fill(s)
	}
	for i, s := range slices.Backward(at) {
		sample := "$large"
		if i < len(at)-1 {
			sample = w.inputObject(graph.Schema().Types[s.wanted.Name()], true)
		}
		w.samples[s.owner+"."+s.name] = sample
	}
	var arguments []string
	for _, argument := range w.field.Arguments {
		if value := w.value(at[0].owner, argument.Name, argument.Type); value != "" {
			arguments = append(arguments, argument.Name+": "+value)
		}
	}
	call := fmt.Sprintf("%s(%s)", w.field.Name, strings.Join(arguments, ", "))
	if !graph.Schema().Types[w.field.Type.Name()].IsLeafType() {
		call += " { __typename }"
	}
	return fmt.Sprintf("%s($large: %s) { %s }", strings.ToLower(w.root.Name), last.wanted, strings.ReplaceAll(call, `"$large"`, "$large"))
}
