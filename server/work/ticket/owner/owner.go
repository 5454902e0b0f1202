// Package owner tells whether the records that a member has read are those of the customer whom it serves.
package owner

import (
	"encoding/json"
	"slices"
	"strings"
)

// Record is a system's answer, with the paths at which it names its customer by address or by id.
type Record struct {
	System string
	Answer any
	Paths  []string
}

// identity is a customer's address, which is the same everywhere, or an id within one system.
type identity struct{ system, value string }

// Judge reports whether any record names another customer, and whether any has no owner that can be told.
// A record that is the requester's vouches for the ids beside the address, in whatever order they were read.
func Judge(requester string, records []Record) (foreign, unknown bool) {
	known := map[identity]bool{{"", requester}: true}
	open := slices.Clone(records)
	for before := -1; before != len(open); {
		before = len(open)
		open = slices.DeleteFunc(open, func(record Record) bool { return record.belongsTo(known) })
	}
	for _, record := range open {
		names := slices.ContainsFunc(record.Paths, func(path string) bool {
			found, _ := record.at(path)
			return slices.ContainsFunc(found, func(one identity) bool { return !known[one] && (one.system == "" || hasIDOf(known, one.system)) })
		})
		foreign, unknown = foreign || names, unknown || !names
	}
	return foreign, unknown
}

func hasIDOf(known map[identity]bool, system string) bool {
	for one := range known {
		if one.system == system {
			return true
		}
	}
	return false
}

// belongsTo reports whether every entry of the record names the one customer, and then learns their ids.
func (r Record) belongsTo(known map[identity]bool) bool {
	var beside []identity
	proven := false
	for _, path := range r.Paths {
		found, whole := r.at(path)
		if len(found) == 0 {
			continue
		}
		isKnown := !slices.ContainsFunc(found, func(one identity) bool { return !known[one] })
		// Another address, or two ids in one place, mean a second customer.
		if !isKnown && (found[0].system == "" || len(slices.Compact(found)) > 1) {
			return false
		}
		proven, beside = proven || isKnown && whole, append(beside, found[0])
	}
	if proven {
		for _, one := range beside {
			known[one] = true
		}
	}
	return proven
}

// at reads a dotted path, to which lists add nothing. It is whole if no entry of a list lacks it.
func (r Record) at(path string) (found []identity, whole bool) {
	whole = true
	var walk func(value any, steps []string)
	walk = func(value any, steps []string) {
		switch value := value.(type) {
		case []any:
			for _, entry := range value {
				walk(entry, steps)
			}
			return
		case map[string]any:
			if len(steps) > 0 {
				walk(value[steps[0]], steps[1:])
				return
			}
		case string:
			if text := strings.TrimSpace(value); len(steps) == 0 && text != "" {
				found = append(found, r.identity(text))
				return
			}
		case json.Number:
			if len(steps) == 0 && value != "0" { // Shops file every guest under 0.
				found = append(found, r.identity(value.String()))
				return
			}
		}
		whole = false
	}
	walk(r.Answer, strings.Split(path, "."))
	return found, whole
}

func (r Record) identity(text string) identity {
	if strings.Contains(text, "@") {
		return identity{"", strings.ToLower(text)}
	}
	return identity{r.System, text}
}
