package shield

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/tidwall/gjson"
)

const maxDepth = 64

var errTooDeep = errors.New("nested too deeply")

type kind int

const (
	scalar kind = iota
	object
	list
	// embedded is a text that holds JSON, which is its one child.
	embedded
)

// node is a JSON value that keeps the order of its keys and the digits of its numbers.
type node struct {
	kind     kind
	key      string
	value    gjson.Result
	children []*node
	// absent marks the way from a concealed absence up to its record.
	absent bool
}

// parse gives nil for a text that is not JSON.
func parse(text string, depth int) (*node, error) {
	if !json.Valid([]byte(text)) {
		return nil, nil
	}
	return build(gjson.Parse(text), depth)
}

func build(value gjson.Result, depth int) (*node, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	if value.Type == gjson.String {
		return buildText(value, depth)
	}
	if value.Type != gjson.JSON {
		return &node{value: value}, nil
	}
	n := &node{kind: list}
	if value.IsObject() {
		n.kind = object
	}
	for key, entry := range value.ForEach {
		child, err := build(entry, depth+1)
		if err != nil {
			return nil, err
		}
		child.key = key.Str
		n.children = append(n.children, child)
	}
	return n, nil
}

func buildText(value gjson.Result, depth int) (*node, error) {
	if text := strings.Trim(value.Str, " \t\r\n\uFEFF"); text != "" && strings.IndexByte(`{["`, text[0]) >= 0 {
		inner, err := parse(text, depth+1)
		if err != nil {
			return nil, err
		}
		if inner != nil && inner.kind != scalar {
			return &node{kind: embedded, children: []*node{inner}}, nil
		}
	}
	return &node{value: value}, nil
}

// become makes the node a text.
func (n *node) become(text string) {
	n.kind, n.children, n.value = scalar, nil, gjson.Result{Type: gjson.String, Str: text, Raw: quote(text)}
}

func (n *node) String() string {
	var text strings.Builder
	n.write(&text)
	return text.String()
}

func (n *node) write(text *strings.Builder) {
	brackets := "[]"
	switch n.kind {
	case scalar:
		text.WriteString(strings.TrimSpace(n.value.Raw))
		return
	case embedded:
		text.WriteString(quote(n.children[0].String()))
		return
	case object:
		brackets = "{}"
	}
	text.WriteByte(brackets[0])
	for i, child := range n.children {
		if i > 0 {
			text.WriteByte(',')
		}
		if n.kind == object {
			text.WriteString(quote(child.key) + ":")
		}
		child.write(text)
	}
	text.WriteByte(brackets[1])
}

func quote(text string) string {
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // Every string can be encoded.
	return strings.TrimSuffix(quoted.String(), "\n")
}
