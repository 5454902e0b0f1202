package provider

import (
	"bytes"
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

func FuzzAnyAnswerGivesASoundReplyOrAFailure(f *testing.F) {
	f.Add([]byte(`{"content":[{"type":"thinking","thinking":"a"},{"type":"tool_use","id":1,"input":{"a":"\u0000"}}]}`))
	f.Add([]byte(`{"output":[{"type":"reasoning"},{"type":"message","content":[{"text":"a"}]},{"type":"function_call","arguments":"{"}]}`))
	f.Add([]byte(`{"choices":[{"message":{"content":"<think>a","own":1,"tool_calls":[{"id":"a"},{"id":"a","own":[]}]}}]}`))
	f.Add([]byte(`[{"error":{"code":429,"message":"Slow down"}}]`))
	f.Fuzz(func(t *testing.T, body []byte) {
		if body = bytes.ToValidUTF8(body, nil); !json.Valid(body) {
			return
		}
		for _, wire := range protocols {
			reply, failure := wire.read(gjson.ParseBytes(body), callIDs{})
			if failure != nil {
				require.NotEmpty(t, failure.Failure)
				continue
			}
			reply = readable(reply)
			require.True(t, reply.Opaque == nil || json.Valid(reply.Opaque), "%s", reply.Opaque)
			text, ids := reply.Text+reply.Reasoning, callIDs{"": true}
			for _, call := range reply.Calls {
				require.False(t, ids[call.ID])
				require.True(t, json.Valid([]byte(replayableArguments(call.Arguments))))
				text, ids[call.ID] = text+call.ID+call.Name+call.Arguments, true
			}
			require.True(t, utf8.ValidString(text))
			require.NotContains(t, text, "\x00")
		}
	})
}
