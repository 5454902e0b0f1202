package graph

import (
	"encoding/json"
	"mime"
	"net/http"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"

	"tenure/server/httpd"
)

const (
	plainJSON   = "application/json"
	graphQLJSON = "application/graphql-response+json"
)

// post answers as the GraphQL over HTTP specification asks, which gqlgen's own transport does not for a
// malformed operation. It takes the request as httpd has read it.
type post struct{}

func (post) Supports(r *http.Request) bool { return httpd.OperationOf(r.Context()) != nil }

func (post) Do(w http.ResponseWriter, r *http.Request, executor graphql.GraphExecutor) {
	ctx, mediaType := r.Context(), answerType(r.Header.Get("Accept"))
	w.Header().Set("Content-Type", mediaType)
	operation, refusals := executor.CreateOperationContext(ctx, httpd.OperationOf(ctx))
	if refusals == nil {
		next, ctx := executor.DispatchOperation(ctx, operation)
		writeAnswer(w, next(ctx))
		return
	}
	answer := executor.DispatchError(graphql.WithOperationContext(ctx, operation), refusals)
	if errcode.GetErrorKind(refusals) != errcode.KindProtocol {
		writeAnswer(w, answer)
		return
	}
	if mediaType == graphQLJSON {
		w.WriteHeader(http.StatusBadRequest)
	}
	writeAnswer(w, map[string]any{"errors": answer.Errors})
}

// answerType is the first of the two types that the caller names.
func answerType(accept string) string {
	for named := range strings.SplitSeq(accept, ",") {
		if mediaType, _, _ := mime.ParseMediaType(named); mediaType == plainJSON || mediaType == graphQLJSON {
			return mediaType
		}
	}
	return plainJSON
}

func writeAnswer(w http.ResponseWriter, answer any) {
	encoded, err := json.Marshal(answer)
	if err != nil {
		panic(err) // A scalar wrote no JSON. The server's recovery answers, and logs it.
	}
	_, _ = w.Write(encoded) // It fails only for a caller who has left.
}
