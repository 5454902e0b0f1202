package provider_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	"tenure/server/wire/llm/provider"
)

// replayed returns the reply to a fixed body, and the next request, which holds that reply.
func replayed(t *testing.T, protocol llm.Protocol, body string) (llm.Reply, string) {
	t.Helper()
	endpoint, requests := canned(t, protocol, http.StatusOK, body)
	request := question()
	reply, err := provider.New().Complete(t.Context(), endpoint, request)
	require.NoError(t, err)
	<-requests
	request.Messages = append(request.Messages, llm.Message{Role: llm.Assistant, Text: reply.Text, Calls: reply.Calls, Opaque: reply.Opaque})
	_, err = provider.New().Complete(t.Context(), endpoint, request)
	require.NoError(t, err)
	return reply, <-requests
}

func TestOpaqueBlocksGoBackAsTheyCame(t *testing.T) {
	t.Parallel()
	const (
		blocks = `{"type":"thinking","thinking":"a\u0000\u00fc","signature":"s+/="},{"type":"text","text":"Hi"},` +
			`{"type":"redacted_thinking","data":"xyz","new":1.50},{"type":"tool_use","id":"a","name":"b","input":{"z":1,"a":12345678901234567890}}`
		items = `{"id":"rs_1","type":"reasoning","summary":[],"encrypted_content":"e=="},` +
			`{"id":"fc_1","type":"function_call","call_id":"a","name":"b","arguments":"{ \"z\": 1 }","new":[null]}`
		phased = `{"id":"msg_1","type":"message","role":"assistant","phase":"commentary","content":[{"type":"output_text","text":"Hi"}]}`
	)
	reply, next := replayed(t, llm.Anthropic, `{"content":[`+blocks+`]}`)
	require.Contains(t, next, "["+blocks+"]")
	require.Equal(t, "aü", reply.Reasoning)

	for _, output := range []string{items, phased} {
		_, next = replayed(t, llm.OpenAIResponses, `{"output":[`+output+`]}`)
		require.Contains(t, next, output)
	}

	_, next = replayed(t, llm.OpenAIChat, `{"choices":[{"message":{"reasoning_content":"","x.y":{"b":1,"a":2},`+
		`"tool_calls":[{"id":"a","function":{"name":"b"},"extra_content":{"google":{"thought_signature":"s"}}}]}}]}`)
	for _, field := range []string{`"reasoning_content":""`, `"x.y":{"b":1,"a":2}`, `"extra_content":{"google":{"thought_signature":"s"}}`} {
		require.Contains(t, next, field)
	}
}

func TestAPlainReplyHasNothingOpaque(t *testing.T) {
	t.Parallel()
	for protocol, body := range map[llm.Protocol]string{
		llm.Anthropic: `{"content":[{"type":"text","text":"Hi"},{"type":"tool_use","id":"a","name":"b","input":{}}]}`,
		llm.OpenAIResponses: `{"output":[{"type":"message","id":"m","content":[{"type":"output_text","text":"Hi"}]},` +
			`{"type":"function_call","id":"f","call_id":"a","name":"b","arguments":"{}"}]}`,
		llm.OpenAIChat: `{"choices":[{"message":{"role":"assistant","content":"Hi","reasoning":null,"annotations":[],` +
			`"tool_calls":[{"id":"a","index":0,"type":"function","function":{"name":"b","arguments":""}}]}}]}`,
	} {
		reply, _ := replayed(t, protocol, body)
		require.Equal(t, llm.Reply{Text: "Hi", Calls: []llm.Call{{ID: "a", Name: "b", Arguments: "{}"}}, Stop: llm.Finished}, reply)
	}
}

func TestMissingAndRepeatedCallIDsAreReplaced(t *testing.T) {
	t.Parallel()
	reply, next := replayed(t, llm.OpenAIChat, `{"choices":[{"message":{"tool_calls":[`+
		`{"id":"a"},{"id":"a"},{"id":""},{"function":{"arguments":{"order":7}}}]}}]}`)
	ids := map[string]bool{}
	for _, call := range reply.Calls {
		require.NotEmpty(t, call.ID)
		require.Contains(t, next, `"tool_call_id":"`+call.ID+`"`)
		ids[call.ID] = true
	}
	require.Len(t, ids, 4)
	require.Equal(t, "a", reply.Calls[0].ID)
	require.JSONEq(t, `{"order":7}`, reply.Calls[3].Arguments)
}

func TestThinkTagsBecomeReasoning(t *testing.T) {
	t.Parallel()
	for content, want := range map[string][2]string{
		`"\n<think>\nHm.\n</think>\n\nYes."`:                  {"Hm.", "Yes."},
		`"Hm.</think>Yes."`:                                   {"Hm.", "Yes."},
		`"<think>Hm, and"`:                                    {"Hm, and", ""},
		`"Write <think>so</think>."`:                          {"", "Write <think>so</think>."},
		`[{"type":"text","text":"Y\u0000es` + "\xff" + `."}]`: {"", "Yes."},
	} {
		reply, _ := replayed(t, llm.OpenAIChat, `{"choices":[{"message":{"content":`+content+`}}]}`)
		require.Equal(t, want, [2]string{reply.Reasoning, reply.Text}, content)
	}
}

func TestArgumentsDecodeToTextThatADatabaseTakes(t *testing.T) {
	t.Parallel()
	reply, _ := replayed(t, llm.Anthropic, `{"content":[{"type":"tool_use","input":{"why":"a\u0000b \\u0000 \uD83D\ude00\ud83d!"}}]}`)
	var arguments struct{ Why string }
	require.NoError(t, json.Unmarshal([]byte(reply.Calls[0].Arguments), &arguments))
	require.Equal(t, `ab \u0000 😀!`, arguments.Why)
}

func TestDoubtfulUsageIsUnknownOrBounded(t *testing.T) {
	t.Parallel()
	for usage, want := range map[string]*llm.Usage{
		`{"prompt_tokens":0,"completion_tokens":0}`:                                                  nil,
		`{"prompt_tokens":10}`:                                                                       nil,
		`{"prompt_tokens":10,"completion_tokens":5,"total_tokens":90}`:                               {Input: 10, Output: 80},
		`{"prompt_tokens":10,"completion_tokens":1e30,"prompt_tokens_details":{"cached_tokens":-4}}`: {Input: 10, Output: 100_000_000},
	} {
		reply, _ := replayed(t, llm.OpenAIChat, `{"choices":[{"message":{}}],"usage":`+usage+`}`)
		require.Equal(t, want, reply.Usage, usage)
	}
}
