package mcp

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"tenure/server/wire/operation"
)

const maxTools = 5000

type page struct {
	Tools      []json.RawMessage
	NextCursor *string
}

func (s *session) list() ([]operation.Definition, error) {
	tools := map[string]operation.Definition{}
	followed := map[string]bool{}
	var cursor *string
	for number := range maxTools + 1 {
		current, err := s.page(number, cursor)
		if err != nil {
			return nil, err
		}
		known := len(tools)
		for _, raw := range current.Tools {
			if tool, ok := define(raw, s.secrets); ok && tools[tool.Name].Name == "" {
				tools[tool.Name] = tool
			}
			if len(tools) > maxTools {
				return nil, problem("The server offers more than 5,000 tools. Have it offer fewer.")
			}
		}
		// A server that means "no more" by an empty cursor starts again when it is given one.
		if cursor = current.NextCursor; cursor == nil || (followed[*cursor] && len(tools) == known) {
			return slices.SortedFunc(maps.Values(tools), func(a, b operation.Definition) int { return strings.Compare(a.Name, b.Name) }), nil
		}
		followed[*cursor] = true
	}
	return nil, problem("The server's list of tools does not end.")
}

func (s *session) page(number int, cursor *string) (page, error) {
	params := &sdk.ListToolsParams{}
	if cursor != nil {
		// The SDK files pages by cursor, so each gets its number. The tap sends the real one.
		params.Cursor = strconv.Itoa(number)
	}
	s.tap.prepare(methodList, cursor)
	_, _ = s.client.ListTools(s.ctx, params) // The tap has the answer, or the reason.
	request := s.tap.latest()
	if request.refusal != nil && request.refusal.Code == jsonrpc.CodeInvalidParams && cursor != nil && *cursor == "" {
		return page{}, nil
	}
	var current page
	if json.Unmarshal(request.result, &current) != nil {
		return page{}, explain(s.ctx, request)
	}
	return current, nil
}
