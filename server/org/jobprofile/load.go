package jobprofile

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"tenure/server/base/db"
)

//go:embed profiles
var files embed.FS

// All lists the profiles by area, and then by the names of their folders.
var All = sync.OnceValue(func() []*Profile {
	folders, _ := fs.Glob(files, "profiles/*") // The pattern is valid.
	profiles := db.Map(folders, func(folder string) *Profile {
		profile, err := load(folder)
		if err != nil {
			panic(fmt.Errorf("%s: %w", folder, err)) // They are built in, and a test reads them.
		}
		return profile
	})
	slices.SortStableFunc(profiles, func(a, b *Profile) int { return slices.Index(Areas, a.Area) - slices.Index(Areas, b.Area) })
	return profiles
})

func load(folder string) (*Profile, error) {
	profile := &Profile{}
	book := &profile.Handbook
	core, err := files.ReadFile(path.Join(folder, "core.md"))
	if err = cmp.Or(err, decode(path.Join(folder, "profile.yaml"), profile), decode(path.Join(folder, "cases.yaml"), &book.Cases)); err != nil {
		return nil, err
	}
	book.Core = strings.TrimSpace(string(core))
	chapters, _ := fs.Glob(files, path.Join(folder, "chapters", "*.md"))
	for _, name := range chapters {
		content, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		heading, text, _ := strings.Cut(string(content), "\n")
		book.Chapters = append(book.Chapters, Chapter{strings.TrimSpace(strings.TrimPrefix(heading, "#")), strings.TrimSpace(text)})
	}
	whole, err := json.Marshal(book)
	book.Version = fmt.Sprintf("%s-%.3x", book.AsOf, sha256.Sum256(whole))
	return profile, err
}

// decode refuses an unknown field, since a misspelt ban would ban nothing.
func decode(name string, into any) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	decoder := yaml.NewDecoder(file)
	decoder.KnownFields(true)
	return decoder.Decode(into)
}
