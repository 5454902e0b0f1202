package httpop

import (
	"maps"
	"slices"
	"strings"

	"tenure/server/wire/operation"
	"tenure/server/wire/operation/schema"
)

func (r *request) setBody(args operation.Arguments) error {
	rest := operation.Arguments{}
	maps.Copy(rest, args)
	for _, slot := range r.Slots {
		delete(rest, slot.Argument)
	}
	if r.GraphQL != "" {
		r.header.Set("Content-Type", JSONType)
		r.body = jsonText(map[string]any{"query": r.GraphQL, "variables": rest})
		return nil
	}
	if r.Body == nil {
		return nil
	}
	var content any = rest
	given := len(rest) > 0 || r.Body.Required
	if r.Body.Argument != "" {
		if content, given = args[r.Body.Argument]; !given && r.Body.Required {
			content, given = map[string]any{}, true
		}
	}
	if !given {
		return nil
	}
	for name := range schema.AsObject(content) {
		if Reserved(InQuery, name) {
			return refuse(name, "could change the request's method: leave it out")
		}
	}
	r.header.Set("Content-Type", r.Body.MediaType)
	switch {
	case r.Body.MediaType == FormType:
		return r.setForm(content)
	case strings.Contains(r.Body.MediaType, "json"):
		r.body = jsonText(content)
	default:
		r.body = textOf(content)
	}
	return nil
}

func (r *request) setForm(content any) (err error) {
	fields := schema.AsObject(content)
	if fields == nil {
		return refuse(r.Body.Argument, "must be an object of the form's fields")
	}
	declared := map[string]Slot{}
	for _, slot := range r.Body.Fields {
		declared[slot.Name] = slot
	}
	names := slices.Sorted(maps.Keys(fields))
	slots := make([]Slot, len(names))
	for i, name := range names {
		slot, ok := declared[name]
		if !ok {
			if hasOddKey(map[string]any{name: nil}) {
				return refuse(name, "must have a name without square brackets: nest objects instead")
			}
			slot = Slot{Argument: name, Name: name, Style: "deepObject"}
		}
		slots[i] = slot
	}
	r.body, err = encodeFields(slots, fields, slices.AppendSeq(names, maps.Keys(declared)))
	return err
}
