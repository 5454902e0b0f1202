package personal

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	entagent "tenure/ent/agent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
)

const (
	maxAgents         = 20
	nameLimit         = 60
	instructionsLimit = 4000
)

// Input is an agent, new or changed. A field that is left out stays, or takes its default.
type Input struct {
	ID           *string
	BrandID      string
	Name         string
	Instructions *string
	Level        *entagent.Level
	Abilities    []Ability
}

// Get reads one of the actor's own agents. No right opens anyone else's.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Agent, error) {
	return db.Found(conn.Agent.Query().Where(entagent.ID(id), entagent.AccountID(who.ID), entagent.BrandIDIn(who.BrandIDs()...)).Only(ctx))
}

// List reads the actor's agents in a brand, oldest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Agent, error) {
	if err := who.Require(brandID); err != nil {
		return nil, err
	}
	return conn.Agent.Query().Where(entagent.AccountID(who.ID), entagent.BrandID(brandID)).Order(entagent.ByID()).All(ctx)
}

// Lock is Get for a change to an agent, or to which conversations it has.
func Lock(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Agent, error) {
	found, err := Get(ctx, tx.Conn, who, id)
	if err == nil {
		err = hold(ctx, tx, who, found.BrandID)
	}
	if err != nil {
		return nil, err
	}
	return Get(ctx, tx.Conn, who, id) // It may have been deleted while this waited.
}

// hold makes changes to the actor's agents in a brand take turns.
func hold(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	live.Touch(tx, PositionID(brandID, who.ID))
	return tx.Serialize(ctx, PositionID(brandID, who.ID))
}

// Save adds or changes one of the actor's agents.
func Save(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (saved *ent.Agent, err error) {
	if err := hold(ctx, tx, who, in.BrandID); err != nil {
		return nil, err
	}
	others, err := List(ctx, tx.Conn, who, in.BrandID)
	if err != nil {
		return nil, err
	}
	former := ent.Agent{Level: entagent.LevelWithConfirmation, Abilities: spell(allAbilities)}
	switch at := slices.IndexFunc(others, func(row *ent.Agent) bool { return row.ID == input.Or(in.ID, "") }); {
	case at >= 0:
		former = *others[at]
		others = slices.Delete(others, at, at+1)
	case in.ID != nil:
		return nil, fault.NotFound()
	case len(others) >= maxAgents:
		return nil, fault.Conflict("You can have at most %d agents. Delete one first.", maxAgents)
	}
	next, err := in.over(former, who, others)
	if err != nil {
		return nil, err
	}
	if in.ID == nil {
		saved, err = tx.Agent.Create().SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetAccountID(who.ID).
			SetName(next.Name).SetInstructions(next.Instructions).SetLevel(next.Level).SetAbilities(next.Abilities).Save(ctx)
	} else {
		saved, err = tx.Agent.UpdateOneID(*in.ID).
			SetName(next.Name).SetInstructions(next.Instructions).SetLevel(next.Level).SetAbilities(next.Abilities).Save(ctx)
	}
	if err != nil || !waives(former, next) {
		return saved, err
	}
	// That a person does without confirmation concerns the company. What the agent is called does not.
	return saved, audit.Record(ctx, tx, who, audit.Event{BrandID: in.BrandID, Action: "agent.confirmation_waived", SubjectID: who.ID, SubjectName: who.Name})
}

// over lays the input over an agent, and checks what comes of that.
func (in Input) over(former ent.Agent, who *actor.Actor, others []*ent.Agent) (ent.Agent, error) {
	next := former
	next.Name = in.Name
	input.Replace(&next.Level, in.Level)
	if in.Abilities != nil {
		next.Abilities = spell(slices.DeleteFunc(slices.Clone(allAbilities), func(known Ability) bool { return !slices.Contains(in.Abilities, known) }))
	}
	var form input.Form
	form.Line("name", &next.Name, nameLimit)
	if in.Instructions != nil {
		form.OptionalText("instructions", &in.Instructions, instructionsLimit)
		next.Instructions = input.Or(in.Instructions, "")
	}
	if slices.ContainsFunc(others, func(other *ent.Agent) bool { return strings.EqualFold(other.Name, next.Name) }) {
		form.Check(fault.Invalid("name", "You already have an agent with this name."))
	}
	if waives(former, next) {
		form.Check(who.Require(in.BrandID, actor.AgentsUnconfirmed))
	}
	return next, form.Err()
}

func waives(former, next ent.Agent) bool {
	return next.Level == entagent.LevelWithoutConfirmation && former.Level != next.Level
}

// Remove deletes an agent whose conversations are gone.
func Remove(ctx context.Context, tx *db.Tx, removed *ent.Agent) error {
	_, err := tx.Agent.Delete().Where(entagent.ID(removed.ID)).Exec(ctx)
	return err
}

func spell(abilities []Ability) []string {
	return db.Map(abilities, func(ability Ability) string { return string(ability) })
}
