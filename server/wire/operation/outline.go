package operation

import (
	"slices"
	"strings"

	"tenure/server/wire/operation/schema"
)

// Argument is a single value that an operation takes.
type Argument struct {
	// Path is dotted, and a list adds nothing to it. Type is a JSON Schema type (for a list that of
	// its elements), or empty where any is allowed.
	Path, Type, Title, Description string
	// Required says that it and everything above it are required.
	Required bool
}

// Leaves gives up to 1,000 arguments by path, down to 8 levels.
func Leaves(def Definition) []Argument {
	doc, root := readSchema(def)
	var arguments []Argument
	for _, leaf := range doc.Shape(root).Leaves() {
		arguments = append(arguments, Argument{
			Path: leaf.Path, Type: leaf.Type, Required: leaf.Required,
			Title:       schema.Shorten(schema.AsText(leaf.Shape.Get("title")), 120),
			Description: schema.Shorten(leaf.Shape.Text("description"), 300),
		})
	}
	return arguments
}

// Outline describes the arguments for a model in at most limit bytes, one to a line, the required
// ones first. To fit, it gives up long descriptions, then depth, then the last arguments.
func Outline(def Definition, limit int) string {
	const more = "(more left out)"
	doc, root := readSchema(def)
	var o outline
	for _, detail := range [][2]int{{6, 200}, {4, 80}, {2, 80}, {2, 40}, {3, 0}, {2, 0}, {1, 60}, {1, 0}} {
		o = outline{depth: detail[0], words: detail[1], room: limit + 1}
		o.object(doc.Shape(root), nil)
		if len(o.lines) == 0 {
			return schema.Shorten("No arguments.", max(limit, 0))
		}
		if o.room >= 0 {
			return strings.Join(o.lines, "\n")
		}
	}
	for len(o.lines) > 0 && o.room <= len(more) {
		last := len(o.lines) - 1
		o.room, o.lines = o.room+len(o.lines[last])+1, o.lines[:last]
	}
	if o.room <= len(more) {
		return ""
	}
	return strings.Join(append(o.lines, more), "\n")
}

type outline struct {
	depth, words, room int
	lines              []string
}

func (o *outline) add(level int, line string) {
	line = strings.Repeat("  ", level) + line
	o.lines, o.room = append(o.lines, line), o.room-len(line)-1
}

func (o *outline) object(shape schema.Shape, above []string) {
	key := shape.Key()
	if len(above) >= o.depth || key != "" && slices.Contains(above, key) {
		return
	}
	fields := shape.Fields()
	for _, required := range []bool{true, false} {
		for _, field := range fields {
			if field.Required == required && !field.Shape.Never && (o.room >= 0 || o.lines == nil) {
				o.add(len(above), o.line(field))
				o.object(field.Shape.Element(), append(above, key))
			}
		}
	}
	if choices := requiredChoices(shape, fields); choices != "" {
		o.add(len(above), "(also needs "+choices+")")
	}
	if shape.Open() && (len(fields) > 0 || above == nil) {
		o.add(len(above), "(other names are allowed)")
	}
}

func (o *outline) line(field schema.Field) string {
	facts := []string{kindOf(field.Shape, 2)}
	if field.Required {
		facts = append(facts, "required")
	}
	for _, keyword := range []string{"format", "minimum", "maximum", "default"} {
		if value := field.Shape.Get(keyword); value != nil && o.words > 0 {
			facts = append(facts, keyword+" "+listValues([]any{value}, 40))
		}
	}
	line := schema.Shorten(field.Name, 200) + ": " + strings.Join(facts, ", ")
	if description := schema.Shorten(field.Shape.Text("description"), o.words); description != "" {
		line += ". " + description
	}
	return line
}

func kindOf(shape schema.Shape, lists int) string {
	var kinds []string
	add := func(kind string) {
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	for _, variant := range shape.Variants() {
		types := variant.OwnTypes()
		if values := variant.Enum(); len(values) > 0 {
			for _, value := range values[:min(len(values), 100)] {
				add(listValues([]any{value}, 80))
			}
			continue
		}
		if types == nil {
			add("any")
		}
		for _, name := range types {
			if name == "array" && lists > 0 {
				name = "[" + kindOf(variant.OwnChild("items"), lists-1) + "]"
			}
			add(name)
		}
		if len(kinds) > 100 {
			break
		}
	}
	return schema.Shorten(strings.Join(kinds, "|"), 300)
}

// requiredChoices words what the alternatives require beyond what all of them do.
func requiredChoices(shape schema.Shape, fields []schema.Field) string {
	always := map[string]bool{}
	for _, field := range fields {
		always[field.Name] = field.Required
	}
	var choices []string
	for _, variant := range shape.Variants() {
		var names []string
		for _, field := range variant.OwnFields() {
			if field.Required && !always[field.Name] {
				names = append(names, field.Name)
			}
		}
		if names == nil {
			return ""
		}
		if choice := strings.Join(names, " + "); !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return schema.Shorten(strings.Join(choices, ", or "), 200)
}
