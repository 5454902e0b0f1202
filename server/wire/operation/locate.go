package operation

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tenure/server/wire/operation/schema"
)

// Located is what checked arguments hold at a dotted path. Lists add nothing to the path.
type Located struct {
	Values []any
	// Partial says that the path ends early somewhere: in an entry of a list that lacks it, or at a plain
	// value where an object was expected. Such a value is among Values.
	Partial bool
}

// Locate reads a path as the schema spells it. It refuses an undeclared key that could be taken for the
// same path, by its case or its dots, since the system might read another value than the gate.
func Locate(def Definition, args Arguments, path string) (found Located, err error) {
	doc, root := readSchema(def)
	if err = found.walk(&expectation{shape: doc.Shape(root)}, args, path, nil); err == nil && doc.Exhausted() {
		err = errTooIntricate
	}
	return found, err
}

func (l *Located) walk(at *expectation, value any, path string, behind []string) error {
	object, isObject := value.(schema.Object)
	switch list, isList := value.([]any); {
	case value == nil:
		l.Partial = true
	case isList:
		for _, entry := range list {
			if err := l.walk(at.item(), entry, path, behind); err != nil {
				return err
			}
		}
	case isObject && path != "":
		return l.enter(at, object, path, behind)
	default:
		l.Values, l.Partial = append(l.Values, value), l.Partial || path != ""
	}
	return nil
}

func (l *Located) enter(at *expectation, object schema.Object, path string, behind []string) error {
	at.readFields()
	step, _, _ := strings.Cut(path, ".")
	inner := at.extra
	for end := range len(path) + 1 {
		if field := at.fields[path[:end]]; field != nil && (end == len(path) || path[end] == '.') {
			step, inner = path[:end], field
		}
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if name != step && at.fields[name] == nil && strings.HasPrefix(fold(path)+".", fold(name)+".") {
			return fmt.Errorf("%s could be mistaken for %s: spell and nest it exactly as that one", named(append(behind, name)), named(append(behind, step)))
		}
	}
	return l.walk(inner, object[step], strings.TrimPrefix(path[len(step):], "."), append(behind, step))
}

// MayHold reports whether a dotted path names an argument, a group of them, or a place in one whose
// content the schema leaves open.
func MayHold(def Definition, path string) bool {
	doc, root := readSchema(def)
	shape := doc.Shape(root)
	return shape.Open() && len(shape.Fields()) == 0 || slices.ContainsFunc(shape.Leaves(), func(leaf schema.Leaf) bool {
		isPlain := slices.Contains([]string{"string", "number", "integer", "boolean"}, leaf.Type)
		return leaf.Path == path || strings.HasPrefix(leaf.Path, path+".") || !isPlain && strings.HasPrefix(path, leaf.Path+".")
	})
}
