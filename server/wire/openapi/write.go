package openapi

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"tenure/server/wire/operation/schema"
)

const (
	schemaBudget   = 32 << 10
	maxSchemaBytes = 64 << 10
	maxEnumValues  = 300
	// nodeCost is about what a schema's braces and type take.
	nodeCost = 32
)

// schema writes the arguments as one JSON Schema without references. What it leaves out to stay
// small is allowed, and left for the system to check.
func (d *draft) schema(doc *schema.Document) (json.RawMessage, error) {
	// Going deeper step by step, only the last attempt can use up a whole budget in vain.
	var best json.RawMessage
	for _, depth := range []int{2, 4, 8} {
		w := writer{doc: doc, depth: depth, words: 400, room: schemaBudget}
		data := w.whole(d)
		if data == nil {
			break
		}
		if best = data; !w.cut {
			break
		}
	}
	for _, w := range []writer{
		{depth: 2, words: 80, room: schemaBudget}, {depth: 1, words: 80, room: schemaBudget},
		{words: 80, room: schemaBudget}, {room: maxSchemaBytes},
	} {
		if w.doc = doc; best == nil {
			best = w.whole(d)
		}
	}
	if best == nil {
		return nil, errTooManyArguments
	}
	return best, nil
}

// A writer goes depth levels below the arguments, with descriptions of up to words bytes, until
// its room is used up. Without words it writes types only.
type writer struct {
	doc                *schema.Document
	depth, words, room int
	// cut says that there was more below its depth.
	cut bool
}

// whole gives nil if the schema does not fit.
func (w *writer) whole(d *draft) json.RawMessage {
	properties, required := schema.Object{}, []string{}
	for _, each := range d.arguments {
		properties[each.Name] = w.write(each.Shape, each.description, nil)
		if w.room -= len(each.Name); w.room < 0 {
			return nil
		}
		if each.Required {
			required = append(required, each.Name)
		}
	}
	whole := schema.Object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
	maps.Copy(whole, d.rules)
	if data, err := json.Marshal(whole); err == nil && len(data) <= maxSchemaBytes {
		return data
	}
	return nil
}

// write turns oneOf into anyOf, since vendors' alternatives overlap, and more so once they are cut.
func (w *writer) write(shape schema.Shape, description string, above []string) any {
	if shape.Never || w.room < 0 {
		return false
	}
	var forms []any
	for _, variant := range shape.Variants() {
		form := w.variant(variant, above)
		if w.room < 0 {
			return false
		}
		if !slices.ContainsFunc(forms, func(other any) bool { return reflect.DeepEqual(other, form) }) {
			forms = append(forms, form)
		}
	}
	to := schema.Object{"anyOf": forms}
	if len(forms) == 1 {
		to = schema.AsObject(forms[0])
	}
	w.note(to, "description", schema.Shorten(cmp.Or(description, shape.Text("description")), w.words))
	w.note(to, "title", text(shape.Get("title"), min(w.words, 100)))
	return to
}

func (w *writer) note(to schema.Object, keyword, value string) {
	if value != "" {
		to[keyword], w.room = value, w.room-len(keyword)-len(value)
	}
}

func (w *writer) variant(shape schema.Shape, above []string) schema.Object {
	to, types := schema.Object{}, shape.OwnTypes()
	w.doc.Spend(2)
	if w.words > 0 {
		to = w.limits(shape, types)
	}
	if w.room -= nodeCost; len(types) == 1 {
		to["type"] = types[0]
	} else if types != nil {
		to["type"] = types
	}
	key := shape.Key()
	if key != "" && slices.Contains(above, key) {
		return to
	}
	if len(above) >= w.depth {
		w.cut = w.cut || key != ""
		return to
	}
	above = append(above, key)
	if shape.Get("items") != nil {
		to["items"] = w.write(shape.OwnChild("items"), "", above)
	}
	if extra := shape.Get("additionalProperties"); shape.Get("patternProperties") == nil && (extra == false || schema.AsObject(extra) != nil) {
		to["additionalProperties"] = w.write(shape.OwnChild("additionalProperties"), "", above)
	}
	properties := schema.Object{}
	var required []string
	for _, field := range shape.OwnFields() {
		if w.room -= len(field.Name) + 4; w.room < 0 {
			break
		}
		if isNeeded(field) {
			required = append(required, field.Name)
		}
		field.Shape.Never = isReadOnly(field)
		properties[field.Name] = w.write(field.Shape, "", above)
	}
	if len(properties) > 0 {
		to["properties"] = properties
	}
	if required != nil {
		to["required"] = required
	}
	return to
}

func (w *writer) limits(shape schema.Shape, types []string) schema.Object {
	to := schema.Limits(shape.Get)
	w.room -= len(to) * nodeCost
	w.note(to, "format", text(shape.Get("format"), 40))
	if pattern := schema.AsText(shape.Get("pattern")); len(pattern) <= 500 {
		w.note(to, "pattern", pattern)
	}
	if value, ok := fitted(shape.Get("default"), types); ok && value != nil {
		to["default"], w.room = value, w.room-len(text(value, 200))-nodeCost
	}
	declared := shape.Enum()
	if len(declared) == 0 || len(declared) > maxEnumValues {
		return to
	}
	var values []any
	for _, each := range declared {
		value, ok := fitted(each, types)
		if !ok {
			return to
		}
		values, w.room = append(values, value), w.room-len(text(value, 200))-3
	}
	if slices.Contains(types, "null") && !slices.Contains(values, nil) {
		values = append(values, nil)
	}
	to["enum"] = values
	return to
}

// fitted gives a short plain value as one of the types, adding the quotes that YAML authors forget.
func fitted(value any, types []string) (fit any, ok bool) {
	switch kind := schema.TypeOf(value); {
	case kind == "object" || kind == "array" || len(schema.AsText(value)) > 200:
		return nil, false
	case types == nil || kind == "null" || slices.Contains(types, kind) || kind == "number" && slices.Contains(types, "integer"):
		return value, true
	}
	return text(value, 200), slices.Contains(types, "string")
}
