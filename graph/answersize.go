package graph

import (
	"context"
	"encoding/json"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"tenure/server/base/fault"
)

const (
	// Points count fields, and a text is one field however long it is.
	maxAnswerBytes = 32 << 20
	// The points already keep the sum of shorter texts low.
	leastCountedBytes = 200
)

var errAnswerTooLarge = fault.Invalid("query", "The answer would be larger than %d MB. Ask for smaller pages or fewer fields.", maxAnswerBytes>>20)

type answerSizeKey struct{}

// limitAnswer replaces an answer from which measureField has left something out.
func (r *root) limitAnswer(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	var size atomic.Int64
	answer := next(context.WithValue(ctx, answerSizeKey{}, &size))
	if size.Load() > maxAnswerBytes {
		return &graphql.Response{Errors: gqlerror.List{r.present(ctx, errAnswerTooLarge)}}
	}
	return answer
}

// measureField empties each long value past the limit, so that such an answer is never written out.
func measureField(ctx context.Context, next graphql.Resolver) (any, error) {
	value, err := next(ctx)
	length, empty := measure(value)
	if length < leastCountedBytes {
		return value, err
	}
	if size, limited := ctx.Value(answerSizeKey{}).(*atomic.Int64); limited && size.Add(int64(length)) > maxAnswerBytes {
		return empty, err
	}
	return value, err
}

// measure gives a value's length in bytes, and the empty value of its type.
func measure(value any) (length int, empty any) {
	switch value := value.(type) {
	case string:
		return len(value), ""
	case *string:
		if value != nil {
			return len(*value), (*string)(nil)
		}
	case []string:
		for _, text := range value {
			length += len(text)
		}
		return length, []string(nil)
	case json.RawMessage:
		return len(value), json.RawMessage(nil)
	case map[string]any:
		encoded, _ := json.Marshal(value) // It was read from JSON.
		return len(encoded), map[string]any{}
	}
	return 0, nil
}
