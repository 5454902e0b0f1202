package provider_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
)

func TestAToolLoopReachesTheModelUnchanged(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		calls := []llm.Call{{Name: "look_up", Arguments: `{"why":"<ü> & \"so\"","order":7}`}, {Name: "look_up", Arguments: `{"order":8}`}}
		first := c.step(t, modelserver.Answer{Text: "One moment.", Reasoning: "It may be 8.", Calls: calls},
			llm.Result{Text: "Shipped.", JPEG: []byte{0xff, 0xd8, 0}}, llm.Result{Text: "No such order.", Failed: true})
		require.Equal(t, "One moment.", first.Text)
		require.Equal(t, llm.Finished, first.Stop)
		require.Equal(t, calls[0].Arguments, first.Calls[0].Arguments)

		c.request.Messages = append(c.request.Messages, llm.Message{Role: llm.User, Text: "Please hurry."})
		want := slices.Clone(c.request.Messages)
		want[1].Opaque = nil
		require.Equal(t, "It has shipped.", c.step(t, modelserver.Answer{Text: "It has shipped."}).Text)

		heard := c.heard.Load()
		require.Equal(t, want, heard.Messages)
		require.Equal(t, c.request.System, heard.System)
		require.Equal(t, c.request.Tools, heard.Tools)
		require.Equal(t, 1000, heard.MaxOutputTokens)
	})
}

func TestReasoningIsShownWhereTheServerShowsIt(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"Anthropic", "OpenAI Responses", "OpenRouter", "Ollama", "llama.cpp"} {
		reply := newTalk(t, kinds[kind]).step(t, modelserver.Answer{Text: "Yes.", Reasoning: "Let me see."})
		require.Equal(t, "Let me see.", reply.Reasoning, kind)
	}
}

func TestUsageIsDisjointInEveryConvention(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		usage := &llm.Usage{Input: 11, CacheRead: 200, CacheWrite: 3000, Output: 40}
		require.Equal(t, usage, c.step(t, modelserver.Answer{Text: "Yes.", Reasoning: "Hm.", Usage: usage}).Usage)
		require.Nil(t, c.step(t, modelserver.Answer{Text: "Yes.", NoUsage: true}).Usage)
	})
}

func TestEachTurnReadsTheOneBeforeFromTheCache(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		c.request.System = strings.Repeat("Be kind. ", 1000)
		before := 0
		for range 6 {
			usage := c.step(t, modelserver.Call("look_up", nil), llm.Result{Text: "Shipped."}).Usage
			require.Equal(t, before, usage.CacheRead)
			before = usage.Prompt()
		}
		c.request.Messages = []llm.Message{{Role: llm.User, Text: "Another task."}}
		require.Greater(t, c.step(t, modelserver.Answer{Text: "Yes."}).Usage.CacheRead, 2000)
	})
}

func TestAnUnfinishedReplyHasNoCalls(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		answer := modelserver.Call("look_up", `{"order":7}`)
		answer.Text = strings.Repeat("word", 2000)
		cut := c.step(t, answer)
		require.Equal(t, llm.Truncated, cut.Stop)
		require.Empty(t, cut.Calls)
		require.Len(t, cut.Text, 4000)

		answer.Text, answer.Stop = "The first half", llm.Refused
		refused := c.step(t, answer)
		require.Equal(t, llm.Reply{Stop: llm.Refused, Text: "I cannot help with that.", Usage: refused.Usage}, refused)
		require.NotNil(t, refused.Usage)
		c.step(t, modelserver.Answer{Text: "Done."})
	})
}

func TestWhateverAModelWritesCanBeReplayed(t *testing.T) {
	t.Parallel()
	text := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"", " \n", "\x00", "a\x00b", "<think>hm", "<think>hm</think>"}))
	call := rapid.Custom(func(t *rapid.T) llm.Call {
		return llm.Call{
			ID:   rapid.SampledFrom([]string{"", "call_0", "call_1"}).Draw(t, "id"),
			Name: rapid.SampledFrom([]string{"look_up", "", "look up!", strings.Repeat("ü", 70)}).Draw(t, "name"),
			Arguments: rapid.OneOf(text, rapid.SampledFrom([]string{
				`{"order": 7}`, `{"order":`, `[1]`, `null`, `{"why":"a\u0000\ud800\\u0000"}`,
			})).Draw(t, "arguments"),
		}
	})
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		rapid.Check(t, func(t *rapid.T) {
			c.request = question()
			for turn := range 3 {
				reply := c.step(t, modelserver.Answer{
					Text:      text.Draw(t, "text"),
					Reasoning: text.Draw(t, "reasoning"),
					Calls:     rapid.SliceOfN(call, 0, 3).Draw(t, "calls"),
					Stop:      rapid.SampledFrom([]llm.Stop{llm.Finished, llm.Finished, llm.Truncated, llm.Refused}).Draw(t, "stop"),
				}, llm.Result{Text: text.Draw(t, "result"), Failed: rapid.Bool().Draw(t, "failed"), JPEG: []byte{1}})
				require.Equal(t, turn, c.heard.Load().Turn())

				readable := reply.Text + reply.Reasoning
				for _, call := range reply.Calls {
					readable += call.ID + call.Name + call.Arguments
				}
				require.True(t, utf8.ValidString(readable))
				require.NotContains(t, readable, "\x00")
			}
		})
	})
}

func TestTheModelSeesItsInvalidArguments(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"OpenAI Responses", "Ollama"} {
		c := newTalk(t, kinds[kind])
		require.Equal(t, `{"order":`, c.step(t, modelserver.Call("look_up", `{"order":`)).Calls[0].Arguments)
		c.step(t, modelserver.Answer{Text: "Sorry."})
		require.JSONEq(t, `{"invalid_arguments":"{\"order\":"}`, c.heard.Load().Messages[1].Calls[0].Arguments)
		require.Equal(t, `{"order":`, c.request.Messages[1].Calls[0].Arguments, "the caller's history stays as it was")
	}
}

func TestTheStandInNoticesAnEditedHistory(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		for _, edit := range []func(*llm.Request){
			func(r *llm.Request) { r.System += " It is noon." },
			func(r *llm.Request) { r.Tools = nil },
			func(r *llm.Request) { r.Messages[1].Calls[0].Result.Text = "Trimmed." },
		} {
			c := newTalk(t, endpoint)
			c.step(t, modelserver.Call("look_up", nil))
			c.step(t, modelserver.Call("look_up", nil))
			edit(&c.request)
			_, err := c.try(modelserver.Answer{})
			require.Contains(t, requireFailure(t, llm.Rejected, err).Message, "bound to a different conversation")
			require.Len(t, c.server.Refusals(), 1)
		}
	})
}

func TestTheStandInNoticesLostOpaqueBlocks(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"Anthropic", "OpenAI Responses", "Gemini", "OpenRouter", "llama.cpp"} {
		c := newTalk(t, kinds[kind])
		c.step(t, modelserver.Answer{Reasoning: "Hm.", Calls: []llm.Call{{Name: "look_up"}}})
		c.request.Messages[1].Opaque = nil
		_, err := c.try(modelserver.Answer{})
		require.Contains(t, requireFailure(t, llm.Rejected, err).Message, "thinking", kind)
	}
}

// BenchmarkComplete covers the client and the stand-in, with 12 KB of instructions and ten turns.
func BenchmarkComplete(b *testing.B) {
	for _, kind := range []string{"Anthropic", "OpenAI Responses", "llama.cpp"} {
		b.Run(kind, func(b *testing.B) {
			c := newTalk(b, kinds[kind])
			c.request.System = strings.Repeat("Be kind and brief.\n", 640)
			answer := modelserver.Call("look_up", `{"order":7}`)
			for range 10 {
				c.step(b, answer, llm.Result{Text: strings.Repeat("Shipped. ", 20)})
			}
			for b.Loop() {
				_, err := c.try(answer)
				require.NoError(b, err)
			}
		})
	}
}
