package schema

import (
	"maps"
	"slices"
	"strings"
)

const maxNameLength = 200

// Field is a property of an object.
type Field struct {
	Name     string
	Shape    Shape
	Required bool
	// Undeclared says that only a list of required names mentions it.
	Undeclared bool
}

// OwnFields gives the properties by name, leaving alternatives aside.
func (s Shape) OwnFields() []Field {
	if s.Get("properties") == nil && s.Get("required") == nil {
		return nil
	}
	sources, required := map[string][]any{}, map[string]bool{}
	for _, part := range s.parts {
		properties, names := AsObject(part["properties"]), AsList(part["required"])
		if !s.doc.Spend(len(properties) + len(names)) {
			return nil
		}
		for name, source := range properties {
			if len(name) <= maxNameLength {
				sources[name] = append(sources[name], source)
			}
		}
		for _, each := range names {
			if name := AsText(each); name != "" && len(name) <= maxNameLength {
				required[name] = true
				if sources[name] == nil {
					sources[name] = []any{}
				}
			}
		}
	}
	fields := make([]Field, 0, len(sources))
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		fields = append(fields, Field{name, s.doc.Shape(sources[name]...), required[name], len(sources[name]) == 0})
	}
	return fields
}

// Fields gives the properties of all alternatives by name. One is required if every alternative
// that may be an object requires it.
func (s Shape) Fields() []Field {
	variants := s.Variants()
	if len(variants) == 1 {
		return variants[0].OwnFields()
	}
	objects, required, shapes := 0, map[string]int{}, map[string][]Shape{}
	for _, variant := range variants {
		if types := variant.OwnTypes(); types != nil && !slices.Contains(types, "object") {
			continue
		}
		objects++
		for _, field := range variant.OwnFields() {
			if field.Required {
				required[field.Name]++
			}
			known := shapes[field.Name]
			if !field.Undeclared {
				known = append(known, field.Shape)
			}
			shapes[field.Name] = known
		}
	}
	var fields []Field
	for name, each := range shapes {
		fields = append(fields, Field{name, s.doc.either(each), required[name] == objects, each == nil})
	}
	slices.SortFunc(fields, func(a, b Field) int { return strings.Compare(a.Name, b.Name) })
	return fields
}

// OwnChild gives the schema under items or additionalProperties, leaving alternatives aside.
func (s Shape) OwnChild(keyword string) Shape {
	if keyword == "items" && s.Get("prefixItems") != nil {
		return s.doc.Shape()
	}
	return s.doc.Shape(s.Get(keyword))
}

// Child gives the schema under items or additionalProperties in any alternative.
func (s Shape) Child(keyword string) Shape {
	var shapes []Shape
	for _, variant := range s.Variants() {
		if variant.Get(keyword) != nil {
			shapes = append(shapes, variant.OwnChild(keyword))
		}
	}
	return s.doc.either(shapes)
}

// Open reports whether the shape says outright that it takes properties beyond those it names.
func (s Shape) Open() bool {
	return slices.ContainsFunc(s.Variants(), func(variant Shape) bool {
		extra := variant.Get("additionalProperties")
		if extra == nil {
			extra = variant.Get("unevaluatedProperties")
		}
		return extra == true || AsObject(extra) != nil
	})
}

// either gives a shape that allows what any of the shapes allows.
func (d *Document) either(shapes []Shape) Shape {
	var alternatives []any
	seen := map[string]bool{}
	for _, shape := range shapes {
		if key := keyOf(shape.parts); !seen[key] && !shape.Never {
			seen[key] = true
			parts := make([]any, len(shape.parts))
			for i, part := range shape.parts {
				parts[i] = part
			}
			alternatives = append(alternatives, Object{"allOf": parts})
		}
	}
	switch len(alternatives) {
	case 0:
		return Shape{doc: d, Never: len(shapes) > 0}
	case 1:
		return d.Shape(alternatives...)
	}
	return d.Shape(Object{"anyOf": alternatives})
}
