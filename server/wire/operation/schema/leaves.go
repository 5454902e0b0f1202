package schema

import (
	"slices"
	"strings"
)

const (
	maxLeaves     = 1000
	maxLeafBytes  = 24 << 10
	maxLeafVisits = 1500
	maxLeafDepth  = 8
)

// Leaf is a value that has no declared fields of its own.
type Leaf struct {
	// Path is dotted. A list adds nothing to it.
	Path string
	// Type is that of the value, or of a list's elements. It is empty where any is allowed.
	Type     string
	Shape    Shape
	Required bool
}

// Leaves gives up to 1,000 leaves by path. Where there are more, the deepest are left out.
func (s Shape) Leaves() []Leaf {
	type visit struct {
		Leaf
		above []string
	}
	var leaves []Leaf
	size := 0
	queue := []visit{{Leaf: Leaf{Shape: s, Required: true}}}
	for i := 0; i < len(queue) && len(leaves) < maxLeaves && size < maxLeafBytes; i++ {
		next := queue[i]
		element := next.Shape.Element()
		types, _ := element.Types()
		types = slices.DeleteFunc(types, func(name string) bool { return name == "null" })
		var fields []Field
		key := element.Key()
		if len(queue) < maxLeafVisits && len(next.above) < maxLeafDepth && (key == "" || !slices.Contains(next.above, key)) {
			fields = element.Fields()
		}
		if len(fields) > 0 {
			// A value that is either an id or a whole object is a leaf as well.
			types = slices.DeleteFunc(types, func(name string) bool { return name == "object" })
		}
		if i > 0 && (len(fields) == 0 || len(types) > 0) {
			if len(types) > 0 {
				next.Type = types[0]
			}
			leaves, size = append(leaves, next.Leaf), size+len(next.Path)
		}
		above := append(slices.Clip(next.above), key)
		for _, field := range fields[:min(len(fields), maxLeafVisits)] {
			path := field.Name
			if i > 0 {
				path = next.Path + "." + path
			}
			if !field.Shape.Never {
				queue = append(queue, visit{Leaf{Path: path, Shape: field.Shape, Required: next.Required && field.Required}, above})
			}
		}
	}
	slices.SortStableFunc(leaves, func(a, b Leaf) int { return strings.Compare(a.Path, b.Path) })
	return slices.CompactFunc(leaves, func(a, b Leaf) bool { return a.Path == b.Path })
}

// Element gives the shape with each list replaced by its elements, through up to three lists.
func (s Shape) Element() Shape {
	for range 3 {
		variants := s.Variants()
		if !slices.ContainsFunc(variants, Shape.isList) {
			break
		}
		for i, variant := range variants {
			if variant.isList() {
				variants[i] = variant.OwnChild("items")
			} else {
				variants[i] = variant.settled()
			}
		}
		if len(variants) == 1 {
			s = variants[0]
		} else {
			s = s.doc.either(variants)
		}
	}
	return s
}

func (s Shape) isList() bool { return slices.Contains(s.OwnTypes(), "array") }

// settled drops the parts that offer alternatives, so that a variant stays the one that it is.
func (s Shape) settled() Shape {
	s.parts = slices.DeleteFunc(slices.Clone(s.parts), func(part Object) bool {
		return part["properties"] == nil && (part["anyOf"] != nil || part["oneOf"] != nil || part["$ref"] != nil || part["allOf"] != nil)
	})
	return s
}
