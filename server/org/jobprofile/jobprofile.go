// Package jobprofile holds the templates that members are hired from. Each is a file in profiles/.
package jobprofile

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
)

// Profile is one template.
type Profile struct {
	Key  string `yaml:"key"`
	Name string `yaml:"name"`
	Role string `yaml:"role"`
	// Targets are the types of effect that its promotions aim at.
	Targets []string `yaml:"targets"`
	// Leads gives it the tools of someone who looks after the whole team.
	Leads bool                    `yaml:"leads"`
	Texts map[lang.Language]Texts `yaml:"texts"`
}

// Texts is a profile in one language.
type Texts struct {
	Title            string   `yaml:"title"`
	Summary          string   `yaml:"summary"`
	JobDescription   string   `yaml:"job"`
	Responsibilities []string `yaml:"responsibilities"`
	Skills           []string `yaml:"skills"`
}

//go:embed profiles/*.yaml
var files embed.FS

// All lists the profiles in the order of their files' names.
var All = sync.OnceValue(func() []*Profile {
	names, _ := fs.Glob(files, "profiles/*.yaml") // The pattern is valid.
	return db.Map(names, func(name string) *Profile {
		profile := &Profile{}
		content, err := files.ReadFile(name)
		if err = cmp.Or(err, yaml.Unmarshal(content, profile)); err != nil {
			panic(fmt.Errorf("%s: %w", name, err)) // They are built in, and a test reads them.
		}
		return profile
	})
})

// Find is the profile with a key in any case, or nil.
func Find(key string) *Profile {
	if i := slices.IndexFunc(All(), func(p *Profile) bool { return strings.EqualFold(p.Key, strings.TrimSpace(key)) }); i >= 0 {
		return All()[i]
	}
	return nil
}

// Of is the profile that a member was hired from, or nil.
func Of(member *ent.Member) *Profile { return Find(input.Or(member.ProfileKey, "")) }
