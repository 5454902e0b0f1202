package schema

import (
	"slices"
	"strconv"
)

const maxVariants = 500

var typeNames = []string{"string", "integer", "number", "boolean", "object", "array", "null"}

// Shape is a schema together with all that it takes in through $ref and allOf. Where its parts
// disagree the first counts, so a shape may allow more than its schema.
type Shape struct {
	doc   *Document
	parts []Object
	// Never says that the schema is false.
	Never bool
}

// Shape reads schemas that all apply to one value.
func (d *Document) Shape(sources ...any) Shape {
	shape := Shape{doc: d}
	for _, source := range sources {
		shape.add(source)
	}
	return shape
}

func (s *Shape) add(source any) {
	s.Never = s.Never || source == false
	part := AsObject(source)
	if !s.doc.Spend(1+len(s.parts)/8) || len(part) == 0 || len(s.parts) >= maxParts ||
		slices.ContainsFunc(s.parts, func(other Object) bool { return identity(other) == identity(part) }) {
		return
	}
	s.parts = append(s.parts, part)
	if ref, ok := part["$ref"].(string); ok {
		s.add(s.doc.Resolve(ref))
	}
	for _, each := range AsList(part["allOf"]) {
		s.add(each)
	}
}

// Get gives a keyword's value, or nil.
func (s Shape) Get(keyword string) any {
	for _, part := range s.parts {
		if value := part[keyword]; value != nil {
			return value
		}
	}
	return nil
}

// Text gives a keyword such as description, from the shape or else from an alternative.
func (s Shape) Text(keyword string) string {
	if text := AsText(s.Get(keyword)); text != "" {
		return text
	}
	for _, variant := range s.Variants() {
		if text := AsText(variant.Get(keyword)); text != "" {
			return text
		}
	}
	return ""
}

// Variants gives the shape once for each alternative of its anyOf and oneOf, or else just itself.
// Several such lists are put end to end, not multiplied.
func (s Shape) Variants() []Shape {
	if s.Get("anyOf") == nil && s.Get("oneOf") == nil {
		return []Shape{s}
	}
	var variants []Shape
	opened := map[uintptr]bool{}
	var open func(shape Shape, own []Object)
	open = func(shape Shape, own []Object) {
		var alternatives []any
		for _, part := range own {
			if !opened[identity(part)] && (part["anyOf"] != nil || part["oneOf"] != nil) {
				opened[identity(part)] = true
				alternatives = append(append(alternatives, AsList(part["anyOf"])...), AsList(part["oneOf"])...)
			}
		}
		if !s.doc.Spend(len(alternatives)) || len(alternatives) == 0 || len(shape.parts) >= maxParts ||
			len(variants)+len(alternatives) > maxVariants {
			variants = append(variants, shape)
			return
		}
		for _, alternative := range alternatives {
			inner := s.doc.Shape(alternative)
			s.doc.Spend(len(shape.parts))
			open(Shape{doc: s.doc, parts: slices.Concat(inner.parts, shape.parts)}, inner.parts)
		}
	}
	open(s, s.parts)
	return variants
}

// Enum gives the values of enum or const, leaving alternatives aside.
func (s Shape) Enum() []any {
	if value := s.Get("const"); value != nil {
		return []any{value}
	}
	values := AsList(s.Get("enum"))
	s.doc.Spend(len(values) / 8)
	return values
}

// OwnTypes gives the types that the shape names or implies, leaving alternatives aside. Without
// any, every type is allowed.
func (s Shape) OwnTypes() []string {
	declared := s.Get("type")
	list := AsList(declared)
	var types []string
	for _, name := range typeNames {
		if declared == name || slices.Contains(list[:min(len(list), 2*len(typeNames))], any(name)) {
			types = append(types, name)
		}
	}
	switch {
	case types != nil:
	case s.Get("properties") != nil:
		types = []string{"object"}
	case s.Get("items") != nil:
		types = []string{"array"}
	default:
		for _, value := range s.Enum() {
			types = appendNew(types, TypeOf(value))
		}
	}
	if types != nil && s.Get("nullable") == true {
		types = appendNew(types, "null")
	}
	return types
}

// Types gives the types of all alternatives, and whether one of them allows any type.
func (s Shape) Types() (types []string, anything bool) {
	for _, variant := range s.Variants() {
		own := variant.OwnTypes()
		anything = anything || own == nil
		for _, name := range own {
			types = appendNew(types, name)
		}
	}
	return types, anything
}

// Key is equal for shapes with the same nested schemas, and empty for one without any. It tells a
// walk that it has come round a cycle.
func (s Shape) Key() string {
	var nesting []Object
	for _, part := range s.parts {
		if part["properties"] != nil || part["items"] != nil || AsObject(part["additionalProperties"]) != nil {
			nesting = append(nesting, part)
		}
	}
	return keyOf(nesting)
}

func keyOf(parts []Object) string {
	var key []byte
	for _, part := range parts {
		key = append(strconv.AppendUint(key, uint64(identity(part)), 32), ' ')
	}
	return string(key)
}

func appendNew(list []string, name string) []string {
	if slices.Contains(list, name) {
		return list
	}
	return append(list, name)
}
