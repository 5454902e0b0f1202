package ticket

import (
	"context"
	"slices"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/effect"
	"tenure/server/guard/instruction/ban"
	"tenure/server/guard/model"
	"tenure/server/org/auth"
	"tenure/server/org/presence"
)

// Agent is someone in a category's pool.
type Agent struct {
	AccountID string
	// Obstacle says why they get none of its tickets at present.
	Obstacle *phrase.Text
	member   *ent.Member
}

// Pool reads those in a category's pool who still belong to its brand.
func Pool(ctx context.Context, conn db.Conn, category *ent.Category) (pool []*Agent, err error) {
	if len(category.PoolIds) == 0 {
		return nil, nil
	}
	actors, err := auth.Actors(ctx, conn, category.PoolIds...)
	if err != nil {
		return nil, err
	}
	members, err := conn.Member.Query().Where(entmember.AccountIDIn(category.PoolIds...)).WithBrand().All(ctx)
	if err != nil {
		return nil, err
	}
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return nil, err
	}
	usedUp, err := budgetsUsedUp(ctx, conn, settings, members)
	if err != nil {
		return nil, err
	}
	roster, err := presence.RosterOf(ctx, conn, category.BrandID)
	byAccount := db.Index(members, func(member *ent.Member) string { return member.AccountID })
	for _, id := range category.PoolIds {
		who, agent := actors[id], &Agent{AccountID: id, member: byAccount[id]}
		switch {
		case who == nil || !who.BelongsTo(category.BrandID) || agent.member != nil && agent.member.Standing == entmember.StandingArchived:
			continue
		case !mayWorkOnTickets(who, category.BrandID):
			agent.Obstacle = new(phrase.New("The role lacks the right “%s”.", actor.TasksEdit.Label()))
		case roster.Present(id) != nil:
			agent.Obstacle = new(phrase.New("Absent at present."))
		case agent.member == nil:
		case !isResponsible(agent.member, category):
			agent.Obstacle = new(phrase.New("Add “%s” to this AI team member's responsibilities or skills.", category.Name))
		case effect.Halted(agent.member, settings):
			agent.Obstacle = new(phrase.New("Paused, or the AI team is switched off."))
		case usedUp[agent.member.ID]:
			agent.Obstacle = new(phrase.New("A budget that this AI team member needs is used up, or is 0."))
		}
		pool = append(pool, agent)
	}
	return pool, err
}

// budgetsUsedUp says, by member id, whose work would wait for a budget.
func budgetsUsedUp(ctx context.Context, conn db.Conn, settings setting.Settings, members []*ent.Member) (map[string]bool, error) {
	purses, err := budget.Purses(ctx, conn, members)
	if err != nil {
		return nil, err
	}
	usedUp := map[string]bool{}
	for _, member := range members {
		tariff := budget.SelfReported
		if member.OutsideSince == nil {
			own, err := model.For(ctx, conn, settings, member, model.Work)
			if err != nil {
				return nil, err
			}
			tariff = budget.TariffOf(new(input.Or(own, ent.Model{})), settings)
		}
		usedUp[member.ID] = purses[member.ID].UsedUp(tariff) != ""
	}
	return usedUp, nil
}

func mayWorkOnTickets(who *actor.Actor, brandID string) bool {
	return who.Holds(brandID, actor.TasksView) && who.Holds(brandID, actor.TasksEdit)
}

// isResponsible reports whether a member's responsibilities or skills name a category.
func isResponsible(member *ent.Member, category *ent.Category) bool {
	return slices.ContainsFunc(slices.Concat(member.Responsibilities, member.Skills), func(line string) bool {
		_, named := ban.FirstPhrase(names(category), line)
		return named || isNamed(category, line)
	})
}
