package httpop

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"tenure/server/wire/backoff"
	"tenure/server/wire/operation"
)

const (
	defaultRetryAfter = 30 * time.Second
)

func byStatus(response *http.Response, effect bool) operation.Result {
	status := response.StatusCode
	ended := func(outcome operation.Outcome, what string) operation.Result {
		return operation.Result{Outcome: outcome, Problem: fmt.Sprintf("The system %s (HTTP %d).", what, status)}
	}
	switch {
	case status/100 == 2, status == http.StatusSeeOther && effect:
		return operation.Result{Outcome: operation.Done}
	case effect && (status == http.StatusMovedPermanently || status == http.StatusFound):
		// HTTP lets a client go on from these with a GET, so systems also send them after acting.
		return ended(operation.Unknown, "answered with a redirect, which does not say whether it acted")
	case status/100 == 3:
		return ended(operation.Failed, "answered with a redirect, which is never followed")
	case status == http.StatusUnauthorized:
		result := ended(operation.Failed, "refused the credential")
		result.Unauthorized = true
		return result
	case status == http.StatusTooManyRequests:
		result := ended(operation.Failed, "asks to be called less often")
		result.RetryAfter = max(backoff.Asked(response.Header, defaultRetryAfter), time.Second)
		return result
	case status/100 == 4:
		return ended(operation.Failed, "refused the call")
	}
	return ended(operation.Unknown, "had an error of its own")
}

// byGraphQL corrects the result by the answer, since GraphQL reports most failures with HTTP 200.
func byGraphQL(result operation.Result, status int, answer answer, mutation bool) operation.Result {
	accepted := status/100 == 2
	if !accepted && status/100 != 4 || result.Unauthorized || result.RetryAfter > 0 {
		return result
	}
	var reply struct {
		Data   json.RawMessage
		Errors []any
	}
	readable := json.Unmarshal(answer.data, &reply) == nil
	hasData := len(reply.Data) > 0 && string(reply.Data) != "null"
	// Even a null for data says that execution began, and so does an error with a path.
	executed := hasData || accepted && len(reply.Data) > 0
	for _, each := range reply.Errors {
		entry, _ := each.(map[string]any)
		executed = executed || entry["path"] != nil
	}
	switch {
	case accepted && readable && hasData && (len(reply.Errors) == 0 || !mutation), accepted && answer.cut && !mutation:
		return result
	case mutation && executed && len(reply.Errors) > 0:
		return operation.Result{Outcome: operation.Unknown, Problem: "The system reported an error while it ran the mutation, which may have taken effect."}
	case !accepted:
		return result
	case len(reply.Errors) > 0:
		return operation.Result{Outcome: operation.Failed, Problem: "The system answered the GraphQL request with errors and no data."}
	case mutation:
		return operation.Result{Outcome: operation.Unknown, Problem: "The system's answer does not say whether the mutation ran."}
	}
	return operation.Result{Outcome: operation.Failed, Problem: "The system's answer is not a GraphQL result."}
}
