package view

import (
	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/guard/budget"
	"tenure/server/org/personal"
)

// AgentScope is what one person's agents may spend and do.
type AgentScope struct {
	Budget    budget.Usage
	Abilities []personal.Ability
}

// AgentStep is one call in a run.
type AgentStep struct {
	ID, Tool string
	Detail   *string
	Failed   bool
	Action   *ent.Effect
}

// AgentActionConnection is a page of the list.
type AgentActionConnection struct{ db.List[*ent.Effect] }
