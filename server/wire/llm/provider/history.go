package provider

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
)

// Servers refuse empty messages, and leaving one out would join the turns around it.
const (
	emptyMessage = "(no text)"
	emptyResult  = "(no output)"
)

const maxToolNameBytes = 64

var notInToolName = regexp.MustCompile(`[^a-zA-Z0-9_-]`)

// replayable returns a copy of the request without what servers refuse in a history, although their
// own models wrote it. Each message is mended by itself, so the history still only grows.
func replayable(request llm.Request) llm.Request {
	if request.MaxOutputTokens <= 0 {
		request.MaxOutputTokens = defaultOutputTokens
	}
	request.System = unlessBlank(request.System, "")
	request.Messages = slices.Clone(request.Messages)
	for i := range request.Messages {
		message := &request.Messages[i]
		if len(message.Calls) == 0 {
			message.Text = unlessBlank(message.Text, emptyMessage)
			continue
		}
		message.Text = unlessBlank(message.Text, "")
		message.Calls = slices.Clone(message.Calls)
		for j := range message.Calls {
			call := &message.Calls[j]
			call.Name, call.Arguments = replayableName(call.Name), replayableArguments(call.Arguments)
			call.Result.Text = unlessBlank(call.Result.Text, emptyResult)
		}
	}
	return request
}

func unlessBlank(text, instead string) string {
	if strings.TrimSpace(text) == "" {
		return instead
	}
	return text
}

func replayableName(name string) string {
	name = notInToolName.ReplaceAllString(name, "_")
	return cmp.Or(name[:min(len(name), maxToolNameBytes)], "unnamed")
}

// replayableArguments wraps whatever is not a JSON object in one, so that the model sees its mistake.
func replayableArguments(arguments string) string {
	arguments = unlessBlank(arguments, "{}")
	if strings.HasPrefix(strings.TrimSpace(arguments), "{") && json.Valid([]byte(arguments)) {
		return arguments
	}
	return `{"invalid_arguments":` + string(gjson.AppendJSONString(nil, arguments)) + "}"
}

// seal makes a Reply.Opaque. It names its protocol, so that no other protocol is sent the content.
func seal(protocol llm.Protocol, content string) []byte {
	return []byte(`{"` + string(protocol) + `":` + content + "}")
}

// unseal returns what this protocol sealed in the message, if anything.
func unseal(protocol llm.Protocol, message llm.Message) gjson.Result {
	return gjson.GetBytes(message.Opaque, string(protocol))
}

func jsonArray(elements []string) string { return "[" + strings.Join(elements, ",") + "]" }

// resultText is a result for OpenAI's protocols, which have no flag for a failure.
func resultText(result llm.Result) string {
	if result.Failed {
		return "Error: " + result.Text
	}
	return result.Text
}

func dataURL(jpeg []byte) string {
	return "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(jpeg)
}
