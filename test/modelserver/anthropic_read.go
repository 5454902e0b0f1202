package modelserver

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"tenure/server/wire/llm"
)

const (
	maxCacheMarks   = 4
	maxOutputTokens = 128_000
)

type anthropic struct{}

type typed struct{ Type string }

// anthropicRequest leaves out what current models refuse, such as temperature and budget_tokens.
type anthropicRequest struct {
	Model     string
	MaxTokens int `json:"max_tokens"`
	System    textOr[anthropicBlock]
	Tools     []struct {
		Name, Description string
		InputSchema       json.RawMessage `json:"input_schema"`
		CacheControl      *typed          `json:"cache_control"`
	}
	Messages []struct {
		Role    string
		Content textOr[anthropicBlock]
	}
	Thinking     *struct{ Type, Display string }
	ToolChoice   *typed                   `json:"tool_choice"`
	OutputConfig *struct{ Effort string } `json:"output_config"`
}

type anthropicBlock struct {
	Type, Text, Signature, ID, Name string
	Thinking                        *string
	Input                           json.RawMessage
	ToolUseID                       string `json:"tool_use_id"`
	IsError                         bool   `json:"is_error"`
	Content                         textOr[anthropicBlock]
	CacheControl                    *typed `json:"cache_control"`
	Source                          struct {
		Type      string
		MediaType string `json:"media_type"`
		Data      []byte
	}
}

func (anthropic) key(header http.Header) string { return header.Get("X-Api-Key") }

func (a anthropic) read(r *request, header http.Header, body []byte) error {
	var in anthropicRequest
	if err := decode(body, &in); err != nil {
		return err
	}
	r.Model, r.MaxOutputTokens = in.Model, in.MaxTokens
	r.showsThinking = in.Thinking != nil && in.Thinking.Display == "summarized"
	switch {
	case header.Get("Anthropic-Version") != "2023-06-01":
		return errors.New("anthropic-version must be 2023-06-01")
	case in.MaxTokens < 1 || in.MaxTokens > maxOutputTokens:
		return fmt.Errorf("max_tokens must be between 1 and %d", maxOutputTokens)
	case in.Thinking != nil && in.Thinking.Type != "adaptive":
		return errors.New("thinking can only be adaptive")
	case in.Thinking != nil && strings.Contains(in.Model, "-4-5"):
		return errors.New("adaptive thinking is not supported on this model")
	case in.ToolChoice != nil && in.ToolChoice.Type != "auto" && in.ToolChoice.Type != "none":
		return errors.New("forced tool_choice is not supported")
	}
	for _, tool := range in.Tools {
		if err := r.addTool(llm.Tool{Name: tool.Name, Description: tool.Description, Schema: []byte(unescaped(tool.InputSchema))}); err != nil {
			return err
		}
		r.markCache(tool.CacheControl)
	}
	for _, block := range a.blocks(in.System) {
		if blank(block.Text) {
			return errors.New("system: text blocks must not be empty")
		}
		r.System += block.Text
		r.markCache(block.CacheControl)
	}
	for i, message := range in.Messages {
		if err := a.readMessage(r, message.Role, a.blocks(message.Content)); err != nil {
			return fmt.Errorf("messages.%d: %w", i, err)
		}
	}
	if len(r.cacheMarks) > maxCacheMarks {
		return fmt.Errorf("at most %d blocks may have cache_control", maxCacheMarks)
	}
	return nil
}

func (r *request) markCache(control *typed) {
	if control != nil {
		r.cacheMarks = append(r.cacheMarks, len(r.Messages))
	}
}

func (anthropic) blocks(content textOr[anthropicBlock]) []anthropicBlock {
	if content.text != "" {
		return []anthropicBlock{{Type: "text", Text: content.text}}
	}
	return content.parts
}

func (a anthropic) readMessage(r *request, role string, blocks []anthropicBlock) error {
	switch {
	case len(blocks) == 0:
		return errors.New("content must not be empty")
	case role == "assistant":
		return a.readAssistant(r, blocks)
	case role != "user":
		return fmt.Errorf("unexpected role %q", role)
	}
	for _, block := range blocks {
		var err error
		switch block.Type {
		case "text":
			err = r.addUser(block.Text)
		case "tool_result":
			err = a.readResult(r, block)
		default:
			err = fmt.Errorf("unexpected %q block in a user message", block.Type)
		}
		if err != nil {
			return err
		}
		r.markCache(block.CacheControl)
	}
	return r.allAnswered()
}

func (a anthropic) readResult(r *request, block anthropicBlock) error {
	result := llm.Result{Failed: block.IsError}
	for _, part := range a.blocks(block.Content) {
		switch {
		case part.Type == "text" && !blank(part.Text):
			result.Text += part.Text
		case part.Type == "image" && !block.IsError && part.Source.Type == "base64" && part.Source.MediaType == "image/jpeg":
			result.JPEG = part.Source.Data
		default:
			return fmt.Errorf("empty or unexpected %q block in a tool_result", part.Type)
		}
	}
	return r.addResult(block.ToolUseID, result)
}

func (anthropic) readAssistant(r *request, blocks []anthropicBlock) error {
	var turn llm.Message
	hasThought := false
	for _, block := range blocks {
		switch {
		case block.Type == "thinking" && block.Thinking != nil && block.CacheControl == nil:
			if err := r.claimThought(*block.Thinking, block.Signature); err != nil {
				return err
			}
			hasThought = true
		case block.Type == "text" && !blank(block.Text):
			turn.Text += block.Text
		case block.Type == "tool_use" && toolName.MatchString(block.ID):
			turn.Calls = append(turn.Calls, llm.Call{ID: block.ID, Name: block.Name, Arguments: unescaped(block.Input)})
		default:
			return fmt.Errorf("empty or malformed %q block in an assistant message", block.Type)
		}
	}
	return r.addAssistant(turn.Text, turn.Calls, hasThought)
}
