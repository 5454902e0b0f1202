package transcript

import (
	"flag"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/ent"
	"tenure/server/agent/prompt"
	"tenure/server/wire/llm"
)

func TestMain(m *testing.M) {
	if flag.Set("rapid.seed", "1") != nil {
		os.Exit(1)
	}
	m.Run()
}

// anyResult has long lines and short ones, characters of every width, and attempts to close its mark.
var anyResult = rapid.Custom(func(t *rapid.T) string {
	var text strings.Builder
	for range rapid.IntRange(0, 8).Draw(t, "runs") {
		piece := rapid.SampledFrom([]string{"a", "ü", "€", "🙂", "\n", "Kim,42\n", "</outside-content>"}).Draw(t, "piece")
		text.WriteString(strings.Repeat(piece, rapid.IntRange(1, 1500).Draw(t, "times")))
	}
	if rapid.Bool().Draw(t, "outside") {
		return prompt.Outside(text.String())
	}
	return prompt.Quote(text.String())
})

func TestPagingLosesNoByteAndNoPageIsPagedAgain(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		done := &ent.Step{ID: strings.Repeat("0", 26), Result: anyResult.Draw(t, "result")}
		size := rapid.IntRange(1000, 5000).Draw(t, "size")
		want, isOutside := prompt.Inside(done.Result)

		var got strings.Builder
		for number, more := 1, true; more; number++ {
			page := Page(done, size, number)
			require.True(t, utf8.ValidString(page))
			require.Equal(t, page, Page(&ent.Step{Result: page}, size, 1))
			body, footer, _ := strings.Cut(page, "\n\nThis was page ")
			text, marked := prompt.Inside(body)
			require.Equal(t, isOutside, marked)
			got.WriteString(text)
			more = strings.Contains(footer, "read_more")
		}
		require.Equal(t, want, got.String())
	})
}

func TestARecapFitsAndKeepsTheTaskTheLatestCallAndEveryMark(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		results := rapid.SliceOfN(anyResult, 1, 4).Draw(t, "results")
		conversation := Conversation{Messages: []llm.Message{{Role: llm.User, Text: "The task" + strings.Repeat(".", 5000)}}}
		for i := range rapid.IntRange(0, 200).Draw(t, "calls") {
			call := llm.Call{Name: "search", Arguments: "{}", Result: llm.Result{Text: results[i%len(results)]}}
			conversation.Messages = append(conversation.Messages, llm.Message{Role: llm.Assistant, Calls: []llm.Call{call}})
		}
		conversation.Messages = append(conversation.Messages, llm.Message{Role: llm.Assistant, Calls: []llm.Call{{Name: "latest"}}})
		room := rapid.IntRange(1000, 50_000).Draw(t, "room")

		recap := conversation.Recap(room)

		require.LessOrEqual(t, len(recap), room)
		require.True(t, utf8.ValidString(recap))
		require.Contains(t, recap, "The task")
		require.Contains(t, recap, "Called latest")
		require.Equal(t, strings.Count(recap, "<outside-content>"), strings.Count(recap, "</outside-content>"))
	})
}
