package teams

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptrace"
	"regexp"
	"strconv"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"tenure/server/wire/backoff"
	"tenure/server/wire/chatapp"
)

// The list of signing keys is the largest answer, at about a megabyte.
const maxAnswer = 8 << 20

var codeLike = regexp.MustCompile(`^\w{1,60}$`)

// answer is a response, read whole.
type answer struct {
	status int
	header http.Header
	body   []byte
}

// exchange makes one request. Without an answer it fails as Unknown, or as Busy if nothing can have left.
func exchange(ctx context.Context, client *http.Client, method, address string, header http.Header, body []byte) (answer, error) {
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return answer{}, &chatapp.Error{Failure: chatapp.Refused, Detail: "the address is not valid"}
	}
	request.Header = header
	response, err := client.Do(request)
	switch {
	case err != nil && !connected.Load():
		return answer{}, &chatapp.Error{Failure: chatapp.Busy, Detail: "no connection to " + request.URL.Host}
	case err != nil:
		return answer{}, &chatapp.Error{Failure: chatapp.Unknown, Detail: "no answer from " + request.URL.Host}
	}
	defer func() { _ = response.Body.Close() }()
	read, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswer)) // The status says what happened, even if the rest breaks off.
	return answer{response.StatusCode, response.Header, read}, nil
}

// failure is nil for a success.
func (a answer) failure() error {
	failed := &chatapp.Error{Failure: chatapp.Refused, Detail: "HTTP " + strconv.Itoa(a.status)}
	code := gjson.GetBytes(a.body, "error.code").String()
	if codeLike.MatchString(code) {
		failed.Detail = code
	}
	switch {
	case a.status/100 == 2:
		return nil
	case a.status == http.StatusTooManyRequests || a.status == http.StatusPreconditionFailed:
		failed.Failure, failed.RetryAfter = chatapp.Busy, backoff.Asked(a.header, 0)
	case a.status >= http.StatusInternalServerError:
		failed.Failure = chatapp.Unknown
	case a.status == http.StatusUnauthorized || code == "BotDisabledByAdmin":
		failed.Failure = chatapp.Denied
	}
	return failed
}

// decode reads a successful answer.
func (a answer) decode(into any) error {
	if err := a.failure(); err != nil || into == nil {
		return err
	}
	if json.Unmarshal(a.body, into) != nil {
		return &chatapp.Error{Failure: chatapp.Unknown, Detail: "the answer cannot be read"}
	}
	return nil
}

// encode leaves markup as it is, since escapes would count against a message's size.
func encode(value any) []byte {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It is given only texts, numbers, lists and maps.
	return encoded.Bytes()
}

// object is a JSON object on its way out.
type object = map[string]any
