package graph

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/admin/staffing"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
)

func (mutation) SetPermissions(ctx context.Context, memberID string, rules []*permit.Rule) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return staffing.SetPermissions(ctx, tx, who, memberID, db.Map(rules, func(rule *permit.Rule) permit.Rule { return *rule }))
	})
}

func (mutation) SetDailyCeiling(ctx context.Context, memberID string, count *int, sum *money.Amount) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return permit.Change(ctx, tx, who, memberID, func(_ *ent.Member, terms *permit.Terms) error { return terms.SetCeiling(count, sum) })
	})
}

func (mutation) SetScopes(ctx context.Context, memberID string, scopes []permit.Scope) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return permit.Change(ctx, tx, who, memberID, func(_ *ent.Member, terms *permit.Terms) error {
			terms.SetScopes(scopes)
			return nil
		})
	})
}

func (memberResolver) Permissions(ctx context.Context, m *ent.Member) (*view.Permissions, error) {
	terms, err := load(ctx).termsOfMember.Load(ctx, m.ID)
	if err != nil {
		return nil, err
	}
	situation, err := load(ctx).situation.Load(ctx, m.ID)
	if err != nil {
		return nil, err
	}
	today, err := effect.Today(ctx, scopeOf(ctx).db.Read(), situation.Member)
	explanation := terms.Explain(situation.Member.Edges.Account.Name, situation.Settings.Currency)
	return &view.Permissions{
		Level: terms.Level(), Rules: terms.AllRules(), Scopes: terms.Scopes(),
		DailyCount: terms.DailyCount, DailySum: terms.DailySum, CountToday: today.Count, SumToday: today.Sum,
		Explanation: db.Map(explanation, func(sentence phrase.Text) string { return say(ctx, sentence) }),
	}, err
}

func (memberResolver) RuleTools(ctx context.Context, m *ent.Member, search *string) ([]*view.RuleTool, error) {
	tools, err := staffing.RuleTools(ctx, scopeOf(ctx).db.Read(), m)
	shown := db.Map(tools, func(tool staffing.RuleTool) *view.RuleTool {
		return &view.RuleTool{Tool: tool.Tool, Title: say(ctx, tool.Title), Effect: tool.Effect}
	})
	wanted := strings.ToLower(input.OneLine(input.Or(search, "")))
	shown = slices.DeleteFunc(shown, func(tool *view.RuleTool) bool {
		return !strings.Contains(strings.ToLower(tool.Tool+" "+tool.Title), wanted)
	})
	return shown[:min(len(shown), db.MaxPageSize)], err
}
