package operation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tenure/server/wire/operation/schema"
)

const (
	maxArgumentBytes = 256 << 10
	maxArgumentDepth = 20
	// maxSchemaSteps bounds the reading of one schema, however its references multiply.
	maxSchemaSteps = 2_000_000
)

var (
	errTooLarge     = errors.New("the arguments are larger than 256 KB: send less at once")
	errTooDeep      = errors.New("the arguments are nested more than 20 levels deep: flatten them")
	errTooIntricate = errors.New("checking these arguments against the operation's schema takes too long: send fewer or simpler ones")
)

// Check gives the arguments as they were plainly meant, if the operation's schema allows them. It
// leaves given alone, and checking its result again changes nothing. A rule of the schema that
// cannot be read is left for the system to enforce. Errors name arguments and quote no value.
func Check(def Definition, given Arguments) (Arguments, error) {
	args, err := copyWithinBounds(given)
	if err != nil {
		return nil, err
	}
	doc, root := readSchema(def)
	shape := doc.Shape(root)
	if err := unwrap(args, shape); err != nil {
		return nil, err
	}
	if err := refuseUnknown(args, shape); err != nil {
		return nil, err
	}
	if err := (&expectation{shape: shape}).mendObject(args, nil); err != nil {
		return nil, err
	}
	// Text that was read as JSON may have taken the arguments past a bound.
	if args, err = copyWithinBounds(args); err != nil {
		return nil, err
	}
	if doc.Exhausted() {
		return nil, errTooIntricate
	}
	if err := validate(doc, root, args); err != nil {
		return nil, err
	}
	return args, nil
}

func readSchema(def Definition) (*schema.Document, any) {
	root, _ := decode(def.Schema) // A schema that is no JSON declares no arguments.
	return schema.NewDocument(root, maxSchemaSteps), root
}

func decode(data []byte) (value any, ok bool) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if !json.Valid(data) || decoder.Decode(&value) != nil {
		return nil, false
	}
	return value, true
}

func encode(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(data.Bytes()), err
}

func copyWithinBounds(given Arguments) (Arguments, error) {
	if len(given) == 0 {
		return Arguments{}, nil
	}
	data, err := encode(given)
	if err != nil {
		return nil, errors.New("the arguments must be plain JSON values")
	}
	if len(data) > maxArgumentBytes {
		return nil, errTooLarge
	}
	value, ok := decode(data)
	if !ok {
		return nil, errTooDeep
	}
	return schema.AsObject(value), inspect(value, nil)
}

// inspect refuses what cannot be stored or computed with.
func inspect(value any, path []string) error {
	if len(path) > maxArgumentDepth {
		return errTooDeep
	}
	switch value := value.(type) {
	case string:
		if strings.ContainsRune(value, 0) {
			return fmt.Errorf("%s holds a NUL character: remove it", named(path))
		}
	case json.Number:
		if !schema.IsNumber(value.String()) {
			return fmt.Errorf("%s has too many digits for a number", named(path))
		}
	case []any:
		for i, each := range value {
			if err := inspect(each, append(path, fmt.Sprint(i))); err != nil {
				return err
			}
		}
	case schema.Object:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if err := inspect(name, path); err != nil {
				return err
			}
			if err := inspect(value[name], append(path, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func refuseUnknown(args Arguments, shape schema.Shape) error {
	if shape.Open() {
		return nil
	}
	unknown := maps.Clone(args)
	var names []string
	for _, field := range shape.Fields() {
		if !field.Shape.Never {
			names = append(names, field.Name)
			delete(unknown, field.Name)
		}
	}
	for source := range schema.AsObject(shape.Get("patternProperties")) {
		pattern := schema.Pattern(source)
		maps.DeleteFunc(unknown, func(name string, _ any) bool { return pattern == nil || pattern.MatchString(name) })
	}
	if len(unknown) == 0 {
		return nil
	}
	first := named([]string{slices.Min(slices.Collect(maps.Keys(unknown)))})
	if names == nil {
		return fmt.Errorf("%s is unknown: this operation takes no arguments", first)
	}
	return fmt.Errorf("%s is unknown: this operation takes %s", first, schema.Shorten(strings.Join(names, ", "), 400))
}

func named(path []string) string {
	if len(path) == 0 {
		return "the set of arguments"
	}
	return fmt.Sprintf("the argument %q", schema.Shorten(strings.Join(path, "."), 120))
}
