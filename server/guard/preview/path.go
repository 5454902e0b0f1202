package preview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// mistake is an error in the form of a sentence that says what to change.
type mistake string

func (m mistake) Error() string { return string(m) }

// Set changes the value at a path of Fields, and nil removes it. A key that holds dots wins over a
// nested reading. Missing objects are made, but no entries of lists. An error changes nothing.
func Set(arguments map[string]any, path string, value any) error {
	_, exists := arguments[path]
	if arguments != nil && (exists || path != "") {
		if _, ok := set(arguments, path, value, maxDepth); ok {
			return nil
		}
	}
	return mistake(fmt.Sprintf("The arguments have no place for %.100q. Choose one of their fields.", path))
}

// set gives the node back, since a list that loses an entry is another slice.
func set(node any, path string, value any, depthLeft int) (any, bool) {
	if depthLeft == 0 {
		return nil, false
	}
	switch node := node.(type) {
	case nil:
		if value == nil {
			return nil, true
		}
		return set(map[string]any{}, path, value, depthLeft)
	case map[string]any:
		return node, setKey(node, path, value, depthLeft)
	case []any:
		step, rest, deeper := strings.Cut(path, ".")
		i, err := strconv.Atoi(step)
		switch {
		case err != nil || i < 0 || i >= len(node):
			return nil, false
		case deeper:
			entry, ok := set(node[i], rest, value, depthLeft-1)
			if ok {
				node[i] = entry
			}
			return node, ok
		case value == nil:
			return slices.Delete(node, i, i+1), true
		}
		node[i] = value
		return node, true
	}
	return nil, false
}

func setKey(object map[string]any, path string, value any, depthLeft int) bool {
	key := firstKey(object, path)
	if key == path {
		if value == nil {
			delete(object, key)
		} else {
			object[key] = value
		}
		return true
	}
	entry, ok := set(object[key], path[len(key)+1:], value, depthLeft-1)
	if ok && entry != nil {
		object[key] = entry
	}
	return ok
}

// firstKey is the longest key of the object that the path can go through, or else its first step.
func firstKey(object map[string]any, path string) string {
	if _, ok := object[path]; ok {
		return path
	}
	for end := strings.LastIndex(path, "."); end >= 0; end = strings.LastIndex(path[:end], ".") {
		if isContainer(object[path[:end]]) {
			return path[:end]
		}
	}
	key, _, _ := strings.Cut(path, ".")
	return key
}
