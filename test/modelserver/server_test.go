package modelserver_test

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
)

// valid holds a sound request for each path, in which a call has its result.
var valid = map[string]string{
	"messages": `{"model":"m","max_tokens":99,"tools":[{"name":"find","input_schema":{"type":"object"}}],"messages":[
		{"role":"user","content":"Hi"},
		{"role":"assistant","content":[{"type":"tool_use","id":"a","name":"find","input":{}}]},
		{"role":"user","content":[{"type":"tool_result","tool_use_id":"a","content":"Found"}]}]}`,
	"responses": `{"model":"m","store":false,"max_output_tokens":99,"input":[
		{"role":"user","content":"Hi"},
		{"type":"function_call","call_id":"a","name":"find","arguments":"{}"},
		{"type":"function_call_output","call_id":"a","output":"Found"}]}`,
	"chat/completions": `{"model":"gpt-5.2","max_completion_tokens":99,"messages":[
		{"role":"user","content":"Hi"},
		{"role":"assistant","tool_calls":[{"id":"a","type":"function","function":{"name":"find","arguments":"{}"}}]},
		{"role":"tool","tool_call_id":"a","content":"Found"}]}`,
}

func post(t *testing.T, server *modelserver.Server, path, body string) (int, error) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/v1/"+path, strings.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("Anthropic-Version", "2023-06-01")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}

func TestTheBrainSeesTheSamePromptInEveryProtocol(t *testing.T) {
	t.Parallel()
	prompts := make(chan modelserver.Prompt, 1)
	server := modelserver.Start(modelserver.Options{}, func(_ context.Context, prompt modelserver.Prompt) modelserver.Answer {
		prompts <- prompt
		return modelserver.Call("find", map[string]int{"order": 7})
	})
	t.Cleanup(server.Close)
	for path, body := range valid {
		status, err := post(t, server, path, body)
		require.NoError(t, err)
		require.Equal(t, http.StatusOK, status, server.Refusals())

		prompt := <-prompts
		require.Equal(t, 1, prompt.Turn())
		require.Equal(t, llm.Result{Text: "Found"}, prompt.LastResult())
		require.Contains(t, prompt.Text(), "Hi")
		require.Equal(t, 99, prompt.MaxOutputTokens)
		require.Equal(t, len(body), prompt.Bytes)
	}
}

func TestViolationsAreRefusedAndRecorded(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ path, old, new, want string }{
		{"messages", `"max_tokens":99`, `"max_tokens":99,"temperature":0`, "temperature"},
		{"messages", `"max_tokens":99,`, ``, "max_tokens"},
		{"messages", `"max_tokens":99`, `"max_tokens":99,"tool_choice":{"type":"any"}`, "tool_choice"},
		{"messages", `"max_tokens":99`, `"max_tokens":99,"thinking":{"type":"disabled"}`, "adaptive"},
		{"messages", `{"name":"find"`, `{"name":"find it"`, "does not match"},
		{"messages", `{"type":"object"}`, `{"type":"object","anyOf":[]}`, "top level"},
		{"messages", `"tool_use_id":"a"`, `"tool_use_id":"b"`, "no such open call"},
		{"messages", `{"type":"tool_result"`, `{"type":"text","text":"First"},{"type":"tool_result"`, "no result"},
		{"messages", `{"type":"tool_use",`, `{"type":"tool_use","id":"a","name":"find","input":{}},{"type":"tool_use",`, "unique"},
		{"messages", `{"type":"tool_use",`, `{"type":"thinking","thinking":"","signature":"made up"},{"type":"tool_use",`, "signature"},
		{"messages", `"Found"}]}`, `"Found"}]},{"role":"assistant","content":"So"}`, "prefill"},
		{"messages", `"Hi"`, `""`, "empty"},
		{"messages", `"Hi"`, `[` + strings.Repeat(`{"type":"text","text":"Hi","cache_control":{}},`, 5) + `{"type":"text","text":"Hi"}]`, "cache_control"},
		{"responses", `"store":false,`, ``, "store"},
		{"responses", `"max_output_tokens"`, `"max_tokens"`, "max_tokens"},
		{"responses", `99`, `15`, "at least 16"},
		{"responses", `"function_call",`, `"function_call","id":"fc_1",`, "required reasoning item"},
		{"responses", `{"type":"function_call",`, `{"type":"reasoning","id":"rs_1","summary":[]},{"id":"fc_1","type":"function_call",`, "signature"},
		{"responses", `{"type":"function_call_output","call_id":"a","output":"Found"}`, `{"role":"user","content":"Well?"}`, "no result"},
		{"chat/completions", `max_completion_tokens`, `max_tokens`, "use max_completion_tokens"},
		{"chat/completions", `"gpt-5.2"`, `"gpt-5.6","tools":[{}]`, "/v1/responses"},
		{"chat/completions", `gpt-5.2`, `gemini-3-pro`, "signature"},
		{"chat/completions", `"arguments":"{}"`, `"arguments":"{"`, "not a JSON object"},
		{"chat/completions", `"Found"}`, `"Found"},{"role":"tool","tool_call_id":"a","content":"Again"}`, "no such open call"},
		{"chat/completions", `"Found"`, `[{"type":"image_url"}]`, "parts"},
	} {
		server := modelserver.Start(modelserver.Options{}, nil)
		t.Cleanup(server.Close)
		status, err := post(t, server, test.path, strings.Replace(valid[test.path], test.old, test.new, 1))
		require.NoError(t, err, test)
		require.Equal(t, http.StatusBadRequest, status, test)
		require.Len(t, server.Refusals(), 1)
		require.Contains(t, server.Refusals()[0], test.want)
	}
}

func TestCloseReleasesAWaitingBrain(t *testing.T) {
	t.Parallel()
	thinking, released := make(chan struct{}), make(chan struct{})
	server := modelserver.Start(modelserver.Options{}, func(ctx context.Context, _ modelserver.Prompt) modelserver.Answer {
		close(thinking)
		<-ctx.Done()
		close(released)
		return modelserver.Answer{}
	})
	go func() {
		<-thinking
		server.Close()
	}()
	_, err := post(t, server, "messages", valid["messages"])
	require.Error(t, err)
	<-released
}
