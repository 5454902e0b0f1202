package openapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"

	"tenure/server/wire/httpop"
	"tenure/server/wire/operation"
	"tenure/server/wire/operation/schema"
)

const maxArguments = 1000

var errTooManyArguments = errors.New("it has more arguments than can be stored")

// A draft is an operation's arguments and their places, while they are being collected.
type draft struct {
	binding   httpop.Binding
	arguments []argument
	// rules are further keywords for the object of all arguments.
	rules schema.Object
}

type argument struct {
	schema.Field
	description string
}

func (d *draft) has(name string) bool {
	return slices.ContainsFunc(d.arguments, func(each argument) bool { return each.Name == name })
}

func (im *importer) define(method, path string, item, entry schema.Object) (operation.Definition, error) {
	template, err := httpop.ParseTemplate(path)
	if err != nil {
		return operation.Definition{}, err
	}
	d := draft{binding: httpop.Binding{Query: template.Query}, rules: schema.Object{}}
	if err := im.addParameters(&d, template, item, entry); err != nil {
		return operation.Definition{}, err
	}
	if err := im.addBody(&d, entry["requestBody"]); err != nil {
		return operation.Definition{}, err
	}
	id, description := text(entry["operationId"], 200), text(cmp.Or(schema.AsText(entry["description"]), schema.AsText(item["description"])), 2000)
	def := operation.Definition{
		Name:        cmp.Or(nameFrom(id), nameFrom(strings.ToLower(method)+" "+path)),
		Title:       cmp.Or(text(entry["summary"], 200), id, method+" "+schema.Shorten(template.Path, 190)),
		Description: description,
		Method:      method, Path: template.Path,
		HintsReadOnly:    method == http.MethodGet || method == http.MethodHead,
		HintsDestructive: method == http.MethodDelete,
	}
	if entry["deprecated"] == true {
		def.Description = strings.TrimSpace("Deprecated. " + description)
	}
	def.ResultFields, d.binding.Accept = im.results(schema.AsObject(entry["responses"]))
	if def.Schema, err = d.schema(im.doc); err != nil {
		return operation.Definition{}, err
	}
	def.Binding, err = json.Marshal(d.binding)
	return def, err
}

// results gives the fields of the first successful answer in JSON, and its media type if that is
// one of the vendor's own.
func (im *importer) results(responses schema.Object) (fields []string, accept string) {
	im.doc.Spend(len(responses))
	statuses := slices.DeleteFunc(slices.Sorted(maps.Keys(responses)), func(status string) bool { return !strings.HasPrefix(status, "2") })
	if len(statuses) == 0 {
		statuses = []string{"default"}
	}
	for _, status := range statuses {
		mediaType, media := im.pickMedia(schema.AsObject(im.follow(responses[status])["content"]))
		if !strings.Contains(mediaType, "json") {
			continue
		}
		for _, leaf := range im.doc.Shape(media["schema"]).Leaves() {
			fields = append(fields, leaf.Path)
		}
		if mediaType != httpop.JSONType {
			accept = mediaType
		}
		break
	}
	return fields, accept
}
