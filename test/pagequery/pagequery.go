// Package pagequery reads the interface's queries from its source, so that tests and benchmarks send what pages send.
package pagequery

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	definition = regexp.MustCompile("graphql\\(\\s*`\\s*((?:query|fragment) (\\w+)[^`]*)`")
	spread     = regexp.MustCompile(`\.\.\.(\w+)`)
)

// Queries are the interface's queries and fragments, by name.
type Queries map[string]string

// Read finds them in frontend/src, which source holds.
func Read(source fs.FS) (Queries, error) {
	found := Queries{}
	return found, fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasPrefix(path.Ext(name), ".ts") {
			return err
		}
		code, err := fs.ReadFile(source, name)
		for _, match := range definition.FindAllStringSubmatch(string(code), -1) {
			found[match[2]] = match[1]
		}
		return err
	})
}

// Document is a query with all the fragments that it uses.
func (q Queries) Document(name string) (string, error) {
	parts := map[string]string{}
	for pending := []string{name}; len(pending) > 0; pending = pending[1:] {
		text, known := q[pending[0]]
		if !known {
			return "", fmt.Errorf("the interface has no query or fragment %s", pending[0])
		}
		parts[pending[0]] = text
		for _, match := range spread.FindAllStringSubmatch(text, -1) {
			pending = append(pending, match[1])
		}
	}
	return strings.Join(slices.Sorted(maps.Values(parts)), "\n"), nil
}
