package httpop

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"tenure/server/wire/operation"
	"tenure/server/wire/operation/schema"
)

const (
	maxKeyBytes    = 200
	maxTargetBytes = 16 << 10
)

// Vet refuses arguments with which the request could become another than the operation's own.
// Siblings are the system's operations, of which it reads Name, Method and Path.
func Vet(def operation.Definition, args operation.Arguments, siblings []operation.Definition) error {
	request, err := build(def, args)
	if err != nil {
		return err
	}
	if other, found := rival(def.Path, request.path, siblings); found {
		return fmt.Errorf("these values make the path that of another operation, %s (%s %s): use that one, or another value",
			other.Name, other.Method, other.Path)
	}
	return nil
}

// A request is all of a call that does not depend on its target.
type request struct {
	Binding
	path, query, body string
	header            http.Header
}

func build(def operation.Definition, args operation.Arguments) (*request, error) {
	binding, err := bindingOf(def)
	if err != nil {
		return nil, err
	}
	if _, err := json.Marshal(args); err != nil {
		return nil, errors.New("the arguments must be plain JSON values")
	}
	r := &request{Binding: binding, header: http.Header{}}
	if err := r.setPath(def.Path, args); err != nil {
		return nil, err
	}
	if err := r.setQuery(args); err != nil {
		return nil, err
	}
	if len(r.path)+len(r.query) > maxTargetBytes {
		return nil, errors.New("the path and query are longer than 16 KB: send fewer or shorter values")
	}
	if err := r.setHeaders(args); err != nil {
		return nil, err
	}
	return r, r.setBody(args)
}

func refuse(argument, reason string) error {
	return fmt.Errorf("the argument %q %s", schema.Shorten(argument, 120), reason)
}

func (r *request) setPath(written string, args operation.Arguments) error {
	template, err := ParseTemplate(written)
	if err != nil {
		return err
	}
	values := map[string]string{}
	for _, name := range template.Names {
		slot := Slot{Argument: name, Name: name}
		if i := slices.IndexFunc(r.Slots, func(s Slot) bool { return s.In == InPath && s.Name == name }); i >= 0 {
			slot = r.Slots[i]
		}
		texts, _ := slot.atoms(args[slot.Argument])
		if len(texts) == 0 || args[slot.Argument] == nil || slices.Contains(texts, "") {
			return refuse(slot.Argument, "is part of the path, so it must not be empty")
		}
		if slices.ContainsFunc(texts, func(text string) bool { return !staysInSegment(text) }) {
			return refuse(slot.Argument, `is part of the path, so it must be more than dots and hold no / \ ; ? # or control character, even encoded`)
		}
		values["{"+name+"}"] = slot.inline(args[slot.Argument], escape)
	}
	r.path = placeholder.ReplaceAllStringFunc(template.Path, func(match string) string { return values[match] })
	// Two harmless values side by side can spell an escape. Only the matrix style adds semicolons.
	if !plainSegments(strings.ReplaceAll(r.path, ";", "")) {
		return errors.New("together, these values make a path that leaves the operation: use other values")
	}
	return nil
}

func (r *request) setQuery(args operation.Arguments) error {
	slots := slices.DeleteFunc(slices.Clone(r.Slots), func(slot Slot) bool { return slot.In != InQuery })
	// Many frameworks merge path, query and body, so a key must not pose as a name in any of them.
	taken := slices.Collect(maps.Keys(args))
	for _, slot := range r.Slots {
		taken = append(taken, slot.Name)
	}
	if r.Body != nil {
		taken = slices.AppendSeq(taken, maps.Keys(schema.AsObject(args[r.Body.Argument])))
	}
	fixed, _ := url.ParseQuery(r.Query) // ParseTemplate has read it before.
	given := maps.Clone(args)
	maps.DeleteFunc(given, func(_ string, value any) bool { return value == nil })
	fields, err := encodeFields(slots, given, slices.AppendSeq(taken, maps.Keys(fixed)))
	r.query = strings.Trim(r.Query+"&"+fields, "&")
	return err
}

// encodeFields writes a query or a form. The keys of an exploded object become fields of their own,
// and so must not be among the taken names.
func encodeFields(slots []Slot, values map[string]any, taken []string) (string, error) {
	isTaken := map[string]bool{}
	for _, name := range taken {
		isTaken[strings.ToLower(name)] = true
	}
	var pairs []pair
	for _, slot := range slots {
		value, given := values[slot.Argument]
		if !given {
			continue
		}
		if !slot.JSON && hasOddKey(value) {
			return "", refuse(slot.Argument, "has a key that is empty, very long or holds a square bracket: nest objects instead")
		}
		for _, each := range slot.pairs(value) {
			if Reserved(InQuery, each.name) || each.name != slot.Name && isTaken[strings.ToLower(each.name)] {
				return "", refuse(slot.Argument, "would set a field that is not its own: leave that key out")
			}
			pairs = append(pairs, each)
		}
	}
	return joinPairs(pairs), nil
}

func (r *request) setHeaders(args operation.Arguments) error {
	for _, slot := range r.Slots {
		if slot.In != InHeader || args[slot.Argument] == nil {
			continue
		}
		value := slot.inline(args[slot.Argument], func(text string) string { return text })
		if Reserved(InHeader, slot.Name) {
			return refuse(slot.Argument, "is a header that cannot be set: leave it out")
		}
		if strings.ContainsFunc(value, unicode.IsControl) || len(value) > maxTargetBytes {
			return refuse(slot.Argument, "is a header, so it must be one line of at most 16 KB")
		}
		r.header.Set(slot.Name, value)
	}
	return nil
}
