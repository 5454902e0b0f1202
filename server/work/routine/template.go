package routine

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/lang"
	"tenure/server/org/schedule"
)

// Template is what a routine can start from. Each is a file in templates/.
type Template struct {
	Key        string                          `yaml:"key"`
	ProfileKey string                          `yaml:"profile"`
	Type       enttask.Type                    `yaml:"type"`
	DueInDays  *int                            `yaml:"dueInDays"`
	ReportTo   ReportTo                        `yaml:"reportTo"`
	Schedule   schedule.Schedule               `yaml:"schedule"`
	Texts      map[lang.Language]TemplateTexts `yaml:"texts"`
}

// TemplateTexts is a template in one language.
type TemplateTexts struct {
	Name        string `yaml:"name"`
	Summary     string `yaml:"summary"`
	Title       string `yaml:"title"`
	Description string `yaml:"description"`
}

//go:embed templates/*.yaml
var templateFiles embed.FS

// Templates lists the templates in the order of their files' names.
var Templates = sync.OnceValue(func() []*Template {
	names, _ := fs.Glob(templateFiles, "templates/*.yaml") // The pattern is valid.
	return db.Map(names, func(name string) *Template {
		template := &Template{}
		content, err := templateFiles.ReadFile(name)
		if err = cmp.Or(err, yaml.Unmarshal(content, template)); err != nil {
			panic(fmt.Errorf("%s: %w", name, err)) // They are built in, and a test reads them.
		}
		return template
	})
})

// AddFromTemplate adds a routine that is off, in the actor's language.
func (s Service) AddFromTemplate(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, key string) (*ent.Routine, error) {
	i := slices.IndexFunc(Templates(), func(t *Template) bool { return strings.EqualFold(t.Key, strings.TrimSpace(key)) })
	if i < 0 {
		return nil, fault.Invalid("key", "There is no such template.")
	}
	template := Templates()[i]
	texts := template.Texts[who.Language]
	saved, err := s.Save(ctx, tx, who, Input{
		BrandID: brandID, Name: texts.Name, Enabled: new(false), ProfileKey: &template.ProfileKey, Terms: Terms{Schedule: &template.Schedule},
		Task: &Assignment{
			Title: texts.Title, Description: &texts.Description, Type: template.Type, Priority: enttask.PriorityNormal,
			DueInDays: template.DueInDays, ReportTo: template.ReportTo,
		},
	})
	if err != nil {
		return nil, err
	}
	return saved.Routine, nil
}
