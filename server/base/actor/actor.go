// Package actor says who acts and what they may do. Services take an Actor and check it themselves,
// so that the API and a member's tools share one check.
package actor

import (
	"maps"
	"slices"

	"tenure/server/base/fault"
	"tenure/server/base/lang"
)

// Actor is an account with its rights at one moment.
type Actor struct {
	ID         string
	Name       string
	IsAI       bool
	IsOperator bool
	// ByAgent is set where a person's agent acts in their name.
	ByAgent  bool
	Language lang.Language
	// Rights has a key for each brand that the account belongs to.
	Rights map[string][]Right
}

// AsAgent is the person as their agent acts: in one brand, and with only those of their rights that are open to AI.
func (a *Actor) AsAgent(brandID string) *Actor {
	agent := &Actor{ID: a.ID, Name: a.Name, ByAgent: true, Language: a.Language, Rights: map[string][]Right{}}
	if a.BelongsTo(brandID) {
		agent.Rights[brandID] = slices.DeleteFunc(slices.Clone(openToAI), func(right Right) bool { return !a.Holds(brandID, right) })
	}
	return agent
}

// BrandIDs lists the brands that the actor belongs to.
func (a *Actor) BrandIDs() []string { return slices.Collect(maps.Keys(a.Rights)) }

// BelongsTo reports whether the actor has any role in the brand.
func (a *Actor) BelongsTo(brandID string) bool {
	_, belongs := a.Rights[brandID]
	return belongs
}

// Holds reports whether the actor has the right in the brand.
func (a *Actor) Holds(brandID string, right Right) bool {
	return slices.Contains(a.Rights[brandID], right)
}

// Require refuses an actor who lacks one of the rights. An outsider learns nothing, not even that
// the brand exists.
func (a *Actor) Require(brandID string, rights ...Right) error {
	if !a.BelongsTo(brandID) {
		return fault.NotFound()
	}
	for _, right := range rights {
		if !a.Holds(brandID, right) {
			return fault.Forbidden("This needs the right “%s”. An administrator can give you a role that has it.", right.Label())
		}
	}
	return nil
}

// RequireOperator refuses anyone but the installation's operator.
func (a *Actor) RequireOperator() error {
	if !a.IsOperator {
		return fault.Forbidden("Only the operator of this installation can do this.")
	}
	return nil
}
