// Package planner decides which entry a member works on next, and says why one waits. A hold is
// derived from the present state whenever it is asked for, so none can outlive its cause.
package planner

import (
	"context"
	"time"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/model"
)

// Situation is everything that bears on whether a member can work.
type Situation struct {
	Settings setting.Settings
	// Member comes with its account and brand.
	Member *ent.Member
	Purse  *budget.Purse
	// Head is its outside runtime, if it has one.
	Head   *ent.Head
	Now    time.Time
	models map[string]*ent.Model
}

// Situations reads the situations of members, by member id.
func Situations(ctx context.Context, conn db.Conn, memberIDs ...string) (map[string]*Situation, error) {
	shared, err := installation(ctx, conn)
	if err != nil {
		return nil, err
	}
	members, err := Workers(ctx, conn, memberIDs...)
	if err != nil {
		return nil, err
	}
	return situate(ctx, conn, shared, members...)
}

// situate adds what changes all the time, and no stamp covers.
func situate(ctx context.Context, conn db.Conn, shared Situation, members ...*ent.Member) (map[string]*Situation, error) {
	shared.Now, shared.Head = conn.Now, nil
	purses, err := budget.Purses(ctx, conn, members)
	situations := map[string]*Situation{}
	for _, member := range members {
		own := shared
		own.Member, own.Purse = member, purses[member.ID]
		situations[member.ID] = &own
	}
	if err != nil {
		return nil, err
	}
	return situations, addHeads(ctx, conn, situations)
}

func installation(ctx context.Context, conn db.Conn) (Situation, error) {
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return Situation{}, err
	}
	models, err := model.All(ctx, conn)
	return Situation{Settings: settings, Now: conn.Now, models: db.Index(models, func(m *ent.Model) string { return m.ID })}, err
}

// Model is the member's model for a use case, or nil if none is connected. The model for work stands
// in for another that is in trouble.
func (s *Situation) Model(useCase model.UseCase) *ent.Model {
	chosen := s.models[model.IDFor(s.Settings, s.Member, useCase)]
	if chosen != nil && useCase != model.Work && model.Resting(chosen, s.Now) {
		return s.Model(model.Work)
	}
	return chosen
}

// Tariff prices the member's work. Without a model it is free.
func (s *Situation) Tariff() budget.Tariff {
	if s.RunsOutside() {
		return budget.SelfReported
	}
	return budget.TariffOf(new(input.Or(s.Model(model.Work), ent.Model{})), s.Settings)
}

// Status is whether a member takes on work, as the API spells it.
type Status string

// BudgetUsedUp is the one status that is derived. The others are the member's standing.
const BudgetUsedUp Status = "BUDGET_USED_UP"

// Status lets a pause win over a budget that is used up.
func (s *Situation) Status() Status {
	if s.Member.Standing == entmember.StandingActive && s.Purse.UsedUp(s.Tariff()) != "" {
		return BudgetUsedUp
	}
	return Status(s.Member.Standing)
}
