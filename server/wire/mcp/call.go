package mcp

import (
	"encoding/json"
	"net/http"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"tenure/server/wire/operation"
)

// refusalCodes say that the tool did not run. Any other error may have come midway.
var refusalCodes = []int64{
	jsonrpc.CodeParseError, jsonrpc.CodeInvalidRequest, jsonrpc.CodeMethodNotFound, jsonrpc.CodeInvalidParams,
	sdk.CodeHeaderMismatch, sdk.CodeMissingRequiredClientCapabilities, sdk.CodeUnsupportedProtocolVersion,
	sdk.CodeURLElicitationRequired,
}

func (s *session) call(name string, args operation.Arguments) operation.Result {
	if args == nil {
		args = operation.Arguments{}
	}
	arguments, err := json.Marshal(args)
	if err != nil {
		return notSent(problem("The arguments are not valid JSON."))
	}
	s.tap.prepare(methodCall, nil)
	_, _ = s.client.CallTool(s.ctx, &sdk.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)}) // The tap has the answer, or the reason.
	request := s.tap.latest()

	var result operation.Result
	var said string
	if answer, ok := decode(request.result).(object); ok {
		result, said = judge(answer), render(answer)
	} else {
		result = notSent(explain(s.ctx, request))
		if request.sent && !refused(request) {
			result.Outcome = operation.Unknown
		}
		if request.refusal != nil {
			said = request.refusal.Message
		}
	}
	result.Body, result.Cut = bodyOf(said, s.secrets)
	return result
}

func judge(answer object) operation.Result {
	questions, _ := answer["inputRequests"].(object)
	switch kind := textAt(answer, "resultType"); {
	case len(questions) > 0:
		return operation.Result{Outcome: operation.Failed, Problem: "The tool asks for further input, which Tenure does not give."}
	case kind != "" && kind != "complete", answer["task"] != nil:
		return operation.Result{Outcome: operation.Unknown, Problem: "The server has not finished the call, and may go on with it."}
	case answer["isError"] == true:
		return operation.Result{Outcome: operation.Failed, Problem: "The tool reported an error."}
	}
	return operation.Result{Outcome: operation.Done}
}

func refused(request exchange) bool {
	switch status := request.status; {
	case status == http.StatusUnauthorized, status == http.StatusForbidden, status == http.StatusTooManyRequests:
		return true
	case status >= http.StatusInternalServerError, status == http.StatusRequestTimeout:
		return false
	case status >= http.StatusBadRequest:
		return request.refusal == nil || request.refusal.Code != jsonrpc.CodeInternalError
	}
	return request.refusal != nil && slices.Contains(refusalCodes, request.refusal.Code)
}
