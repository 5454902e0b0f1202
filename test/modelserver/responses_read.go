package modelserver

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"tenure/server/wire/llm"
)

const minResponsesOutputTokens = 16

type responses struct{}

type responsesRequest struct {
	Model, Instructions string
	MaxOutputTokens     *int   `json:"max_output_tokens"`
	PromptCacheKey      string `json:"prompt_cache_key"`
	Store               *bool
	Include             []string
	Reasoning           *struct{ Effort, Summary string }
	Input               []responsesItem
	Tools               []struct {
		Type, Name, Description string
		Parameters              json.RawMessage
		Strict                  *bool
	}
}

type responsesItem struct {
	Type, ID, Role, Status, Name, Arguments string
	CallID                                  string `json:"call_id"`
	EncryptedContent                        string `json:"encrypted_content"`
	Summary                                 []responsesPart
	Content, Output                         textOr[responsesPart]
}

type responsesPart struct {
	Type, Text, Detail string
	ImageURL           string `json:"image_url"`
	Annotations        json.RawMessage
}

func (i responsesItem) byAssistant() bool {
	return i.Type == "reasoning" || i.Type == "function_call" || i.Role == "assistant"
}

func (responses) key(header http.Header) string { return bearer(header) }

func (p responses) read(r *request, _ http.Header, body []byte) error {
	var in responsesRequest
	if err := decode(body, &in); err != nil {
		return err
	}
	r.Model, r.System = in.Model, in.Instructions
	r.encryptsReasoning = slices.Contains(in.Include, "reasoning.encrypted_content")
	if in.Store == nil || *in.Store {
		return errors.New("store must be false: this server keeps nothing")
	}
	if in.MaxOutputTokens != nil {
		if r.MaxOutputTokens = *in.MaxOutputTokens; r.MaxOutputTokens < minResponsesOutputTokens {
			return fmt.Errorf("max_output_tokens must be at least %d", minResponsesOutputTokens)
		}
	}
	for _, tool := range in.Tools {
		if tool.Type != "function" || tool.Strict == nil {
			return fmt.Errorf("tool %q needs the type function and a value for strict", tool.Name)
		}
		if err := r.addTool(llm.Tool{Name: tool.Name, Description: tool.Description, Schema: tool.Parameters}); err != nil {
			return err
		}
	}
	return p.readItems(r, in.Input)
}

func (p responses) readItems(r *request, items []responsesItem) error {
	seen := map[string]bool{}
	for _, item := range items {
		if item.ID != "" && seen[item.ID] {
			return fmt.Errorf("duplicate item found with id %s", item.ID)
		}
		seen[item.ID] = true
	}
	for start := 0; start < len(items); {
		end := start + 1
		var err error
		if items[start].byAssistant() {
			for end < len(items) && items[end].byAssistant() {
				end++
			}
			err = p.readAssistant(r, items[start:end])
		} else {
			err = p.readInput(r, items[start])
		}
		if err != nil {
			return fmt.Errorf("input[%d]: %w", start, err)
		}
		start = end
	}
	return nil
}

func (p responses) readInput(r *request, item responsesItem) error {
	if item.Type == "function_call_output" {
		text, jpeg, err := p.content(item.Output, "input_text")
		if err != nil {
			return err
		}
		result := plainResult(text)
		result.JPEG = jpeg
		return r.addResult(item.CallID, result)
	}
	if item.Role != "user" {
		return fmt.Errorf("unexpected item of type %q and role %q", item.Type, item.Role)
	}
	text, _, err := p.content(item.Content, "input_text")
	if err != nil {
		return err
	}
	return r.addUser(text)
}

func (p responses) readAssistant(r *request, items []responsesItem) error {
	var turn llm.Message
	hasThought := false
	for i, item := range items {
		if item.Type == "reasoning" {
			if item.ID == "" || item.Summary == nil || i == len(items)-1 || items[i+1].ID == "" {
				return errors.New("a reasoning item needs its id, its summary and its following item")
			}
			if err := r.claimThought("", item.EncryptedContent); err != nil {
				return err
			}
			hasThought = true
			continue
		}
		if item.ID != "" && !hasThought {
			return fmt.Errorf("item %s was provided without its required reasoning item", item.ID)
		}
		if item.Type == "function_call" {
			turn.Calls = append(turn.Calls, llm.Call{ID: item.CallID, Name: item.Name, Arguments: item.Arguments})
		}
		text, _, err := p.content(item.Content, "output_text")
		if err != nil {
			return err
		}
		turn.Text += text
	}
	return r.addAssistant(turn.Text, turn.Calls, hasThought)
}

func (responses) content(content textOr[responsesPart], textType string) (text string, jpeg []byte, err error) {
	text = content.text
	for _, part := range content.parts {
		switch part.Type {
		case textType:
			text += part.Text
		case "input_image":
			if jpeg, err = jpegFromDataURL(part.ImageURL); err != nil {
				return "", nil, err
			}
		default:
			return "", nil, fmt.Errorf("unexpected content of type %q", part.Type)
		}
	}
	return text, jpeg, nil
}
