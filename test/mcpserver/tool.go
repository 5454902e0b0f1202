package mcpserver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// ErrInternal from a tool becomes a JSON-RPC internal error, which leaves the outcome unknown.
var ErrInternal = errors.New("the server broke down")

// Tool is one tool of the server.
type Tool struct {
	// Schema is the JSON Schema of the arguments. Without one, any object will do.
	Name, Description, Schema string
	ReadOnly                  bool
	// Run gives the result's text, or the text of a result with isError. Without it, a tool says "ok".
	Run func(ctx context.Context, args map[string]any) (string, error)
}

// Call is a call that arrived. Its numbers are json.Number, as are those that a tool gets.
type Call struct {
	Name string
	Args map[string]any
}

// SetTools replaces the server's tools.
func (s *Server) SetTools(tools ...Tool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mcp.RemoveTools(s.names...)
	s.names = nil
	for _, tool := range tools {
		s.names = append(s.names, tool.Name)
		s.mcp.AddTool(&sdk.Tool{
			Name:        tool.Name,
			Description: tool.Description,
			InputSchema: json.RawMessage(cmp.Or(tool.Schema, `{"type":"object","additionalProperties":true}`)),
			Annotations: &sdk.ToolAnnotations{ReadOnlyHint: tool.ReadOnly},
		}, s.handler(tool))
	}
}

func (s *Server) handler(tool Tool) sdk.ToolHandler {
	return func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(s.life, cancel)()
		text, err := "ok", error(nil)
		if tool.Run != nil {
			text, err = tool.Run(ctx, argumentsOf(request))
		}
		if errors.Is(err, ErrInternal) {
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: err.Error()}
		}
		if err != nil {
			text = err.Error()
		}
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}, IsError: err != nil}, nil
	}
}

func (s *Server) record(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		if call, ok := request.(*sdk.CallToolRequest); ok {
			s.mu.Lock()
			s.calls = append(s.calls, Call{call.Params.Name, argumentsOf(call)})
			s.mu.Unlock()
		}
		return next(ctx, method, request)
	}
}

func argumentsOf(request *sdk.CallToolRequest) (args map[string]any) {
	decoder := json.NewDecoder(bytes.NewReader(request.Params.Arguments))
	decoder.UseNumber()
	_ = decoder.Decode(&args) // Anything but an object counts as no arguments.
	return args
}
