package hook

import (
	"bytes"
	"encoding/json"
	"mime"
	"net/url"
	"strconv"
	"strings"
)

// Payload is the body of a request, with its fields if it is JSON or a form. The Text of a form is JSON.
type Payload struct {
	Text   string
	fields any
}

// ReadPayload takes JSON whatever its declared type, since curl and others send it as a form.
func ReadPayload(contentType string, body []byte) Payload {
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	if json.Valid(body) {
		return fromJSON(body)
	}
	mediaType, _, _ := mime.ParseMediaType(contentType)
	if mediaType != "application/x-www-form-urlencoded" {
		return Payload{Text: string(body)}
	}
	form, err := url.ParseQuery(string(body))
	if err != nil || len(form) == 0 {
		return Payload{Text: string(body)}
	}
	if wrapped := []byte(form.Get("payload")); len(form) == 1 && json.Valid(wrapped) { // As GitHub and Slack send it.
		return fromJSON(wrapped)
	}
	fields := map[string]any{}
	for name, values := range form {
		if fields[name] = values; len(values) == 1 {
			fields[name] = values[0]
		}
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(fields) // Texts always encode.
	return fromJSON(encoded.Bytes())
}

func fromJSON(valid []byte) Payload {
	payload := Payload{Text: string(valid)}
	decoder := json.NewDecoder(bytes.NewReader(valid))
	decoder.UseNumber() // An id keeps all its digits.
	_ = decoder.Decode(&payload.fields)
	return payload
}

// Values reads a field such as "order.id", "$.items[0].sku" or "labels.name". A list on the way that
// is given no index stands for all its items. Null counts as missing, and an object is an empty text.
func (p Payload) Values(field string) []string {
	if form, isObject := p.fields.(map[string]any); isObject && form[field] != nil { // A name can hold dots and brackets.
		return collect(nil, form[field], nil)
	}
	path := strings.FieldsFunc(strings.TrimPrefix(field, "$."), func(r rune) bool { return r == '.' || r == '[' || r == ']' })
	return collect(nil, p.fields, path)
}

func collect(found []string, value any, path []string) []string {
	switch value := value.(type) {
	case []any:
		if len(path) > 0 {
			if index, err := strconv.Atoi(path[0]); err == nil && index >= 0 && index < len(value) {
				return collect(found, value[index], path[1:])
			}
			if path[0] == "*" {
				path = path[1:]
			}
		}
		for _, item := range value {
			found = collect(found, item, path)
		}
		return found
	case map[string]any:
		if len(path) > 0 {
			return collect(found, value[path[0]], path[1:])
		}
		return append(found, "")
	}
	if len(path) > 0 {
		return found
	}
	switch value := value.(type) {
	case string:
		return append(found, value)
	case json.Number:
		return append(found, value.String())
	case bool:
		return append(found, strconv.FormatBool(value))
	}
	return found
}
