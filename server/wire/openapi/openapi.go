// Package openapi turns an OpenAPI 3.0 or 3.1 document into operations that httpop can call. It
// takes what is usable from a flawed document, and never fetches a reference.
package openapi

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tenure/server/wire/httpop"
	"tenure/server/wire/operation"
	"tenure/server/wire/operation/schema"
)

// MaxBytes is the size of the largest document.
const MaxBytes = 20 << 20

const (
	maxOperations  = 10_000
	maxStoredBytes = 96 << 20
	maxWarnings    = 100
	maxSteps       = 40_000_000
	maxRefHops     = 20
)

var (
	errTooLarge = errors.New("the document is larger than 20 MB: import only the part that you need")
	errInflates = errors.New("the document's references or aliases expand to too much: import only the part that you need")
)

// Document is what a system's description offers.
type Document struct {
	// BaseURL is the first server's address as written, so it may be relative or empty.
	Title, BaseURL string
	// Operations are ordered by path. One that cannot be called is left out, with a warning.
	Operations []operation.Definition
	Warnings   []string
}

type importer struct {
	Document
	doc *schema.Document
	// credentials are the parameters that the document names as API keys, as "in name".
	credentials map[string]bool
	stored      int
	unreported  int
}

// Import reads a document in JSON or YAML. An operation's bytes depend only on its own entry and
// what that refers to, unless another operation claims the same name.
func Import(data []byte) (Document, error) {
	root, err := parse(data)
	if err != nil {
		return Document{}, err
	}
	if root["swagger"] != nil {
		return Document{}, errors.New("this is a Swagger 2 document: convert it to OpenAPI 3.0 or 3.1 first")
	}
	if !strings.HasPrefix(text(root["openapi"], 20), "3") {
		return Document{}, errors.New(`this is not an OpenAPI 3 document: it needs a line such as "openapi: 3.1.0"`)
	}
	im := importer{doc: schema.NewDocument(root, maxSteps), credentials: map[string]bool{}}
	im.Title, im.BaseURL = text(schema.AsObject(root["info"])["title"], 200), serverOf(root)
	for _, each := range schema.AsObject(schema.AsObject(root["components"])["securitySchemes"]) {
		if scheme := im.follow(each); scheme["type"] == "apiKey" {
			im.credentials[strings.ToLower(text(scheme["in"], 20)+" "+text(scheme["name"], 200))] = true
		}
	}
	if err := im.readPaths(schema.AsObject(root["paths"])); err != nil {
		return Document{}, err
	}
	im.separateNames()
	for _, ref := range slices.Sorted(maps.Keys(im.doc.Broken)) {
		im.warn("The reference %s leads to nothing in this document, so what it describes is not checked.", schema.Shorten(ref, 200))
	}
	if len(im.Operations) == 0 {
		return Document{}, errors.New(strings.Join(append([]string{"the document has no operation that can be called"}, im.Warnings[:min(len(im.Warnings), 1)]...), ": "))
	}
	if im.unreported > 0 {
		im.Warnings = append(im.Warnings, fmt.Sprintf("There are %d more warnings.", im.unreported))
	}
	return im.Document, nil
}

func (im *importer) readPaths(paths schema.Object) error {
	count := 0
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		item := im.follow(paths[path])
		for _, method := range httpop.Methods {
			entry := im.follow(item[strings.ToLower(method)])
			if entry == nil || strings.HasPrefix(path, "x-") {
				continue
			}
			if count++; count > maxOperations {
				return errors.New("the document has more than 10,000 operations: import only the part that you need")
			}
			label := method + " " + schema.Shorten(path, 200)
			def, err := im.define(method, path, item, entry)
			im.stored += len(def.Schema) + len(def.Binding) + len(strings.Join(def.ResultFields, ""))
			if im.doc.Exhausted() || im.stored > maxStoredBytes {
				return errInflates
			}
			if err != nil {
				im.warn("%s was left out: %v.", label, err)
				continue
			}
			if own := cmp.Or(serverOf(entry), serverOf(item)); own != "" && own != im.BaseURL {
				im.warn("%s names a server of its own, but is sent to the connection's address.", label)
			}
			im.Operations = append(im.Operations, def)
		}
	}
	return nil
}

func (im *importer) warn(format string, values ...any) {
	if len(im.Warnings) == maxWarnings {
		im.unreported++
		return
	}
	im.Warnings = append(im.Warnings, fmt.Sprintf(format, values...))
}

// follow gives the object that a value is or refers to, or nil.
func (im *importer) follow(value any) schema.Object {
	for range maxRefHops {
		im.doc.Spend(1)
		ref, ok := schema.AsObject(value)["$ref"].(string)
		if !ok {
			return schema.AsObject(value)
		}
		value = im.doc.Resolve(ref)
	}
	return nil
}

func serverOf(owner schema.Object) string {
	servers := schema.AsList(owner["servers"])
	if len(servers) == 0 {
		return ""
	}
	server := schema.AsObject(servers[0])
	address := variable.ReplaceAllStringFunc(text(server["url"], 2000), func(match string) string {
		declared := schema.AsObject(schema.AsObject(server["variables"])[strings.Trim(match, "{}")])
		return cmp.Or(text(declared["default"], 200), match)
	})
	return strings.TrimRight(address, "/")
}

// text gives a scalar on one line, since YAML reads an unquoted 3.0 as a number.
func text(value any, limit int) string {
	if kind := schema.TypeOf(value); kind == "number" || kind == "boolean" {
		value = fmt.Sprint(value)
	}
	return schema.Shorten(schema.AsText(value), limit)
}
