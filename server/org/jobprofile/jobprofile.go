// Package jobprofile holds the built-in profiles that members are hired from, each with its expert
// handbook. A profile is a folder in profiles/.
package jobprofile

import (
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/lang"
)

// Area is a group of profiles, as the API spells it.
type Area string

// The areas.
const (
	Leadership Area = "LEADERSHIP"
	Customers  Area = "CUSTOMERS"
	Marketing  Area = "MARKETING"
	Finance    Area = "FINANCE"
	People     Area = "PEOPLE"
	Logistics  Area = "LOGISTICS"
)

// Areas lists the areas in the order in which they are shown.
var Areas = []Area{Leadership, Customers, Marketing, Finance, People, Logistics}

// Profile is one role out of the box. Modules, scopes and types of effect are spelt as in the API.
type Profile struct {
	Key  string `yaml:"key"`
	Name string `yaml:"name"`
	Area Area   `yaml:"area"`
	// Module has to be on for it to be hired. Also has those that it uses where they are on.
	Module string   `yaml:"module"`
	Also   []string `yaml:"also"`
	Role   string   `yaml:"role"`
	// Leads gives it the tools of someone who looks after the whole team.
	Leads bool `yaml:"leads"`
	// Tools are the built-in tools that only profiles which name them have.
	Tools []string `yaml:"tools"`

	Closed []string `yaml:"closed"`
	// Targets are the types of effect that its promotions aim at.
	Targets    []string `yaml:"targets"`
	Never      []string `yaml:"never"`
	Operations []Kind   `yaml:"operations"`
	Forbidden  []Kind   `yaml:"forbidden"`

	Texts    map[lang.Language]Texts `yaml:"texts"`
	Handbook Handbook                `yaml:"handbook"`
}

// Lists reports whether the profile, which may be nil, names a tool as its own.
func (p *Profile) Lists(tool string) bool { return p != nil && slices.Contains(p.Tools, tool) }

// Texts is a profile in one language.
type Texts struct {
	Title            string   `yaml:"title"`
	Summary          string   `yaml:"summary"`
	JobDescription   string   `yaml:"job"`
	Responsibilities []string `yaml:"responsibilities"`
	Limits           []string `yaml:"limits"`
	Skills           []string `yaml:"skills"`
}

// Find is the profile with a key in any case, or nil.
func Find(key string) *Profile {
	if i := slices.IndexFunc(All(), func(p *Profile) bool { return strings.EqualFold(p.Key, strings.TrimSpace(key)) }); i >= 0 {
		return All()[i]
	}
	return nil
}

// Of is the profile that a member was hired from, or nil.
func Of(member *ent.Member) *Profile {
	if member.ProfileKey == nil {
		return nil
	}
	return Find(*member.ProfileKey)
}
