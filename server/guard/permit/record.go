package permit

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/money"
)

// ChangedJob is the kind of job that follows a change of a member's terms.
const ChangedJob = "permit"

// These three are the only ways in which a track record changes a permission. Each takes a locked member
// that comes with its account, and a person or, where the record alone decides, nil.

// Promote lets a member use a tool on its own. It keeps an amount to ask above that a demotion had dropped.
func Promote(ctx context.Context, tx *db.Tx, who *actor.Actor, managed *ent.Member, effect Type, tool string, askAbove *money.Amount) error {
	return rewrite(ctx, tx, who, managed, true, func(terms *Terms) error {
		if err := terms.Allow(effect, tool); err != nil {
			return err
		}
		if allowed := &terms.Rules[len(terms.Rules)-1]; allowed.AskAbove == nil {
			allowed.AskAbove = askAbove
		}
		return nil
	})
}

// Revoke takes a promotion back, given the rule that decided before it.
func Revoke(ctx context.Context, tx *db.Tx, who *actor.Actor, managed *ent.Member, effect Type, tool string, former Rule) error {
	return rewrite(ctx, tx, who, managed, false, func(terms *Terms) error {
		terms.Rules = slices.DeleteFunc(terms.Rules, func(r Rule) bool { return r.Effect == effect && r.names(tool) })
		if former.Tool != nil || terms.RuleFor(effect, tool).Permission == OnItsOwn {
			terms.Rules = append(terms.Rules, Rule{Effect: effect, Tool: &tool, Permission: WithApproval})
		}
		return nil
	})
}

// Demote sets the rule that decides a tool's effect back to WITH_APPROVAL, be it the tool's or the type's.
func Demote(ctx context.Context, tx *db.Tx, managed *ent.Member, effect Type, tool string) error {
	return rewrite(ctx, tx, nil, managed, true, func(terms *Terms) error {
		if i := slices.Index(terms.Rules, terms.RuleFor(effect, tool)); i >= 0 {
			terms.Rules[i].Permission, terms.Rules[i].AskAbove = WithApproval, nil
		}
		return nil
	})
}
