package permit

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entpermit "tenure/ent/permit"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/outbox"
	"tenure/server/org/member"
)

const (
	maxToolRules  = 50
	maxDailyCount = 100_000
)

// LoadAll reads the terms of members, by member id.
func LoadAll(ctx context.Context, conn db.Conn, memberIDs ...string) (map[string]Terms, error) {
	rows, err := conn.Permit.Query().Where(entpermit.MemberIDIn(memberIDs...)).All(ctx)
	if err != nil {
		return nil, err
	}
	stored := db.Index(rows, func(row *ent.Permit) string { return row.MemberID })
	all := map[string]Terms{}
	for _, id := range memberIDs {
		terms := Defaults()
		if row := stored[id]; row != nil {
			if err := json.Unmarshal(row.Terms, &terms); err != nil {
				return nil, err
			}
		}
		all[id] = terms
	}
	return all, nil
}

// Load reads one member's terms.
func Load(ctx context.Context, conn db.Conn, memberID string) (Terms, error) {
	all, err := LoadAll(ctx, conn, memberID)
	return all[memberID], err
}

// Change lets a manager change a member's terms. No AI holds the right to.
func Change(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string, change func(*ent.Member, *Terms) error) (*ent.Member, error) {
	managed, err := member.Lock(ctx, tx, who, memberID)
	if err != nil {
		return nil, err
	}
	return managed, rewrite(ctx, tx, who, managed, false, func(terms *Terms) error { return change(managed, terms) })
}

// ForgetTools removes a member's rules for tools that no longer exist, and starts their streaks over.
// It needs no right, since a rule for nothing grants nothing.
func ForgetTools(ctx context.Context, tx *db.Tx, who *actor.Actor, managed *ent.Member, prefix string) error {
	return rewrite(ctx, tx, who, managed, false, func(terms *Terms) error {
		terms.Marks[prefix] = Mark{Held: ulid.Make().String()}
		terms.Rules = slices.DeleteFunc(terms.Rules, func(r Rule) bool { return r.Tool != nil && strings.HasPrefix(*r.Tool, prefix) })
		return nil
	})
}

func rewrite(ctx context.Context, tx *db.Tx, who *actor.Actor, managed *ent.Member, byRecord bool, change func(*Terms) error) error {
	terms, err := Load(ctx, tx.Conn, managed.ID)
	if err != nil {
		return err
	}
	former := terms
	terms.Rules, terms.Marks = slices.Clone(former.Rules), map[string]Mark{}
	maps.Copy(terms.Marks, former.Marks)
	if err := change(&terms); err != nil {
		return err
	}
	terms.mark(former, byRecord)
	encoded, err := json.Marshal(terms)
	if err != nil {
		return err
	}
	err = tx.Permit.Create().SetCreatedAt(tx.Now).SetMemberID(managed.ID).SetTerms(encoded).
		OnConflictColumns(entpermit.FieldMemberID).UpdateTerms().Exec(ctx)
	if err != nil {
		return err
	}
	if err := outbox.Add(ctx, tx, ChangedJob, managed.ID); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: managed.BrandID, Action: "member.permissions_changed", SubjectID: managed.ID, SubjectName: managed.Edges.Account.Name,
		Before: former.fields(), After: terms.fields(),
	})
}

// SetRules replaces all rules. The caller has checked that the tools exist.
func (t *Terms) SetRules(rules []Rule) error {
	t.Rules = nil
	forTools := 0
	for _, rule := range rules {
		same := func(other Rule) bool {
			return other.Effect == rule.Effect && input.Or(other.Tool, "") == input.Or(rule.Tool, "")
		}
		if rule.Tool != nil {
			forTools++
		}
		switch {
		case forTools > maxToolRules:
			return fault.Invalid("rules", "An AI team member has at most %d rules for single tools.", maxToolRules)
		case slices.ContainsFunc(t.Rules, same):
			return fault.Invalid("rules", "There are two rules for “%s”. Keep one.", rule.Subject())
		case rule.AskAbove != nil && (rule.Permission != OnItsOwn || rule.Effect == Completion):
			return fault.Invalid("rules", "The rule for “%s” cannot have an amount. That goes only with an effect that runs on its own.", rule.Subject())
		}
		t.Rules = append(t.Rules, rule)
	}
	return nil
}

// Allow lets the member use a tool on its own, and keeps any amount above which it has to ask.
func (t *Terms) Allow(effect Type, tool string) error {
	allowed := Rule{Effect: effect, Tool: &tool, Permission: OnItsOwn, AskAbove: t.RuleFor(effect, tool).AskAbove}
	if allowed.AskAbove == nil {
		allowed.AskAbove = t.RuleFor(effect, "").AskAbove
	}
	others := slices.DeleteFunc(slices.Clone(t.Rules), func(r Rule) bool { return r.Effect == effect && r.names(tool) })
	return t.SetRules(append(others, allowed))
}

// SetCeiling limits what the member does on its own in a day.
func (t *Terms) SetCeiling(count *int, sum *money.Amount) error {
	var form input.Form
	form.Between("count", input.Or(count, 0), 0, maxDailyCount)
	t.DailyCount, t.DailySum = count, sum
	return form.Err()
}

// SetScopes closes every scope but these.
func (t *Terms) SetScopes(open []Scope) {
	t.Closed = slices.DeleteFunc(slices.Clone(allScopes), func(scope Scope) bool { return slices.Contains(open, scope) })
}

// SetScope opens or closes one scope.
func (t *Terms) SetScope(scope Scope, open bool) {
	if t.Closed = slices.DeleteFunc(slices.Clone(t.Closed), func(closed Scope) bool { return closed == scope }); !open {
		t.Closed = append(t.Closed, scope)
	}
}

func (t Terms) fields() audit.Fields {
	fields := audit.Fields{"dailyCount": audit.Show(t.DailyCount), "dailySum": audit.Show(t.DailySum), "scopes": strings.Trim(fmt.Sprint(t.Scopes()), "[]")}
	for _, rule := range t.AllRules() {
		value := string(rule.Permission)
		if rule.AskAbove != nil {
			value += " ≤ " + rule.AskAbove.String()
		}
		fields[strings.TrimSpace(string(rule.Effect)+" "+input.Or(rule.Tool, ""))] = value
	}
	return fields
}
