package operation

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tenure/server/wire/operation/schema"
)

var wrappers = []string{"body", "requestBody", "path", "query", "params", "parameters"}

// unwrap lifts arguments out of the groups in which HTTP documentation shows them.
func unwrap(args Arguments, shape schema.Shape) error {
	declared := map[string]bool{}
	for _, field := range shape.Fields() {
		declared[field.Name] = true
	}
	open := shape.Open()
	for range maxArgumentDepth {
		lifted := false
		for _, wrapper := range wrappers {
			value, given := args[wrapper]
			if text, ok := value.(string); ok {
				value, _ = decode([]byte(text))
			}
			inner := schema.AsObject(value)
			if !given || declared[wrapper] || inner == nil && args[wrapper] != nil {
				continue
			}
			names := slices.Sorted(maps.Keys(inner))
			// Where any name is allowed, this may be an argument in its own right.
			if open && !slices.ContainsFunc(names, func(name string) bool { return declared[name] }) {
				continue
			}
			delete(args, wrapper)
			for _, name := range names {
				if other, twice := args[name]; twice && !reflect.DeepEqual(other, inner[name]) {
					return fmt.Errorf("%s is given twice with different values: give it once, outside %q", named([]string{name}), wrapper)
				}
				args[name] = inner[name]
			}
			lifted = true
		}
		if !lifted {
			return nil
		}
	}
	return errTooDeep
}

// An expectation is what a schema wants at one place. It is read once, however long a list is.
type expectation struct {
	shape    schema.Shape
	required bool

	types          []string
	anything, read bool
	fields         map[string]*expectation
	spellings      map[string]string
	items, extra   *expectation
}

func (e *expectation) takes(kind string) bool {
	if !e.read {
		e.types, e.anything = e.shape.Types()
		e.read = true
	}
	return slices.Contains(e.types, kind)
}

func (e *expectation) allows(value any) bool {
	kind := schema.TypeOf(value)
	return e.takes(kind) || e.anything || kind == "number" && e.takes("integer")
}

func (e *expectation) mend(value any, path []string) (any, error) {
	if len(path) > maxArgumentDepth {
		return nil, errTooDeep
	}
	if !e.allows(value) {
		value = e.convert(value)
	}
	switch value := value.(type) {
	case json.Number:
		// Many systems refuse 5.0 for an integer.
		if e.takes("integer") && !e.takes("number") && schema.IsNumber(value.String()) {
			if number, err := decimal.NewFromString(value.String()); err == nil && number.IsInteger() {
				return json.Number(number.String()), nil
			}
		}
	case schema.Object:
		return value, e.mendObject(value, path)
	case []any:
		for i, each := range value {
			var err error
			if value[i], err = e.item().mend(each, append(path, fmt.Sprint(i))); err != nil {
				return nil, err
			}
		}
	}
	return value, nil
}

// convert adds or removes quotes where that gives a value of the wanted type.
func (e *expectation) convert(value any) any {
	switch value := value.(type) {
	case string:
		text := strings.TrimSpace(value)
		if strings.EqualFold(text, "true") || strings.EqualFold(text, "false") {
			text = strings.ToLower(text)
		}
		if meant, ok := decode([]byte(text)); ok && meant != nil && e.allows(meant) {
			return meant
		}
	case json.Number, bool:
		if e.takes("string") {
			return fmt.Sprint(value)
		}
	}
	return value
}

func (e *expectation) item() *expectation {
	if e.items == nil {
		e.items = &expectation{shape: e.shape.Child("items")}
	}
	return e.items
}

func (e *expectation) readFields() {
	if e.fields != nil {
		return
	}
	e.fields, e.spellings = map[string]*expectation{}, map[string]string{}
	e.extra = &expectation{shape: e.shape.Child("additionalProperties")}
	for _, field := range e.shape.Fields() {
		e.fields[field.Name] = &expectation{shape: field.Shape, required: field.Required}
		e.spellings[fold(field.Name)] = field.Name
	}
}

func (e *expectation) mendObject(object schema.Object, path []string) error {
	e.readFields()
	for _, name := range slices.Sorted(maps.Keys(object)) {
		field, declared := e.fields[name]
		if !declared {
			// A system that ignores case would read "Amount", while the gate judges "amount".
			if spelling, ok := e.spellings[fold(name)]; ok {
				return fmt.Errorf("%s must be spelled %q", named(append(path, name)), spelling)
			}
			field = e.extra
		}
		// A null that the schema provides for stays: it is how a field is cleared.
		if object[name] == nil && declared && !field.required && !field.takes("null") {
			delete(object, name)
			continue
		}
		var err error
		if object[name], err = field.mend(object[name], append(path, name)); err != nil {
			return err
		}
	}
	return nil
}

func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }
