package document

import (
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strconv"
)

const (
	maxNesting = 200
	// maxElements bounds one paragraph, table or row, which is held whole.
	maxElements = 2_000_000
)

// element is a piece of XML, with names taken without their namespaces. A nil element is an empty one.
type element struct {
	name       string
	attributes []xml.Attr
	children   []*element
	text       []byte
}

// elements yields the children of a part's container element one by one,
// so that the part is never in memory whole. Its error is a Problem, and the last thing yielded.
func (o office) elements(part, container string) iter.Seq2[*element, error] {
	return func(yield func(*element, error) bool) {
		if o[part] == nil {
			yield(nil, Damaged)
			return
		}
		file, err := o[part].Open()
		if err != nil {
			yield(nil, Damaged)
			return
		}
		defer func() { _ = file.Close() }()
		if err := walkXML(file, container, func(e *element) bool { return yield(e, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

func walkXML(source io.Reader, container string, visit func(*element) bool) error {
	decoder := xml.NewDecoder(source)
	var open []*element
	// level is how many elements are open between the container's children, or 0 outside it.
	level, held := 0, 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return Damaged
		}
		switch token := token.(type) {
		case xml.Directive: // office files have no DTD, so this one is there to define entities
			return TooComplex
		case xml.StartElement:
			if held++; held > maxElements || len(open) == maxNesting {
				return TooComplex
			}
			open = append(open, &element{name: token.Name.Local, attributes: token.Attr})
			if level == 0 && token.Name.Local == container {
				level = len(open)
			}
		case xml.CharData:
			if level > 0 && len(open) > level {
				open[len(open)-1].text = append(open[len(open)-1].text, token...)
			}
		case xml.EndElement:
			closed := open[len(open)-1]
			switch open = open[:len(open)-1]; {
			case len(open) < level:
				level = 0
			case level > 0 && len(open) > level:
				open[len(open)-1].children = append(open[len(open)-1].children, closed)
			case level > 0:
				if held = 0; !visit(closed) {
					return nil
				}
			}
		}
	}
}

// find follows a path of names, taking the first child that fits at each step.
func (e *element) find(names ...string) *element {
	if e == nil || len(names) == 0 {
		return e
	}
	for _, child := range e.children {
		if child.name == names[0] {
			return child.find(names[1:]...)
		}
	}
	return nil
}

func (e *element) attribute(name string) string {
	if e != nil {
		for _, attribute := range e.attributes {
			if attribute.Name.Local == name {
				return attribute.Value
			}
		}
	}
	return ""
}

// number gives an attribute's value, or 0 where it is not a number.
func (e *element) number(attribute string) int {
	value, _ := strconv.ParseInt(e.attribute(attribute), 10, 32)
	return int(value)
}

func (e *element) content() string {
	if e == nil {
		return ""
	}
	return string(e.text)
}
