package file

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	"tenure/server/base/db"
)

// Names gives each of a task's files, oldest first, a name of its own: later ones of the same name get a number.
func Names(files []*ent.File) []string {
	seen := map[string]int{}
	return db.Map(files, func(attached *ent.File) string {
		key := strings.ToLower(attached.Name)
		if seen[key]++; seen[key] > 1 {
			return attached.Name + " #" + strconv.Itoa(seen[key])
		}
		return attached.Name
	})
}

// Named finds a file by one of its Names, or is nil. It allows for another case, a folder in front, or
// a missing ending.
func Named(files []*ent.File, asked string) *ent.File {
	names := Names(files)
	asked = CleanName(strings.Trim(asked, " \"'`"))
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, asked) })
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(strings.TrimSuffix(name, path.Ext(name)), asked) })
	}
	if i < 0 {
		return nil
	}
	return files[i]
}
