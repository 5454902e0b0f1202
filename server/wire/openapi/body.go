package openapi

import (
	"errors"
	"fmt"
	"maps"
	"mime"
	"regexp"
	"slices"
	"strings"

	"tenure/server/wire/httpop"
	"tenure/server/wire/operation/schema"
)

// sendable matches the media types that can be sent, the best first.
var sendable = []*regexp.Regexp{
	regexp.MustCompile(`^application/json$`),
	regexp.MustCompile(`[/+]json$|^(\*|application)/\*$`),
	regexp.MustCompile(`^application/x-www-form-urlencoded$`),
	regexp.MustCompile(`^text/(plain|markdown|csv|html)$`),
}

func (im *importer) pickMedia(content schema.Object) (mediaType string, media schema.Object) {
	if !im.doc.Spend(8 * len(content)) {
		return "", nil
	}
	written := slices.Sorted(maps.Keys(content))
	for _, pattern := range sendable {
		for _, each := range written {
			base, parameters, _ := mime.ParseMediaType(schema.Shorten(each, 200))
			if !pattern.MatchString(base) {
				continue
			}
			delete(parameters, "charset")
			switch {
			case strings.Contains(base, "*"):
				mediaType = httpop.JSONType
			case base == httpop.FormType:
				mediaType = base
			default:
				mediaType = mime.FormatMediaType(base, parameters)
			}
			return mediaType, schema.AsObject(content[each])
		}
	}
	return "", nil
}

func (im *importer) addBody(d *draft, source any) error {
	declared := im.follow(source)
	if declared == nil && schema.AsObject(source) != nil {
		return errors.New("its body is described outside this document")
	}
	content := schema.AsObject(declared["content"])
	mediaType, media := im.pickMedia(content)
	if mediaType == "" {
		// Documents often forget to say that a body is required, so only a plain "false" is believed.
		if len(content) > 0 && declared["required"] != false {
			return fmt.Errorf("it needs a body of type %s, which cannot be sent", schema.Shorten(slices.Min(slices.Collect(maps.Keys(content))), 100))
		}
		return nil
	}
	shape := im.doc.Shape(media["schema"])
	if mediaType != httpop.FormType && !strings.Contains(mediaType, "json") {
		shape = im.doc.Shape(schema.Object{"type": "string"})
	}
	fields := shape.Fields()
	body := &httpop.Body{MediaType: mediaType, Required: isRequired(declared) || declared["required"] != false && slices.ContainsFunc(fields, isNeeded)}
	if d.binding.Body = body; mediaType == httpop.FormType {
		body.Fields = formFields(fields, schema.AsObject(media["encoding"]))
	}
	if d.canFlatten(shape, fields) {
		d.flatten(shape, fields)
		return nil
	}
	for body.Argument = "body"; d.has(body.Argument); {
		body.Argument = "request_" + body.Argument
	}
	d.arguments = append(d.arguments, argument{
		Field:       schema.Field{Name: body.Argument, Shape: shape, Required: body.Required},
		description: schema.AsText(declared["description"]),
	})
	return nil
}

func isReadOnly(field schema.Field) bool {
	return field.Shape.Never || !slices.ContainsFunc(field.Shape.Variants(), func(variant schema.Shape) bool { return variant.Get("readOnly") != true })
}

// isNeeded spares a required name that is never declared, which is a slip more often than not.
func isNeeded(field schema.Field) bool {
	return field.Required && !field.Undeclared && !isReadOnly(field)
}

func (d *draft) canFlatten(shape schema.Shape, fields []schema.Field) bool {
	types, _ := shape.Types()
	if len(fields) > maxArguments || slices.ContainsFunc(types, func(name string) bool { return name != "object" && name != "null" }) {
		return false
	}
	if !slices.ContainsFunc(fields, func(field schema.Field) bool { return !field.Undeclared }) {
		return shape.Get("additionalProperties") == false
	}
	return !slices.ContainsFunc(fields, func(field schema.Field) bool { return d.has(field.Name) && !isReadOnly(field) })
}

func (d *draft) flatten(shape schema.Shape, fields []schema.Field) {
	parameters := []string{}
	for _, each := range d.arguments {
		parameters = append(parameters, each.Name)
	}
	body, needed := d.binding.Body, []string{}
	for _, field := range fields {
		if httpop.Reserved(httpop.InQuery, field.Name) || isReadOnly(field) && (!shape.Open() || d.has(field.Name)) {
			continue
		}
		if isNeeded(field) {
			needed = append(needed, field.Name)
		}
		field.Required, field.Shape.Never = isNeeded(field) && body.Required, isReadOnly(field)
		d.arguments = append(d.arguments, argument{Field: field})
	}
	if shape.Open() {
		d.rules["additionalProperties"] = true
	}
	if choices := requiredChoices(shape, needed); choices != nil && (body.Required || len(needed) == 0) {
		d.rules["anyOf"] = choices
	}
	if !body.Required && len(needed) > 0 {
		// An optional body may be left out, but not be sent in part.
		d.rules["if"] = schema.Object{"propertyNames": schema.Object{"enum": append(parameters, "")}}
		d.rules["else"] = schema.Object{"required": needed}
	}
}

// requiredChoices keeps what each alternative of a body requires, if each requires something.
func requiredChoices(shape schema.Shape, always []string) []any {
	var choices []any
	for _, variant := range shape.Variants() {
		var names []string
		for _, field := range variant.OwnFields() {
			if isNeeded(field) && !slices.Contains(always, field.Name) {
				names = append(names, field.Name)
			}
		}
		if names == nil {
			return nil
		}
		choices = append(choices, schema.Object{"required": names})
	}
	return choices
}

// formFields gives the fields that are not written with brackets. A list of plain values repeats
// its name, as OpenAPI says, unless it declares another style.
func formFields(fields []schema.Field, encodings schema.Object) []httpop.Slot {
	var slots []httpop.Slot
	for _, field := range fields[:min(len(fields), maxArguments)] {
		encoding := schema.AsObject(encodings[field.Name])
		slot := styled(field.Name, httpop.InQuery, encoding)
		slot.In, slot.JSON = "", strings.Contains(text(encoding["contentType"], 100), "json")
		types, _ := field.Shape.Types()
		if slot.JSON || encoding["style"] != nil || encoding["explode"] != nil || slices.Contains(types, "array") || strings.ContainsAny(field.Name, "[]") {
			slots = append(slots, slot)
		}
	}
	return slots
}
