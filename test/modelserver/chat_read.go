package modelserver

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"tenure/server/wire/llm"
)

type chat struct{}

type chatRequest struct {
	Model               string
	MaxTokens           int    `json:"max_tokens"`
	MaxCompletionTokens int    `json:"max_completion_tokens"`
	ReasoningEffort     string `json:"reasoning_effort"`
	Messages            []chatMessage
	Tools               []struct {
		Type     string
		Function struct {
			Name, Description string
			Parameters        json.RawMessage
		}
	}
}

type chatMessage struct {
	Role             string
	Content          textOr[chatPart]
	ToolCallID       string          `json:"tool_call_id"`
	Reasoning        *string         `json:"reasoning"`
	ReasoningContent *string         `json:"reasoning_content"`
	ReasoningDetails json.RawMessage `json:"reasoning_details"`
	ToolCalls        []struct {
		ID, Type     string
		Function     struct{ Name, Arguments string }
		ExtraContent struct {
			Google struct {
				ThoughtSignature string `json:"thought_signature"`
			}
		} `json:"extra_content"`
	} `json:"tool_calls"`
}

type chatPart struct {
	Type, Text string
	ImageURL   struct{ URL string } `json:"image_url"`
}

func (chat) key(header http.Header) string { return bearer(header) }

func (c chat) read(r *request, _ http.Header, body []byte) error {
	var in chatRequest
	err := decode(body, &in)
	r.Model, r.server = in.Model, chatServerFor(in.Model)
	if err != nil {
		return err
	}
	r.MaxOutputTokens = cmp.Or(in.MaxCompletionTokens, in.MaxTokens)
	switch {
	case in.MaxTokens != 0 && in.MaxCompletionTokens != 0:
		return errors.New("max_tokens and max_completion_tokens cannot both be set")
	case r.MaxOutputTokens < 0:
		return errors.New("the output limit must be positive")
	case r.server == openAI && in.MaxTokens != 0:
		return errors.New("max_tokens is not supported with this model: use max_completion_tokens")
	case toolsNeedResponses.MatchString(in.Model) && len(in.Tools) > 0 && in.ReasoningEffort != "none":
		return errors.New("function tools with reasoning_effort are not supported here: use /v1/responses")
	case in.Tools != nil && len(in.Tools) == 0:
		return errors.New("tools must not be an empty list")
	case r.server == ollama:
		r.MaxOutputTokens = in.MaxTokens
	}
	for _, tool := range in.Tools {
		if tool.Type != "function" {
			return fmt.Errorf("unexpected tool of type %q", tool.Type)
		}
		function := tool.Function
		if err := r.addTool(llm.Tool{Name: function.Name, Description: function.Description, Schema: function.Parameters}); err != nil {
			return err
		}
	}
	for i, message := range in.Messages {
		if err := c.readMessage(r, message, i == 0); err != nil {
			return fmt.Errorf("messages[%d]: %w", i, err)
		}
	}
	return nil
}

func (c chat) readMessage(r *request, message chatMessage, first bool) error {
	switch {
	case message.Role == "user" && message.Content.parts != nil:
		return c.readPictures(r, message.Content.parts)
	case message.Content.parts != nil:
		return errors.New("only a user message may have parts")
	case message.Role == "system" && first:
		r.System = message.Content.text
		return nil
	case message.Role == "user":
		return r.addUser(message.Content.text)
	case message.Role == "tool":
		return r.addResult(message.ToolCallID, plainResult(message.Content.text))
	case message.Role == "assistant":
		return c.readAssistant(r, message)
	}
	return fmt.Errorf("unexpected role %q", message.Role)
}

// readPictures gives each picture back to the call whose id the text before it names, since a tool
// message cannot hold one.
func (chat) readPictures(r *request, parts []chatPart) error {
	if err := r.allAnswered(); err != nil {
		return err
	}
	if len(r.Messages) == 0 {
		return errors.New("pictures must follow a call")
	}
	calls := r.Messages[len(r.Messages)-1].Calls
	var owner *llm.Result
	for _, part := range parts {
		for i := range calls {
			if strings.Contains(part.Text, calls[i].ID) {
				owner = &calls[i].Result
			}
		}
		if part.Type == "text" {
			continue
		}
		if part.Type != "image_url" || owner == nil {
			return fmt.Errorf("a part of type %q belongs to no call", part.Type)
		}
		var err error
		if owner.JPEG, err = jpegFromDataURL(part.ImageURL.URL); err != nil {
			return err
		}
	}
	return nil
}

func (chat) readAssistant(r *request, message chatMessage) error {
	if message.ToolCalls != nil && len(message.ToolCalls) == 0 {
		return errors.New("tool_calls must not be an empty list")
	}
	var calls []llm.Call
	for _, call := range message.ToolCalls {
		if call.Type != "function" {
			return fmt.Errorf("unexpected call of type %q", call.Type)
		}
		if r.server == gemini {
			if err := r.claimThought("", call.ExtraContent.Google.ThoughtSignature); err != nil {
				return err
			}
		}
		calls = append(calls, llm.Call{ID: call.ID, Name: call.Function.Name, Arguments: call.Function.Arguments})
	}
	return r.addAssistant(message.Content.text, calls, message.ReasoningContent != nil || message.ReasoningDetails != nil)
}
