package tool

import (
	"context"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
)

type lookup struct {
	TaskID string `json:"taskId"`
	Page   int    `json:"page,omitempty"`
}

var lookupTool = New("lookup", "Looks up.", func(_ context.Context, got *lookup, args lookup) (llm.Result, error) {
	*got = args
	return llm.Result{}, nil
})

var plainArguments = map[string]lookup{
	`{"taskId": "a", "page": 2}`:                  {"a", 2},
	`{"task_id": "a", "PAGE": " 2 "}`:             {"a", 2},
	`{"taskId": "a", "page": 2.0, "extra": true}`: {"a", 2},
	`{"taskId": "a", "page": null}`:               {"a", 0},
	`{"taskId": 12345678901234567890}`:            {"12345678901234567890", 0},
	`{"taskId": ["a", "b"]}`:                      {"a\nb", 0},
	`"{\"taskId\": \"a\\u0000b\"}"`:               {"ab", 0},
}

var mistakenArguments = map[string]string{
	``:                                "is missing",
	`null`:                            "is missing",
	`{"taskId": " "}`:                 "is missing",
	`{"taskId": "a"`:                  "not a JSON object",
	`{"taskId": "a"} {}`:              "not a JSON object",
	`["a"]`:                           "not a JSON object",
	`{"taskId": "a", "page": 1.5}`:    "whole number",
	`{"taskId": "a", "page": 1e9999}`: "whole number",
}

func TestArgumentsWhoseMeaningIsPlainAreTaken(t *testing.T) {
	t.Parallel()
	for arguments, want := range plainArguments {
		var got lookup
		_, err := lookupTool.Run(t.Context(), &got, arguments)
		require.NoError(t, err, arguments)
		require.Equal(t, want, got, arguments)
	}
}

func TestAMistakeInTheArgumentsIsNamed(t *testing.T) {
	t.Parallel()
	for arguments, says := range mistakenArguments {
		_, err := lookupTool.Run(t.Context(), new(lookup), arguments)
		require.ErrorContains(t, err, says, arguments)
	}
}

func FuzzAnyArgumentsAreAMistakeOrFitForTheDatabase(f *testing.F) {
	for arguments := range plainArguments {
		f.Add(arguments)
	}
	for arguments := range mistakenArguments {
		f.Add(arguments)
	}
	f.Fuzz(func(t *testing.T, arguments string) {
		var got lookup
		if _, err := lookupTool.Run(t.Context(), &got, arguments); err != nil {
			require.ErrorAs(t, err, new(Mistake))
			return
		}
		require.NotEmpty(t, strings.TrimSpace(got.TaskID))
		require.True(t, utf8.ValidString(got.TaskID))
		require.NotContains(t, got.TaskID, "\x00")
	})
}
