package openapi

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tenure/server/wire/httpop"
	"tenure/server/wire/operation/schema"
)

// suppliedHeader matches the reserved headers that a call or its credential is likely to set.
var suppliedHeader = regexp.MustCompile(`(?i)^(accept|content-type|content-length|host|idempotency-key)$|auth|key$|token$`)

func (im *importer) addParameters(d *draft, template httpop.Template, item, entry schema.Object) error {
	own, shared := schema.AsList(entry["parameters"]), schema.AsList(item["parameters"])
	if len(own)+len(shared) > maxArguments {
		return errTooManyArguments
	}
	// The first of a name counts: the operation's, the path's, then one that stands in for a
	// placeholder that nobody declared.
	sources := slices.Concat(own, shared)
	for _, name := range template.Names {
		sources = append(sources, schema.Object{"name": name, "in": httpop.InPath})
	}
	places, seen := map[string][]schema.Object{}, map[string]bool{}
	for _, source := range sources {
		parameter := im.follow(source)
		in, name := strings.ToLower(text(parameter["in"], 20)), text(parameter["name"], 200)
		key := in + " " + name
		if in == httpop.InHeader {
			key = strings.ToLower(key)
		}
		if name != "" && !seen[key] && !im.credentials[strings.ToLower(key)] {
			places[in], seen[key] = append(places[in], parameter), true
		}
	}
	if slices.ContainsFunc(places["cookie"], isRequired) {
		return errors.New("it needs a cookie")
	}
	if len(places["body"])+len(places["formdata"]) > 0 && entry["requestBody"] == nil {
		return errors.New("it describes its body as Swagger 2 does, not under requestBody")
	}
	for _, in := range []string{httpop.InPath, httpop.InQuery, httpop.InHeader} {
		for _, parameter := range places[in] {
			name := text(parameter["name"], 200)
			switch {
			case in == httpop.InPath && !slices.Contains(template.Names, name):
			case !httpop.Reserved(in, name):
				im.addParameter(d, in, name, parameter)
			case isRequired(parameter) && !suppliedHeader.MatchString(name):
				return fmt.Errorf("it needs %s, which could change who calls or what is called", name)
			}
		}
	}
	return nil
}

func isRequired(declared schema.Object) bool {
	return declared["required"] == true || declared["required"] == "true"
}

func (im *importer) addParameter(d *draft, in, name string, parameter schema.Object) {
	slot := styled(name, in, parameter)
	im.doc.Spend(len(d.arguments) / 16)
	for d.has(slot.Argument) {
		slot.Argument = in + "_" + slot.Argument
	}
	source := parameter["schema"]
	if mediaType, media := im.pickMedia(schema.AsObject(parameter["content"])); media != nil {
		source, slot.JSON = media["schema"], strings.Contains(mediaType, "json")
	} else if source == nil {
		// Documents converted from Swagger 2 leave the type beside the name.
		source = schema.Object{"type": cmp.Or(schema.AsText(parameter["type"]), "string"), "items": parameter["items"], "enum": parameter["enum"]}
	}
	d.binding.Slots = append(d.binding.Slots, slot)
	d.arguments = append(d.arguments, argument{
		Field:       schema.Field{Name: slot.Argument, Shape: im.doc.Shape(source), Required: in == httpop.InPath || isRequired(parameter)},
		description: schema.AsText(parameter["description"]),
	})
}

var styles = map[string][]string{
	httpop.InPath:   {"simple", "label", "matrix"},
	httpop.InQuery:  {"form", "spaceDelimited", "pipeDelimited", "deepObject"},
	httpop.InHeader: {"simple"},
}

// styled gives the declared style, or else the first of those that the place has.
func styled(name, in string, declared schema.Object) httpop.Slot {
	slot := httpop.Slot{Argument: name, Name: name, In: in, Style: schema.AsText(declared["style"])}
	if !slices.Contains(styles[in], slot.Style) {
		slot.Style = styles[in][0]
	}
	slot.Explode = declared["explode"] == true || slot.Style == "form" && declared["explode"] != false
	return slot
}
