package modelserver

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"tenure/server/wire/llm"
)

type object = map[string]any

// decode refuses every field that the target does not name.
func decode(data []byte, into any) error {
	if !utf8.Valid(data) {
		return errors.New("the body is not valid UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// textOr is content in either of its spellings: a plain string, or a list of parts.
type textOr[Part any] struct {
	text  string
	parts []Part
}

func (t *textOr[Part]) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &t.text)
	}
	return decode(data, &t.parts)
}

var htmlEscapes = strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">", `\u0026`, "&")

// unescaped undoes the optional escapes that Anthropic's SDK adds to JSON, which no model sees.
func unescaped(value json.RawMessage) string { return htmlEscapes.Replace(string(value)) }

func isObject(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && json.Valid([]byte(text))
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

func jpegFromDataURL(url string) ([]byte, error) {
	data, ok := strings.CutPrefix(url, "data:image/jpeg;base64,")
	if !ok {
		return nil, errors.New("an image must be a data URL of a JPEG")
	}
	return base64.StdEncoding.DecodeString(data)
}

func bearer(header http.Header) string {
	if key, ok := strings.CutPrefix(header.Get("Authorization"), "Bearer "); ok {
		return key
	}
	return ""
}

// plainResult reads a result of OpenAI's protocols, which have only words to mark a failure with.
func plainResult(text string) llm.Result {
	text, failed := strings.CutPrefix(text, "Error: ")
	return llm.Result{Text: text, Failed: failed}
}

func send(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(body)
}

func fail(w http.ResponseWriter, wire dialect, req *request, answer Answer) {
	if answer.Fail == llm.OutcomeUnknown {
		panic(http.ErrAbortHandler)
	}
	status, body := wire.failure(req, answer.Fail, "The request was rejected.")
	if answer.Fail == llm.Unavailable && answer.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(answer.RetryAfter.Seconds()))))
		status, body = wire.rateLimit(req)
	}
	send(w, status, body)
}
